//! The count of what a script has used.
//!
//! Whether a script is stopped follows from counted work, and so is the same on any machine.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use cpu_time::ThreadTime;
use foldhash::HashMap;
use rhai::{Dynamic, Position};

use super::inserted::Inserted;
use super::limits::{
    ALL_WORK, CALL_BYTES, CALL_TIME, CALL_WORK, EVENT_BYTES, GAME_TIME, GAME_WORK, OPERATION_TIME,
};
use super::memory::memory_in_use;
use super::stop::{Limit, LimitScope, Stop};
use super::weight::{ITEM_BYTES, Weight};
use crate::game::{Hook, Runtime, ScriptState, Work};
use crate::script::error::{RhaiResult, ScriptError};

/// How many operations go by between looks at the stack.
const OPERATIONS_PER_STACK_CHECK: u64 = 16;

/// How many go by between looks at the clock. It is a multiple of those for the stack.
const OPERATIONS_PER_CLOCK_CHECK: u64 = 256;

/// This is room for the operations between two looks, and for going through the deepest value.
const SPARE_STACK_BYTES: usize = 8 << 20;

/// So many steps are allowed as much time as one operation.
const STEPS_PER_OPERATION: u64 = 64;

/// The last tenth of a call's operations, which starts here, shows which loop didn't end.
const LATE_OPERATIONS: u64 = CALL_WORK.operations / 10 * 9;

/// An estimate of a value's weight is used once for every so many of its items.
const ITEMS_PER_ESTIMATE: usize = 64;

/// The room that any event takes, besides its cards and text.
const BYTES_PER_EVENT: usize = 112;

#[derive(Debug, Default)]
pub struct Meter {
    /// It stays set for the rest of the call, since Rhai's own callbacks can swallow an error.
    stop: Cell<Option<Stop>>,
    operations: Cell<u64>,
    steps: Cell<u64>,
    /// The work that was left when the call began.
    left: Cell<WorkLeft>,
    /// The work that this call may do.
    allowed: Cell<Work>,
    memory_allowed: Cell<isize>,
    /// It isn't started in a short call, since reading this clock is slow.
    clock: Cell<Option<ThreadTime>>,
    /// The time that the call has taken beyond what its counted work could.
    excess_time: Cell<Duration>,
    /// The offset in the script of the loop or function that was entered last.
    entered: Cell<Option<usize>>,
    /// The outermost loop or function that was entered late in the call.
    entered_late: Cell<Option<Entry>>,
    /// The weights of large values, by the place in the script at which each grows.
    estimates: RefCell<HashMap<Position, Estimate>>,
}

/// The work that is left under the limits that span many calls.
#[derive(Debug, Clone, Copy, Default)]
struct WorkLeft {
    game: Work,
    all: Work,
}

impl WorkLeft {
    fn of(hook: Option<Hook>, runtime: &Runtime) -> Self {
        let spent_by_game =
            if is_charged_to_game(hook) { runtime.state.script.work } else { Work::default() };
        let allowance = runtime.budget.allowance.unwrap_or(ALL_WORK);
        Self { game: GAME_WORK - spent_by_game, all: allowance - runtime.budget.spent }
    }

    /// As much of this work as both limits allow.
    fn cap(self, work: Work) -> Work {
        work.min(self.game).min(self.all)
    }
}

/// A loop or a function that has been entered. The least is the outermost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    call_depth: usize,
    offset: usize,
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

fn charge(hook: Option<Hook>, runtime: &mut Runtime, work: Work) {
    runtime.budget.spent += work;
    if is_charged_to_game(hook) {
        runtime.state.script.work += work;
    }
}

/// Charges for a call whose answer was remembered. Returns false if too little work is left for it.
pub fn try_charge(hook: Hook, runtime: &mut Runtime, work: Work) -> bool {
    let is_affordable = WorkLeft::of(Some(hook), runtime).cap(work) == work;
    if is_affordable {
        charge(Some(hook), runtime, work);
    }
    is_affordable
}

impl Meter {
    pub fn begin_call(&self, hook: Option<Hook>, runtime: &Runtime) {
        let left = WorkLeft::of(hook, runtime);
        self.stop.set(None);
        self.operations.set(0);
        self.steps.set(0);
        self.left.set(left);
        self.allowed.set(left.cap(CALL_WORK));
        self.memory_allowed.set(memory_in_use().saturating_add(CALL_BYTES));
        self.clock.set(None);
        self.excess_time.set(Duration::ZERO);
        self.entered.set(None);
        self.entered_late.set(None);
        self.estimates.borrow_mut().clear();
    }

    /// Charges the game for the call, and says why the call was stopped, if it was.
    pub fn end_call(&self, hook: Option<Hook>, runtime: &mut Runtime) -> Option<Stop> {
        charge(hook, runtime, Work { operations: self.operations.get(), steps: self.steps.get() });
        runtime.budget.time += self.excess_time.get();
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
        } else if operations.is_multiple_of(OPERATIONS_PER_STACK_CHECK) {
            self.check_backstops(operations);
        }
        self.stop.get().is_some()
    }

    /// Checks the stack and the clock, which catch what the counts miss. It is kept out of line so
    /// that counting an operation stays quick.
    #[inline(never)]
    fn check_backstops(&self, operations: u64) {
        if stacker::remaining_stack().is_some_and(|left| left < SPARE_STACK_BYTES) {
            self.exceed(Limit::Stack);
        }
        if operations.is_multiple_of(OPERATIONS_PER_CLOCK_CHECK) {
            self.check_clock(operations);
        }
    }

    fn check_clock(&self, operations: u64) {
        if self.clock.get().is_none() {
            self.clock.set(ThreadTime::try_now().ok());
        }
        let elapsed = self.clock.get().and_then(|start| start.try_elapsed().ok());
        let counted = operations + self.steps.get() / STEPS_PER_OPERATION;
        let allowed = OPERATION_TIME * counted.try_into().unwrap_or(u32::MAX);
        self.excess_time.set(elapsed.unwrap_or_default().saturating_sub(allowed));
        if self.excess_time.get() > CALL_TIME {
            self.exceed(Limit::Time(CALL_TIME));
        }
    }

    /// Takes back the operations of something that the author didn't write.
    pub fn refund(&self, inserted: Inserted) {
        self.operations.update(|count| count.saturating_sub(inserted.cost()));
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
        self.spend_steps(weight.steps)?;
        Ok(weight)
    }

    /// Counts Rhai's walk through a value that it has added to, which lies `depth` deep in this
    /// one. A large value is weighed only now and then, or filling a list would take quadratic
    /// time.
    pub fn weigh_growing(&self, value: &Dynamic, depth: usize, place: Position) -> RhaiResult {
        let mut estimates = self.estimates.borrow_mut();
        if let Some(estimate) = estimates.get_mut(&place)
            && estimate.uses_left > 0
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

    /// The scope that had least left of operations or of steps, and so is the one to blame.
    #[cold]
    fn tightest(&self, measure: fn(Work) -> u64) -> LimitScope {
        let WorkLeft { game, all } = self.left.get();
        if measure(CALL_WORK) <= measure(game).min(measure(all)) {
            LimitScope::Call
        } else if measure(game) <= measure(all) {
            LimitScope::Game
        } else {
            LimitScope::All
        }
    }

    /// Notes that the loop or the function at this offset has been entered.
    pub fn enter(&self, call_depth: usize, offset: usize) {
        self.entered.set(Some(offset));
        if self.operations.get() > LATE_OPERATIONS {
            let entry = Entry { call_depth, offset };
            if self.entered_late.get().is_none_or(|outermost| entry < outermost) {
                self.entered_late.set(Some(entry));
            }
        }
    }

    /// The offset of the loop that used up the call's operations, if one did.
    pub fn endless_loop(&self) -> Option<usize> {
        if self.stop.get() != Some(Stop::Over(Limit::Operations(LimitScope::Call))) {
            return None;
        }
        self.entered_late.get().map(|entry| entry.offset)
    }

    pub fn last_entered(&self) -> Option<usize> {
        self.entered.get()
    }

    /// Counts the room that an event takes, whether or not events are kept.
    pub fn count_event(&self, game: &mut ScriptState, payload: usize) {
        game.event_bytes += BYTES_PER_EVENT + payload;
        if game.event_bytes > EVENT_BYTES {
            self.exceed(Limit::Memory);
        }
    }

    #[cold]
    fn exceed(&self, limit: Limit) {
        self.halt(Stop::Over(limit));
    }

    /// Stops the script. The first reason that is given is the one that counts.
    pub fn halt(&self, stop: Stop) {
        if self.stop.get().is_none() {
            self.stop.set(Some(stop));
        }
    }
}
