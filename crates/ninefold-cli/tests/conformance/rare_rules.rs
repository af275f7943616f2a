//! ISS's examples and counts for the general rules, the rare ones and other boards.

use crate::support::run;
use crate::{read, table};
use serde_json::Value;

/// The stored solution is one of 201. ISS accepts the others as givens, but its search misses them.
const NOT_UNIQUE: &str = "0-indexed: Sums and indexing";

fn cases(need: &str) -> Vec<Value> {
    let text = read("variants/more.jsonl");
    let all = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|case| case["need"] == need).collect()
}

with_data! {
    fn every_example_is_solved_after_a_trip_through_json() {
        let cases = cases("solve");
        assert!(cases.len() > 100);
        for case in cases {
            let json = run("convert --to json", case["input"].as_str().unwrap()).out;
            let solution = case["solution"].as_str().unwrap();
            if case["name"] == NOT_UNIQUE {
                assert!(run("count --list", json).lines().contains(&solution));
            } else {
                assert_eq!(run("solve --timeout 120", json).lines(), [solution], "{}", case["name"]);
            }
        }
    }

    fn no_other_example_gets_a_wrong_answer() {
        for case in cases("either") {
            let answer = run("solve --timeout 1", case["input"].as_str().unwrap()).out;
            let is_declined = ["-\tunsupported\n", "-\tlimit\n"].contains(&answer.as_str());
            assert!(is_declined || case["solution"] == answer.trim_end(), "{}: {answer}", case["name"]);
        }
    }

    fn the_counts_are_those_of_iss() {
        for row in table("variants/counts.tsv") {
            let json = run("convert --to json", &*row[1]).out;
            assert_eq!(run("count", json).lines(), [&row[2]], "{}", row[1]);
        }
    }
}
