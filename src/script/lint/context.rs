//! What a check is given when it needs more than somewhere to report.

use super::findings::Findings;
use super::scope::Scope;
use super::vocabulary::Vocabulary;

pub struct Context<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub scope: Scope,
    pub findings: Findings<'a>,
}
