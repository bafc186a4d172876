//! Where a step starts, so that it can run again with one more answer.

use std::rc::Rc;

use super::decision::Ask;
use super::event::EventIndex;
use super::state::State;

/// What a step begins with.
#[derive(Debug, Clone, Copy)]
pub(super) enum Start {
    Deal,
    Ask(Ask),
    /// A script's move, by its position on the menu.
    Move(usize),
    /// The turn after one that went by with questions but no move.
    NextTurn(SinceLastMove),
}

/// What has happened without a move, which scripts could otherwise keep up for ever.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SinceLastMove {
    pub turns: usize,
    pub books: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Checkpoint {
    pub state: Rc<State>,
    pub event_index: EventIndex,
    pub start: Start,
}
