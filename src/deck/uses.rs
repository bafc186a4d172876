//! Which of a deck's attributes play depends on.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::card::{FAMILY, NAME, ROW};
use crate::diagnostic::Source;
use crate::rules::Rules;
use crate::{script, text};

/// What depends on an attribute.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    None,
    /// A script has a property or some text of this name. A flaw in it is only a warning, since
    /// the script may mean something else by it.
    ByScript,
    ByKey,
}

#[derive(Default)]
pub struct Uses {
    /// The attributes that keys name. The first is the one that books are made by.
    named_by_keys: Vec<String>,
    read_by_scripts: BTreeSet<String>,
}

impl Uses {
    pub fn of(rules: &Rules, scripts: &[Arc<Source>]) -> Self {
        Self {
            named_by_keys: rules.attributes_named().map(|name| text::fold(name)).collect(),
            read_by_scripts: script::attributes_read(scripts),
        }
    }

    pub fn of_attribute(&self, attribute: &str) -> Use {
        if self.named_by_keys.iter().any(|name| name == attribute) {
            Use::ByKey
        } else if self.read_by_scripts.contains(attribute) {
            Use::ByScript
        } else {
            Use::None
        }
    }

    /// The attribute that gathers cards into books, whatever the file calls it.
    pub fn family(&self) -> &str {
        match self.named_by_keys.first().map(String::as_str) {
            None | Some(NAME | ROW) => FAMILY,
            Some(attribute) => attribute,
        }
    }
}
