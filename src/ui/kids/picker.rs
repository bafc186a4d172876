//! Picking an action with the arrow keys and Enter, or with one key for whom and one for what.

use std::collections::BTreeSet;

use crate::game::{Picks, Player};
use crate::seat::{Action, AskOption, Prompt, SeatView};
use crate::ui::console::Key;

/// The keys for the things in the row. `q` is for leaving.
const LETTERS: &str = "abcdefghijklmnoprstuvwxyz";

/// One thing in the row. Each number is a position in one of the prompt's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Ask(usize),
    Move(usize),
    Choice(usize),
    /// Declines an offer, or ends a list of cards.
    Done,
}

pub struct Picker<'a> {
    asks: &'a [AskOption],
    /// How many of a question's choices make an answer.
    picks: Picks,
    pub items: Vec<Item>,
    /// Whom there is to ask, unless an ask goes to everyone.
    pub targets: Vec<Player>,
    /// Where the marks stand, among the items and among the targets.
    item: usize,
    target: usize,
    /// The cards of a list that are picked so far.
    pub picked: Vec<usize>,
    /// Whether the marks stand where a hint has put them.
    pub is_hinted: bool,
    keyed: Keyed,
}

/// Which of the marks have been placed by a key of their own.
#[derive(Default)]
struct Keyed {
    item: bool,
    target: bool,
}

pub fn letter(position: usize) -> Option<char> {
    LETTERS.chars().nth(position)
}

/// A player's key is their seat's number, where that is one digit.
pub fn digit(player: Player) -> Option<char> {
    char::from_digit(player.index() as u32 + 1, 10)
}

impl<'a> Picker<'a> {
    pub fn new(view: &'a SeatView) -> Self {
        let mut picker = Self {
            asks: &[],
            picks: Picks::One,
            items: Vec::new(),
            targets: Vec::new(),
            item: 0,
            target: 0,
            picked: Vec::new(),
            is_hinted: false,
            keyed: Keyed::default(),
        };
        match &view.prompt {
            Prompt::Turn { asks, moves } => {
                let targets: BTreeSet<Player> =
                    asks.iter().flat_map(|ask| &ask.targets).flatten().copied().collect();
                picker.asks = asks;
                picker.targets = targets.into_iter().collect();
                picker.items.extend(in_hand_order(view, asks).into_iter().map(Item::Ask));
                picker.items.extend((0..moves.len()).map(Item::Move));
            }
            Prompt::Question(question) => {
                picker.picks = question.picks;
                picker.items.extend((0..question.options.len()).map(Item::Choice));
                if question.picks != Picks::One {
                    picker.items.push(Item::Done);
                }
            }
            Prompt::Quiz(_) | Prompt::Waiting | Prompt::Over(_) | Prompt::Fault => {}
        }
        picker
    }

    pub fn position(&self) -> usize {
        self.item
    }

    /// The ask that is marked, if one is.
    pub fn ask(&self) -> Option<&'a AskOption> {
        match self.items.get(self.item)? {
            Item::Ask(option) => self.asks.get(*option),
            _ => None,
        }
    }

    /// Whom that ask would go to.
    pub fn target(&self) -> Option<Player> {
        self.ask().and(self.targets.get(self.target).copied())
    }

    /// Moves the marks to an action, without taking it.
    pub fn show_hint(&mut self, action: &Action) {
        let item = match action {
            Action::Ask { option, target } => {
                self.mark_target(*target);
                Item::Ask(*option)
            }
            Action::Move(index) => Item::Move(*index),
            Action::Answer(options) => {
                let next = options.iter().find(|option| !self.picked.contains(option));
                next.map_or(Item::Done, |option| Item::Choice(*option))
            }
            Action::Reply(_) => return,
        };
        self.item = self.items.iter().position(|known| *known == item).unwrap_or(self.item);
        self.is_hinted = true;
    }

    fn mark_target(&mut self, target: Option<Player>) {
        if let Some(position) = self.targets.iter().position(|known| Some(*known) == target) {
            self.target = position;
        }
    }

    /// The action, if this key takes one.
    pub fn press(&mut self, key: Key) -> Option<Action> {
        self.is_hinted = false;
        match key {
            Key::Right => self.item = next(self.item, self.items.len()),
            Key::Left => self.item = previous(self.item, self.items.len()),
            Key::Down => self.target = next(self.target, self.targets.len()),
            Key::Up => self.target = previous(self.target, self.targets.len()),
            Key::Enter => return self.confirm(),
            Key::Char(key) => return self.press_own_key(key),
            Key::Backspace | Key::Escape | Key::Interrupt | Key::Other => {}
        }
        None
    }

    fn press_own_key(&mut self, key: char) -> Option<Action> {
        if let Some(position) = self.targets.iter().position(|target| digit(*target) == Some(key)) {
            self.target = position;
            self.keyed.target = true;
        } else {
            self.item = (0..self.items.len()).find(|position| letter(*position) == Some(key))?;
            self.keyed.item = true;
        }
        let needs_target = self.ask().is_some() && self.targets.len() > 1;
        let is_ready = self.keyed.item && (self.keyed.target || !needs_target);
        if is_ready { self.confirm() } else { None }
    }

    fn confirm(&mut self) -> Option<Action> {
        self.keyed = Keyed::default();
        match *self.items.get(self.item)? {
            Item::Ask(option) => {
                let target = self.target();
                let allowed = &self.asks[option].targets;
                if allowed.contains(&target) {
                    return Some(Action::Ask { option, target });
                }
                // A script forbids that one, so the mark goes to someone who can be asked for it.
                self.mark_target(*allowed.first()?);
                None
            }
            Item::Move(index) => Some(Action::Move(index)),
            Item::Choice(option) => self.toggle(option),
            Item::Done if self.picks.range().contains(&self.picked.len()) => {
                Some(Action::Answer(self.picked.clone()))
            }
            Item::Done => None,
        }
    }

    /// Picks a choice or puts it back. The answer is given as soon as no more may be picked.
    fn toggle(&mut self, option: usize) -> Option<Action> {
        if self.picked.contains(&option) {
            self.picked.retain(|picked| *picked != option);
            return None;
        }
        let most = *self.picks.range().end();
        if self.picked.len() < most {
            self.picked.push(option);
        }
        (self.picked.len() == most).then(|| Action::Answer(self.picked.clone()))
    }
}

/// A child goes by position, so cards lie in the same order on every page. What isn't held comes
/// after them.
fn in_hand_order(view: &SeatView, asks: &[AskOption]) -> Vec<usize> {
    let place_in_hand = |ask: &AskOption| view.own_cards().position(|card| ask.held.contains(card));
    let mut options: Vec<usize> = (0..asks.len()).collect();
    options.sort_by_cached_key(|option| place_in_hand(&asks[*option]).unwrap_or(usize::MAX));
    options
}

fn next(position: usize, count: usize) -> usize {
    if position + 1 < count { position + 1 } else { 0 }
}

fn previous(position: usize, count: usize) -> usize {
    position.checked_sub(1).unwrap_or(count.saturating_sub(1))
}
