//! The typed table: people at one keyboard, and bots in the other seats.
//!
//! The `Screen` decides what to show and when. A line is either a `Command` or goes to `MoveEntry`.

mod command;
mod move_entry;
mod phrases;
mod queries;
mod run_command;
mod screen;

use std::io;

use super::console::Console;
use crate::language::say;
use crate::table::{Hands, Table};
use command::Command;
use move_entry::MoveEntry;
use screen::Screen;

/// After this many bots' moves in a row, the pauses get shorter and shorter.
const FULLY_PAUSED_MOVES: u16 = 12;

/// After this many there is no pause, and so no need to autosave in between: bots would make the
/// same moves again.
const PAUSED_MOVES: u16 = 100;

/// Plays at a prompt until someone quits. The error is that of a screen that can't be written.
pub fn play(table: &mut Table, console: Console, hands: Hands, tips: &[String]) -> io::Result<()> {
    let mut screen = Screen::new(table, console, hands);
    let mut entry = MoveEntry::default();
    screen.table.autosave();
    screen.introduce(tips)?;
    loop {
        let_bots_move(&mut screen)?;
        screen.refresh()?;
        let Some(line) = screen.prompt()? else { break };
        let line = screen.with_suggestion_taken(line);
        match entry.command_in(&mut screen, &line) {
            Some(Command::Cancel) if entry.is_begun() => {
                entry.clear();
                screen.console.say(&say!(screen.theme(), "canceled"))?;
            }
            Some(command) => {
                entry.clear();
                if run_command::run(command, &mut screen)?.is_break() {
                    break;
                }
            }
            None if screen.awaits_hand_over() => screen.confirm_hand_over(&line)?,
            None => entry.enter(&mut screen, &line)?,
        }
    }
    screen.say_goodbye()
}

/// Tells what has happened, and plays on until a person must decide.
fn let_bots_move(screen: &mut Screen) -> io::Result<()> {
    let mut streak: u16 = 0;
    while screen.table.awaits_bot() {
        screen.narrate()?;
        streak = streak.saturating_add(1);
        if screen.console.is_paced() && streak < PAUSED_MOVES {
            screen.table.autosave();
            let haste = f32::from(FULLY_PAUSED_MOVES) / f32::from(streak);
            screen.console.pause(haste.min(1.0).powi(2));
        }
        screen.table.step_bot();
        screen.redraw_all();
    }
    screen.table.autosave();
    screen.narrate()
}
