//! Game logs and saved games. `docs/reference/formats.md` describes both.

mod log;
mod log_entry;
mod moves;
mod recorded_game;
mod save;

pub use log::{is_log, write_game, write_header};
pub use moves::Move;
pub use recorded_game::{RecordedGame, ReplayError};
pub use save::{Save, SaveError, Seat, repeated_name};
