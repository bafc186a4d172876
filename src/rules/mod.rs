//! The keys, the values that they take, and the validated rules that they fill.

mod ask_template;
mod cards;
mod deck;
mod keys;
mod layout;
pub mod node;
mod param;
mod pile;
mod sections;
mod shape;

pub use ask_template::AskTemplate;
pub use cards::{COPIES, deck_path, merged_names};
pub use deck::faces;
pub use keys::{
    Key, MAIN_PHASE, MAX_DEALS, MAX_PLAYERS, MIN_PLAYERS, PlayRules, Rules, Scope, Section,
};
pub use layout::{Column, Layout, Repeats};
pub use param::{Param, RetypedParam};
pub use pile::read_pile;
pub use sections::*;
pub use shape::{Shape, Word};
