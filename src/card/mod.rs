//! Cards, their attributes, decks, and sets of cards.

pub mod bits;
mod deck;
mod detail;
mod face;
pub mod french;
mod grouping;
mod id;
mod lookup;
mod members;
mod parts;
mod set;

pub use deck::{Attribute, Deck, MAX_VALUE_BYTES};
pub use detail::Detail;
pub use face::{
    Face, IMAGE, NAME, PRINT, READING, ROW, SIDE, Value, is_picture_name, picture_name,
};
pub use grouping::{Group, GroupId, GroupSet, Grouping};
pub use id::{Card, MAX_CARDS};
pub use lookup::{Lookup, Sum, Union};
pub use members::{FAMILY, MEMBER, name_members};
pub use parts::Parts;
pub use set::{CardSet, Mask};
