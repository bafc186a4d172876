//! What scripts print, kept to be told in its place among a game's events.

use std::cell::{Cell, RefCell};

use crate::game::EventIndex;

/// No more than this is kept between two readings.
const MOST_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RemarkKind {
    Print,
    /// A call of a hook, its result, or both.
    Hook,
    /// This stands for all that there was no room for.
    Overflow,
}

#[derive(Debug)]
pub struct Remark {
    /// It came after the events before this.
    pub at: EventIndex,
    pub kind: RemarkKind,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Transcript {
    remarks: RefCell<Vec<Remark>>,
    bytes: Cell<usize>,
}

impl Transcript {
    /// The remarks since the last reading.
    pub fn take(&self) -> Vec<Remark> {
        self.bytes.set(0);
        self.remarks.take()
    }

    pub(super) fn add(&self, mut remark: Remark) {
        if self.bytes.get() > MOST_BYTES {
            return;
        }
        self.bytes.update(|bytes| bytes + size_of::<Remark>() + remark.text.len());
        if self.bytes.get() > MOST_BYTES {
            remark.kind = RemarkKind::Overflow;
        }
        self.remarks.borrow_mut().push(remark);
    }

    /// Adds to the last remark, if that is of a hook and nothing has happened since. Returns
    /// whether it could.
    pub(super) fn extend_call(&self, at: EventIndex, text: &str) -> bool {
        let mut remarks = self.remarks.borrow_mut();
        match remarks.last_mut() {
            Some(last) if last.kind == RemarkKind::Hook && last.at == at => {
                last.text += text;
                true
            }
            _ => false,
        }
    }
}
