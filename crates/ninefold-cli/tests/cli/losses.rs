//! Warnings about what an output lacks, and statuses for what cannot be read.

use crate::folder::Folder;
use crate::support::*;

fn with_text() -> [String; 4] {
    [
        format!("id,puzzle\n1,{LEETCODE}\n"),
        format!("{LEETCODE} my favourite\n"),
        format!("# from the paper\n{LEETCODE}\n"),
        format!("{{\"puzzle\": \"{LEETCODE}\", \"level\": 1}}\n"),
    ]
}

#[test]
fn commands_that_write_records_warn_of_dropped_text_even_when_quiet() {
    for command in ["convert", "dedupe", "shuffle --seed 1"] {
        for input in with_text() {
            let quiet = run(&format!("{command} -q"), &*input);
            assert!(
                quiet.code == 0 && quiet.err.contains("dropped"),
                "{command} {input}: {quiet:?}"
            );
        }
    }
}

#[test]
fn results_and_plain_conversions_give_no_warning() {
    for input in with_text() {
        assert_eq!(run("solve", input).err, "");
    }
    assert_eq!(run("convert --to json", &*with_text()[0]).err, "");
    assert_eq!(run("convert --to grid", format!("Monday\n{LEETCODE}\n")).err, "");
}

#[test]
fn an_input_whose_text_would_be_dropped_is_not_replaced() {
    for command in ["convert", "solve", "rate"] {
        for input in with_text() {
            let folder = Folder::with(&[("f", &input)]);
            assert_eq!(folder.run(&format!("{command} f -o f")).code, 2, "{command} {input}");
            assert_eq!(folder.read("f"), input);
        }
    }
}

#[test]
fn an_unknown_rule_is_unsupported_and_costs_no_other_puzzle() {
    let input = format!(".ChaosConstruction.~R1C1_5\n{LEETCODE}\n");
    let solved = run("solve", &*input);
    assert_eq!((solved.lines(), solved.code), (vec!["-\tunsupported", SOLVED], 2));
    assert_eq!(run("rate --to json", input).json()[0]["status"], "unsupported");
}

#[test]
fn rules_in_prose_are_warned_of_by_every_command() {
    let solved = run("solve -q", format!("puzzle,rules\n{LEETCODE},Cages add up.\n"));
    assert!(solved.lines() == [SOLVED] && solved.err.contains("not applied"), "{solved:?}");
}

#[test]
fn a_labelled_solution_is_no_puzzle_in_any_output_format() {
    for format in ["line", "json", "leetcode"] {
        let input = format!("Puzzle: {LEETCODE}\nSolution: {SOLVED}\n");
        assert_eq!(run(&format!("solve --to {format}"), input).lines().len(), 1, "{format}");
    }
}

#[test]
fn the_program_adds_the_option_that_would_help() {
    assert!(run("solve", r#"{"id": "3"}"#).err.contains("no puzzle; name its key with --column"));
}

#[test]
fn an_encoding_can_be_named() {
    let bytes = [LEETCODE.as_bytes(), b" \x90\x94\x93\xc6"].concat();
    assert_eq!(run("convert --to json --encoding shift_jis", bytes).json()[0]["comment"], "数独");
    assert_eq!(run("convert --encoding klingon", LEETCODE).code, 2);
}

#[test]
fn canonical_and_dedupe_obey_the_timeout() {
    for command in ["canonical", "dedupe"] {
        let limited = run(&format!("{command} --timeout 0.000000001"), "1".repeat(81));
        assert_eq!((limited.lines(), limited.code), (vec!["-\tlimit"], 1));
    }
}

#[test]
fn a_csv_has_a_column_for_each_field_of_any_record_in_its_files() {
    let objects = format!(
        "{{\"puzzle\": \"{LEETCODE}\", \"level\": 1}}\n\
         {{\"puzzle\": \"{LEETCODE}\", \"status\": \"new\", \"id\": 7}}\n"
    );
    let table = format!("source,quiz\npaper,{LEETCODE}\n");
    let folder = Folder::with(&[("objects", &objects), ("table", &table)]);
    let converted = folder.run("convert objects table --to csv");
    let rows = [",1,,,", ",,new,7,", ",,,,paper"].map(|fields| format!("{LEETCODE}{fields}\n"));
    assert_eq!(converted.out, format!("puzzle,level,status,id,source\n{}", rows.concat()));
    assert_eq!(converted.err, "");
    let counted = folder.run("count objects --to csv").out;
    let header = counted.lines().next().unwrap();
    assert!(header.starts_with("puzzle,level,status,id,count,"), "{header}");
    assert!(header.ends_with(",ninefold_status,error"), "{header}");
}

#[test]
fn a_row_says_that_its_stored_solution_is_wrong() {
    let wrong = format!("{}1", &run("solve", LEETCODE).out[..80]);
    for format in ["csv", "json"] {
        let table = format!("puzzle,solution\n{LEETCODE},{wrong}\n");
        let solved = run(&format!("solve --to {format}"), table);
        assert_eq!(solved.code, 1);
        assert!(
            solved.out.contains("unique") && solved.out.contains("stored solution"),
            "{solved:?}"
        );
    }
}
