//! The keys, the values that they take, and the validated rules that they fill.

mod ask_template;
mod build_deck;
mod cards;
mod keys;
pub mod node;
mod param;
mod parsers;
mod pile;
mod sections;
mod shape;
mod sheet_layout;
mod template;
mod translations;

pub use ask_template::AskTemplate;
pub use build_deck::build_faces;
pub use cards::{COPIES, deck_path, merged_names};
pub use keys::{
    Key, MAIN_PHASE, MAX_DEALS, MAX_PLAYERS, MIN_PLAYERS, PhaseRules, Rules, Scope, Section,
};
pub use param::{Param, RetypedParam};
pub use parsers::{flag, integer, non_blank_text};
pub use pile::read_pile;
pub use sections::*;
pub use shape::{KeyShape, Parser, Shape, Word};
pub use sheet_layout::{
    CardColumns, CellText, Clutter, Column, Columns, FamilyLayout, Header, PREFIX, Repeats,
    Separator, SheetChoice, SheetLayout,
};
pub use template::Template;
pub use translations::{DEFAULT_NAME, Translation, Translations, Translator};
