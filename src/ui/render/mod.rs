//! The text of each part of the screen, made from a seat's view. Nothing here prints.

mod drawn_hand;
mod flow;
mod hand;
mod standings;
mod summary;
pub mod tile;

pub use hand::{hand, open_hand, open_hands};
pub use standings::{details, standings};
pub use summary::{hands_won, introduction, why_no_move};
