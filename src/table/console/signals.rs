//! Keeping the terminal's settings right when a signal ends the process or continues it.

#[cfg(unix)]
pub use unix::{watch, while_editing};

#[cfg(unix)]
mod unix {
    use std::io::{self, stdin, stdout};
    use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
    use std::thread;
    use std::time::Duration;

    use rustix::termios::{self, InputModes, LocalModes, OptionalActions, Termios};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    const BRACKETED_PASTE_ON: &[u8] = b"\x1b[?2004h";
    const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\n";

    /// The settings that the terminal came with.
    static USUAL: OnceLock<Termios> = OnceLock::new();
    static IS_EDITING: Mutex<bool> = Mutex::new(false);

    /// If any of this fails, signals keep their default effects.
    pub fn watch() {
        let Ok(usual) = termios::tcgetattr(stdin()) else { return };
        if USUAL.set(usual).is_err() {
            return;
        }
        let (starting, started) = mpsc::channel::<()>();
        let listen = move || -> io::Result<()> {
            let signals =
                Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGTTIN, SIGTTOU])?;
            drop(starting);
            obey(signals)
        };
        if thread::Builder::new().spawn(listen).is_ok() {
            started.recv().ok();
        }
    }

    /// `edit` is the line editor, which needs each key as it is pressed.
    pub fn while_editing<T>(edit: impl FnOnce() -> T) -> T {
        *is_editing() = true;
        let line = edit();
        *is_editing() = false;
        set(|_| {});
        line
    }

    fn obey(mut signals: Signals) -> io::Result<()> {
        let mut is_continued = false;
        loop {
            let arrived = if is_continued {
                // No signal tells a running job that it has been brought to the foreground.
                thread::sleep(Duration::from_millis(50));
                signals.pending()
            } else {
                signals.wait()
            };
            for signal in arrived {
                match signal {
                    SIGCONT => is_continued = true,
                    // Left to the system, these would stop a killed job before it could end.
                    SIGTTIN | SIGTTOU if is_foreground() => {}
                    SIGTTIN | SIGTTOU => emulate_default_handler(signal)?,
                    _ => end(signal)?,
                }
            }
            if is_continued && is_foreground() {
                is_continued = false;
                resume_editing();
            }
        }
    }

    fn end(signal: i32) -> io::Result<()> {
        // While this is held, no new prompt can undo the work.
        let is_editing = is_editing();
        set(|_| {});
        if *is_editing && is_foreground() {
            send(BRACKETED_PASTE_OFF);
        }
        emulate_default_handler(signal)
    }

    /// A shell puts its own settings back when a job stops, and leaves them when it goes on.
    fn resume_editing() {
        let is_editing = is_editing();
        if *is_editing {
            set(|raw| {
                raw.local_modes -=
                    LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN | LocalModes::ISIG;
                raw.input_modes -= InputModes::ICRNL | InputModes::IXON;
            });
            send(BRACKETED_PASTE_ON);
        }
    }

    /// Gives the terminal its usual settings with a change, unless another job has it.
    fn set(change: impl FnOnce(&mut Termios)) {
        if let Some(mut settings) = USUAL.get().filter(|_| is_foreground()).cloned() {
            change(&mut settings);
            termios::tcsetattr(stdin(), OptionalActions::Now, &settings).ok();
        }
    }

    /// Goes around the lock on standard output, which the other thread may hold.
    fn send(code: &[u8]) {
        rustix::io::write(stdout(), code).ok();
    }

    fn is_foreground() -> bool {
        termios::tcgetpgrp(stdin()).ok().is_none_or(|group| group == rustix::process::getpgrp())
    }

    fn is_editing() -> MutexGuard<'static, bool> {
        IS_EDITING.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(not(unix))]
pub fn watch() {}

#[cfg(not(unix))]
pub fn while_editing<T>(edit: impl FnOnce() -> T) -> T {
    edit()
}
