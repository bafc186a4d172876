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
