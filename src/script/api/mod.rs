//! What scripts can read and do, one topic to a file. Each call is declared once, with `calls!`.

mod arguments;
mod ask_and_book;
mod call;
mod cards;
mod change;
mod choose;
mod data;
mod display;
mod handles;
mod kind;
mod read;
mod returned;

use std::rc::Rc;

use rhai::Engine;

pub use arguments::{
    card_error, cards, label, line, list, options, player, points, unknown_phase, unknown_pile,
};
pub use call::{Call, Effect, Form, GETTER, Type};
pub use cards::register_attributes;
pub use choose::choice_value;
pub use data::register_data_key;
pub use display::{trace_call, trace_result};
pub use handles::{AskHandle, BookHandle};
pub use kind::Kind;
pub use returned::{card_list, number, seat, seats};

use super::data::game_data::GameData;
pub use super::host::GameHandle;
use super::host::Host;
use crate::card::Card;

/// Every call but `game.data`, which is a variable more than a call.
pub fn calls() -> impl Iterator<Item = &'static Call> {
    [read::CALLS, ask_and_book::CALLS, cards::CALLS, change::CALLS, choose::CALLS]
        .into_iter()
        .flatten()
}

pub fn register(engine: &mut Engine, host: &Rc<Host>, data: &Rc<GameData>) {
    engine
        .register_type_with_name::<GameHandle>("game")
        .register_type_with_name::<AskHandle>("ask")
        .register_type_with_name::<BookHandle>("book")
        .register_type_with_name::<Card>("card");
    for call in calls() {
        call.register(engine, host);
    }
    cards::register(engine, host);
    display::register(engine, host);
    data::register(engine, data);
}
