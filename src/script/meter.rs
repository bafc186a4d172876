//! What a script may use, and the count of what it has.

use std::cell::Cell;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::game::{Hook, ScriptState};
use crate::text::grouped;

const CALL_OPERATIONS: u64 = 1_000_000;
const GAME_OPERATIONS: u64 = 100_000_000;
const CALL_BYTES: isize = 64 << 20;
const EVENT_BYTES: usize = 64 << 20;

// One operation can search or copy a megabyte, so a count alone doesn't bound the wait. These are
// far above what the operation limits allow a script that works on cards.
const MOVE_TIME: Duration = Duration::from_secs(4);
const GAME_TIME: Duration = Duration::from_secs(8);

/// How many operations go by between looks at the clock.
const TICK: u64 = 128;
/// A longer tick than this means that the process was suspended, which isn't the script's doing.
const LONGEST_TICK: Duration = Duration::from_secs(1);

static MEMORY_PROBE: OnceLock<fn() -> isize> = OnceLock::new();

/// Lets the sandbox stop a script that takes more than about 64 MiB.
///
/// `probe` returns the bytes that the calling thread has allocated, less those that it has freed,
/// as a counting global allocator can. Without it, only the sizes of single strings, lists and maps
/// are limited, and a hostile script could use up memory. Only the first call has an effect.
pub fn set_memory_probe(probe: fn() -> isize) {
    MEMORY_PROBE.get_or_init(|| probe);
}

#[inline]
fn memory_in_use() -> isize {
    MEMORY_PROBE.get().map_or(0, |probe| probe())
}

/// Why a script must go no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has put a question, and will be run again with the answer.
    Question,
    Over(Limit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    CallOperations,
    GameOperations,
    Memory,
    MoveTime,
    GameTime,
}

impl Limit {
    pub fn describe(self) -> String {
        match self {
            Self::CallOperations => {
                format!("it took more than {} operations in one call", grouped(CALL_OPERATIONS))
            }
            Self::GameOperations => {
                format!("it took more than {} operations in one game", grouped(GAME_OPERATIONS))
            }
            Self::Memory => format!("it used more than {} MiB of memory", CALL_BYTES >> 20),
            Self::MoveTime => format!("it ran for more than {MOVE_TIME:?} on one move"),
            Self::GameTime => format!("it ran for more than {GAME_TIME:?} in one game"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Meter {
    /// It stays set for the rest of the call, since Rhai's own callbacks can swallow an error.
    stop: Cell<Option<Stop>>,
    operations: Cell<u64>,
    operations_allowed: Cell<u64>,
    all_operations: Cell<u64>,
    /// The operations and the time that this game has really taken, if only bots play it.
    unattended: Cell<Option<(u64, Duration)>>,
    memory_allowed: Cell<isize>,
    last_tick: Cell<Option<Instant>>,
    call_time: Cell<Duration>,
    move_time: Cell<Duration>,
}

/// `can_ask` is also called for hints and by bots, which must not change how a game replays.
fn is_charged_to_game(hook: Option<Hook>) -> bool {
    hook != Some(Hook::CanAsk)
}

impl Meter {
    pub fn begin_move(&self) {
        self.move_time.take();
    }

    pub fn all_operations(&self) -> u64 {
        self.all_operations.get()
    }

    /// A game's own budget leaves out `can_ask`, and the runs of a step that end in a question. Here
    /// nobody will replay the game, nor be there to give up on it, so those get as much again.
    pub fn begin_unattended_game(&self) {
        self.unattended.set(Some((0, Duration::ZERO)));
    }

    pub fn begin_call(&self, hook: Option<Hook>, game: &ScriptState) {
        let spent = if is_charged_to_game(hook) { game.operations } else { 0 };
        self.stop.set(None);
        self.operations.set(0);
        self.operations_allowed.set(CALL_OPERATIONS.min(GAME_OPERATIONS.saturating_sub(spent)));
        self.memory_allowed.set(memory_in_use().saturating_add(CALL_BYTES));
        self.call_time.take();
        self.last_tick.set(Some(Instant::now()));
    }

    /// Counts one operation, and says whether the script must stop.
    #[inline]
    pub fn count_operation(&self) -> bool {
        let operations = self.operations.get() + 1;
        self.operations.set(operations);
        if operations > self.operations_allowed.get() {
            std::hint::cold_path();
            let is_call = operations > CALL_OPERATIONS;
            self.exceed(if is_call { Limit::CallOperations } else { Limit::GameOperations });
        } else if memory_in_use() > self.memory_allowed.get() {
            self.exceed(Limit::Memory);
        } else if operations.is_multiple_of(TICK) {
            self.tick();
        }
        self.stop.get().is_some()
    }

    #[inline(never)]
    fn tick(&self) {
        let now = Instant::now();
        let last = self.last_tick.replace(Some(now)).unwrap_or(now);
        let elapsed = now.duration_since(last).min(LONGEST_TICK);
        self.call_time.update(|time| time + elapsed);
        self.move_time.update(|time| time + elapsed);
        if self.move_time.get() > MOVE_TIME {
            self.exceed(Limit::MoveTime);
        }
    }

    pub fn end_call(&self, hook: Option<Hook>, game: &mut ScriptState) -> Option<Stop> {
        self.tick();
        self.all_operations.update(|all| all + self.operations.get());
        if is_charged_to_game(hook) {
            game.operations += self.operations.get();
            game.time += self.call_time.get();
            if game.time > GAME_TIME {
                self.exceed(Limit::GameTime);
            }
        }
        if let Some((operations, time)) = self.unattended.get() {
            let (operations, time) =
                (operations + self.operations.get(), time + self.call_time.get());
            self.unattended.set(Some((operations, time)));
            if operations > 2 * GAME_OPERATIONS {
                self.stop.set(Some(Stop::Over(Limit::GameOperations)));
            } else if time > 2 * GAME_TIME {
                self.stop.set(Some(Stop::Over(Limit::GameTime)));
            }
        }
        self.stop.get()
    }

    /// Charges a game for a call that wasn't run again, if it can afford it.
    pub fn try_charge(game: &mut ScriptState, operations: u64) -> bool {
        let is_affordable = game.operations + operations <= GAME_OPERATIONS;
        game.operations += if is_affordable { operations } else { 0 };
        is_affordable
    }

    /// Counts the room that an event takes, whether or not events are kept.
    pub fn count_event(&self, game: &mut ScriptState, payload: usize) {
        game.event_bytes += 2 * size_of::<crate::game::Event>() + payload;
        if game.event_bytes > EVENT_BYTES {
            self.exceed(Limit::Memory);
        }
    }

    fn exceed(&self, limit: Limit) {
        self.halt(Stop::Over(limit));
    }

    pub fn halt(&self, stop: Stop) {
        self.stop.update(|earlier| earlier.or(Some(stop)));
    }
}
