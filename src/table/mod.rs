//! The interactive game: people at one keyboard, and bots in the other seats.
//!
//! A [`Session`] is the game and its files. The `Screen` decides what to show of it, to whom and
//! when, `render` makes the text, and the [`Console`] prints it and reads lines. A line is either a
//! `Command` or goes to `MoveEntry`.

mod autosave;
mod command;
mod commentary;
mod completion;
mod console;
mod game_log;
pub mod kids;
mod move_entry;
mod render;
mod review;
mod run_command;
mod screen;
mod seats;
mod session;

use std::io;

pub use autosave::Autosave;
pub use commentary::Commentary;
pub use console::Console;
pub use game_log::{GameLog, Origin};
pub use render::{introduction, open_hands, standings};
pub use screen::Hands;
pub use seats::{check_name, seats};
pub use session::Session;

use command::Command;
use move_entry::MoveEntry;
use screen::Screen;

/// After this many bots' moves in a row, the pauses get shorter and shorter.
const FULLY_PAUSED_MOVES: u16 = 12;

/// After this many there is no pause, and so no need to autosave in between: bots would make the
/// same moves again.
const PAUSED_MOVES: u16 = 100;

/// Plays at a prompt until someone quits. The error is that of a screen that can't be written.
pub fn play(
    session: &mut Session,
    console: Console,
    hands: Hands,
    tips: &[&str],
) -> io::Result<()> {
    let (screen, mut entry) = (&mut Screen::new(console, hands, session), MoveEntry::default());
    session.autosave();
    screen.introduce(session, tips)?;
    loop {
        let_bots_move(session, screen)?;
        screen.refresh(session)?;
        let Some(line) = screen.prompt(session)? else { break };
        match Command::parse(&line).filter(|_| !entry.is_move(session, screen, &line)) {
            Some(Command::Quit) => break,
            Some(Command::SaveAndQuit(path)) => {
                if run_command::save(session, &mut screen.console, path.as_deref())? {
                    break;
                }
            }
            Some(command) => {
                entry.clear();
                run_command::run(command, session, screen)?;
            }
            None if screen.awaits_hand_over(session) => screen.confirm_hand_over(session, &line)?,
            None => entry.enter(session, screen, &line)?,
        }
    }
    screen.say_goodbye(session)
}

/// Tells what has happened, and plays on until a person must decide.
fn let_bots_move(session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    let mut streak: u16 = 0;
    while session.awaits_bot() {
        // A pause for each question would give away how many were put.
        if !session.recorded().game.is_mid_move() {
            screen.narrate(session)?;
            streak = streak.saturating_add(1);
            if screen.console.is_paced() && streak < PAUSED_MOVES {
                session.autosave();
                let haste = f32::from(FULLY_PAUSED_MOVES) / f32::from(streak);
                screen.console.pause(haste.min(1.0).powi(2));
            }
            screen.redraw_all();
        }
        let phase = session.view(None).phase_id();
        session.play_bot();
        screen.note_move(session, phase);
    }
    session.autosave();
    screen.narrate(session)
}
