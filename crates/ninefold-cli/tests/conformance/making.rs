use crate::support::run;
use crate::{column, read, table};

with_data! {
    fn minlex_matches_for_the_cases_and_their_equivalents() {
        let rows = table("cases/minlex.tsv");
        assert_eq!(run("canonical", column(&rows, 0)).out, column(&rows, 1));
        for seed in 0..5 {
            assert_eq!(run("canonical", run(&format!("shuffle --seed {seed}"), column(&rows, 0)).out).out, column(&rows, 1));
        }
    }

    fn the_17_clue_puzzles_dedupe_to_themselves() {
        let puzzles = read("corpora/17-clue.txt");
        let mixed = puzzles.clone() + &run("shuffle --seed 1 --copies 2", &*puzzles).out;
        let kept = run("dedupe", mixed);
        assert!(kept.lines().len() == 49_158 && kept.out == puzzles);
    }
}
