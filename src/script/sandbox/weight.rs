//! How large a value is, counting whatever it shares as often as it is reached.
//!
//! Rhai's own limits see only what a function returns. They miss a map's keys, what a closure
//! captures, and whatever is assigned through an index. Every value is weighed here before it is
//! used whole, so no single operation can be large.

use rhai::{Array, Dynamic, FnPtr, Map};

use crate::script::error::ScriptError;

pub const MAX_BYTES: usize = 16 << 20;
pub const ITEM_BYTES: usize = 48;
const MAX_DEPTH: usize = 256;

/// Closures can capture each other in a cycle. To hash or to print one, Rhai goes round the cycle
/// once for each closure in it.
const MAX_CYCLES: usize = 32;

// A step is about the time that it takes to copy a number. These take more, as they have memory of
// their own or are slow to go through.
pub const BOXED_STEPS: u64 = 32;
const ENTRY_STEPS: u64 = 8;
const ASCII_BYTES_PER_STEP: usize = 4;
const OTHER_STEPS_PER_BYTE: usize = 4;

#[derive(Debug, Clone, Copy, Default)]
pub struct Weight {
    pub bytes: usize,
    /// The work of going through it once.
    pub steps: u64,
}

impl Weight {
    pub fn of(value: &Dynamic) -> Result<Self, ScriptError> {
        let mut weigher = Weigher::default();
        weigher.add(value, 0)?;
        Ok(weigher.total)
    }

    /// The steps of the heaviest item that lies so deep in a value's lists and maps.
    pub fn most_steps_within(value: &Dynamic, depth: usize) -> Result<u64, ScriptError> {
        let Some(deeper) = depth.checked_sub(1) else { return Ok(Self::of(value)?.steps) };
        let heavier = |most: u64, item: &Dynamic| {
            let steps = Self::most_steps_within(item, deeper)?;
            Ok(most.max(steps))
        };
        if let Some(list) = value.read_lock::<Array>() {
            list.iter().try_fold(0, heavier)
        } else if let Some(map) = value.read_lock::<Map>() {
            map.values().try_fold(0, heavier)
        } else {
            Ok(0)
        }
    }

    pub fn of_text(bytes: usize) -> Self {
        Self { bytes, steps: (bytes / ASCII_BYTES_PER_STEP) as u64 }
    }
}

/// Adds up the weight of one value, part by part.
#[derive(Default)]
struct Weigher {
    total: Weight,
    /// The captured variables that are being weighed, by address.
    open: Vec<*const Dynamic>,
    cycles: usize,
}

impl Weigher {
    #[inline]
    fn add(&mut self, value: &Dynamic, depth: usize) -> Result<(), ScriptError> {
        self.total.bytes += ITEM_BYTES;
        self.total.steps += 1;
        if value.is_int() { Ok(()) } else { self.add_contents(value, depth + 1) }
    }

    fn add_text(&mut self, text: &str) {
        self.total.bytes += text.len();
        self.total.steps += if text.is_ascii() {
            Weight::of_text(text.len()).steps
        } else {
            (text.len() * OTHER_STEPS_PER_BYTE) as u64
        };
    }

    fn add_contents(&mut self, value: &Dynamic, depth: usize) -> Result<(), ScriptError> {
        if depth > MAX_DEPTH {
            return Err(ScriptError::runaway(format!(
                "this value is nested over {MAX_DEPTH} deep"
            )));
        }
        if value.is_shared() {
            self.add_captured(value, depth)?;
        } else if value.is_variant() {
            self.total.steps += BOXED_STEPS;
        } else if let Ok(text) = value.as_immutable_string_ref() {
            self.add_text(&text);
        } else if let Some(list) = value.read_lock::<Array>() {
            self.total.steps += BOXED_STEPS;
            list.iter().try_for_each(|item| self.add(item, depth))?;
        } else if let Some(map) = value.read_lock::<Map>() {
            for (key, item) in map.iter() {
                self.total.steps += ENTRY_STEPS;
                self.add_text(key);
                self.add(item, depth)?;
            }
        } else if let Some(closure) = value.read_lock::<FnPtr>() {
            self.total.steps += BOXED_STEPS;
            closure.curry().iter().try_for_each(|captured| self.add(captured, depth))?;
        }
        if self.cycles > MAX_CYCLES || self.total.bytes * (self.cycles + 1) > MAX_BYTES {
            return Err(ScriptError::too_large("this value"));
        }
        Ok(())
    }

    fn add_captured(&mut self, variable: &Dynamic, depth: usize) -> Result<(), ScriptError> {
        // A variable that a method is changing is locked, so nothing else can go through it either.
        let Some(value) = variable.read_lock::<Dynamic>() else { return Ok(()) };
        let address = std::ptr::from_ref::<Dynamic>(&value);
        if self.open.contains(&address) {
            self.cycles += 1;
            return Ok(());
        }
        self.open.push(address);
        self.add_contents(&value, depth)?;
        self.open.pop();
        Ok(())
    }
}
