//! What the name of a column, a key or a label says about the text that it stands for.

/// Names for the puzzle's column or key, likeliest first.
const PUZZLE_NAMES: &str = "puzzle puzzles quiz quizzes question questions givens problem sudoku \
                            board grid mission input inputs unsolved initial";
const SOLUTION_WORDS: [&str; 5] = ["solution", "answer", "solved", "output", "expected"];
const PROGRESS_WORDS: [&str; 8] =
    ["state", "current", "progress", "candidate", "pencil", "marks", "after", "far"];

/// A lower rank is likelier to hold the puzzle.
pub(super) fn puzzle_rank(name: &str) -> Option<usize> {
    PUZZLE_NAMES.split(' ').position(|known| name.trim().eq_ignore_ascii_case(known))
}

pub(super) fn is_solution(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    SOLUTION_WORDS.iter().any(|word| name.starts_with(word))
}

/// A label such as "Here is the solution".
pub(super) fn mentions_solution(label: &str) -> bool {
    mentions(label, &SOLUTION_WORDS)
        || mentions(label, &["result"])
        || label.trim_end_matches(':') == "A"
}

/// A label such as "After basics" or "My grid so far".
pub(super) fn mentions_progress(label: &str) -> bool {
    mentions(label, &PROGRESS_WORDS)
}

fn mentions(label: &str, words: &[&str]) -> bool {
    let label = label.to_ascii_lowercase();
    let mut own = label.split(|c: char| !c.is_alphabetic());
    own.any(|own| words.iter().any(|word| own.starts_with(word)))
}
