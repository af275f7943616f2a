//! The networks have seen most of these pictures, so this only guards against a slip. `docs/photos.md` has
//! the figures for new ones.

use crate::support::{Run, run};
use crate::{path, read, table};

/// Of the pictures of a kind: how many there are, how many are exact, and how many are wrong with no
/// cell marked doubtful.
fn tally(kind: &str) -> [usize; 3] {
    let mut tally = [0; 3];
    for row in table("photos/labels.tsv").iter().filter(|row| row[2] == kind) {
        let answer = run("convert --to json", std::fs::read(path("photos").join(&row[0])).unwrap());
        let record = answer.json().pop().unwrap_or_default();
        assert!(record["status"] != "unsupported" && answer.out.lines().count() <= 1, "{}", row[0]);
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

fn solve(options: &str, fault: &str) -> Run {
    run(&format!("solve {options}"), std::fs::read(path("faults").join(fault)).unwrap())
}

/// That of the first of six grids, and of the puzzle beside its solution.
const FIRST: &str =
    "624137598983645271517829364892351647375486912146792835468513729231978456759264183";

with_data! {
    fn an_arrow_puzzle_is_unsupported() {
        let answer = solve("", "arrow.png");
        assert_eq!((answer.code, answer.lines()), (2, vec!["-\tunsupported"]));
    }

    fn an_x_sudoku_is_solved() {
        let truth: serde_json::Value = serde_json::from_str(&read("faults/x-sudoku.json")).unwrap();
        assert_eq!(truth["solution"], solve("", "x-sudoku.png").lines()[0]);
    }

    fn each_puzzle_of_a_picture_is_answered() {
        let six = solve("", "six-grids.png");
        assert_eq!((six.code, six.lines().len(), six.lines()[0]), (0, 6, FIRST));
        let one = solve("--to json", "puzzle-and-solution.png").json();
        assert!(one.len() == 1 && one[0]["puzzle"] != FIRST && one[0]["solution"] == FIRST, "{one:?}");
    }

    fn a_mirror_and_a_clear_ground_are_seen_through() {
        let solution = "983762145721954386546183279672845931834291657159376428397418562268539714415627893";
        for name in ["exif2-mirrored.jpg", "white-on-clear.png"] {
            assert_eq!(solve("", name).lines(), [solution], "{name}");
        }
    }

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
