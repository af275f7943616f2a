//! The networks have seen these pictures, so this only guards against a slip. `docs/photos.md` has
//! the figures for new ones.

use crate::support::run;
use crate::{path, table};

/// Of the pictures of a kind: how many there are, how many are exact, and how many are wrong with no
/// cell marked doubtful.
fn tally(kind: &str) -> [usize; 3] {
    let mut tally = [0; 3];
    for row in table("photos/labels.tsv").iter().filter(|row| row[2] == kind) {
        let answer = run("convert --to json", std::fs::read(path("photos").join(&row[0])).unwrap());
        let record = answer.json().pop().unwrap_or_default();
        let [givens, entries] = ["puzzle", "entries"].map(|key| record[key].as_str().unwrap_or(""));
        let entries = entries.chars().chain(std::iter::repeat('.'));
        let read: String =
            givens.chars().zip(entries).map(|(given, entry)| given.max(entry)).collect();
        let is_silent = record["doubtful"].as_array().is_some_and(Vec::is_empty);
        tally[0] += 1;
        tally[1] += usize::from(read == row[1]);
        tally[2] += usize::from(read != row[1] && is_silent);
    }
    tally
}

#[track_caller]
fn assert_read(kind: &str, percent: usize) {
    let [all, exact, silent] = tally(kind);
    assert!(all > 0 && 100 * exact >= percent * all, "{exact} of {all}");
    assert!(100 * silent <= all, "{silent} of {all} are wrong with no doubt");
}

with_data! {
    fn printed_photos_are_read() {
        assert_read("photo", 97);
    }

    fn photos_with_handwriting_are_read() {
        assert_read("mixed-handwritten", 85);
    }

    fn screenshots_are_read() {
        assert_read("screenshot", 90);
    }
}
