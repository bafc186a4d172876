//! `game.data`, where scripts keep things from one hook to the next.
//!
//! Rhai edits a property by getting a copy and, only sometimes, setting it again. So a value that a
//! script goes into is lent as a shared copy, and whatever has become of that is taken back before
//! the next use of `game.data`, and when the hook ends.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString, Map, Position};

use super::fact::Fact;
use super::merge::merge;
use super::plain_value::{self, is_same};
use super::store::{DataStore, Weighed};
use crate::game::PlayerSet;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::{Host, forbidden_change};
use crate::script::sandbox::weight::MAX_BYTES;
use crate::script::syntax::data_writes::DataWrite;

/// How much of `game.data` is read or set.
#[derive(Debug, Clone)]
pub enum Part {
    Key(ImmutableString),
    Whole,
}

/// Where in a script, and how deep in its calls, `game.data` is used.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    pub position: Position,
    pub depth: usize,
}

/// A copy of a part of `game.data` that a script may be changing.
struct Loan {
    part: Part,
    site: Site,
    original: Rc<Dynamic>,
    copy: Dynamic,
}

/// A script's way to `game.data`.
pub struct GameData {
    pub host: Rc<Host>,
    loans: RefCell<Vec<Loan>>,
    /// The uses that the running hook has come to, with who knew then all that it had read.
    reached: RefCell<foldhash::HashMap<Position, PlayerSet>>,
}

impl GameData {
    pub fn new(host: &Rc<Host>) -> Self {
        Self { host: Rc::clone(host), loans: RefCell::default(), reached: RefCell::default() }
    }

    pub fn note_use(&self, site: Site) {
        if self.host.may_change() {
            self.reached.borrow_mut().insert(site.position, self.host.known_by());
        }
    }

    /// Call it as a hook ends. Once the hook has read a secret, whether it set a key is a secret too.
    pub fn hide_skipped_writes(&self, writes: &[DataWrite]) {
        let mut reached = self.reached.borrow_mut();
        let known_at_end = self.host.known_by();
        if known_at_end != PlayerSet::EVERYONE {
            for DataWrite { position, key } in writes {
                let known_by = reached.get(position).copied().unwrap_or(known_at_end);
                if known_by != PlayerSet::EVERYONE {
                    let mut script = self.host.script_state();
                    DataStore::edit(&mut script, |store| store.keep_secretly(key, known_by));
                }
            }
        }
        reached.clear();
    }

    pub fn get(&self, part: &Part) -> RhaiResult<Rc<Dynamic>> {
        let value = match part {
            Part::Key(key) => {
                let state = self.host.read(Fact::Data(key.clone()));
                let store = DataStore::of(&state.script);
                store.and_then(|store| store.get(key)).cloned().unwrap_or_default()
            }
            Part::Whole => {
                let state = self.host.read(Fact::AllData);
                let entries = DataStore::of(&state.script).into_iter().flat_map(DataStore::iter);
                let map = entries.map(|(key, value)| (key.into(), value.clone())).collect();
                Rc::new(Dynamic::from_map(map))
            }
        };
        self.host.meter.weigh(&value)?;
        Ok(value)
    }

    pub fn set(&self, part: Part, value: Dynamic) -> RhaiResult {
        // A hook that may not change the game can still set a value to what it already is.
        if !self.host.may_change() && is_same(&*self.get(&part)?, &value) {
            return Ok(());
        }
        let is_whole = matches!(part, Part::Whole);
        let entries = checked_entries(part, value)?;
        if let Some(hook) = self.host.hook.get()
            && !hook.may_change_game()
        {
            return Err(forbidden_change("data", hook).into());
        }
        let known_by = self.host.known_by();
        DataStore::edit(&mut self.host.script_state(), |store| {
            if is_whole {
                let keys: Vec<ImmutableString> = store.iter().map(|(key, _)| key.clone()).collect();
                for key in keys {
                    store.set(key, None, known_by);
                }
            }
            for (key, value) in entries {
                let bytes = key.len() + self.host.meter.weigh(&value)?.bytes;
                store.set(key, Some(Weighed { value: Rc::new(value), bytes }), known_by);
            }
            if store.bytes() > MAX_BYTES {
                return Err(ScriptError::too_large("`game.data`").into());
            }
            Ok(())
        })
    }

    /// A copy that the script can change in place.
    pub fn lend(&self, part: Part, site: Site) -> RhaiResult<Dynamic> {
        let original = self.get(&part)?;
        let copy = Dynamic::clone(&original).into_shared();
        self.loans.borrow_mut().push(Loan { part, site, original, copy: copy.clone() });
        Ok(copy)
    }

    /// Ends the loan that was made here, with the value that Rhai hands back.
    pub fn give_back(&self, site: Site, value: &Dynamic) -> RhaiResult {
        self.collect_loans(site.depth + 1)?;
        let is_from_here = |loan: &Loan| loan.site.position == site.position;
        let Some(index) = self.loans.borrow().iter().rposition(is_from_here) else { return Ok(()) };
        let mut loan = self.loans.borrow_mut().remove(index);
        self.take_back(&mut loan, &value.flatten_clone())
    }

    /// Drops the loans of a call that failed, whose changes don't count.
    pub fn forget_loans(&self) {
        self.loans.take();
        self.reached.borrow_mut().clear();
    }

    /// Takes in the changes to what is lent. Loans made this deep in calls, or deeper, are over.
    pub fn collect_loans(&self, depth: usize) -> RhaiResult {
        if self.loans.borrow().is_empty() {
            return Ok(());
        }
        let mut open = Vec::new();
        for mut loan in self.loans.take().into_iter().rev() {
            let copy = loan.copy.clone();
            // The copy is locked while a method is at work on it, and its loan then stays open.
            let value = copy.read_lock::<Dynamic>();
            if let Some(value) = &value {
                self.take_back(&mut loan, value)?;
            }
            if value.is_none() || loan.site.depth < depth {
                open.insert(0, loan);
            }
        }
        self.loans.replace(open);
        Ok(())
    }

    fn take_back(&self, loan: &mut Loan, value: &Dynamic) -> RhaiResult {
        if is_same(&loan.original, value) {
            return Ok(());
        }
        if let Err(mut error) = self.store_changes(loan, value) {
            error.set_position(loan.site.position);
            return Err(error);
        }
        loan.original = Rc::new(value.clone());
        Ok(())
    }

    /// Stores a lent value's changes, without losing any that were made to `game.data` meanwhile.
    fn store_changes(&self, loan: &Loan, value: &Dynamic) -> RhaiResult {
        self.host.meter.weigh(value)?;
        let stored = self.get(&loan.part)?;
        let merged = merge(&loan.original, value, &stored).ok_or_else(|| {
            ScriptError::new("this value of `game.data` is changed while its method changes it too")
                .help("work on a copy in a variable, and set the key afterward")
        })?;
        self.set(loan.part.clone(), merged)
    }
}

/// The keys and values that setting a part would store, if they are plain.
fn checked_entries(
    part: Part,
    value: Dynamic,
) -> Result<Vec<(ImmutableString, Dynamic)>, ScriptError> {
    let depth = match part {
        Part::Key(_) => 1,
        Part::Whole => 0,
    };
    plain_value::check(&value, depth).map_err(|error| error.within("`game.data`"))?;
    match part {
        Part::Key(key) => Ok(vec![(key, value)]),
        Part::Whole => match value.try_cast_result::<Map>() {
            Ok(map) => Ok(map.into_iter().map(|(key, value)| (key.into(), value)).collect()),
            Err(value) => Err(ScriptError::expected("a map for `game.data`", &value)),
        },
    }
}
