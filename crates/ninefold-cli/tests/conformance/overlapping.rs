//! Overlapping grids whose solutions another solver has found.

use crate::support::run;
use crate::{column, read, table};
use ninefold::Solver;

const FILE: &str = "variants/overlapping.tsv";

with_data! {
    fn overlapping_grids_are_solved_in_every_form() {
        let cases = table(FILE);
        let solutions = column(&cases, 3).replace(['/', ' '], "");
        let puzzles = column(&cases, 2);
        let mut inputs = vec![puzzles.replace('/', "\n"), puzzles.clone()];
        for format in ["line", "rows", "json", "csv"] {
            inputs.push(run(&format!("convert --to {format}"), &*puzzles).out);
        }
        inputs.push(read(FILE));
        for input in inputs {
            assert_eq!(run("solve --to line", input).out, solutions);
        }
    }

    fn logic_finishes_every_samurai() {
        for case in table(FILE).iter().filter(|case| case[0] == "samurai") {
            let explanation = Solver::new().explain(&case[2].parse().unwrap()).unwrap();
            assert_eq!(explanation.end().grid().to_string(), case[3].replace(['/', ' '], ""));
        }
    }
}
