//! `game.data`, where scripts keep things from one hook to the next.
//!
//! Rhai edits a property by getting a copy and, only sometimes, setting it again. So a value that a
//! script goes into is lent as a shared copy, and whatever has become of that is taken back before
//! the next use of `game.data`, and when the hook ends.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, ImmutableString, Map, Position};

use super::data_store::DataStore;
use super::error::{RhaiResult, ScriptError};
use super::fact::Fact;
use super::host::{Host, forbidden_change};
use super::plain_value::{self, is_same};
use super::weight::MAX_BYTES;

/// One key, or with None the whole map.
pub type KeyOrAll = Option<ImmutableString>;

/// Where in a script, and how deep in its calls, `game.data` is used.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    pub position: Position,
    pub depth: usize,
}

struct Loan {
    part: KeyOrAll,
    site: Site,
    original: Rc<Dynamic>,
    copy: Dynamic,
}

/// A script's way to `game.data`.
pub struct GameData {
    pub host: Rc<Host>,
    loans: RefCell<Vec<Loan>>,
}

impl GameData {
    pub fn new(host: &Rc<Host>) -> Self {
        Self { host: Rc::clone(host), loans: RefCell::default() }
    }

    pub fn get(&self, part: &KeyOrAll) -> RhaiResult<Rc<Dynamic>> {
        let state = self.host.read(part.clone().map_or(Fact::AllData, Fact::Data));
        let data = DataStore::of(&state.script);
        let value = if let Some(key) = part {
            data.and_then(|data| data.get(key)).cloned().unwrap_or_default()
        } else {
            let entries = data.into_iter().flat_map(DataStore::iter);
            Rc::new(Dynamic::from_map(entries.map(|(key, it)| (key.into(), it.clone())).collect()))
        };
        self.host.meter.weigh(&value).map(|_| value)
    }

    pub fn set(&self, part: KeyOrAll, value: Dynamic) -> RhaiResult {
        if !self.host.may_change() && is_same(&*self.get(&part)?, &value) {
            return Ok(());
        }
        let in_data = |error: ScriptError| error.within("`game.data`");
        plain_value::check(&value, usize::from(part.is_some()), |_| false).map_err(in_data)?;
        let is_whole = part.is_none();
        let entries: Vec<(ImmutableString, Dynamic)> = match part {
            Some(key) => vec![(key, value)],
            None => match value.try_cast_result::<Map>() {
                Ok(map) => map.into_iter().map(|(key, value)| (key.into(), value)).collect(),
                Err(value) => {
                    return Err(ScriptError::expected("a map for `game.data`", &value).into());
                }
            },
        };
        if let Some(hook) = self.host.hook.get().filter(|hook| !hook.may_change_game()) {
            return Err(forbidden_change("data", hook).into());
        }
        let known_by = self.host.known_by();
        DataStore::edit(&mut self.host.script_state(), |data| {
            if is_whole {
                let keys: Vec<ImmutableString> = data.iter().map(|(key, _)| key.clone()).collect();
                for key in keys {
                    data.set(key, None, known_by);
                }
            }
            for (key, value) in entries {
                let bytes = key.len() + self.host.meter.weigh(&value)?.bytes;
                data.set(key, Some((Rc::new(value), bytes)), known_by);
            }
            let is_too_large = data.bytes() > MAX_BYTES;
            if is_too_large { Err(ScriptError::too_large("`game.data`").into()) } else { Ok(()) }
        })
    }

    pub fn lend(&self, part: KeyOrAll, site: Site) -> RhaiResult<Dynamic> {
        let original = self.get(&part)?;
        let copy = Dynamic::clone(&original).into_shared();
        self.loans.borrow_mut().push(Loan { part, site, original, copy: copy.clone() });
        Ok(copy)
    }

    /// Ends the loan that was made here, with the value that Rhai hands back.
    pub fn give_back(&self, site: Site, value: &Dynamic) -> RhaiResult {
        self.collect_loans(site.depth + 1)?;
        let is_it = |loan: &Loan| loan.site.position == site.position;
        let index = self.loans.borrow().iter().rposition(is_it);
        let loan = index.map(|index| self.loans.borrow_mut().remove(index));
        loan.map_or(Ok(()), |mut loan| self.take_back(&mut loan, &value.flatten_clone()))
    }

    /// For a call that failed, whose changes don't count.
    pub fn forget_loans(&self) {
        self.loans.take();
    }

    /// Takes in the changes to what is lent. Loans made this deep in calls, or deeper, are over.
    #[inline]
    pub fn collect_loans(&self, depth: usize) -> RhaiResult {
        if self.loans.borrow().is_empty() {
            return Ok(());
        }
        let mut open = Vec::new();
        for mut loan in self.loans.take().into_iter().rev() {
            let copy = loan.copy.clone();
            // It is locked while a method is at work on it.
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
        let store = || {
            self.host.meter.weigh(value)?;
            let merged =
                merge(&loan.original, value, &*self.get(&loan.part)?).ok_or_else(|| {
                    ScriptError::new(
                        "this value of `game.data` is changed while its method changes it too",
                    )
                    .help("work on a copy in a variable, and set the key afterwards")
                })?;
            self.set(loan.part.clone(), merged)
        };
        store().map_err(|mut error| {
            error.set_position(loan.site.position);
            error
        })?;
        loan.original = Rc::new(value.clone());
        Ok(())
    }
}

/// Both sets of changes to `original`, unless they clash.
fn merge(original: &Dynamic, ours: &Dynamic, theirs: &Dynamic) -> Option<Dynamic> {
    if is_same(original, theirs) {
        return Some(ours.clone());
    }
    if is_same(original, ours) {
        return Some(theirs.clone());
    }
    let all = [original, ours, theirs];
    if let [Some(original), Some(ours), Some(theirs)] = all.map(Dynamic::read_lock::<Array>) {
        let items = original.iter().zip(ours.iter()).zip(theirs.iter());
        let merged: Array = items.map(|((a, b), c)| merge(a, b, c)).collect::<Option<_>>()?;
        let is_whole = [&original, &ours, &theirs].iter().all(|it| it.len() == merged.len());
        return is_whole.then(|| merged.into());
    }
    let [Some(original), Some(ours), Some(theirs)] = all.map(Dynamic::read_lock::<Map>) else {
        return None;
    };
    let (mut merged, missing) = (Map::new(), Dynamic::UNIT);
    for key in ours.keys().chain(theirs.keys()) {
        let [a, b, c] = [&original, &ours, &theirs].map(|map| map.get(key));
        let value = merge(a.unwrap_or(&missing), b.unwrap_or(&missing), c.unwrap_or(&missing))?;
        if a.is_none() || b.is_some() && c.is_some() {
            merged.insert(key.clone(), value);
        }
    }
    Some(merged.into())
}
