//! The setup, names and scripts that a table's games share.

use std::rc::Rc;

use enumset::EnumSet;

use super::hooks::Hook;
use super::hooks::Hooks;
use super::setup::Setup;

/// A setup, its players' names and its scripts. It stays on one thread, as a script engine must.
pub struct Binding {
    pub setup: Rc<Setup>,
    pub names: Rc<[String]>,
    /// None if no script has a say once the cards are dealt.
    pub(super) hooks: Option<Box<dyn Hooks>>,
    pub(super) defined: EnumSet<Hook>,
    /// Whether a step can stop for a question.
    pub may_question: bool,
}

impl Binding {
    pub fn new(setup: Rc<Setup>, names: Rc<[String]>, hooks: Option<Box<dyn Hooks>>) -> Rc<Self> {
        let defined = hooks.as_deref().map(Hooks::defined).unwrap_or_default();
        let hooks = hooks.filter(|_| defined.iter().any(Hook::is_of_play));
        let may_question = hooks.as_deref().is_some_and(Hooks::may_question);
        Rc::new(Self { setup, names, hooks, defined, may_question })
    }

    #[inline]
    pub(super) fn hook(&self, hook: Hook) -> Option<&dyn Hooks> {
        if self.defined.contains(hook) { self.hooks.as_deref() } else { None }
    }
}
