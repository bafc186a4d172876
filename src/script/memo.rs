//! A cache of rule hooks' answers.
//!
//! A script keeps nothing between calls but `game.data`. So a call that read nothing of the game,
//! or only one hand, is decided by its arguments and that hand. A Rhai call costs as much as twenty
//! asks, and most house rules are of this kind.

use std::cell::RefCell;
use std::hash::Hash;

use foldhash::HashMap;

use super::host::{Host, ReadExtent};
use super::meter;
use crate::card::CardSet;
use crate::game::{Board, Hook, Player, Work};

/// A memo that grows past this starts again.
const MOST_ENTRIES: usize = 2048;

struct Entry<V> {
    hand: Option<(Player, CardSet)>,
    answer: V,
    /// Charged again each time, so that a game's budget doesn't depend on what is remembered.
    work: Work,
}

pub struct Memo<K, V>(RefCell<HashMap<K, Entry<V>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn answer<E>(
        &self,
        host: &Host,
        hook: Hook,
        board: &mut Board,
        arguments: K,
        call: impl FnOnce(&mut Board) -> Result<V, E>,
    ) -> Result<V, E> {
        if let Some(Entry { hand, answer, work }) = self.0.borrow().get(&arguments)
            && hand.as_ref().is_none_or(|(player, hand)| board.state.hand(*player) == hand)
            && meter::try_charge(hook, board, *work)
        {
            return Ok(answer.clone());
        }

        host.read_extent.set(ReadExtent::Nothing);
        let spent = board.budget.spent;
        let answer = call(board)?;
        let hand = match host.read_extent.get() {
            ReadExtent::Nothing => None,
            ReadExtent::Hand(player) => Some((player, board.state.hand(player).clone())),
            ReadExtent::More => return Ok(answer),
        };
        let (mut entries, work) = (self.0.borrow_mut(), board.budget.spent - spent);
        if entries.len() >= MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(arguments, Entry { hand, answer: answer.clone(), work });
        Ok(answer)
    }
}
