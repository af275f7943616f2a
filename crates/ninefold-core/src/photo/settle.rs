//! From what was seen in each cell to a puzzle, and the cells that stay doubtful.
//!
//! If the printed digits have one solution, they stand. If not, the grid's marks may say why, or
//! else a repair is tried.

use super::marks::Unexplained;
use super::repair::{repaired, with_coloured_givens};
use super::sight::Sight;
use super::trial::Trial;
use super::{Content, Doubt, PictureError, Reading};
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::GridRule;
use crate::status::Status;
use ninefold_scan::Sighting;

const MOST_DOUBTFUL_CELLS: usize = 30;
/// With fewer printed digits than this, the whole puzzle was copied out by hand.
const FEWEST_PRINTED: usize = 8;
/// If nothing explains why the givens fail, this many of the least sure are named.
const SUSPECTS: usize = 3;

pub(super) fn settle(
    sights: Vec<Sight>,
    marks: &[Sighting],
    rules: &[GridRule],
) -> Result<Reading, PictureError> {
    let marks = Unexplained::new(marks, rules);
    if let Some(certain) = marks.certain() {
        return Err(PictureError::Marks(certain));
    }
    if sights.iter().filter(|sight| !sight.is_confident()).count() > MOST_DOUBTFUL_CELLS {
        return Err(PictureError::Illegible);
    }
    let trial = Trial::new(rules);
    let sights = with_givens_told_apart(sights, &trial);
    let seen = contents_of(&sights);
    let is_unique = |contents: &[Content]| trial.status(contents) == Status::Unique;
    let mut taken = seen.clone();
    if !is_unique(&taken) {
        taken = with_coloured_givens(&sights, &seen, &trial).unwrap_or(taken);
    }
    if let Some(possible) = marks.possible()
        && needs_a_rule(&taken, &sights, &trial)
    {
        return Err(PictureError::Marks(possible));
    }
    if !is_unique(&taken) {
        taken = repaired(&sights, &seen, &trial).unwrap_or(taken);
    }

    let puzzle = trial.puzzle(&taken);
    let solution = trial.solution(&taken);
    let suspects = match &solution {
        Some(solution) => unsure_wrong_entries(&puzzle, solution, &sights),
        None => suspect_givens(&puzzle, &sights),
    };
    let doubt = |index: usize| Doubt {
        cell: Shape::CLASSIC.cell(index),
        seen: seen[index],
        taken: taken[index],
    };
    let is_doubtful = |&index: &usize| {
        !sights[index].is_confident() || seen[index] != taken[index] || suspects.contains(&index)
    };
    let doubts: Vec<Doubt> = (0..sights.len()).filter(is_doubtful).map(doubt).collect();
    Ok(Reading {
        puzzle: puzzle.with_doubtful(doubts.iter().map(|doubt| doubt.cell)),
        doubts,
        is_unique: solution.is_some(),
        number: None,
        passed_over: Vec::new(),
        corners: Default::default(),
    })
}

fn contents_of(sights: &[Sight]) -> Vec<Content> {
    sights.iter().map(Sight::content).collect()
}

/// The givens are not always the plain print: they may be handwritten, or an app's coloured digits.
fn with_givens_told_apart(mut sights: Vec<Sight>, trial: &Trial) -> Vec<Sight> {
    let is_given = |sight: &&Sight| matches!(sight.content(), Content::Given(_));
    if sights.iter().filter(is_given).count() < FEWEST_PRINTED {
        sights.iter_mut().for_each(|sight| sight.of_player = 0.0);
    }
    let is_unique = |sights: &[Sight]| trial.status(&contents_of(sights)) == Status::Unique;
    if is_unique(&sights) || !sights.iter().any(|sight| sight.has_second_colour) {
        return sights;
    }
    let swap = |&sight: &Sight| Sight { of_player: 1.0 - sight.of_player, ..sight };
    let swapped: Vec<Sight> = sights.iter().map(swap).collect();
    if is_unique(&swapped) { swapped } else { sights }
}

/// Whether the givens have several solutions, once any that may be a piece of a mark is left out.
fn needs_a_rule(contents: &[Content], sights: &[Sight], trial: &Trial) -> bool {
    /// Givens that have one solution vouch for each other, unless one has this chance of being none.
    const MAY_BE_NONE: f32 = 0.2;
    let is_unique = trial.status(contents) == Status::Unique;
    let is_stray = |sight: &Sight| {
        let is_unsure =
            if is_unique { sight.chances[0] >= MAY_BE_NONE } else { !sight.is_confident() };
        is_unsure && !sight.has_ink_of_a_digit
    };
    let kept = |(&content, sight)| if is_stray(sight) { Content::Empty } else { content };
    trial.status(&contents.iter().zip(sights).map(kept).collect::<Vec<_>>()) == Status::Multiple
}

/// A wrong entry is the player's mistake or ours. Unless it is certain, only they can tell.
fn unsure_wrong_entries(puzzle: &Puzzle, solution: &Grid, sights: &[Sight]) -> Vec<usize> {
    let entries = puzzle.entries().into_iter().flat_map(Grid::filled);
    let wrong = entries.filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    let indices = wrong.map(|(cell, _)| Shape::CLASSIC.index(cell));
    indices.filter(|&index| !sights[index].is_certain()).collect()
}

/// Where to look first if the givens do not have one solution.
fn suspect_givens(puzzle: &Puzzle, sights: &[Sight]) -> Vec<usize> {
    let at_fault = puzzle.rules().cells_at_fault(puzzle.givens());
    if !at_fault.is_empty() {
        return at_fault.into_iter().map(|cell| Shape::CLASSIC.index(cell)).collect();
    }
    let mut least_sure: Vec<usize> = (0..sights.len()).collect();
    least_sure.sort_by(|&a, &b| sights[a].confidence().total_cmp(&sights[b].confidence()));
    least_sure.truncate(SUSPECTS);
    least_sure
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its 5 at r1c1 is needed, and r1c3 is 4.
    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// A cell with these chances for two values.
    fn sight([first, second]: [usize; 2], chance: f32, of_player: f32) -> Sight {
        let mut chances = [0.0; 10];
        chances[second] = 1.0 - chance;
        chances[first] = chance;
        Sight { chances, of_player, has_second_colour: false, has_ink_of_a_digit: true }
    }

    fn seen_for_certain(puzzle: &str) -> Vec<Sight> {
        let grid = puzzle.parse::<Grid>().unwrap();
        grid.values().iter().map(|&value| sight([value.into(); 2], 1.0, 0.0)).collect()
    }

    /// The puzzle, seen with certainty but for one cell.
    fn read_with(index: usize, values: [usize; 2], chance: f32, of_player: f32) -> Reading {
        let mut sights = seen_for_certain(PUZZLE);
        sights[index] = sight(values, chance, of_player);
        settle(sights, &[], &[]).unwrap()
    }

    /// It has one solution with the rule `diagonal`, and several without.
    const DIAGONAL: &str =
        ".31.....2.....7...29....7........3....971.28...2.49.5.1..6.3...9..8..5...78452...";
    /// It has one solution, and needs its 8 at r1c1.
    const HARD: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    fn givens_if_first_cell_is(first: Sight, marks: &[Sighting]) -> Result<String, PictureError> {
        let mut sights = seen_for_certain(HARD);
        sights[0] = first;
        Ok(settle(sights, marks, &[])?.puzzle().givens().to_string())
    }

    #[test]
    fn an_empty_cell_gets_a_given_only_if_the_picture_supports_it() {
        let faint_eight = sight([0, 8], 0.7, 0.0);
        assert_eq!(givens_if_first_cell_is(faint_eight, &[]).unwrap(), HARD);

        let smudge = Sight { has_ink_of_a_digit: false, ..faint_eight };
        let long_shot = sight([0, 8], 0.95, 0.0);
        let mut more_like_a_seven = sight([0, 8], 0.5, 0.0);
        (more_like_a_seven.chances[7], more_like_a_seven.chances[8]) = (0.3, 0.2);
        for unsupported in [smudge, long_shot, more_like_a_seven] {
            assert_eq!(
                givens_if_first_cell_is(unsupported, &[]).unwrap(),
                HARD.replacen('8', ".", 1)
            );
        }
    }

    #[test]
    fn a_possible_mark_counts_only_if_the_digits_need_a_rule() {
        let lines = [Sighting { mark: ninefold_scan::Mark::Lines, is_certain: false }];
        assert_eq!(givens_if_first_cell_is(sight([8, 0], 1.0, 0.0), &lines).unwrap(), HARD);

        let stray = Sight { has_ink_of_a_digit: false, ..sight([8, 0], 0.7, 0.0) };
        for first in [sight([0, 8], 0.7, 0.0), stray] {
            let refusal = givens_if_first_cell_is(first, &lines).unwrap_err();
            assert_eq!(refusal.status(), Status::Unsupported);
        }
    }

    #[test]
    fn a_repair_is_made_under_the_stated_rules() {
        // The 3 at r1c2 looks like the 9 that its column has.
        let mut sights = seen_for_certain(DIAGONAL);
        sights[1] = sight([9, 3], 0.8, 0.0);
        let reading = settle(sights, &[], &[GridRule::Diagonal]).unwrap();
        assert_eq!(reading.puzzle().givens().to_string(), DIAGONAL);
        assert_eq!(reading.warnings().len(), 1);
    }

    #[test]
    fn a_wrong_entry_is_the_players_only_if_it_is_certain() {
        assert_eq!(read_with(2, [1, 4], 1.0, 1.0).doubts(), []);
    }

    #[test]
    fn a_doubtful_given_is_repaired_and_named() {
        let reading = read_with(0, [6, 5], 0.8, 0.0);
        assert_eq!(reading.puzzle().givens().to_string(), PUZZLE);
        assert_eq!(
            reading.warnings(),
            ["r1c1 looks like a given 6, but the puzzle needs it to be a given 5"]
        );
    }

    #[test]
    fn a_confident_given_stands_and_its_clash_is_named() {
        let reading = read_with(0, [6, 5], 0.99, 0.0);
        assert!(reading.puzzle().givens().to_string().starts_with('6'));
        assert!(reading.warnings()[0].contains("r1c1 (a given 6) and r2c1"), "{reading:?}");
    }

    #[test]
    fn a_wrong_entry_stands_however_doubtful() {
        for chance in [0.6, 0.99] {
            let reading = read_with(2, [1, 4], chance, 1.0);
            assert_eq!(reading.puzzle().entries().unwrap().values()[2], 1);
            assert_eq!(reading.warnings(), ["doubtful in the picture: r1c3 (an entry 1)"]);
        }
    }

    #[test]
    fn a_sure_and_right_entry_raises_no_doubt() {
        assert_eq!(read_with(2, [4, 1], 0.999, 1.0).doubts(), []);
    }
}
