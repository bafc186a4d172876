//! The HTML of each page, and the files that the pages load.
//!
//! The words that never change are here, so that the scripts hold none.

mod assets;
mod frame;
mod front;
mod host;
mod table;

pub use assets::asset;
pub use frame::TableCard;
pub use front::front;
pub use host::{host, missed, new_link, standing};
pub use table::table;
