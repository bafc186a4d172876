//! The seat model, which every front end plays through. It neither reads a terminal nor prints.
//!
//! A [`Table`] gives each seat a view and takes its actions. A [`Keyboard`] is several seats that
//! take turns at one screen.
//!
//! `Table` is defined in `model`, with its views and actions. Its other methods are in `typing`,
//! `change`, `store`, `summary` and `review`.

mod autosave;
mod change;
mod game_log;
mod keyboard;
mod model;
mod names;
mod review;
mod slips;
mod store;
mod summary;
mod typing;

pub use autosave::{Autosave, state_folder};
pub use change::{Change, ChangeError, Loss};
pub use game_log::{GameLog, Origin};
pub use keyboard::{Hands, Keyboard};
pub use model::{Cursor, PromptId, Table};
pub use names::{MAX_NAME_WIDTH, check_name, seats};
pub use store::{DEFAULT_SAVE, Overwrite, Store};
pub use summary::{NoMove, Summary};
