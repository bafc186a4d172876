//! A real pseudo-terminal, read through a terminal emulator.

use std::io::{ErrorKind, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::Session;
use expectrl::process::unix::WaitStatus;
use expectrl::session::OsSession;
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::{Folder, PATIENCE, stacked_save};

pub const CTRL_C: &str = "\x03";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";

const ROWS: u16 = 24;

pub struct Terminal {
    pub session: OsSession,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

impl Terminal {
    pub fn open(folder: &Folder, arguments: &str, environment: &[(&str, &str)]) -> Self {
        Self::of_width(80, folder, arguments, environment)
    }

    pub fn of_width(
        columns: u16,
        folder: &Folder,
        arguments: &str,
        environment: &[(&str, &str)],
    ) -> Self {
        // The program reads the size as it starts, so a shell holds it back until that is set.
        let program = folder.command(arguments);
        let mut command = Command::new("sh");
        command.args(["-c", r#"read go && exec "$@""#, "sh"]);
        command.arg(program.get_program()).args(program.get_args()).current_dir(folder.path(""));
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("TERM", "xterm").env("LANG", "C.UTF-8").envs(environment.iter().copied());
        let emulator = vt100::Parser::new(ROWS.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let mut session = Session::spawn(command).unwrap();
        session.get_process_mut().set_window_size(columns, ROWS).unwrap();
        session.write_all(b"\n").unwrap();
        Self { session, emulator, written: Vec::new() }
    }

    pub fn stacked(folder: &Folder, rules: &str, seats: &[(&str, &str)]) -> Self {
        stacked_save(folder, rules, seats, "6H 8H");
        let mut terminal = Self::open(folder, "play --resume game.json --pace 0 --style text", &[]);
        terminal.await_line(">");
        terminal
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(text)
    }

    pub fn resize(&mut self, columns: u16) {
        self.emulator.screen_mut().set_size(ROWS.try_into().unwrap(), columns.try_into().unwrap());
        self.session.get_process_mut().set_window_size(columns, ROWS).unwrap();
    }

    pub fn cursor_line(&self) -> String {
        let screen = self.emulator.screen();
        let row = screen.cursor_position().0;
        screen.rows(0, 80).nth(row.into()).unwrap().trim_end().to_owned()
    }

    #[track_caller]
    pub fn await_that(&mut self, holds: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        let mut buffer = [0; 4096];
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE / 10, "still waiting at:\n{}", self.screen());
            match self.session.try_read(&mut buffer) {
                Ok(count) if count > 0 => {
                    self.emulator.process(&buffer[..count]);
                    self.written.extend(&buffer[..count]);
                }
                Err(error) if error.kind() != ErrorKind::WouldBlock => panic!("{error}"),
                _ => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    #[track_caller]
    pub fn await_line(&mut self, line: &str) {
        self.await_that(|terminal| terminal.cursor_line() == line);
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.session.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses keys that end a line, and waits for the next prompt.
    #[track_caller]
    pub fn submit(&mut self, keys: &str) {
        let before = self.prompts();
        self.press(keys).await_that(|terminal| {
            terminal.prompts() > before && terminal.cursor_line().ends_with('>')
        });
    }

    /// How many there have been. The editor turns on bracketed paste each time it is ready for a line.
    pub fn prompts(&self) -> usize {
        self.written.windows(8).filter(|code| code == b"\x1b[?2004h").count()
    }

    /// What the latest hint says to type.
    pub fn advice(&self) -> String {
        self.screen().rsplit_once("Try `").unwrap().1.split('`').next().unwrap().to_owned()
    }

    /// Whether keys now go straight to the program.
    pub fn is_listening(&self) -> bool {
        let settings = tcgetattr(self.session.get_process().get_raw_handle().unwrap()).unwrap();
        !settings.local_modes.contains(LocalModes::ISIG)
    }

    pub fn exit_code(&self) -> Option<i32> {
        match self.session.get_process().wait().unwrap() {
            WaitStatus::Exited(_, code) => Some(code),
            _ => None,
        }
    }
}
