//! The piles of a game.

use super::node::Entry;
use super::sections::Facing;
use super::shape::Word;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{self, quote};

/// Every game has these, in this order.
pub const BUILT_IN_PILES: [(&str, Facing); 2] = [("pond", Facing::Down), ("discards", Facing::Up)];

/// Reads an entry of `[piles]`, which says whether that pile lies face up or down.
pub fn read_pile(entry: &Entry) -> Result<Facing, Diagnostic> {
    let message = match entry.key.trim() {
        "" => "this pile has no name".to_owned(),
        name if BUILT_IN_PILES.iter().any(|(built_in, _)| text::same(built_in, name)) => {
            format!("every game already has the pile {}", quote(name))
        }
        _ => return entry.value.word(&Facing::words(), None),
    };
    Err(Diagnostic::new(Code::BadValue, message)
        .at(&entry.key_place)
        .help("leave it out, or give it a name of its own, as in `market = \"up\"`"))
}
