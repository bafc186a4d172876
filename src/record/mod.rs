//! Game logs and saved games. `docs/formats.md` describes both.

mod log;
mod moves;
mod save;
mod sitting;

pub use log::{is_log, write_game, write_header};
pub use save::{Save, SaveError, Seat, repeated_name};
pub use sitting::{Sitting, Snag};
