//! Benchmarks. `docs/benchmarks.md` gives the method and the figures.

mod chart;
mod corpora;
mod process;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::PathBuf;

/// Times whole processes on one thread, file in and answers out, in alternating runs
#[derive(Parser)]
pub struct Options {
    /// The ninefold program
    #[arg(long)]
    ninefold: PathBuf,
    /// The folder that holds corpora/ and cases/ [default: $NINEFOLD_DATA]
    #[arg(long)]
    data: Option<PathBuf>,
    /// The runs of each program
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Another solver: its path and arguments. It reads puzzle lines on standard input, and must
    /// print each solution as 81 digits
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,
    /// The same solver counting to two. It must print 2 or 2+ for each ambiguous puzzle
    #[arg(long, value_name = "NAME=COMMAND")]
    peer_count: Vec<String>,
    /// Also draw the table as an SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

impl Options {
    fn read(&self, name: &str) -> Result<String> {
        let folder =
            self.data.clone().or_else(|| std::env::var_os("NINEFOLD_DATA").map(PathBuf::from));
        let path =
            folder.context("name the corpora's folder with --data or NINEFOLD_DATA")?.join(name);
        std::fs::read_to_string(&path).with_context(|| path.display().to_string())
    }

    fn ours(&self, arguments: &str) -> process::Program {
        process::Program::new("ninefold", &self.ninefold, arguments)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let rows = corpora::measure(&options)?;
    corpora::print(&rows);
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::draw(&rows))?;
    }
    Ok(())
}
