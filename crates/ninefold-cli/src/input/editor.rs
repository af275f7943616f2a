//! Lines from the keyboard, with editing and a history where the terminal allows them.
//!
//! A readline library gives one line at a time and cannot say whether more are coming, which is how
//! a pasted puzzle is told from a typed row.

use crate::keyboard::Keyboard;
use crate::messages::say;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use termina::event::{KeyCode, KeyEvent, Modifiers};
use tui_input::{Input, InputRequest};

/// Lines that come closer together than this were pasted.
const PASTE_GAP: Duration = Duration::from_millis(40);
const USUAL_COLUMNS: usize = 80;

pub enum Lines {
    Edited(Box<Editor>),
    /// As the terminal itself hands them over.
    Plain(Receiver<String>),
}

impl Lines {
    pub fn open() -> Self {
        match Keyboard::open() {
            Some(keyboard) => Self::Edited(Box::new(Editor::new(keyboard))),
            None => Self::Plain(read_plain_lines()),
        }
    }

    /// A typed line, or all the lines of a paste. `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Option<Vec<String>> {
        self.say(prompt);
        let mut lines = Vec::new();
        match self {
            Self::Edited(editor) => lines = editor.read(prompt.len()),
            Self::Plain(receiver) => {
                lines.extend(receiver.recv());
                lines.extend(std::iter::from_fn(|| receiver.recv_timeout(PASTE_GAP).ok()));
            }
        }
        if lines.is_empty() {
            self.say("\n");
            return None;
        }
        Some(lines)
    }

    pub fn say(&self, text: &str) {
        match self {
            Self::Edited(editor) => editor.keyboard.write(text),
            Self::Plain(_) => say(text),
        }
    }
}

fn read_plain_lines() -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let lines = std::io::BufRead::split(std::io::stdin().lock(), b'\n').map_while(Result::ok);
        lines
            .map(|line| String::from_utf8_lossy(&line).into_owned())
            .try_for_each(|line| sender.send(line))
    });
    receiver
}

pub struct Editor {
    keyboard: Keyboard,
    line: Input,
    /// The columns that the prompt takes on this line.
    indent: usize,
    /// Every line so far, refused ones too. The last is the one that is being typed.
    history: Vec<String>,
    /// Which of them is shown.
    shown: usize,
    /// A paste may end its lines with a return and then a line feed.
    is_after_return: bool,
    has_ended: bool,
}

impl Editor {
    fn new(keyboard: Keyboard) -> Self {
        Self {
            keyboard,
            line: Input::default(),
            indent: 0,
            history: vec![String::new()],
            shown: 0,
            is_after_return: false,
            has_ended: false,
        }
    }

    /// Reads up to a line end that nothing follows at once.
    fn read(&mut self, indent: usize) -> Vec<String> {
        self.indent = indent;
        let mut lines = Vec::new();
        let mut is_drawn = true;
        while !self.has_ended {
            let may_be_done = !lines.is_empty() && self.line.value().is_empty();
            // A paste is drawn once, and not after each of its characters.
            let timeout = match (may_be_done, is_drawn) {
                (true, _) => Some(PASTE_GAP),
                (false, false) => Some(Duration::ZERO),
                (false, true) => None,
            };
            match self.keyboard.key(timeout) {
                Ok(Some(key)) => {
                    lines.extend(self.press(key));
                    is_drawn = false;
                }
                Ok(None) if may_be_done => break,
                Ok(None) => {
                    self.draw();
                    is_drawn = true;
                }
                Err(_) => self.has_ended = true,
            }
        }
        lines
    }

    /// Gives the line, if the key ends it.
    fn press(&mut self, key: KeyEvent) -> Option<String> {
        let is_after_return = self.is_after_return;
        self.is_after_return = key.code == KeyCode::Enter;
        let has_control = key.modifiers == Modifiers::CONTROL;
        match (key.code, has_control) {
            // Ctrl-J is the line feed.
            (KeyCode::Char('j'), true) if is_after_return => {}
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Some(self.finish_line()),
            (KeyCode::Char('d'), true) if self.line.value().is_empty() => self.has_ended = true,
            (KeyCode::Up, _) | (KeyCode::Char('p'), true) => {
                self.recall(self.shown.saturating_sub(1));
            }
            (KeyCode::Down, _) | (KeyCode::Char('n'), true) => self.recall(self.shown + 1),
            _ => _ = self.line.handle(edit_of(key)?),
        }
        None
    }

    fn recall(&mut self, index: usize) {
        if index < self.history.len() {
            self.history[self.shown] = self.line.value().to_owned();
            self.line = Input::new(self.history[index].clone());
            self.shown = index;
        }
    }

    fn finish_line(&mut self) -> String {
        let line = self.line.value_and_reset();
        self.keyboard.write(&format!("{}\x1b[K{}\n", to_column(self.indent), visible(&line)));
        self.indent = 0;
        self.history.pop();
        if !line.trim().is_empty() {
            self.history.push(line.clone());
        }
        self.shown = self.history.len();
        self.history.push(String::new());
        line
    }

    /// A line that is wider than the window slides sideways, so it never takes a second row.
    fn draw(&self) {
        let columns = self.keyboard.window().map_or(USUAL_COLUMNS, |(columns, _)| columns);
        let room = columns.saturating_sub(self.indent + 1).max(1);
        let hidden = self.line.cursor().saturating_sub(room);
        let shown: String = visible(self.line.value()).chars().skip(hidden).take(room).collect();
        let start = to_column(self.indent);
        let cursor = to_column(self.indent + self.line.cursor() - hidden);
        self.keyboard.write(&format!("{start}\x1b[K{shown}{cursor}"));
    }
}

/// The escape code that moves the cursor within its row. The first column is 0.
fn to_column(column: usize) -> String {
    format!("\x1b[{}G", column + 1)
}

/// With a space for each tab, so that a character takes one column.
fn visible(line: &str) -> String {
    line.replace(char::is_control, " ")
}

fn edit_of(key: KeyEvent) -> Option<InputRequest> {
    let has_control = key.modifiers == Modifiers::CONTROL;
    Some(match (key.code, has_control) {
        (KeyCode::Left, false) | (KeyCode::Char('b'), true) => InputRequest::GoToPrevChar,
        (KeyCode::Right, false) | (KeyCode::Char('f'), true) => InputRequest::GoToNextChar,
        (KeyCode::Left, true) => InputRequest::GoToPrevWord,
        (KeyCode::Right, true) => InputRequest::GoToNextWord,
        (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
        (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) | (KeyCode::Char('d'), true) => InputRequest::DeleteNextChar,
        (KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
        (KeyCode::Char('u'), true) => InputRequest::DeleteFromStart,
        (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
        (KeyCode::Tab, _) => InputRequest::InsertChar('\t'),
        (KeyCode::Char(character), false) if !key.modifiers.contains(Modifiers::ALT) => {
            InputRequest::InsertChar(character)
        }
        _ => return None,
    })
}
