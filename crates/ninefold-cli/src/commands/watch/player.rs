//! Draws a run's moves at the pace that the keys ask for.

use super::run::Run;
use crate::keyboard::Keyboard;
use crate::output::style::{FAINT, Painter};
use anstream::{AutoStream, ColorChoice};
use ninefold::Move;
use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use termina::event::KeyCode;

const FRAME: Duration = Duration::from_millis(25);
/// The keys double and halve the delay between these. Below the shortest there is none.
const SHORTEST_DELAY: Duration = Duration::from_micros(100);
const LONGEST_DELAY: Duration = Duration::from_secs(4);

/// A line that wrapped would take a row more than the next frame erases.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

pub struct Player<'a> {
    run: Run<'a>,
    keyboard: Option<Keyboard>,
    painter: Painter,
    delay: Duration,
    is_paused: bool,
    has_quit: bool,
    /// When the next move is to be made.
    due: Instant,
    drawn: Instant,
    /// The lines of the last frame, which the next one overwrites.
    height: usize,
}

impl<'a> Player<'a> {
    pub fn start(run: Run<'a>, delay: Duration) -> Self {
        let has_colours = AutoStream::choice(&std::io::stderr()) != ColorChoice::Never;
        let mut player = Self {
            run,
            keyboard: Keyboard::open(),
            painter: Painter { is_on: has_colours },
            delay,
            is_paused: false,
            has_quit: false,
            due: Instant::now(),
            drawn: Instant::now(),
            height: 0,
        };
        player.draw(player.help());
        player
    }

    /// Returns when the next move is due, and breaks if the viewer quits.
    pub fn show(&mut self, change: Move) -> ControlFlow<()> {
        self.run.apply(change);
        // It is shown with the move that it leads to.
        if matches!(change, Move::Check(..)) {
            return ControlFlow::Continue(());
        }
        self.due += self.delay;
        // Moves that come faster than the eye can follow share a frame.
        let is_ahead = self.due >= Instant::now() + FRAME;
        if self.is_paused || self.delay >= FRAME || is_ahead || self.drawn.elapsed() >= FRAME {
            self.draw(self.help());
            self.wait();
        }
        if self.has_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Leaves the last board on the screen and gives the terminal back. Breaks if the viewer quit.
    pub fn finish(mut self) -> ControlFlow<()> {
        self.run.settle();
        self.draw(None);
        if self.has_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn wait(&mut self) {
        loop {
            let left = self.due.saturating_duration_since(Instant::now());
            let Some(keyboard) = &mut self.keyboard else { return std::thread::sleep(left) };
            match keyboard.key((!self.is_paused).then_some(left)) {
                Ok(Some(key)) if self.press(key.code).is_break() => return,
                Ok(None) if !self.is_paused && Instant::now() >= self.due => return,
                Ok(_) => self.draw(self.help()),
                Err(_) => {
                    self.keyboard = None;
                    self.is_paused = false;
                }
            }
        }
    }

    /// Breaks if the key ends the wait.
    fn press(&mut self, key: KeyCode) -> ControlFlow<()> {
        match key {
            KeyCode::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            KeyCode::Char('n') | KeyCode::Right => {
                self.is_paused = true;
                return ControlFlow::Break(());
            }
            KeyCode::Char('+' | '=') | KeyCode::Up => self.delay = faster(self.delay),
            KeyCode::Char('-') | KeyCode::Down => self.delay = slower(self.delay),
            KeyCode::Char('q' | 'Q') => {
                self.has_quit = true;
                return ControlFlow::Break(());
            }
            _ => return ControlFlow::Continue(()),
        }
        self.due = Instant::now() + self.delay;
        ControlFlow::Continue(())
    }

    fn help(&self) -> Option<String> {
        self.keyboard.as_ref()?;
        let (space, state) = match self.is_paused {
            true => ("resume", "paused, "),
            false => ("pause", ""),
        };
        let pace = match self.delay {
            Duration::ZERO => "full speed".to_owned(),
            delay => format!("{delay:.0?} a move"),
        };
        let help = format!("space {space}  n step  + faster  - slower  q quit  ({state}{pace})");
        Some(self.painter.paint(FAINT, &help))
    }

    fn draw(&mut self, help: Option<String>) {
        let board = self.run.board(self.painter);
        let status = self.run.status();
        let checks = self.run.checks();
        let mut lines: Vec<&str> = board.lines().collect();
        // The cursor cannot go back to lines that have scrolled off the top.
        if let Some((_, rows)) = self.keyboard.as_ref().and_then(Keyboard::window) {
            // The status, the checks, the help and the cursor have a row each.
            let room = rows.saturating_sub(3 + usize::from(checks.is_some()));
            if lines.len() > room {
                lines.truncate(room.saturating_sub(1));
                lines.push("(The rest of the board needs a taller window.)");
            }
        }
        lines.push(&status);
        lines.extend(checks.as_deref());
        lines.extend(help.as_deref());
        if self.keyboard.as_ref().is_some_and(Keyboard::was_stopped) {
            self.height = 0;
        }
        let erase = match self.height {
            0 => String::new(),
            height => format!("\r\x1b[{height}A\x1b[J"),
        };
        let frame = format!("{erase}{WRAP_OFF}{}\n{WRAP_ON}", lines.join("\n"));
        match &self.keyboard {
            Some(keyboard) => keyboard.write(&frame),
            // Cursor movement goes past anstream, which would drop it along with unwanted colours.
            None => _ = std::io::stderr().write_all(frame.as_bytes()),
        }
        self.height = lines.len();
        self.drawn = Instant::now();
    }
}

fn faster(delay: Duration) -> Duration {
    if delay > SHORTEST_DELAY { delay / 2 } else { Duration::ZERO }
}

fn slower(delay: Duration) -> Duration {
    if delay < LONGEST_DELAY { (delay * 2).max(SHORTEST_DELAY) } else { delay }
}
