//! A scratch folder to run the program in.

use crate::support::{BINARY, Run};
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(tempfile::TempDir);

impl Folder {
    /// Takes the name and the text of each file.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            std::fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of all its files, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs the program with `arguments` split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments))
    }

    /// The same, not yet run, for a test that sets its streams.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    /// Runs a shell script, in which `ninefold` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        // The limit stops a run that feeds on its own output before the disk is full.
        let script = format!("ulimit -f 4096; ninefold() {{ \"$0\" \"$@\"; }}; {script}");
        finish(Command::new("sh").args(["-c", &script, BINARY]).current_dir(&self.0))
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().expect("a signal ended the run"),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}
