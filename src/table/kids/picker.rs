//! Picking a decision with the arrow keys and Enter, or with one key for whom and one for what.

use indexmap::IndexSet;

use crate::card::GroupId;
use crate::game::{Ask, Choice, Decision, Picks, Player};
use crate::table::console::Key;
use crate::wording::Narrator;

/// The keys for the things in the row. `q` is for leaving.
const LETTERS: &str = "abcdefghijklmnoprstuvwxyz";

/// One thing in the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    /// To ask for.
    Value(GroupId),
    /// By its position among a script's moves, or a question's choices.
    Move(usize),
    Choice(usize),
    /// Declines an offer, or ends a list of cards.
    Done,
}

pub struct Picker {
    legal: Vec<Decision>,
    /// How many of a question's choices make an answer.
    picks: Option<Picks>,
    pub items: Vec<Item>,
    /// Whom there is to ask, unless an ask goes to everyone.
    pub targets: Vec<Player>,
    item: usize,
    target: usize,
    /// The cards of a list that are picked so far.
    pub picked: Vec<usize>,
    /// Whether the marks stand where a hint has put them.
    pub is_hinted: bool,
    /// Whether its own key has been pressed, for the item and for the target.
    is_keyed: (bool, bool),
}

pub fn letter(position: usize) -> Option<char> {
    LETTERS.chars().nth(position)
}

/// A player's key is their seat's number, where that is one digit.
pub fn digit(player: Player) -> Option<char> {
    char::from_digit(player.index() as u32 + 1, 10)
}

impl Picker {
    pub fn new(narrator: Narrator, legal: &[Decision]) -> Self {
        let (mut items, mut targets) = (IndexSet::new(), IndexSet::new());
        for decision in legal {
            match *decision {
                Decision::Ask(Ask { target, value }) => {
                    items.insert(Item::Value(value));
                    targets.extend(target);
                }
                Decision::Move(index) => drop(items.insert(Item::Move(index))),
                Decision::Answer(_) => {}
            }
        }
        let question = narrator.view.question();
        if let Some(question) = question {
            let choices = (0..question.choices.len()).collect();
            let name = |narrator: Narrator, at: &usize| match &question.choices[*at] {
                Choice::Card(card) => narrator.card(*card),
                _ => String::new(),
            };
            items.extend(narrator.arranged(choices, name).into_iter().map(Item::Choice));
            items.extend((question.picks != Picks::One).then_some(Item::Done));
        }
        let mut picker = Self {
            legal: legal.to_vec(),
            picks: question.map(|it| it.picks),
            items: items.into_iter().collect(),
            targets: targets.into_iter().collect(),
            item: 0,
            target: 0,
            picked: Vec::new(),
            is_hinted: false,
            is_keyed: (false, false),
        };
        picker.targets.sort_unstable();
        picker
    }

    pub fn position(&self) -> usize {
        self.item
    }

    pub fn item(&self) -> Option<Item> {
        self.items.get(self.item).copied()
    }

    /// Whom the ask would go to.
    pub fn target(&self) -> Option<Player> {
        self.targets
            .get(self.target)
            .copied()
            .filter(|_| matches!(self.item(), Some(Item::Value(_))))
    }

    pub fn hint(&mut self, decision: &Decision) {
        self.point_at(decision);
        self.is_hinted = true;
    }

    /// Moves the marks to a decision, without making it.
    fn point_at(&mut self, decision: &Decision) {
        let (item, target) = match decision {
            Decision::Ask(ask) => (Item::Value(ask.value), ask.target),
            Decision::Move(index) => (Item::Move(*index), None),
            Decision::Answer(picks) => (
                picks
                    .iter()
                    .find(|it| !self.picked.contains(it))
                    .map_or(Item::Done, |it| Item::Choice(*it)),
                None,
            ),
        };
        self.item = self.items.iter().position(|it| *it == item).unwrap_or(self.item);
        self.target = self.targets.iter().position(|it| Some(*it) == target).unwrap_or(self.target);
    }

    /// The decision, if this key makes one.
    pub fn press(&mut self, key: Key) -> Option<Decision> {
        self.is_hinted = false;
        let step = |at: usize, by: usize, count: usize| (at + by) % count.max(1);
        let (items, targets) = (self.items.len(), self.targets.len());
        match key {
            Key::Right => self.item = step(self.item, 1, items),
            Key::Left => self.item = step(self.item, items.saturating_sub(1), items),
            Key::Down => self.target = step(self.target, 1, targets),
            Key::Up => self.target = step(self.target, targets.saturating_sub(1), targets),
            Key::Enter => return self.take(),
            Key::Char(key) => return self.press_own_key(key),
            Key::Leave | Key::Other => {}
        }
        None
    }

    fn press_own_key(&mut self, key: char) -> Option<Decision> {
        if let Some(at) = self.targets.iter().position(|it| digit(*it) == Some(key)) {
            (self.target, self.is_keyed.1) = (at, true);
        } else {
            self.item = (0..self.items.len()).find(|at| letter(*at) == Some(key))?;
            self.is_keyed.0 = true;
        }
        let needs_target = self.target().is_some() && self.targets.len() > 1;
        (self.is_keyed.0 && (self.is_keyed.1 || !needs_target)).then(|| self.take())?
    }

    fn take(&mut self) -> Option<Decision> {
        self.is_keyed = (false, false);
        let counts = self.picks.map_or(1..=1, Picks::range);
        match self.item()? {
            Item::Value(value) => {
                let ask = Decision::Ask(Ask { target: self.target(), value });
                if self.legal.contains(&ask) {
                    return Some(ask);
                }
                // A script forbids that one, so the mark goes to someone who can be asked for it.
                let other = self
                    .legal
                    .iter()
                    .find(|it| matches!(it, Decision::Ask(it) if it.value == value))?;
                self.point_at(&other.clone());
                None
            }
            Item::Move(index) => Some(Decision::Move(index)),
            Item::Choice(at) if self.picked.contains(&at) => {
                self.picked.retain(|it| *it != at);
                None
            }
            Item::Choice(at) => {
                self.picked.extend((self.picked.len() < *counts.end()).then_some(at));
                (self.picked.len() == *counts.end()).then(|| Decision::Answer(self.picked.clone()))
            }
            Item::Done => {
                counts.contains(&self.picked.len()).then(|| Decision::Answer(self.picked.clone()))
            }
        }
    }
}
