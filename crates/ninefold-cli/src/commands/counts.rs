//! What `suggest` and `candidates --counts` share: a list of candidates, each with its count.

use ninefold::{CandidateCount, CandidateCounts};

/// A line for each: `r1c2=2`, a tab and the count.
pub fn lines(counted: &CandidateCounts) -> String {
    let line = |&count: &CandidateCount| format!("{}\t{count}\n", given(counted, count));
    counted.counts().iter().map(line).collect()
}

/// The same in one field of a table: `r1c2=2:1 r1c3=4:2`.
pub fn field(counted: &CandidateCounts) -> String {
    let item = |&count: &CandidateCount| format!("{}:{count}", given(counted, count));
    counted.counts().iter().map(item).collect::<Vec<_>>().join(" ")
}

/// `r1c2=2`.
pub fn given(counted: &CandidateCounts, count: CandidateCount) -> String {
    format!("{}={}", count.cell(), label(counted, count))
}

/// The digit as the puzzle writes it.
pub fn label(counted: &CandidateCounts, count: CandidateCount) -> String {
    let candidates = counted.candidates();
    candidates.rules().alphabet(candidates.grid().alphabet()).label(count.digit())
}
