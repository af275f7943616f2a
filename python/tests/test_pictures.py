"""Books and pictures out, and photos in."""

import io
import json
import pickle
from pathlib import Path

import ninefold
import numpy as np
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PHOTO = Path(__file__).parents[2] / "examples" / "photo.jpg"


def pages(file):
    return file.read_bytes().count(b"/Type /Page\n")


def test_a_book_has_puzzles_and_then_answers(puzzles, tmp_path):
    [with_answers] = ninefold.book(puzzles[:4], tmp_path / "a.pdf", per_page=2)
    [without] = ninefold.book(puzzles[:4], tmp_path / "b.pdf", per_page=2, no_answers=True)
    assert (pages(with_answers), pages(without)) == (3, 2)


@pytest.mark.parametrize(
    "option",
    [
        {"title": "Winter"},
        {"paper": "6x9in"},
        {"gutter": "10mm"},
        {"answers_per_page": 1},
        {"first_number": 7},
        {"sections": True},
        {"large_print": True},
        {"colour": True},
        {"plain": True},
        {"language": "de"},
        {"labels": {"Answers": "Keys"}},
    ],
    ids=lambda option: next(iter(option)),
)
def test_each_option_reaches_the_book(puzzles, tmp_path, option):
    [usual] = ninefold.book(puzzles[:2], tmp_path / "a.pdf")
    [changed] = ninefold.book(puzzles[:2], tmp_path / "b.pdf", **option)
    assert changed.read_bytes() != usual.read_bytes()


def test_a_sheet_draws_rules_and_titles(tmp_path):
    rows = [
        {"puzzle": PUZZLE, "title": "Monday"},
        *ninefold.generate(seed=1, box="2x2", variant="killer"),
    ]
    [sheet] = ninefold.book(rows, tmp_path / "sheet.svg")
    assert "Monday" in sheet.read_text() and "cage" in sheet.read_text()


def test_each_puzzle_can_have_a_file(puzzles, tmp_path):
    files = ninefold.book(puzzles[:2], tmp_path / "p-{}.png", first_number=7, dpi=30)
    assert files == sorted(tmp_path.iterdir()) == [tmp_path / "p-7.png", tmp_path / "p-8.png"]
    assert opened(files[0].read_bytes(), "L").width < 300


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (PUZZLE, "row 1: left out, since the book has this puzzle"),
        (PUZZLE[1:], "row 1: left out: .*80 cells"),
        (PUZZLE.replace(".", "4", 1), "row 1: it has the same solution as row 0"),
        ("." * 81, "row 1: printed without a level or an answer"),
    ],
)
def test_a_book_tells_of_a_row_that_it_cannot_print_as_usual(tmp_path, row, message):
    with pytest.warns(match=message):
        ninefold.book([PUZZLE, row], tmp_path / "book.pdf")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("book.docx", {}, "svg, png, pdf"),
        ("book.pdf", {"per_page": 3}, "1, 2, 4 or 6"),
        ("book.pdf", {"title": "数独"}, "font="),
        ("book.pdf", {"font": b"no font"}, "font cannot be used"),
        ("book.png", {"dpi": 0}, "dpi"),
    ],
)
def test_a_book_that_is_refused_writes_nothing(tmp_path, name, options, message):
    with pytest.raises(ValueError, match=message):
        ninefold.book([PUZZLE], tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_book_needs_a_puzzle(tmp_path):
    with pytest.raises(ninefold.MalformedError, match="no puzzle to print; row 0"):
        ninefold.book(["oops"], tmp_path / "book.pdf")


@pytest.fixture(scope="module")
def png():
    return ninefold.Puzzle(PUZZLE).to("png")


@pytest.fixture(scope="module")
def doubtful_png():
    """Its givens have several solutions, which is a doubt however well they are read."""
    return ninefold.Puzzle("." * 27 + PUZZLE[27:]).to("png")


def opened(png, mode):
    return pytest.importorskip("PIL.Image").open(io.BytesIO(png)).convert(mode)


PICTURES = {
    "bytes": bytes,
    "file": io.BytesIO,
    "pillow": lambda png: opened(png, "RGB"),
    "palette": lambda png: opened(png, "P"),
    "greys": lambda png: np.asarray(opened(png, "L")),
    "floats": lambda png: np.asarray(opened(png, "RGB")) / 255,
    "16 bits": lambda png: np.asarray(opened(png, "L")).astype(np.uint16) * 257,
    "a view": lambda png: np.asarray(opened(png, "RGBA"))[::2, ::2],
}


@pytest.mark.parametrize("form", PICTURES)
def test_a_picture_in_any_form_is_read(png, form):
    assert ninefold.scan(PICTURES[form](png)).puzzle == PUZZLE


def test_a_scan_is_a_puzzle_for_any_call():
    scanned = ninefold.scan(PHOTO)
    assert ninefold.solve(scanned).to("line") == ninefold.solve(scanned.puzzle)


def test_a_scan_keeps_the_players_entries():
    played = ninefold.Puzzle({"puzzle": PUZZLE, "entries": "..46.8" + "." * 75})
    scanned = ninefold.scan(played.to("png"))
    assert (scanned.puzzle, scanned.entries) == (PUZZLE, "..46.8" + "." * 75)
    assert ninefold.check(scanned).cells_right == 3


def test_a_scan_has_the_rules_that_are_drawn_or_stated():
    givens = ".31.....2.....7...29....7........3....971.28...2.49.5.1..6.3...9..8..5...78452..."
    puzzle = ninefold.Puzzle(givens, rules="diagonal")
    plain = ninefold.Puzzle(givens).to("png")
    for scanned in (ninefold.scan(puzzle.to("png")), ninefold.scan(plain, rules="diagonal")):
        assert (scanned.puzzle, scanned.rules) == (givens, puzzle.rules)
    assert ninefold.solve_many([plain], rules="diagonal").status.tolist() == ["unique"]


def test_a_scan_has_its_boxes_and_its_notes():
    notes = [[]] * 35 + [[2, 5]]
    puzzle = ninefold.Puzzle({"puzzle": "1.3..6" + "." * 30, "box": "3x2", "notes": notes})
    read = json.loads(ninefold.scan(puzzle.to("png")).to("json"))
    assert (read["box"], read["notes"]) == ("3x2", notes)


def test_the_marks_of_other_variants_are_unsupported():
    [thermo] = ninefold.generate(seed=1, variant="thermo")
    for call in (ninefold.scan, ninefold.solve):
        with pytest.raises(ninefold.UnsupportedError, match="thermometers"):
            call(ninefold.Puzzle(thermo).to("png"))


@pytest.mark.filterwarnings("ignore:.*doubtful in the picture")
def test_a_doubtful_cell_is_no_mistake():
    # Its r1c3 repeats a digit of its row, which makes both cells doubtful.
    digit = next(own for own in PUZZLE[:9] if own != ".")
    picture = ninefold.Puzzle(PUZZLE[:2] + digit + PUZZLE[3:]).to("png")
    for attempt in (picture, ninefold.scan(picture)):
        assert ninefold.check(PUZZLE, attempt).verdict == "doubtful"
        assert ninefold.check_many([PUZZLE], [attempt]).verdict.tolist() == ["doubtful"]
        assert ninefold.hint(PUZZLE, attempt=attempt).kind == "route"


def test_a_scan_lists_its_doubts(doubtful_png):
    scanned = ninefold.scan(doubtful_png)
    assert scanned.to_dict()["doubtful"] == scanned.doubtful != []
    assert pickle.loads(pickle.dumps(scanned)).warnings == scanned.warnings


def test_a_notebook_shows_a_scan_with_its_doubts(doubtful_png):
    page = ninefold.scan(doubtful_png)._repr_html_()
    assert "<svg" in page and "doubtful in the picture" in page


CALLS = {
    "Puzzle": ninefold.Puzzle,
    "candidates": ninefold.candidates,
    "hint's attempt": lambda picture: ninefold.hint(PUZZLE, attempt=picture),
    "check's attempt": lambda picture: ninefold.check(PUZZLE, picture),
    "solve_many": lambda picture: ninefold.solve_many([picture]),
    "to_strings": lambda picture: ninefold.to_strings([picture]),
    "check_many's attempts": lambda picture: ninefold.check_many([PUZZLE], [picture]),
    "explain_many's attempts": lambda picture: ninefold.explain_many([PUZZLE], [picture]),
    "filter": lambda picture: ninefold.filter([picture]),
}


@pytest.mark.parametrize("call", CALLS)
def test_any_other_call_warns_of_a_pictures_doubts(doubtful_png, call):
    with pytest.warns(match="doubtful in the picture") as caught:
        CALLS[call](doubtful_png)
    assert caught[0].filename == __file__


def test_reading_a_pictures_file_warns_of_its_doubts(doubtful_png, tmp_path):
    (tmp_path / "picture.png").write_bytes(doubtful_png)
    with pytest.warns(match="doubtful in the picture"):
        ninefold.read(tmp_path / "picture.png")


@pytest.mark.parametrize(
    ("picture", "error", "message"),
    [
        (np.full((200, 200), 255), ninefold.MalformedError, "no Sudoku grid"),
        (b"\x89PNG\r\n\x1a\n\0\0", ninefold.MalformedError, "damaged"),
        (PUZZLE.encode(), ninefold.MalformedError, "a puzzle in text"),
        (np.zeros((3, 200, 200)), ValueError, "height, width, channels"),
        (np.full((200, 200), np.nan), ValueError, "pixels are from 0"),
        (None, TypeError, "NoneType"),
        ("missing.jpg", FileNotFoundError, "missing.jpg"),
    ],
    ids=["blank", "damaged", "text", "channels first", "nan", "none", "missing"],
)
def test_what_is_no_picture_of_a_puzzle_is_refused(picture, error, message):
    with pytest.raises(error, match=message):
        ninefold.scan(picture)


def test_pixels_given_to_another_call_are_sent_to_scan(png):
    with pytest.raises(TypeError, match=r"ninefold\.scan"):
        ninefold.solve(opened(png, "RGB"))


def test_a_write_that_fails_leaves_the_old_book(tmp_path):
    resource = pytest.importorskip("resource")
    file = tmp_path / "book.pdf"
    file.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            ninefold.book([PUZZLE], file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert file.read_text() == "old"
    assert list(tmp_path.iterdir()) == [file]


def test_a_book_in_a_missing_folder_names_its_file(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        ninefold.book([PUZZLE], tmp_path / "missing" / "book.pdf")
    assert raised.value.filename == str(tmp_path / "missing" / "book.pdf")
