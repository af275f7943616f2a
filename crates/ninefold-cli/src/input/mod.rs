//! The inputs of a run, read one after another.

mod editor;
mod map_prompt;
mod prompt;

use crate::advice;
use crate::options::InputArgs;
use crate::output::progress::Progress;
use anyhow::{Context, Result, anyhow};
use ninefold::format::{Format, Loss, MAX_RECORD_BYTES, Reader, Record, printable};
use ninefold::{Puzzle, Shape, Status};
use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{Cursor, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Inputs {
    args: InputArgs,
    keep_notes: bool,
    preferred_column: Option<String>,
    /// Whether the inputs are attempts at puzzles.
    pub are_attempts: bool,
    /// Whether the command checks the solutions that are stored in them.
    pub checks_solutions: bool,
    /// The column that holds an attempt at each puzzle.
    pub attempt_column: Option<String>,
    waiting: VecDeque<OsString>,
    /// The input that is being read.
    pub current: Option<Reader<'static>>,
    /// What messages call the current input.
    pub name: Arc<str>,
    /// What the inputs that have been read so far have, and their records do not.
    pub losses: Vec<Loss>,
}

enum Opened {
    /// A regular file.
    File(File),
    Bytes(Box<dyn Read + Send>),
    /// A puzzle that was given in place of a file's name.
    Text(String),
}

impl Inputs {
    /// With no input named and a terminal to ask, this asks for the puzzle.
    pub fn new(args: &InputArgs, keep_notes: bool) -> Result<Self> {
        let waiting = args.inputs.iter().cloned().collect();
        let mut inputs = Self {
            args: args.clone(),
            keep_notes,
            preferred_column: None,
            are_attempts: false,
            checks_solutions: false,
            attempt_column: None,
            waiting,
            current: None,
            name: "".into(),
            losses: Vec::new(),
        };
        if args.inputs.is_empty() && std::io::stdin().is_terminal() {
            let typed = prompt::ask(args.shape, &args.rules)?;
            inputs.current = Some(inputs.configure(Reader::from_text(&typed)));
            inputs.name = "<typed>".into();
        } else if args.inputs.is_empty() {
            inputs.waiting.push_back("-".into());
        }
        Ok(inputs)
    }

    /// One more input beside the main ones, such as a file of attempts.
    pub fn beside(
        main: &InputArgs,
        input: &OsStr,
        column: Option<String>,
        keep_notes: bool,
    ) -> Result<Self> {
        let reads_stdin = main.inputs.is_empty() && !std::io::stdin().is_terminal()
            || main.inputs.iter().any(|i| i == "-");
        anyhow::ensure!(
            input != "-" || !reads_stdin,
            "standard input cannot be two inputs at once"
        );
        let from = main.from.filter(|&format| format == Format::Line);
        Self::new(
            &InputArgs { inputs: vec![input.to_owned()], from, column, ..main.clone() },
            keep_notes,
        )
    }

    /// Takes puzzles from `column` where the inputs have it, unless a column is already named.
    pub fn prefer_column(&mut self, column: &str) {
        self.preferred_column = Some(column.to_owned());
    }

    /// Reads the inputs that are not open yet as grids of this shape, unless one is already named.
    pub fn prefer_shape(&mut self, shape: Shape) {
        self.args.shape.get_or_insert(shape);
    }

    /// The whole of an input from [`Inputs::beside`], if it is short and plain text. It can still be
    /// read as records afterwards.
    pub fn short_text(&mut self) -> Result<Option<String>> {
        let Some(input) = self.waiting.pop_front() else { return Ok(None) };
        let mut rest: Box<dyn Read + Send> = match self.open(&input)? {
            Opened::Text(text) => Box::new(Cursor::new(text)),
            Opened::File(file) => Box::new(Counted(file)),
            Opened::Bytes(bytes) => bytes,
        };
        let mut start = Vec::new();
        let limit = MAX_RECORD_BYTES as u64;
        rest.by_ref().take(limit).read_to_end(&mut start).with_context(|| self.name.to_string())?;
        let is_plain = start.len() < MAX_RECORD_BYTES && !start.contains(&0);
        let text = String::from_utf8(start.clone()).ok().filter(|_| is_plain);
        self.current = Some(self.configure(Reader::new(Cursor::new(start).chain(rest))));
        Ok(text)
    }

    /// Another reader for each input that is a regular file. No other can be read twice.
    pub fn files_again(&self) -> impl Iterator<Item = Reader<'static>> {
        let names = self.args.inputs.iter().filter(|name| Path::new(name).is_file());
        let files = names.filter_map(|name| File::open(name).ok());
        files.map(|file| self.configure(Reader::new(file)))
    }

    /// The bytes in all the inputs, if they are all files.
    pub fn total_bytes(&self) -> Option<u64> {
        let size = |path| {
            std::fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
        };
        self.waiting.iter().map(size).sum::<Option<u64>>().filter(|&total| total > 0)
    }

    /// Appends up to `most` records of one input, and returns how many: 0 when all inputs have
    /// ended. After an error, the next call goes on with the next input.
    pub fn read(&mut self, records: &mut Vec<Record>, most: usize) -> Result<usize> {
        loop {
            if let Some(mut reader) = self.current.take() {
                let count = reader.read_batch(records, most).map_err(advice::about_input);
                let count = count.with_context(|| self.name.to_string())?;
                for loss in reader.losses() {
                    if !self.losses.contains(loss) {
                        self.losses.push(*loss);
                    }
                }
                if count > 0 {
                    self.current = Some(reader);
                    return Ok(count);
                }
            }
            let Some(input) = self.waiting.pop_front() else { return Ok(0) };
            let reader = match self.open(&input)? {
                Opened::File(file) => reader_of(file),
                Opened::Bytes(bytes) => Reader::new(bytes),
                Opened::Text(text) => Reader::from_text(&text),
            };
            self.current = Some(self.configure(reader));
        }
    }

    /// Appends the plain 9×9 puzzles that come next, if any do, and returns their lines.
    pub fn read_values(
        &mut self,
        values: &mut Vec<u8>,
        stored: Option<&mut Vec<u8>>,
        most: usize,
    ) -> Range<u64> {
        match (&mut self.current, stored) {
            (Some(reader), Some(stored)) => reader.read_values_to_solve(values, stored, most),
            (Some(reader), None) => reader.read_values(values, most),
            (None, _) => 0..0,
        }
    }

    /// Appends exactly `count` records, or as many as are left.
    pub fn read_exactly(&mut self, records: &mut Vec<Record>, count: usize) -> Result<()> {
        let goal = records.len() + count;
        while records.len() < goal && self.read(records, goal - records.len())? > 0 {}
        Ok(())
    }

    fn open(&mut self, input: &OsStr) -> Result<Opened> {
        if input == "-" {
            self.name = "<stdin>".into();
            return Ok(Opened::Bytes(Box::new(Counted(std::io::stdin()))));
        }
        let text = input.to_string_lossy();
        self.name = printable(&text).into();
        let in_digits = self.args.symbols.map(|symbols| symbols.in_digits(&text));
        let is_puzzle = || is_meant_as_puzzle(in_digits.as_deref().unwrap_or(&text));
        match File::open(input) {
            Ok(file) if Path::new(input).is_file() => Ok(Opened::File(file)),
            Ok(file) => Ok(Opened::Bytes(Box::new(Counted(file)))),
            // To Windows, a row of dots is the current folder.
            Err(_) if !Path::new(input).is_file() && is_puzzle() => {
                self.name = "<argument>".into();
                Ok(Opened::Text(text.into_owned()))
            }
            Err(error) => Err(anyhow!("{}: {error}", self.name)),
        }
    }

    fn configure<'a>(&self, reader: Reader<'a>) -> Reader<'a> {
        let reader = reader
            .format(self.args.from)
            .shape(self.args.board())
            .rules(self.args.rules.iter().copied())
            .symbols(self.args.symbols)
            .encoding(self.args.encoding)
            .attempts(self.are_attempts)
            .attempt_column(self.attempt_column.as_deref())
            .caller_checks_solutions(self.checks_solutions)
            .keep_notes(self.keep_notes);
        match (&self.args.column, &self.preferred_column) {
            (Some(column), _) => reader.column(column),
            (None, Some(column)) => reader.preferred_column(column),
            (None, None) => reader,
        }
    }
}

/// Tells a mistyped puzzle from a mistyped file name, so that each gets the right message.
pub fn is_meant_as_puzzle(text: &str) -> bool {
    let others = text.chars().filter(|&c| c.is_lowercase() && c != 'x' || c == '/').count();
    let has_extension = Path::new(text).extension().is_some_and(|e| {
        (2..=10).contains(&e.len())
            && e.to_string_lossy().chars().all(|c| c.is_ascii_alphabetic() && c != 'x')
    });
    let is_dense =
        text.len() >= 16 && others * 8 < text.len() && (text.len() > 60 || !has_extension);
    let is_read = || match text.parse::<Puzzle>() {
        Ok(_) => true,
        Err(error) => error.status() == Status::Unsupported,
    };
    // An answer in prose has a whole grid's digits, which no file's name has.
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_literal = text.trim_start().starts_with(['{', '[']) && !has_extension;
    let is_move = text.contains('=') && !text.contains(['/', '\\']) && !has_extension;
    is_dense || is_literal || is_move || text.contains("://") || digits >= 81 || is_read()
}

/// The progress bar follows the furthest byte that any worker has read.
fn reader_of(file: File) -> Reader<'static> {
    let furthest = AtomicU64::new(0);
    Reader::from_file(move |buffer, offset| {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(&file, buffer, offset)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(&file, buffer, offset)?;
        let end = offset + count as u64;
        Progress::note_bytes(end.saturating_sub(furthest.fetch_max(end, Relaxed)));
        Ok(count)
    })
}

/// Moves the progress bar as it is read.
struct Counted<R>(R);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&count| Progress::note_bytes(count as u64))
    }
}
