//! The words in which an ask is spoken.

use super::node::Node;
use super::shape::{Parser, Shape};
use crate::diagnostic::Diagnostic;
use crate::text::quote;

const TARGET: &str = "{target}";
const WHAT: &str = "{what}";

/// The value that stands for having no template.
const PLAIN: &str = "plain";

/// Text with `{what}` in it once, and `{target}` at most once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AskTemplate(String);

impl AskTemplate {
    pub fn parser() -> Parser<Option<Self>> {
        Parser::new(Shape::Text, Self::read)
    }

    fn read(node: &Node) -> Result<Option<Self>, Diagnostic> {
        let template = Self(node.name()?);
        let stray = template.fixed_parts().find_map(|part| {
            let start = part.find('{')?;
            Some(&part[start..=start + part[start..].find('}')?])
        });
        let problem = match (stray, [WHAT, TARGET].map(|it| template.0.matches(it).count())) {
            _ if template.0 == PLAIN => return Ok(None),
            (Some(stray), _) => format!("an ask has no {} to fill in", quote(stray)),
            (_, [0, _]) => format!("this doesn't say {}", quote(WHAT)),
            (_, [1, 0 | 1]) => return Ok(Some(template)),
            _ => format!("{} and {} may each stand only once", quote(TARGET), quote(WHAT)),
        };
        Err(node.bad_value(problem, "write it as in \"{target}, do you have any {what}?\""))
    }

    /// A name that itself looks like a placeholder stays as it is.
    pub fn fill(&self, target: &str, what: &str) -> String {
        let parts = self.0.split(WHAT).map(|part| part.replace(TARGET, target));
        parts.collect::<Vec<_>>().join(what)
    }

    pub fn names_target(&self) -> bool {
        self.0.contains(TARGET)
    }

    /// The text around the placeholders, in order.
    pub fn fixed_parts(&self) -> impl Iterator<Item = &str> {
        self.0.split(WHAT).flat_map(|part| part.split(TARGET))
    }
}
