use crate::support::run;
use crate::{column, read, table};
use ninefold::{Backend, Limits, Solver, Status};
use sha2::{Digest, Sha256};

with_data! {
    fn every_backend_matches_the_hashes_of_the_corpora() {
        for (hash, name) in read("corpora/solutions.sha256").lines().filter_map(|line| line.split_once("  ")) {
            for backend in Backend::available() {
                let solved = run(&format!("solve --backend {backend}"), read(&format!("corpora/{name}")));
                let found: String = Sha256::digest(&solved.out).iter().map(|byte| format!("{byte:02x}")).collect();
                assert_eq!((found.as_str(), solved.code), (hash, 0), "{name} on {backend}");
            }
        }
        assert_eq!(run("count --limit 2", read("corpora/multi-solution.txt")).lines(), ["2+"; 10_000]);
    }

    fn elimination_finishes_its_known_share() {
        for (name, finished) in [("easy", 20_000), ("minimal", 180), ("17-clue", 0)] {
            let solved = run("solve --method elimination", read(&format!("corpora/{name}.txt")));
            assert_eq!(solved.lines().iter().filter(|line| line.len() == 81).count(), finished, "{name}");
        }
    }

    fn awkward_puzzles_are_counted_and_solved() {
        let rows = table("cases/awkward.tsv");
        let (counts, solutions) = (run("count", column(&rows, 1)), run("solve", column(&rows, 1)));
        assert_eq!((counts.lines().len(), solutions.lines().len()), (rows.len(), rows.len()));
        for ((row, count), solution) in rows.iter().zip(counts.lines()).zip(solutions.lines()) {
            let is_large = row[2].parse::<u64>().ok().is_none_or(|count| count >= 1_000_000);
            assert_eq!(count, if is_large { "1000000+" } else { &row[2] }, "{}", row[0]);
            assert!(row[3].is_empty() || solution == row[3], "{}", row[0]);
        }
    }

    fn norvigs_hard1_is_counted_exactly() {
        let row = table("cases/awkward.tsv").into_iter().find(|row| row[0] == "norvig-hard1").unwrap();
        assert_eq!(run("count --limit 0", &*row[1]).lines(), ["148357268"]);
    }

    fn heavy_tails_need_little_work() {
        let solver = Solver::new().limits(Limits::new().stop_when(|work| work > 10_000));
        for row in table("cases/heavy-tail.tsv") {
            assert_eq!(solver.solve(&row[0].parse().unwrap()).status(), Status::Unsolvable, "{}", row[0]);
        }
    }

    fn every_size_is_solved_and_proved() {
        let solved = run("solve", read("cases/sizes.tsv"));
        assert_eq!((solved.out, solved.code), (column(&table("cases/sizes.tsv"), 2), 0));
    }
}
