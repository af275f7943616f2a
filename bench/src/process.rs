//! Timing other programs.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub struct Program {
    pub name: String,
    path: PathBuf,
    /// `{}` stands for the input file, which is also standard input, and `{output}` for the
    /// file that is standard output.
    arguments: Vec<String>,
    last_good_exit: i32,
}

impl Program {
    pub fn new(name: &str, path: &Path, arguments: &str) -> Self {
        Self::with_arguments(name, path, arguments.split_whitespace().map(String::from))
    }

    pub fn with_arguments(
        name: &str,
        path: &Path,
        arguments: impl IntoIterator<Item = String>,
    ) -> Self {
        let arguments = arguments.into_iter().collect();
        Self { name: name.into(), path: path.into(), arguments, last_good_exit: 0 }
    }

    /// For input in which a puzzle may have no solution or several, which ends with exit code 1.
    pub fn allowing_any_verdict(self) -> Self {
        Self { last_good_exit: 1, ..self }
    }

    /// For input that may be refused, which ends with exit code 2.
    pub fn allowing_any_exit(self) -> Self {
        Self { last_good_exit: 2, ..self }
    }

    /// Reads `NAME=PATH ARGUMENTS`.
    pub fn parse(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("a peer is NAME=COMMAND")?;
        let (path, arguments) = command.split_once(' ').unwrap_or((command, ""));
        Ok(Self::new(name, Path::new(path), arguments))
    }

    /// The `sudoku` crate.
    pub fn baseline(arguments: &str) -> Result<Self> {
        Ok(Self::new(
            "sudoku crate",
            &std::env::current_exe()?.with_file_name("baseline"),
            arguments,
        ))
    }

    /// Gives the seconds from start to exit, and the output.
    pub fn run(&self, input: &Path) -> Result<(f64, String)> {
        self.run_together(&[input])
    }

    /// Runs a process for each input, all at once.
    pub fn run_together(&self, inputs: &[impl AsRef<Path>]) -> Result<(f64, String)> {
        let (mut commands, mut outputs) = (Vec::new(), Vec::new());
        for input in inputs.iter().map(AsRef::as_ref) {
            let (output, mut command) = (tempfile::NamedTempFile::new()?, Command::new(&self.path));
            command.args(self.arguments.iter().map(|argument| match argument.as_str() {
                "{}" => input.as_os_str(),
                "{output}" => output.path().as_os_str(),
                other => other.as_ref(),
            }));
            command.stdin(File::open(input)?).stdout(output.reopen()?).stderr(Stdio::null());
            commands.push(command);
            outputs.push(output);
        }
        let started = Instant::now();
        let children: Result<Vec<_>, _> = commands.iter_mut().map(Command::spawn).collect();
        for mut child in children.with_context(|| self.path.display().to_string())? {
            let status = child.wait()?;
            let is_good = status.code().is_some_and(|code| code <= self.last_good_exit);
            ensure!(is_good, "{} ended with {status}", self.name);
        }
        let seconds = started.elapsed().as_secs_f64();
        Ok((seconds, outputs.iter().map(std::fs::read_to_string).collect::<Result<_, _>>()?))
    }
}

/// A temporary file with these lines.
pub fn file_of(lines: &[impl AsRef<str>]) -> Result<tempfile::TempPath> {
    let path = tempfile::NamedTempFile::new()?.into_temp_path();
    std::fs::write(&path, lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect::<String>())?;
    Ok(path)
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub best: f64,
    pub median: f64,
}

/// Runs each contender in turn, `rounds` times over, so that all meet the same noise.
pub fn alternate(
    contenders: usize,
    rounds: u32,
    mut run: impl FnMut(usize) -> Result<f64>,
) -> Result<Vec<Timing>> {
    let mut samples = vec![Vec::new(); contenders];
    for _ in 0..rounds {
        for (index, samples) in samples.iter_mut().enumerate() {
            samples.push(run(index)?);
        }
    }
    let timing = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        Timing { best: samples[0], median: samples[samples.len() / 2] }
    };
    Ok(samples.into_iter().map(timing).collect())
}

/// Three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = (2 - value.log10().floor() as i32).clamp(0, 4) as usize;
    format!("{value:.decimals$}")
}
