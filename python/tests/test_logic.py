"""Explanations and candidates of a batch, and results as JSON."""

import json
import pickle

import ninefold
import numpy as np
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SMALL = "...31...2......4"


def test_a_batch_gets_the_paths_of_its_puzzles(puzzles):
    explained = ninefold.explain_many(puzzles[:6], threads=2)
    assert explained.steps == [ninefold.explain(row) for row in puzzles[:6]]


def test_a_row_without_a_path_costs_no_other():
    explained = ninefold.explain_many(["oops", "." * 16, SMALL])
    assert explained.status.tolist() == ["malformed", "multiple", "unique"]
    assert [len(path) for path in explained.steps] == [0, 0, 12]


def test_a_stuck_row_keeps_the_steps_that_it_has():
    explained = ninefold.explain_many(
        ninefold.generate(seed=1, difficulty="hard"), techniques="singles"
    )
    assert explained.status.tolist() == ["stuck"]
    assert {step.technique for step in explained.steps[0]} <= {
        "full-house",
        "hidden-single",
        "naked-single",
    }
    assert explained.steps[0]


def test_a_batch_is_explained_from_its_attempts():
    explained = ninefold.explain_many([SMALL] * 2, ["42.31...2......4", ".4.31...2......4"])
    assert [len(path) for path in explained.steps] == [10, 12]
    assert explained.mistakes[0] is None and "r1c2" in explained.mistakes[1]


def test_there_must_be_an_attempt_for_each_puzzle():
    with pytest.raises(ValueError, match="2 puzzles, but 1 attempts"):
        ninefold.explain_many([SMALL] * 2, [SMALL])


@pytest.mark.parametrize("view", [{}, {"exact": True}, {"after": "singles"}])
def test_a_mask_has_the_candidates_of_each_puzzle(puzzles, view):
    masks = ninefold.candidates_many(puzzles[:3], **view).candidates
    for puzzle, mask in zip(puzzles[:3], masks, strict=True):
        listed = [(np.flatnonzero(cell) + 1).tolist() for cell in mask]
        assert listed == ninefold.candidates(puzzle, **view)


def test_a_mask_has_the_rows_of_its_grids(puzzles):
    assert ninefold.candidates_many(puzzles[:2].reshape(2, 9, 9)).candidates.shape == (2, 9, 9, 9)


def test_a_bad_row_has_no_candidates():
    found = ninefold.candidates_many(["oops", "11" + "." * 14, SMALL])
    assert found.status.tolist() == ["malformed", "invalid", "ok"]
    assert found.candidates.any(axis=(1, 2)).tolist() == [False, False, True]


def test_an_empty_batch_has_an_empty_mask(puzzles):
    assert ninefold.candidates_many(puzzles[:0]).candidates.shape == (0, 81, 9)
    assert len(ninefold.candidates_many([])) == len(ninefold.explain_many([])) == 0


def test_a_step_turns_into_json_with_its_evidence():
    step = ninefold.explain(PUZZLE)[0]
    record = json.loads(step.to_json())
    assert record == step.to_dict()
    assert record.keys() >= {"technique", "title", "rating", "text", "eureka", "placements"}


def test_changing_a_steps_dict_leaves_the_step_alone():
    step = ninefold.explain(PUZZLE)[0]
    step.to_dict()["placements"].clear()
    assert step.placements


def test_a_hint_turns_into_json_with_its_steps():
    hint = ninefold.hint(PUZZLE, level="digit")
    assert hint.to_dict()["hint"]["text"] == hint.text
    assert hint.to_dict()["steps"] == [step.to_dict() for step in hint.steps]


def test_a_variants_rating_has_no_nan_in_its_json():
    rating = ninefold.rate(ninefold.generate(seed=1, box="2x2", variant="killer")[0])
    assert json.loads(rating.to_json()).keys() == {"level", "technique", "effort"}


def test_results_pickle():
    results = [ninefold.hint(PUZZLE), ninefold.check(SMALL, SMALL), ninefold.explain(SMALL)]
    assert pickle.loads(pickle.dumps(results)) == results


def test_a_draft_raises_with_as_much_as_logic_found():
    draft = "123............."
    with pytest.raises(ninefold.MultipleSolutionsError) as raised:
        ninefold.explain(draft)
    assert [step.technique for step in raised.value.partial] == ["full-house"]
    assert ninefold.explain_many([draft]).steps == [raised.value.partial]
    with pytest.raises(ninefold.MultipleSolutionsError) as raised:
        ninefold.hint(draft)
    assert raised.value.partial.technique == "full-house"
    with pytest.raises(ninefold.MultipleSolutionsError) as raised:
        ninefold.hint("." * 16)
    assert raised.value.partial is None
