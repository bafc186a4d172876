//! The JSON that goes between the server and a device.
//!
//! The public part is promised for good. Whatever is named a drawing, and `PageView`, go only to
//! the program's own page, and may change with it.

mod cards;
mod news;
mod prompt;
mod requests;
mod view;

pub use cards::{hand, piles};
pub use news::news;
pub use prompt::{HintEntry, hint, prompt};
pub use requests::{Act, Client, Join, ViewRequest};
pub use view::{FORMAT, Guest, PageView, PlayerDrawing, PlayerEntry, Status, View};

use crate::wording::{TableStyle, Theme};

/// How the page's words name cards: `7♣`.
pub const PAGE_THEME: Theme =
    Theme { color: false, symbols: true, pictures: true, style: TableStyle::Text };

/// How a screen reader or a voice does: "seven of clubs".
const SPOKEN_THEME: Theme =
    Theme { color: false, symbols: false, pictures: false, style: TableStyle::Spoken };
