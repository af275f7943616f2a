//! Keys as they are pressed, with no echo. The terminal is put back however the program ends.

use crate::lock::lock;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};
use termina::{Event, EventReader, PlatformTerminal, Terminal};

/// The terminal while it is in raw mode, where the thread that waits for signals can reach it.
/// Dropping it puts back its modes.
static RAW_TERMINAL: Mutex<Option<PlatformTerminal>> = Mutex::new(None);
static WAS_STOPPED: AtomicBool = AtomicBool::new(false);

/// There may be only one at a time.
pub struct Keyboard {
    events: EventReader,
    typed_ahead: VecDeque<io::Result<KeyEvent>>,
}

impl Keyboard {
    /// `None` unless standard error is a terminal that can move its cursor and is ours to read.
    /// Standard input need not be one.
    pub fn open() -> Option<Self> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if !io::stderr().is_terminal() || is_dumb || !system::is_in_foreground() {
            return None;
        }
        system::restore_on_signals().ok()?;
        let terminal = PlatformTerminal::new().ok()?;
        let mut keyboard = Self { events: terminal.event_reader(), typed_ahead: VecDeque::new() };
        // The change of mode throws away whatever has not been read.
        while let Some(key) = keyboard.read(Some(Duration::ZERO)).transpose() {
            let has_ended = key.is_err();
            keyboard.typed_ahead.push_back(key);
            if has_ended {
                break;
            }
        }
        lock(&RAW_TERMINAL).insert(terminal).enter_raw_mode().ok()?;
        Some(keyboard)
    }

    /// The next key, unless `timeout` passes or something else happens first, such as a change of
    /// the window's size. The keys that send signals do so here too.
    pub fn key(&mut self, timeout: Option<Duration>) -> io::Result<Option<KeyEvent>> {
        let key = match self.typed_ahead.pop_front() {
            Some(key) => Some(key?),
            None => self.read(timeout)?,
        };
        if let Some(KeyEvent { code: KeyCode::Char(letter), modifiers, .. }) = key
            && modifiers == Modifiers::CONTROL
        {
            system::send_signal_of(letter);
        }
        Ok(key)
    }

    fn read(&self, timeout: Option<Duration>) -> io::Result<Option<KeyEvent>> {
        if !self.events.poll(timeout, |_| true)? {
            return Ok(None);
        }
        Ok(match self.events.read(|_| true)? {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(key),
            _ => None,
        })
    }

    /// The window's columns and rows, if it tells them.
    pub fn window(&self) -> Option<(usize, usize)> {
        let size = lock(&RAW_TERMINAL).as_ref()?.get_dimensions().ok()?;
        Some((size.cols.into(), size.rows.into()))
    }

    /// Whether the job has been stopped since the last call, so that the shell has moved the cursor.
    pub fn was_stopped(&self) -> bool {
        WAS_STOPPED.swap(false, Relaxed)
    }

    /// Writes to standard error, escape codes and all. In raw mode a line feed alone would leave
    /// the cursor in its column.
    pub fn write(&self, text: &str) {
        // A signal waits for the end of the text, which may switch a mode and switch it back.
        let _terminal = lock(&RAW_TERMINAL);
        let _ = io::stderr().write_all(text.replace('\n', "\r\n").as_bytes());
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // Keys that were meant for us must not reach the shell.
        while let Ok(Some(_)) = self.read(Some(Duration::ZERO)) {}
        *lock(&RAW_TERMINAL) = None;
    }
}

#[cfg(unix)]
mod system {
    use super::{AtomicBool, RAW_TERMINAL, Relaxed, Terminal, WAS_STOPPED, io, lock};
    use rustix::process::{Signal, getpgrp, kill_current_process_group};
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    /// A job in the background would be stopped for touching the terminal's modes.
    pub fn is_in_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stderr()).is_ok_and(|group| group == getpgrp())
    }

    /// SIGHUP is left alone: it means that the terminal is gone, and `nohup` has it ignored.
    pub fn restore_on_signals() -> io::Result<()> {
        static IS_SET_UP: AtomicBool = AtomicBool::new(false);
        if !IS_SET_UP.swap(true, Relaxed) {
            let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
            std::thread::Builder::new().spawn(move || signals.forever().for_each(obey))?;
        }
        Ok(())
    }

    /// Does what the signal would have done, with the terminal as we found it.
    fn obey(signal: i32) {
        let mut terminal = lock(&RAW_TERMINAL);
        if let Some(terminal) = terminal.as_mut() {
            let _ = terminal.enter_cooked_mode();
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        // Only a job that was stopped and has been continued gets here.
        if let Some(terminal) = terminal.as_mut() {
            let _ = terminal.enter_raw_mode();
            WAS_STOPPED.store(true, Relaxed);
        }
    }

    /// The whole group gets it, as from the terminal, so that a script or a pipeline ends too.
    pub fn send_signal_of(control_letter: char) {
        let signal = match control_letter {
            'c' => Signal::INT,
            'z' => Signal::TSTP,
            // Terminals send the same byte for Ctrl-4 and Ctrl-\.
            '4' => Signal::QUIT,
            _ => return,
        };
        let _ = kill_current_process_group(signal);
    }
}

#[cfg(not(unix))]
mod system {
    use super::{RAW_TERMINAL, io, lock};

    /// What a shell reports for a program that Ctrl-C has ended.
    const INTERRUPTED: i32 = 130;

    pub fn is_in_foreground() -> bool {
        true
    }

    /// Here the only signal is a key.
    pub fn restore_on_signals() -> io::Result<()> {
        Ok(())
    }

    pub fn send_signal_of(control_letter: char) {
        if control_letter == 'c' {
            *lock(&RAW_TERMINAL) = None;
            std::process::exit(INTERRUPTED);
        }
    }
}
