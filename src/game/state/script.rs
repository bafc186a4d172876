//! What scripts keep in a game.

use std::any::Any;
use std::rc::Rc;

use super::counts::Counts;
use super::luck::Luck;
use super::shown::ShownLines;
use crate::game::hooks::{Hook, Work};
use crate::game::rng::Rng;

/// It is part of the state, so that it is restored with the rest.
#[derive(Debug, Clone, Default)]
pub struct ScriptState {
    /// `game.data`, in the scripts' own form.
    pub data: Option<Rc<dyn Any>>,
    pub rng: Rng,
    /// What a test has `game.random` give first. The next is last.
    pub rolls: Vec<usize>,
    /// Only in a step that a bot imagines again.
    pub luck: Option<Rc<Luck>>,
    pub shown: ShownLines,
    /// What `game.tally` has counted.
    pub tallies: Option<Rc<Counts>>,
    /// The label of the move whose `on_move` is under way.
    pub current_move: Option<Rc<str>>,
    /// Whether the `on_ask_start` that is under way has canceled its ask.
    pub has_canceled_ask: bool,
    pub work: Work,
    /// Roughly what the events that scripts caused take up.
    pub event_bytes: usize,
    /// The hook that last had a say in where play goes.
    pub last_steer: Option<Hook>,
}
