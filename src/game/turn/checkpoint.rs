//! Where a step starts, so that it can run again with one more answer.

use std::rc::Rc;

use crate::game::decision::Ask;
use crate::game::event::EventIndex;
use crate::game::state::State;

/// What a step begins with.
#[derive(Debug, Clone, Copy)]
pub(in crate::game) enum Start {
    Deal,
    /// A later deal of a match, with the cards just dealt.
    Dealt,
    Ask(Ask),
    /// A script's move, by its position on the menu.
    Move(usize),
    /// The turn after one that went by with questions but no move.
    NextTurn(SinceLastMove),
}

/// What has happened without a move, which scripts could otherwise keep up forever.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::game) struct SinceLastMove {
    pub turns: usize,
    pub books: usize,
}

#[derive(Debug, Clone)]
pub(in crate::game) struct Checkpoint {
    pub state: Rc<State>,
    pub event_index: EventIndex,
    pub start: Start,
}
