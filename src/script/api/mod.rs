//! What scripts can read and do, one topic to a file. `docs/scripts.md` is the reference.

mod arguments;
mod ask_and_book;
mod cards;
mod change;
mod choose;
mod data;
mod read;

use std::rc::Rc;

use rhai::Engine;

pub use arguments::{card_list, cards, label, line, list, number, options, points, seat, seats};
pub use ask_and_book::{AskHandle, BookHandle};
pub use cards::register_attributes;
pub use change::unknown_phase;
pub use data::register_data_key;

pub use super::host::GameHandle;
use super::host::Host;
use crate::card::Card;

/// The methods of `game` that change it.
pub const CHANGES: [&str; 15] = [
    "draw",
    "give",
    "put_back",
    "discard",
    "lay",
    "take_back",
    "give_book",
    "add_points",
    "reveal",
    "say",
    "tell",
    "choose",
    "choose_player",
    "random",
    "start_phase",
];

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine
        .register_type_with_name::<GameHandle>("game")
        .register_type_with_name::<AskHandle>("ask")
        .register_type_with_name::<BookHandle>("book")
        .register_type_with_name::<Card>("card");
    cards::register(engine, host);
    ask_and_book::register(engine, host);
    read::register(engine, host);
    change::register(engine, host);
    choose::register(engine, host);
    data::register(engine, host);
}

/// A closure with its own handle on the host, under the same name.
macro_rules! hosted {
    ($host:ident, $closure:expr) => {{
        let $host = std::rc::Rc::clone($host);
        $closure
    }};
}
use hosted;
