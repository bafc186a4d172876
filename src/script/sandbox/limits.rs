//! What a script may use. `docs/reference/limits.md` states each of these.

use std::time::Duration;

use crate::game::Work;

pub const CALL_WORK: Work = Work { operations: 1_000_000, steps: 2_000_000_000 };
pub const GAME_WORK: Work = Work { operations: 100_000_000, steps: 4_000_000_000 };

/// This also counts `can_ask` and the reruns after a question, which a game's own limit leaves out.
pub const ALL_WORK: Work =
    Work { operations: 2 * GAME_WORK.operations, steps: 2 * GAME_WORK.steps };

pub const CALL_BYTES: isize = 64 << 20;
pub const EVENT_BYTES: usize = 64 << 20;

// These limits on the thread's own CPU time catch work that the counts put too low.
// They leave out this much for each operation, so that a slow machine never reaches them first.
pub const OPERATION_TIME: Duration = Duration::from_micros(1);
pub const CALL_TIME: Duration = Duration::from_secs(10);
pub const GAME_TIME: Duration = Duration::from_secs(30);

pub const MAX_CALL_DEPTH: usize = 32;
pub const MAX_TEXT_BYTES: usize = 4 << 20;
pub const MAX_ITEMS: usize = 1 << 16;
pub const MAX_EXPRESSION_DEPTH: usize = 64;
pub const MAX_FUNCTIONS: usize = 10_000;

/// For each name that it meets, Rhai's parser searches all that are defined.
pub const MAX_NAME_SEARCHES: usize = 500_000_000;

/// The words of Rhai that could run made-up code, load files, or catch the sandbox's own errors.
pub const DISABLED: [&str; 5] = ["eval", "import", "Fn", "curry", "try"];
