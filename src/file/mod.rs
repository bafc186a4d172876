//! Finding, reading and writing the user's files, so that none is lost or left half written.

mod deck_format;
mod encoding;
mod lines;
mod path;
mod whole;

pub use deck_format::{DeckFormat, has_pictures, is_picture_file};
pub use encoding::{BadEncoding, decode};
pub use lines::Lines;
pub use path::{entries_of, find, folder_of, read, target};
pub use whole::{Durability, create, create_private_folder, replace, sweep};
