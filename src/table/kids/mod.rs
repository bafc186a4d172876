//! A table for a child who can't read yet: pictures, single keys, and one thing at a time.

mod page;
mod picker;
mod scene;

use std::io;

use super::console::{Console, Key};
use super::screen::Hands;
use super::session::Session;
use crate::game::{Event, EventIndex, Player};
use crate::terminal;
use crate::wording::Narrator;
use page::Page;
use picker::Picker;

/// The child has left, or the screen can't be written.
type Flow<T = ()> = Result<T, Option<io::Error>>;

/// The frames of a celebration, and the share of the pace that each stays for.
const FRAMES: usize = 6;
const FRAME_PACE: f32 = 0.2;

/// Plays until someone leaves.
pub fn play(session: &mut Session, console: &Console, hands: Hands) -> io::Result<()> {
    let viewer = session.recorded().sole_person();
    let told = session.view(viewer).last_move_of(viewer);
    console.start_page()?;
    let Err(stop) = Table { session, console, hands, viewer, told }.run();
    stop.map_or(Ok(()), Err)?;
    console.start_page()?;
    session.fault().into_iter().for_each(|fault| console.eprint(&fault.styled()));
    console.say(if session.is_autosaved() {
        "The game is kept. To go on with it: `gofish play --kids --resume`"
    } else {
        "Goodbye!"
    })
}

struct Table<'a> {
    session: &'a mut Session,
    console: &'a Console,
    hands: Hands,
    /// Whose cards are shown.
    viewer: Option<Player>,
    /// The first event that hasn't been shown.
    told: EventIndex,
}

impl Table<'_> {
    fn run(&mut self) -> Flow<std::convert::Infallible> {
        loop {
            self.session.autosave();
            // What only a bot is asked passes unseen, and its move is shown whole.
            if !(self.session.awaits_bot() && self.session.recorded().game.is_mid_move()) {
                self.show_news()?;
            }
            if self.session.fault().is_some() {
                return Err(None);
            } else if self.session.is_over() {
                self.deal_again();
            } else if let Some(person) = self.session.person_awaited() {
                self.turn_to(person)?;
                self.take_turn(person)?;
            } else {
                self.session.play_bot();
            }
        }
    }

    fn page(&self) -> Page<'_> {
        let narrator = Narrator {
            view: self.hands.view(self.session, self.viewer),
            theme: self.console.theme(),
        };
        Page { narrator, width: self.console.width(), height: terminal::height() }
    }

    fn key(&self) -> Flow<Key> {
        Some(self.console.read_key()).filter(|key| *key != Key::Leave).ok_or(None)
    }

    /// Shows what has happened, which stays until a key is pressed.
    fn show_news(&mut self) -> Flow {
        let (page, since) = (self.page(), self.told);
        let is_festive = page
            .narrator
            .view
            .events_since(since)
            .any(|it| matches!(it, Event::Laid { .. } | Event::Ended { .. }));
        let is_only_dealt =
            page.narrator.view.events_since(since).all(|it| matches!(it, Event::Dealt { .. }));
        if is_only_dealt && self.session.person_awaited().is_some()
            || page.narrator.story(since).is_empty()
        {
            self.told = self.session.view(None).event_index();
            return Ok(());
        }
        let frames = if is_festive && self.console.is_paced() { FRAMES } else { 1 };
        for frame in (0..frames).rev() {
            self.console.draw_page(&page.news(since, frame))?;
            self.console.pause(if frame > 0 { FRAME_PACE } else { 0.0 });
        }
        // A child who has been pressing any key mustn't wipe the ending with one more.
        while self.key()? != Key::Enter && self.session.is_over() {}
        self.told = self.session.view(None).event_index();
        Ok(())
    }

    fn turn_to(&mut self, person: Player) -> Flow {
        if self.viewer != Some(person) && self.hands.are_guarded(self.session) {
            self.viewer = None;
            self.console.draw_page(&self.page().hand_over(person))?;
            while self.key()? != Key::Enter {}
        }
        self.viewer = Some(person);
        Ok(())
    }

    fn take_turn(&mut self, person: Player) -> Flow {
        let legal = self.session.legal(Some(person));
        let mut picker = Picker::new(self.page().narrator, &legal);
        let decision = loop {
            self.console.draw_page(&self.page().turn(&picker))?;
            match self.key()? {
                Key::Char('?') => self
                    .session
                    .hint()
                    .and_then(Result::ok)
                    .iter()
                    .for_each(|(it, _)| picker.hint(it)),
                key => {
                    if let Some(decision) = picker.press(key) {
                        break decision;
                    }
                }
            }
        };
        if let Err(error) = self.session.play(decision.into()) {
            self.session.set_fault(error.into_fault(), None);
        }
        if self.hands.are_guarded(self.session) && self.session.person_awaited() != Some(person) {
            self.session.autosave();
            self.show_news()?;
            self.viewer = None;
        }
        Ok(())
    }

    fn deal_again(&mut self) {
        match self.session.recorded().next_hand() {
            Ok(next) => drop(self.session.start(next, None)),
            Err(fault) => self.session.set_fault(fault, None),
        }
        (self.viewer, self.told) = (self.session.recorded().sole_person(), EventIndex::default());
    }
}
