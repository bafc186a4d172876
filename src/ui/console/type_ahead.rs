//! What becomes of keys that are pressed while no prompt is waiting.

#[cfg(unix)]
pub use unix::{discard_pending, wait};

#[cfg(unix)]
mod unix {
    use std::io::stdin;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector};

    /// Waits so long, or until a key is pressed. The key is neither echoed nor obeyed, even Ctrl-C:
    /// it is left for the next prompt.
    pub fn wait(time: Duration) {
        let keyboard = stdin();
        let Ok(usual) = termios::tcgetattr(&keyboard) else { return };
        let Ok(timeout) = time.try_into() else { return };
        let mut quiet = usual.clone();
        quiet.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
        // If any of this fails, only a pause is lost.
        termios::tcsetattr(&keyboard, OptionalActions::Now, &quiet).ok();
        poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], Some(&timeout)).ok();
        termios::tcsetattr(&keyboard, OptionalActions::Now, &usual).ok();
    }

    pub fn discard_pending() {
        termios::tcflush(stdin(), QueueSelector::IFlush).ok();
    }
}

#[cfg(not(unix))]
pub use std::thread::sleep as wait;

#[cfg(not(unix))]
pub fn discard_pending() {}
