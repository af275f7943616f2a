//! An emulated terminal to run the program in.

use crate::support::BINARY;
use rexpect::session::PtySession;
use std::time::{Duration, Instant};

pub struct Terminal {
    session: PtySession,
    emulator: vt100::Parser,
}

impl Terminal {
    pub fn run(script: &str) -> Self {
        Self::with_size(40, 100, script)
    }

    /// Runs a shell's line, then says how it ended and whether the terminal's modes are as before.
    /// `pendin` is no mode, but a note that macOS makes on leaving raw mode.
    pub fn with_size(rows: u16, columns: u16, script: &str) -> Self {
        let script = format!(
            r#"modes() {{ stty -a | sed 's/-*pendin//'; }}
            stty echo rows {rows} cols {columns}; before=$(modes); trap : INT
            {}
            code=$?; [ "$(modes)" = "$before" ] && echo "restored, code $code." || echo changed"#,
            script.replace("ninefold ", r#""$0" "#)
        );
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, BINARY]).env("NO_COLOR", "1").env("TERM", "xterm");
        let session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
        Self { session, emulator: vt100::Parser::new(rows, columns, 0) }
    }

    pub fn press(&mut self, keys: &str) {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
    }

    /// The screen, once it shows the text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            // The session gives each byte as a character.
            let bytes = std::iter::from_fn(|| self.session.try_read()).map(|byte| byte as u8);
            self.emulator.process(&bytes.collect::<Vec<u8>>());
            let screen = self.emulator.screen().contents();
            if screen.contains(text) {
                return screen;
            }
            assert!(Instant::now() < deadline, "no {text:?} on the screen:\n{screen}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
