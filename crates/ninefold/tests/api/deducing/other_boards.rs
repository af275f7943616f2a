//! Logic on oblong grids, and on those with other digits.

use super::random::Dice;
use super::{rules_with_steps, steps_of};
use crate::audit::audit_path;
use crate::support::puzzle;
use ninefold::{Cell, Grid, Hint, HintLevel, Puzzle, Shape, Solver};

/// Digits from 0, every house short, the columns short, and the boxes short.
fn boards() -> [Shape; 4] {
    [
        Shape::board(6, 6, 0..=5, Some((2, 3))),
        Shape::board(4, 4, 0..=5, Some((2, 2))),
        Shape::board(4, 6, 1..=6, Some((2, 3))),
        Shape::board(6, 6, 1..=6, Some((2, 2))),
    ]
    .map(Result::unwrap)
}

/// The cells that a text ends with, as in `With 5 in r1c1, that means r1c2 and r1c3`.
fn last_cells(text: &str) -> Vec<Cell> {
    let words = text.split([' ', ',']).filter(|word| !["", "and"].contains(word));
    let cell = |word: &str| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        Some(Cell::new(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1))
    };
    words.rev().map_while(cell).collect()
}

/// Each sum that a text gives for a list of cells.
fn sums_in(text: &str) -> Vec<(Vec<Cell>, u32)> {
    let claims = [" add up to ", " adds up to "].into_iter().flat_map(|words| {
        text.match_indices(words).map(|(at, words)| (&text[..at], &text[at + words.len()..]))
    });
    let sum = |(before, after): (&str, &str)| {
        let total = after.split(['.', ' ', ',']).next()?.parse().ok()?;
        Some((last_cells(before), total)).filter(|(cells, _)| cells.len() > 1)
    };
    claims.filter_map(sum).collect()
}

#[test]
fn no_step_is_false_and_each_sum_in_its_words_is_the_solutions() {
    let (mut sums, mut finished) = (0, 0);
    for name in rules_with_steps().chain(["doppelganger"]) {
        let made = boards().into_iter().filter_map(|shape| Dice::new(shape, 1).puzzle(name));
        for (puzzle, solution) in made {
            let path = Solver::new().explain(&puzzle).unwrap();
            audit_path(path.start(), path.steps(), &solution);
            finished += usize::from(path.is_complete());
            // Inside a case split, a sum holds only in its case.
            for step in path.steps().iter().filter(|step| step.argument().is_none()) {
                for (cells, total) in sums_in(step.text()) {
                    let number = |&cell| puzzle.shape().number_of(solution.get(cell).unwrap());
                    assert_eq!(cells.iter().map(number).sum::<u32>(), total, "{}", step.text());
                    sums += 1;
                }
            }
        }
    }
    assert!(sums > 50 && finished > 150, "{sums} sums, {finished} finished");
}

#[test]
fn a_row_that_may_lack_a_digit_has_no_hidden_single() {
    let with_digits = |digits: u32| {
        let position = puzzle(&format!(".Shape~4x4~{digits}.~R1C1_2~R1C2_3~R3C3_1"));
        steps_of(&position, "hidden-single").len()
    };
    assert!(with_digits(4) > 0);
    assert_eq!(with_digits(5), 0);
}

#[test]
fn a_box_points_along_a_column_that_is_short() {
    let position = puzzle(".Shape~4x6.~R1C2_2~R1C3_3~R2C2_4~R2C3_5");
    let steps = steps_of(&position, "pointing");
    assert!(
        steps[0].text().starts_with("In box 1, 1 can only go in r1c1 or r2c1, within column 1.")
    );
}

#[test]
fn words_and_json_count_from_0_where_the_board_does() {
    let position = puzzle(".Shape~9x9~0-8.Cage~11~R1C1~R1C2~R1C3.Cage~25~R2C1~R2C2~R2C3~R3C1~R3C2");
    let innie = &steps_of(&position, "innie")[0];
    assert_eq!(
        innie.text(),
        "Box 1 adds up to 36. Cages of 11 + 25 = 36 lie inside it, which leaves 36 − 36 for r3c3. \
         So r3c3 is 0."
    );
    assert!(innie.to_json().contains(r#""placements":[{"row":3,"column":3,"digit":0}]"#));

    let dots = ".Shape~9x9~0-8.WhiteDot~R1C1~R1C2.WhiteDot~R1C2~R1C3.~R2C1_1~R2C2_3~R2C3_5";
    let parity = &steps_of(&puzzle(dots), "parity")[0];
    assert!(parity.text().contains("If r1c1 is odd"), "{}", parity.text());
}

#[test]
fn hints_alone_finish_a_board_of_each_kind() {
    for shape in boards() {
        let (start, solution): (Puzzle, Grid) = Dice::new(shape, 2).puzzle("cage").unwrap();
        let mut entries = Grid::new(shape);
        loop {
            let played = start.clone().with_entries(&entries).unwrap();
            let hint = Solver::new().hint(&played).unwrap();
            let Hint::Route(route) = &hint else { break };
            assert!(hint.text(HintLevel::Why).starts_with("Look at "));
            entries.set(route.placement().cell(), Some(route.placement().digit()));
        }
        assert_eq!(start.clone().with_entries(&entries).unwrap().position(), solution);
    }
}
