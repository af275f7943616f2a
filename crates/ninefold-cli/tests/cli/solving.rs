use crate::folder::Folder;
use crate::support::*;
use serde_json::json;

fn mixed() -> String {
    [LEETCODE, TWO, IMPOSSIBLE, &LEETCODE.replacen('.', "5", 1), &LEETCODE[1..], LEETCODE]
        .join("\n")
}

#[test]
fn every_record_gets_one_result_and_the_worst_sets_the_exit_code() {
    let solve = run("solve", mixed());
    assert_eq!([solve.lines()[0], &solve.lines()[1][81..]], [SOLVED, "\tmultiple"]);
    assert_eq!(solve.lines()[2..], ["-\tunsolvable", "-\tinvalid", "-\tmalformed", SOLVED]);
    assert!(
        solve.err.contains("line 4: the digit 5 is at both r1c1 and r1c3")
            && solve.err.contains("line 5, column 1")
    );
    assert_eq!([solve.code, run("solve", TWO).code, run("solve --first", TWO).code], [2, 1, 0]);
    assert_eq!(run("count", mixed()).lines(), ["1", "2", "0", "0", "-\tmalformed", "1"]);
    let limited = run("count --limit 2", format!("{TWO}\n{IMPOSSIBLE}"));
    assert_eq!((limited.out.as_str(), limited.code), ("2+\n0\n", 0));
}

#[test]
fn long_runs_of_plain_lines_give_what_each_line_gives_alone() {
    let good = format!("{LEETCODE}\n{INKALA}\n{SOLVED}\n");
    let answers = run("solve", &*good).out;
    let found = run("solve", format!("{0}{IMPOSSIBLE}\n{0}", good.repeat(500)));
    assert_eq!(found.out, format!("{0}-\tunsolvable\n{0}", answers.repeat(500)));
    assert_eq!((found.lines()[0], found.code), (SOLVED, 1));
}

#[test]
fn json_has_the_documented_keys() {
    let records = run("solve --to json", mixed()).json();
    assert_eq!(
        records[0],
        json!({"line": 1, "puzzle": LEETCODE, "status": "unique", "solution": SOLVED})
    );
    assert_eq!((&records[4]["puzzle"], &records[4]["status"]), (&json!(null), &json!("malformed")));
    let stats = &run("solve --method one-pass --stats --to json", LEETCODE).json()[0];
    assert_eq!((&stats["status"], &stats["stats"]["placements"]), (&json!("solved"), &json!(4208)));
    let stuck = &run("solve --method elimination --to json", INKALA).json()[0];
    assert_eq!(
        (&stuck["grid"], &stuck["candidates"][0], &stuck["candidates"][1]),
        (&json!(INKALA), &json!([]), &json!([1, 2, 4, 6]))
    );
}

#[test]
fn a_stuck_elimination_shows_the_allowed_sets() {
    let stuck = run("solve --method elimination", INKALA);
    assert_eq!((stuck.out, stuck.code), (format!("{INKALA}\tstuck\n"), 1));
    assert!(
        stuck.err.contains("1246")
            && run("solve --method elimination --to grid", INKALA).out.contains("1246")
    );
    let marks = run("candidates", INKALA).out;
    assert!(marks.contains("1246"));
    assert_eq!(run("solve", marks).out, run("solve", INKALA).out);
    assert_eq!(run("convert", run("candidates --exact", LEETCODE).out).lines(), [SOLVED]);
}

#[test]
fn threads_and_backends_do_not_change_the_output() {
    let input = format!("{}\n{INKALA}\n", mixed()).repeat(300);
    let expected = run("solve -j 1 --to json --stats", &*input);
    for options in ["-j 4", "-j 3 --backend portable"] {
        let found = run(&format!("solve {options} --to json --stats"), &*input);
        assert!(found.out == expected.out && found.err == expected.err, "{options}");
    }
}

#[test]
fn workers_that_read_parts_of_files_answer_as_one_that_reads_a_pipe() {
    let plain = format!("{LEETCODE}\n{INKALA}\n").repeat(2000);
    let text = format!("{plain}{TWO}\n{}\n{}{plain}", &LEETCODE[1..], plain.replace('\n', "\r\n"));
    let expected = run("solve -j 1", &*text);
    assert_eq!(expected.lines().len(), 12_002);
    let folder = Folder::with(&[("a.txt", &text), ("b.txt", &text)]);
    let found = folder.run("solve -j 4 a.txt b.txt");
    assert!(found.out == expected.out.repeat(2));
    for place in ["a.txt: line 4002", "b.txt: line 4002"] {
        assert!(found.err.contains(place), "{}", found.err);
    }
}

#[test]
fn lists_comparisons_and_timeouts() {
    let listed = run("count --list", TWO);
    assert_eq!(run("count", listed.out).lines(), ["1", "1"]);
    let table = run("compare", LEETCODE).out;
    assert_eq!((table.lines().count(), table.matches(" 4208 ").count()), (5, 2));
    let slow = run(
        "solve --method brute-force --timeout 0.05",
        format!("{SLOW_FOR_BRUTE_FORCE}\n{LEETCODE}"),
    );
    assert_eq!((slow.lines(), slow.code), (vec!["-\tlimit", SOLVED], 1));
    assert_eq!(run("count --limit 0 --timeout 0.05", ".".repeat(625)).lines(), ["-\tlimit"]);
}

#[test]
fn one_faulty_puzzle_gets_help() {
    assert!(run("solve", LEETCODE.replacen('.', "1", 1)).err.contains("r1c3"));
    assert!(run("solve", TWO).err.contains("one given is missing, it belongs at r"));
    assert_eq!(run("solve -q", TWO).err, "");
}

#[test]
fn arguments() {
    assert_eq!(run(&format!("solve {LEETCODE}"), "").lines(), [SOLVED]);
    assert_eq!(
        run(&format!("solve {} -j 1", LEETCODE.replace('.', "-").replacen("53", "-3", 1)), "")
            .lines(),
        [SOLVED]
    );
    assert!(run(&format!("solve {}", &LEETCODE[1..]), "").err.contains("80 cells"));
    for bad in [
        "solve --timeout 0",
        "solve --box 1x9",
        "solve --backend z80",
        "count --to sdk",
        "solve no-such-file.txt",
    ] {
        assert_eq!(run(bad, LEETCODE).code, 2, "{bad}");
    }
    assert!(run("solve --help", "").out.contains("Examples:"));
    assert!(run("completions bash", "").out.contains("--method"));
}
