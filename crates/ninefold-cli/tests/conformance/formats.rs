use crate::support::{Run, run, run_with};
use crate::{path, read, table};

fn solve(name: &str) -> Run {
    run_with(&["solve", path(name).to_str().unwrap()], "")
}

with_data! {
    fn every_sample_gives_its_solutions() {
        let solutions = read("formats/solutions.txt");
        for (folder, files, expected) in [("formats/single", 37, &solutions[..82]), ("formats/batch", 15, &solutions)] {
            let names: Vec<_> = path(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
            assert!(names.len() >= files);
            for name in names {
                let solved = run_with(&["solve", name.to_str().unwrap()], "");
                assert_eq!((solved.out.as_str(), solved.err.as_str(), solved.code), (expected, "", 0), "{name:?}");
            }
        }
    }

    fn every_bad_sample_names_its_cause() {
        let cases = [
            ("short-line.txt", "line 2, column 1: the line has 80 cells, not 81", 2),
            ("long-line.txt", "line 2, column 1: the line has 82 cells, not 81", 2),
            ("letter-l.txt", "line 1, column 27: 'l'", 2),
            ("eight-rows.txt", "8 rows, not 9", 2),
            ("short-row.txt", "row 4 has 8 cells", 2),
            ("clash.txt", "the digit 8 is at both r1c1 and r1c7", 1),
            ("spreadsheet-numbers.csv", "import it as text", 2),
            ("lost-zeros.csv", "import it as text", 2),
            ("empty.txt", "no puzzle was found", 2),
        ];
        for (name, message, code) in cases {
            let solved = solve(&format!("formats/bad/{name}"));
            assert!(solved.err.contains(message) && solved.code == code, "{name}: {solved:?}");
        }
    }

    fn every_reported_layout_gives_its_solutions() {
        let rows = table("formats/reported/expected.tsv");
        assert!(rows.len() >= 17);
        for row in rows {
            let solved = solve(&format!("formats/reported/{}", row[0]));
            assert_eq!((solved.lines().join(" "), solved.err.as_str(), solved.code), (row[1].clone(), "", 0), "{}", row[0]);
        }
    }

    fn every_stored_layout_is_solved_or_where_that_is_allowed_refused() {
        let rows = table("formats/stored/expected.tsv");
        assert!(rows.len() >= 18);
        for row in rows {
            let solved = solve(&format!("formats/stored/{}", row[0]));
            let is_right = solved.lines().join(" ") == row[2] && solved.code == 0;
            let is_refused = solved.code == 2 && solved.lines().iter().all(|line| *line == "-\tunsupported");
            assert!(is_right || row[1] == "either" && is_refused, "{}: {solved:?}", row[0]);
        }
    }

    fn published_files_are_read_as_they_are() {
        let corners = solve("formats/p096_sudoku.txt").lines().iter().map(|line| line[..3].parse::<u32>().unwrap()).sum::<u32>();
        assert_eq!(corners, 24_702);
        assert_eq!(solve("formats/HardestDatabase110626.txt").out, run("solve", read("corpora/hardest-1106.txt")).out);
    }
}
