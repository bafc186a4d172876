//! People who share one screen: whose cards it may show, and what they have yet to be told.

use super::model::{Cursor, Table};
use crate::game::Player;
use crate::language::Language;
use crate::seat::{Message, SeatView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    Hidden,
    /// Face up for all to see, so that nobody need look away.
    Open,
}

pub struct Keyboard {
    hands: Hands,
    language: Language,
    /// Where hands are guarded, the person who has taken the keyboard. None between two people.
    holder: Option<Player>,
    /// The first news that hasn't been told.
    told: Cursor,
    /// Whether the holder is still to be told of an undo.
    has_undo_notice: bool,
    /// Whether this game has yet reached a test of memory.
    has_announced_memory_test: bool,
}

impl Keyboard {
    /// For a game that has just been put on the table.
    pub fn new(table: &Table, hands: Hands, language: Language) -> Self {
        Self {
            hands,
            language,
            holder: None,
            told: table.last_move_of(table.recorded.sole_person()),
            has_undo_notice: false,
            has_announced_memory_test: table.view(None, table.now(), language).rules.hides_history,
        }
    }

    /// Starts afresh, for another game that has been put on the table.
    pub fn reset(&mut self, table: &Table) {
        *self = Self::new(table, self.hands, self.language);
    }

    /// Whether people must be kept from seeing each other's hands.
    pub fn is_guarded(&self, table: &Table) -> bool {
        self.hands == Hands::Hidden && table.recorded.is_shared()
    }

    /// Whose cards the screen may show.
    pub fn viewer(&self, table: &Table) -> Option<Player> {
        if self.is_guarded(table) {
            self.holder
        } else {
            table.person_awaited().or(table.recorded.sole_person())
        }
    }

    /// What the screen may show now, with no news.
    pub fn view(&self, table: &Table) -> SeatView {
        self.view_since(table, table.now())
    }

    pub fn view_since(&self, table: &Table, since: Cursor) -> SeatView {
        self.view_for(table, self.viewer(table), since)
    }

    fn view_for(&self, table: &Table, seat: Option<Player>, since: Cursor) -> SeatView {
        match self.hands {
            Hands::Hidden => table.view(seat, since, self.language),
            Hands::Open => table.open_view(seat, since, self.language),
        }
    }

    /// The player whom the news calls "you". There is none where several people read the same lines.
    fn addressed_as_you(&self, table: &Table) -> Option<Player> {
        if self.is_guarded(table) { self.holder } else { table.recorded.sole_person() }
    }

    /// The view for words that are meant for everyone who is looking.
    pub fn common_view(&self, table: &Table) -> SeatView {
        self.view_for(table, self.addressed_as_you(table), table.now())
    }

    /// The view with what has happened since this was last called.
    pub fn take_news(&mut self, table: &Table) -> SeatView {
        let since = std::mem::replace(&mut self.told, table.now());
        let mut view = self.view_for(table, self.addressed_as_you(table), since);
        if std::mem::take(&mut self.has_undo_notice) {
            view.news.push(Message::Undone);
        }
        view
    }

    /// Has the news told again from the viewer's last move.
    pub fn recap(&mut self, table: &Table) {
        self.told = table.last_move_of(self.viewer(table));
    }

    /// The view with as much of the past as the rules let it show.
    pub fn history(&self, table: &Table) -> SeatView {
        if self.view(table).rules.hides_history {
            self.view_since(table, table.last_move_of(self.viewer(table)))
        } else {
            self.view_since(table, Cursor::default())
        }
    }

    /// Whether a test of memory begins with this view. It says so only once in a game.
    pub fn take_memory_test_notice(&mut self, view: &SeatView) -> bool {
        let begins = view.rules.hides_history && !self.has_announced_memory_test;
        self.has_announced_memory_test |= begins;
        begins
    }

    /// Whether the screen has one person's cards on it, which the others mustn't see.
    pub fn shows_secrets(&self, table: &Table) -> bool {
        self.is_guarded(table) && self.holder.is_some()
    }

    /// Whether the holder's part is over for now, so that their cards must be put away.
    pub fn must_be_passed_on(&self, table: &Table) -> bool {
        self.shows_secrets(table) && self.holder != table.person_awaited()
    }

    /// The person who must take the keyboard before play can go on.
    pub fn awaited_holder(&self, table: &Table) -> Option<Player> {
        table.person_awaited().filter(|person| Some(*person) != self.viewer(table))
    }

    /// The holder lets go. Everyone is then told what came of their last move.
    pub fn put_down(&mut self, table: &Table) {
        self.recap(table);
        self.holder = None;
    }

    /// A person takes the keyboard, and is then told all that has happened since their last move.
    pub fn hand_to(&mut self, table: &mut Table, person: Player) {
        self.holder = Some(person);
        self.has_undo_notice = table.recorded.take_undo_notice(person);
        self.recap(table);
    }
}
