use crate::support::*;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn csv_keeps_its_columns_and_defuses_formulas() {
    let solved =
        run("solve --to csv", format!("Name;quizzes;solution\n=cmd|x,\x1b[2J;{LEETCODE};old\n"));
    assert_eq!(solved.lines()[0], "Name,quizzes,solution,ninefold_solution,status,error");
    assert_eq!(
        solved.lines()[1],
        format!("\"'=cmd|x,\\u{{1b}}[2J\",{LEETCODE},old,{SOLVED},unique,")
    );
}

#[test]
fn an_output_file_is_replaced_only_by_a_whole_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.jsonl");
    let (name, read) = (path.to_str().unwrap(), || std::fs::read_to_string(&path).unwrap());
    assert_eq!(run_with(&["solve", "-o", name], LEETCODE).code, 0);
    let good = read();
    assert!(good.starts_with('{') && good.contains(SOLVED));
    assert_eq!(run_with(&["solve", INKALA, "missing.txt", "-o", name], "").code, 2);
    assert_eq!((read(), folder.path().read_dir().unwrap().count()), (good.clone(), 1));
    assert_eq!(run_with(&["solve", name, "-o", name], "").code, 0);
    assert!(read().contains(SOLVED));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = run("solve -o /dev/full", LEETCODE);
    assert!(full.code == 2 && full.err.contains("No space left"));
}

#[test]
fn gzip_is_read_and_a_cut_stream_is_an_error() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(format!("{LEETCODE}\n").repeat(50).as_bytes()).unwrap();
    let bytes = encoder.finish().unwrap();
    assert_eq!(run("solve", &*bytes).lines(), [SOLVED; 50]);
    assert_eq!(run("solve", &bytes[..bytes.len() - 12]).code, 2);
}

#[test]
fn binary_input_gets_one_message() {
    let noise: Vec<u8> =
        (0..200_000u32).map(|i| (i.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let refused = run("solve", noise);
    assert_eq!((refused.code, refused.out.as_str(), refused.err.lines().count()), (2, "", 1));
}

#[test]
fn a_slow_pipe_gets_each_answer_at_once_and_a_closed_one_ends_the_run_quietly() {
    let mut command = Command::new(BINARY);
    let mut child = command
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let rows: String = (0..9).map(|row| format!("{}\n", &LEETCODE[9 * row..][..9])).collect();
    for record in [
        format!("{LEETCODE}\n"),
        format!("{LEETCODE}\r\n"),
        rows,
        format!("{{\"puzzle\":\"{LEETCODE}\"}}\n"),
    ] {
        input.write_all(record.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLVED);
    }
    drop(answers);
    while writeln!(input, "{LEETCODE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_large_file_keeps_answers_and_messages_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.txt", "out.txt"].map(|name| folder.path().join(name));
    let (many, clash) = (format!("{LEETCODE}\n").repeat(3000), LEETCODE.replacen('.', "5", 1));
    std::fs::write(&input, format!("{many}{clash}\n{clash}\n{many}")).unwrap();
    for (command, answer, failure) in [("solve", SOLVED, "-\tinvalid"), ("count", "1", "0")] {
        let file = std::fs::File::create(&output).unwrap();
        let mut program = Command::new(BINARY);
        program.arg(command).arg(&input).stdout(file.try_clone().unwrap()).stderr(file);
        program.status().unwrap();
        let text = std::fs::read_to_string(&output).unwrap();
        let (messages, answers): (Vec<_>, Vec<_>) =
            text.lines().partition(|line| line.starts_with("ninefold: "));
        assert!(
            answers == [&[answer; 3000][..], &[failure; 2], &[answer; 3000]].concat(),
            "{command}"
        );
        assert!(messages[0].contains("line 3001") && messages[1].contains("line 3002"));
    }
}

#[test]
fn csv_has_the_grid_where_elimination_is_stuck() {
    let stuck = run("solve --method elimination --to csv", INKALA);
    assert_eq!(stuck.lines()[1], format!("{INKALA},,,,,{INKALA},stuck,"));
}
