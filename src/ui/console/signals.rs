//! Keeping the terminal's settings right when a signal ends the process or continues it.

#[cfg(unix)]
pub use unix::{set_use, suspend, watch};

/// What the terminal is set up for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalUse {
    /// It has the settings that it came with.
    Lines,
    /// The line editor needs each key as it is pressed.
    Editing,
    FullScreen,
}

#[cfg(unix)]
mod unix {
    use std::io::{self, stdin, stdout};
    use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
    use std::thread;
    use std::time::Duration;

    use rustix::termios::{self, InputModes, LocalModes, OptionalActions, Termios};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU, SIGWINCH,
    };
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::TerminalUse;

    const BRACKETED_PASTE_ON: &[u8] = b"\x1b[?2004h";
    const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\n";

    /// The alternate screen, with the cursor hidden, and back.
    const FULL_SCREEN_ON: &[u8] = b"\x1b[?1049h\x1b[?25l";
    const FULL_SCREEN_OFF: &[u8] = b"\x1b[?25h\x1b[?1049l";

    /// The settings that the terminal came with.
    static USUAL: OnceLock<Termios> = OnceLock::new();
    static USE: Mutex<TerminalUse> = Mutex::new(TerminalUse::Lines);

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

    /// Call it before the terminal is set up for a use, and with `Lines` once that is over.
    pub fn set_use(new_use: TerminalUse) {
        *current_use() = new_use;
        if new_use == TerminalUse::Lines {
            set(|_| {});
        }
    }

    /// Stops the job, as Ctrl-Z does in a terminal that isn't raw, and returns when it goes on.
    pub fn suspend() {
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).ok();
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
                resume();
            }
        }
    }

    fn end(signal: i32) -> io::Result<()> {
        // While this is held, no new prompt can undo the work.
        let current_use = current_use();
        set(|_| {});
        match *current_use {
            TerminalUse::Editing if is_foreground() => send(BRACKETED_PASTE_OFF),
            TerminalUse::FullScreen if is_foreground() => send(FULL_SCREEN_OFF),
            _ => {}
        }
        emulate_default_handler(signal)
    }

    /// A shell puts its own settings back when a job stops, and leaves them when it goes on.
    fn resume() {
        let current_use = current_use();
        match *current_use {
            TerminalUse::Lines => {}
            TerminalUse::Editing => {
                set(|raw| {
                    raw.local_modes -= LocalModes::ECHO
                        | LocalModes::ICANON
                        | LocalModes::IEXTEN
                        | LocalModes::ISIG;
                    raw.input_modes -= InputModes::ICRNL | InputModes::IXON;
                });
                send(BRACKETED_PASTE_ON);
            }
            TerminalUse::FullScreen => {
                set(Termios::make_raw);
                send(FULL_SCREEN_ON);
                // The page is drawn again whenever the window's size may have changed.
                raise(SIGWINCH).ok();
            }
        }
    }

    /// Gives the terminal its usual settings with a change, unless another job has it.
    fn set(change: impl FnOnce(&mut Termios)) {
        if let Some(mut settings) = USUAL.get().cloned()
            && is_foreground()
        {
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

    fn current_use() -> MutexGuard<'static, TerminalUse> {
        USE.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(not(unix))]
pub fn watch() {}

#[cfg(not(unix))]
pub fn set_use(_: TerminalUse) {}

#[cfg(not(unix))]
pub fn suspend() {}
