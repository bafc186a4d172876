//! A table for a child who can't read yet: pictures, single keys, and one thing at a time.

mod large_cards;
mod page;
mod picker;
mod scene;

use std::io;
use std::time::{Duration, Instant};

use super::console::{Console, FullScreen, Key, KeyUse};
use crate::game::{Player, Reply, TransferReason};
use crate::language::say;
use crate::seat::{Action, Hint, Message, Prompt, Refusal, SeatView};
use crate::table::{ChangeError, Cursor, Hands, Keyboard, Table};
use crate::terminal;
use crate::wording::Narrator;
use page::Page;
use picker::Picker;

/// The frames of a celebration, and the share of the pace that each stays for.
const FRAMES: usize = 6;
const FRAME_PACE: f32 = 0.2;

/// An ending stays until no key has been pressed for so long.
const QUIET_AT_ENDING: Duration = Duration::from_secs(1);

/// Why play stops.
enum Stop {
    Left,
    /// A script failed. The table has the fault.
    Fault,
    Screen(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Screen(error)
    }
}

/// Plays until someone leaves. The error is that of a screen that can't be written.
pub fn play(table: &mut Table, console: &Console, hands: Hands) -> io::Result<()> {
    let keyboard = Keyboard::new(table, hands, console.theme().language);
    let stop = KidsTable { table, keyboard, console, screen: FullScreen::open()? }.run();
    if let Stop::Screen(error) = stop {
        return Err(error);
    }
    table.autosave();
    Console::warn(&table.take_warnings());
    if let Some(fault) = table.fault() {
        console.eprint(&fault.styled());
    }
    console.say(&if table.is_kept() {
        let command =
            format!("`{}`", crate::ui::resume_command("play --kids", console.theme().language));
        say!(console.theme(), "game-kept", command = command)
    } else {
        say!(console.theme(), "goodbye")
    })
}

struct KidsTable<'a> {
    table: &'a mut Table,
    keyboard: Keyboard,
    console: &'a Console,
    screen: FullScreen,
}

impl KidsTable<'_> {
    fn run(mut self) -> Stop {
        loop {
            if let Err(stop) = self.step() {
                return stop;
            }
        }
    }

    /// Shows the news, and then does the one thing that comes next.
    fn step(&mut self) -> Result<(), Stop> {
        self.table.autosave();
        self.show_news()?;
        if self.keyboard.must_be_passed_on(self.table) {
            self.keyboard.put_down(self.table);
            // The child has just seen what came of their move, and the next will be told of it.
            self.keyboard.take_news(self.table);
        }
        let view = self.keyboard.view(self.table);
        if self.table.fault().is_some() {
            Err(Stop::Fault)
        } else if self.table.is_over() {
            self.deal_again()
        } else if let Some(person) = self.keyboard.awaited_holder(self.table) {
            self.hand_over(&view, person)
        } else if let Some(person) = self.table.person_awaited() {
            self.take_turn(&view, person)
        } else {
            self.table.step_bot();
            Ok(())
        }
    }

    /// It is made anew for each drawing, since the window may have been resized.
    fn page<'v>(&self, view: &'v SeatView) -> Page<'v> {
        let narrator = Narrator { view, theme: self.console.theme() };
        Page { narrator, width: self.console.width(), height: terminal::height() }
    }

    /// Shows a page until a key is pressed, and returns any key but those for leaving.
    fn key<'v>(
        &self,
        view: &'v SeatView,
        draw: impl Fn(&Page<'v>) -> Vec<String>,
    ) -> Result<Key, Stop> {
        loop {
            match self.any_key(view, KeyUse::Picking, &draw)? {
                Key::Char('q') => self.offer_to_leave(view)?,
                key => return Ok(key),
            }
        }
    }

    fn offer_to_leave(&self, view: &SeatView) -> Result<(), Stop> {
        match self.any_key(view, KeyUse::Picking, Page::leaving)? {
            Key::Char('q' | 'y') => Err(Stop::Left),
            _ => Ok(()),
        }
    }

    fn any_key<'v>(
        &self,
        view: &'v SeatView,
        key_use: KeyUse,
        draw: impl Fn(&Page<'v>) -> Vec<String>,
    ) -> Result<Key, Stop> {
        loop {
            self.screen.draw(&draw(&self.page(view)))?;
            match self.screen.read_key(key_use)? {
                Some(Key::Interrupt) => return Err(Stop::Left),
                Some(key) => return Ok(key),
                None => {}
            }
        }
    }

    /// Shows what has happened, which stays until a key is pressed.
    fn show_news(&mut self) -> Result<(), Stop> {
        let view = self.keyboard.take_news(self.table);
        let is_dealing = |message: &Message| {
            matches!(message, Message::Transfer { why: TransferReason::Deal, .. })
        };
        // A child who starts sees the cards on the page of their turn.
        let needs_no_page =
            self.table.person_awaited().is_some() && view.news.iter().all(is_dealing);
        // The key that turned a page would be lost from the answer.
        let leads_to_quiz =
            matches!((&view.news[..], &view.prompt), ([Message::Asked { .. }], Prompt::Quiz(_)));
        if !view.news.is_empty() && !needs_no_page && !leads_to_quiz {
            self.celebrate(&view)?;
            if self.table.is_over() {
                return self.hold_ending(&view);
            }
            self.key(&view, |page| page.news(0))?;
        }
        if self.keyboard.take_memory_test_notice(&view) {
            self.key(&view, Page::test_of_memory)?;
        }
        Ok(())
    }

    fn celebrate(&self, view: &SeatView) -> io::Result<()> {
        if self.console.is_paced() && view.news.iter().any(scene::is_festive) {
            for frame in (1..FRAMES).rev() {
                self.screen.draw(&self.page(view).news(frame))?;
                self.screen.wait(self.console.pace().mul_f32(FRAME_PACE));
            }
        }
        Ok(())
    }

    /// A child who has been pressing Enter again and again mustn't wipe the ending with one more.
    fn hold_ending(&self, view: &SeatView) -> Result<(), Stop> {
        loop {
            let shown = Instant::now();
            if self.key(view, |page| page.news(0))? == Key::Enter
                && shown.elapsed() >= QUIET_AT_ENDING
            {
                return Ok(());
            }
        }
    }

    fn hand_over(&mut self, view: &SeatView, person: Player) -> Result<(), Stop> {
        while self.key(view, |page| page.hand_over(person))? != Key::Enter {}
        self.keyboard.hand_to(self.table, person);
        Ok(())
    }

    fn take_turn(&mut self, view: &SeatView, person: Player) -> Result<(), Stop> {
        let action = match view.prompt {
            Prompt::Fault => return Err(Stop::Fault),
            Prompt::Quiz(_) => self.type_reply(view, person)?,
            _ => self.pick(view, person)?,
        };
        match self.table.act(person, self.table.prompt_id(person), &action, view.language) {
            Err(Refusal::Fault) => Err(Stop::Fault),
            // The picker offers only what is legal, and after any other refusal the child picks again.
            Ok(()) | Err(_) => Ok(()),
        }
    }

    fn pick(&mut self, view: &SeatView, person: Player) -> Result<Action, Stop> {
        let mut picker = Picker::new(view);
        loop {
            let key = self.key(view, |page| page.turn(&picker))?;
            if key == Key::Char('?') {
                if let Some(Hint::Advice(advice)) = self.hint(view, person)? {
                    picker.show_hint(&advice.action);
                }
            } else if let Some(action) = picker.press(key) {
                return Ok(action);
            }
        }
    }

    fn type_reply(&mut self, view: &SeatView, person: Player) -> Result<Action, Stop> {
        let mut line = String::new();
        loop {
            match self.any_key(view, KeyUse::Typing, |page| page.quiz(&line))? {
                // A child who presses Enter once too often mustn't lose the turn.
                Key::Enter if !line.trim().is_empty() => return Ok(Action::Reply(line)),
                Key::Char('?') if line.is_empty() => {
                    if let Some(Hint::FirstLetter(letter)) = self.hint(view, person)? {
                        line.push(letter);
                    }
                }
                Key::Char(letter) if line.chars().count() < Reply::MAX_CHARS => line.push(letter),
                Key::Backspace => drop(line.pop()),
                Key::Escape => self.offer_to_leave(view)?,
                _ => {}
            }
        }
    }

    fn hint(&mut self, view: &SeatView, person: Player) -> Result<Option<Hint>, Stop> {
        if view.rules.hides_history {
            let whole_game = self.keyboard.view_since(self.table, Cursor::default());
            self.key(&whole_game, Page::recollection)?;
        }
        self.table.hint(person, view.language).map_err(|fault| {
            self.table.stop_at_fault(fault, None);
            Stop::Fault
        })
    }

    fn deal_again(&mut self) -> Result<(), Stop> {
        match self.table.prepare_deal() {
            Ok(change) => drop(self.table.apply(change)),
            Err(error) => {
                if let ChangeError::Fault(fault) = error {
                    self.table.stop_at_fault(fault, None);
                }
                return Err(Stop::Fault);
            }
        }
        self.keyboard.reset(self.table);
        Ok(())
    }
}
