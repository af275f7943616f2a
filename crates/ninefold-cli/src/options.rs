//! The options that commands share.

use crate::messages::say;
use crate::output::picture::Picture;
use crate::output::progress::Progress;
use crate::output::target::TSV;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use ninefold::format::{Encoding, Format};
use ninefold::rules::GridRule;
use ninefold::{Backend, Layout, Limits, Shape, Solver, Symbols};
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

// The options of every command that reads puzzles. A doc comment would replace each one's summary.
#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Files or pictures, - for standard input, or a puzzle or link itself. With none, a pipe is read and a terminal asks for the rows
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// The input's format, instead of detecting it
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// The rows and columns of a box, such as 2x3, instead of detecting them
    #[arg(long = "box", value_name = "RxC")]
    pub shape: Option<Shape>,
    /// The arrangement of overlapping grids, instead of detecting it
    #[arg(long, value_name = "NAME", conflicts_with = "shape", value_parser = one_of(Layout::ALL, Layout::name))]
    pub layout: Option<Layout>,
    /// Rules for the whole grid, added to each puzzle
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = one_of(GridRule::ALL, GridRule::name))]
    pub rules: Vec<GridRule>,
    /// Letters or other symbols that stand for the digits, in order, in the input and the output
    #[arg(long, value_name = "TEXT")]
    pub symbols: Option<Symbols>,
    /// The column or key that holds the puzzle: a name, or a number from 1
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// The input's text encoding, such as shift_jis or windows-1251 [default: UTF-8, or what a byte-order mark says]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl InputArgs {
    /// The board that every puzzle is said to have.
    pub fn board(&self) -> Option<Shape> {
        self.layout.map(Layout::shape).or(self.shape)
    }

    /// The inputs, or `-` if none is named.
    pub fn names(&self) -> Vec<OsString> {
        if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The output's format [default: grid on a terminal, else line]
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    pub to: Option<String>,
    /// Write to this file, whose extension picks the format (add .gz to compress, or {} for a picture of each puzzle). It is replaced only by a finished run
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Show no progress, notes or summary. Errors are still shown
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Work")]
pub struct WorkArgs {
    /// The number of threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// Give up on a puzzle after this long, with the status `limit`
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// The vector instructions to use: avx512, avx2, sse4.1, neon or portable [default: the fastest]
    #[arg(long, value_name = "NAME")]
    backend: Option<Backend>,
}

impl WorkArgs {
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.filter(|&threads| threads > 0).map_or_else(cores, usize::from)
    }

    pub fn limits(&self) -> Limits {
        let limits = Limits::new().stop_when(|work| {
            Progress::note_work(work);
            false
        });
        match self.timeout {
            Some(timeout) => limits.timeout(timeout),
            None => limits,
        }
    }

    /// A solver for one thread. The pipeline runs one on each.
    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend.unwrap_or_default()).limits(self.limits())
    }

    /// A solver for a batch of records. Work that is slow comes a record at a time, and that record
    /// may have every thread, since it may be the only one.
    pub fn solver_for(&self, records: usize) -> Solver {
        self.solver().threads(if records == 1 { self.threads() } else { 1 })
    }

    /// Help is an extra, so it never holds up the end of a run for long.
    pub fn limits_for_help(&self) -> Limits {
        const LONGEST: Duration = Duration::from_secs(2);
        Limits::new().timeout(self.timeout.map_or(LONGEST, |timeout| timeout.min(LONGEST)))
    }
}

/// A parser for a library enum that lists its names in the help and in completions.
pub fn one_of<T>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = ninefold::UnknownName>,
{
    Named { values, name }
}

/// The library reads the name, so that its other spellings work here too.
#[derive(Clone)]
struct Named<T: 'static> {
    values: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T> TypedValueParser for Named<T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = ninefold::UnknownName>,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        option: Option<&Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, option, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(|&value| (self.name)(value).into())))
    }
}

fn output_formats() -> PossibleValuesParser {
    let pictures = Picture::ALL.iter().map(|picture| picture.name());
    let formats = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(formats.chain([TSV]).chain(pictures))
}

/// The seed that was asked for, or else a random one.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    // Below 2^53, so that it survives a JSON number.
    seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 11)
}

/// Says which seed was picked, even in a quiet run, since without it the run cannot be repeated.
pub fn tell_seed(asked: Option<u64>, seed: u64) {
    if asked.is_none() {
        say(&format!("seed: {seed}\n"));
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0".into())
}
