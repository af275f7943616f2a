//! Small puzzles from the setters' editors, with the counts that those programs' rules give.

use crate::support::run;
use crate::{read, table};

/// The other programs' formats are written only for as many digits as rows.
const WITH_MORE_DIGITS: &str = "sm-custom-6x6-digits-1-9.json";

fn count(text: &str) -> String {
    run("count --limit 1000", text).out.trim().to_owned()
}

with_data! {
    fn each_has_the_count_of_its_editor() {
        for row in table("formats/editors/expected.tsv") {
            assert_eq!(count(&read(&format!("formats/editors/{}", row[0]))), row[1], "{}", row[0]);
        }
    }

    fn each_keeps_its_count_in_every_program() {
        let rows = table("formats/editors/expected.tsv");
        let names = rows.iter().map(|row| &row[0]).filter(|&name| name != WITH_MORE_DIGITS);
        let faults = ["sm-lockout-6x6.json", "fp-fog-trigger.json", "greater-than.iss", "allowed-digits.iss", "two-quads.json"];
        let paths = names.map(|name| format!("formats/editors/{name}"));
        for path in paths.chain(faults.map(|name| format!("faults/{name}"))) {
            let text = read(&path);
            let expected = count(&text);
            assert!(expected.parse::<u32>().is_ok(), "{path}: {expected}");
            for format in ["json", "iss", "fpuzzles", "sudokupad"] {
                let written = run(&format!("convert --to {format}"), &*text).out;
                assert_eq!(count(&written), expected, "{path} as {format}");
            }
        }
    }
}
