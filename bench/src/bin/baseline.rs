//! The `sudoku` crate as a program: `baseline solve FILE`, `baseline count LIMIT FILE` or
//! `baseline generate N`, with buffered output and no allocation for each puzzle.

use anyhow::{Result, anyhow, bail};
use std::io::{BufWriter, Write};
use sudoku::Sudoku;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let parse = |line: &str| Sudoku::from_str_line(line).map_err(|error| anyhow!("{error}"));
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve", file] => {
            let mut solutions = [[0; 81]; 2];
            for line in std::fs::read_to_string(file)?.lines() {
                if parse(line)?.solutions_up_to_buffer(&mut solutions, 2) != 1 {
                    bail!("not unique: {line}");
                }
                out.write_all(&solutions[0].map(|digit| digit + b'0'))?;
                out.write_all(b"\n")?;
            }
        }
        ["count", limit, file] => {
            let limit = limit.parse()?;
            for line in std::fs::read_to_string(file)?.lines() {
                let count = parse(line)?.solutions_count_up_to(limit);
                writeln!(out, "{count}{}", if count == limit { "+" } else { "" })?;
            }
        }
        ["generate", count] => {
            for _ in 0..count.parse()? {
                writeln!(out, "{}", Sudoku::generate_with_symmetry(sudoku::Symmetry::None))?;
            }
        }
        _ => bail!("usage: baseline solve FILE | count LIMIT FILE | generate N"),
    }
    Ok(out.flush()?)
}
