//! The reasons for which a script is stopped, and the errors that tell of them.

use std::time::Duration;

use super::limits::{ALL_WORK, CALL_BYTES, CALL_WORK, GAME_WORK};
use crate::game::Work;
use crate::script::error::ScriptError;
use crate::text::grouped;

const MIB: isize = 1 << 20;

/// Why a script must go no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has put a question, and will be run again with the answer.
    Question,
    Over(Limit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Operations(LimitScope),
    Steps(LimitScope),
    Memory,
    Stack,
    Time(Duration),
}

/// What a limit on work applies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LimitScope {
    Call,
    Game,
    /// Everything that is run, in one move or in one game that only bots play.
    All,
}

impl LimitScope {
    fn limit(self) -> Work {
        match self {
            Self::Call => CALL_WORK,
            Self::Game => GAME_WORK,
            Self::All => ALL_WORK,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Call => "one call",
            Self::Game => "one game",
            Self::All => "one game, with `can_ask` and the reruns after questions",
        }
    }
}

impl From<Limit> for ScriptError {
    fn from(limit: Limit) -> Self {
        let took = |count: u64, what: &str, scope: LimitScope| {
            format!("it took more than {} {what} in {}", grouped(count), scope.description())
        };
        let why = match limit {
            Limit::Operations(scope) => took(scope.limit().operations, "operations", scope),
            Limit::Steps(scope) => took(scope.limit().steps, "steps through large values", scope),
            Limit::Memory => format!("it used more than {} MiB of memory", CALL_BYTES / MIB),
            Limit::Stack => "its calls and expressions are nested too deeply".to_owned(),
            Limit::Time(time) => format!("it kept the processor busy for more than {time:?}"),
        };
        Self::runaway(format!("the script ran away: {why}"))
    }
}
