//! The count of what a script has used.
//!
//! Whether a script is stopped follows from counted work, and so is the same on any machine.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;
use std::time::Duration;

use cpu_time::ThreadTime;
use foldhash::HashMap;
use rhai::{Dynamic, Position};

use super::error::{RhaiResult, ScriptError};
use super::limits::{
    ALL_WORK, CALL_BYTES, CALL_TIME, CALL_WORK, EVENT_BYTES, GAME_TIME, GAME_WORK, OPERATION_TIME,
};
use super::weight::{ITEM_BYTES, Weight};
use crate::game::{Hook, Runtime, ScriptState, Work};
use crate::text::grouped;

/// How many operations go by between looks at the stack, and at the clock.
const STACK_TICK: u64 = 16;
const CLOCK_TICK: u64 = 256;

/// Room for the operations between two looks, and for going through the deepest value.
const SPARE_STACK: usize = 8 << 20;

/// The last tenth of a call's operations shows which loop it was that didn't end.
const LATE: u64 = CALL_WORK.operations / 10 * 9;

/// An estimate of a value's weight is used once for every so many of its items.
const ITEMS_PER_ESTIMATE: usize = 64;

static MEMORY_PROBE: OnceLock<fn() -> isize> = OnceLock::new();

/// Lets the sandbox stop a script that takes more than about 64 MiB.
///
/// `probe` returns the bytes that the calling thread has allocated, less those that it has freed,
/// as a counting global allocator can. Without it, only the size of each value and the work of a
/// call are limited, and a hostile script could take gigabytes. Only the first call has an effect.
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
    fn limit(self) -> (Work, &'static str) {
        match self {
            Self::Call => (CALL_WORK, "one call"),
            Self::Game => (GAME_WORK, "one game"),
            Self::All => (ALL_WORK, "one game, with `can_ask` and the reruns after questions"),
        }
    }
}

impl From<Limit> for ScriptError {
    fn from(limit: Limit) -> Self {
        let took = |count, what, span| format!("it took more than {count} {what} in {span}");
        let why = match limit {
            Limit::Operations(span) => {
                took(grouped(span.limit().0.operations), "operations", span.limit().1)
            }
            Limit::Steps(span) => {
                took(grouped(span.limit().0.steps), "steps through large values", span.limit().1)
            }
            Limit::Memory => format!("it used more than {} MiB of memory", CALL_BYTES >> 20),
            Limit::Stack => "its calls and expressions are nested too deeply".to_owned(),
            Limit::Time(time) => format!("it kept the processor busy for more than {time:?}"),
        };
        Self::runaway(format!("the script ran away: {why}"))
    }
}

#[derive(Debug, Default)]
pub struct Meter {
    /// It stays set for the rest of the call, since Rhai's own callbacks can swallow an error.
    stop: Cell<Option<Stop>>,
    operations: Cell<u64>,
    steps: Cell<u64>,
    /// What was left to the game and to the budget when the call began.
    left: Cell<[Work; 2]>,
    allowed: Cell<Work>,
    memory_allowed: Cell<isize>,
    /// Unset in a short call, since reading this clock is dear.
    clock: Cell<Option<ThreadTime>>,
    /// Beyond what the counted work could take.
    time: Cell<Duration>,
    /// The offset in the script of the loop or function that was entered last.
    entered: Cell<Option<usize>>,
    /// The depth and offset of the outermost that was entered late in the call.
    entered_late: Cell<Option<(usize, usize)>>,
    /// By the place in the script at which a large value grows.
    estimates: RefCell<HashMap<Position, Estimate>>,
}

/// What a large value weighed a little while ago.
#[derive(Debug, Clone, Copy)]
struct Estimate {
    steps: u64,
    uses_left: usize,
}

/// `can_ask` is also called for hints and by bots, which must not change how a game replays.
fn is_charged_to_game(hook: Option<Hook>) -> bool {
    hook != Some(Hook::CanAsk)
}

fn work_left(hook: Option<Hook>, runtime: &Runtime) -> [Work; 2] {
    let spent = if is_charged_to_game(hook) { runtime.state.script.work } else { Work::default() };
    [GAME_WORK - spent, runtime.budget.allowance.unwrap_or(ALL_WORK) - runtime.budget.spent]
}

fn charge(hook: Option<Hook>, runtime: &mut Runtime, work: Work) {
    runtime.budget.spent += work;
    if is_charged_to_game(hook) {
        runtime.state.script.work += work;
    }
}

/// Charges for a call that wasn't run again, if it could have been.
pub fn try_charge(hook: Hook, runtime: &mut Runtime, work: Work) -> bool {
    let is_affordable = work_left(Some(hook), runtime).iter().all(|left| left.min(work) == work);
    if is_affordable {
        charge(Some(hook), runtime, work);
    }
    is_affordable
}

impl Meter {
    pub fn begin_call(&self, hook: Option<Hook>, runtime: &Runtime) {
        let left = work_left(hook, runtime);
        self.stop.set(None);
        self.operations.set(0);
        self.steps.set(0);
        self.left.set(left);
        self.allowed.set(CALL_WORK.min(left[0]).min(left[1]));
        self.memory_allowed.set(memory_in_use().saturating_add(CALL_BYTES));
        self.clock.set(None);
        self.time.take();
        self.entered.set(None);
        self.entered_late.set(None);
        self.estimates.borrow_mut().clear();
    }

    pub fn end_call(&self, hook: Option<Hook>, runtime: &mut Runtime) -> Option<Stop> {
        charge(hook, runtime, Work { operations: self.operations.get(), steps: self.steps.get() });
        runtime.budget.time += self.time.get();
        if runtime.budget.time > GAME_TIME {
            self.exceed(Limit::Time(GAME_TIME));
        }
        self.stop.get()
    }

    /// Counts one operation, and says whether the script must stop.
    #[inline]
    pub fn count_operation(&self) -> bool {
        let operations = self.operations.get() + 1;
        self.operations.set(operations);
        if operations > self.allowed.get().operations {
            self.exceed(Limit::Operations(self.tightest(|work| work.operations)));
        } else if memory_in_use() > self.memory_allowed.get() {
            self.exceed(Limit::Memory);
        } else if operations.is_multiple_of(STACK_TICK) {
            self.check_backstops(operations);
        }
        self.stop.get().is_some()
    }

    #[inline(never)]
    fn check_backstops(&self, operations: u64) {
        if stacker::remaining_stack().is_some_and(|left| left < SPARE_STACK) {
            self.exceed(Limit::Stack);
        }
        if operations.is_multiple_of(CLOCK_TICK) {
            self.clock.update(|start| start.or_else(|| ThreadTime::try_now().ok()));
            let time = self.clock.get().and_then(|start| start.try_elapsed().ok());
            let counted = operations + self.steps.get() / 64;
            let allowed = OPERATION_TIME * counted.try_into().unwrap_or(u32::MAX);
            self.time.set(time.unwrap_or_default().saturating_sub(allowed));
            if self.time.get() > CALL_TIME {
                self.exceed(Limit::Time(CALL_TIME));
            }
        }
    }

    pub fn refund(&self, operations: u64) {
        self.operations.update(|count| count.saturating_sub(operations));
    }

    #[inline]
    pub fn add_steps(&self, steps: u64) {
        self.steps.update(|count| count + steps);
        if self.steps.get() > self.allowed.get().steps {
            self.exceed(Limit::Steps(self.tightest(|work| work.steps)));
        }
    }

    /// Checks that a value is within the limit, and counts the work of going through it.
    pub fn weigh(&self, value: &Dynamic) -> RhaiResult<Weight> {
        let weight = Weight::of(value)?;
        self.spend_steps(weight.steps).map(|()| weight)
    }

    /// Counts Rhai's walk through a value that it has added to, which lies `depth` deep in this
    /// one. A large value is weighed only now and then, or filling a list would take quadratic time.
    pub fn weigh_growing(&self, value: &Dynamic, depth: usize, place: Position) -> RhaiResult {
        let mut estimates = self.estimates.borrow_mut();
        if let Some(estimate) = estimates.get_mut(&place).filter(|estimate| estimate.uses_left > 0)
        {
            estimate.uses_left -= 1;
            return self.spend_steps(estimate.steps);
        }
        let whole = Weight::of(value)?;
        let steps = if depth == 0 { whole.steps } else { Weight::most_steps_within(value, depth)? };
        let uses_left = whole.bytes / ITEM_BYTES / ITEMS_PER_ESTIMATE;
        if uses_left > 0 {
            estimates.insert(place, Estimate { steps, uses_left });
        }
        self.spend_steps(steps)
    }

    fn spend_steps(&self, steps: u64) -> RhaiResult {
        self.add_steps(steps);
        match self.stop.get() {
            // Unlike a stop between operations, this error keeps its line.
            Some(Stop::Over(limit)) => Err(ScriptError::from(limit).into()),
            _ => Ok(()),
        }
    }

    #[cold]
    fn tightest(&self, measure: fn(Work) -> u64) -> LimitScope {
        let [game, all] = self.left.get();
        let spans =
            [(CALL_WORK, LimitScope::Call), (game, LimitScope::Game), (all, LimitScope::All)];
        spans.into_iter().min_by_key(|(work, _)| measure(*work)).map_or(LimitScope::Call, |it| it.1)
    }

    pub fn enter(&self, depth: usize, offset: usize) {
        self.entered.set(Some(offset));
        if self.operations.get() > LATE {
            let here = (depth, offset);
            self.entered_late.update(|outermost| Some(outermost.map_or(here, |it| it.min(here))));
        }
    }

    /// The offset of the loop that used up the call's operations, if one did.
    pub fn endless_loop(&self) -> Option<usize> {
        let is_spent = self.stop.get() == Some(Stop::Over(Limit::Operations(LimitScope::Call)));
        self.entered_late.get().filter(|_| is_spent).map(|(_, offset)| offset)
    }

    pub fn last_entered(&self) -> Option<usize> {
        self.entered.get()
    }

    /// Counts the room that an event takes, whether or not events are kept.
    pub fn count_event(&self, game: &mut ScriptState, payload: usize) {
        const BYTES_EACH: usize = 112;
        game.event_bytes += BYTES_EACH + payload;
        if game.event_bytes > EVENT_BYTES {
            self.exceed(Limit::Memory);
        }
    }

    #[cold]
    fn exceed(&self, limit: Limit) {
        self.halt(Stop::Over(limit));
    }

    pub fn halt(&self, stop: Stop) {
        self.stop.update(|earlier| earlier.or(Some(stop)));
    }
}
