//! The words in which an ask is spoken.

use super::node::Node;
use super::shape::{Parser, Shape};
use super::translations::Translator;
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
        if template.0 == PLAIN {
            return Ok(None);
        }
        let Some(problem) = template.problem() else { return Ok(Some(template)) };
        Err(node.bad_value(problem, "write it as in \"{target}, do you have any {what}?\""))
    }

    /// What is wrong with the placeholders, if anything is.
    fn problem(&self) -> Option<String> {
        let whats = self.0.matches(WHAT).count();
        let targets = self.0.matches(TARGET).count();
        if let Some(unknown) = self.fixed_parts().find_map(first_placeholder) {
            Some(format!("an ask has no {} to fill in", quote(unknown)))
        } else if whats == 0 {
            Some(format!("this doesn't say {}", quote(WHAT)))
        } else if whats > 1 || targets > 1 {
            Some(format!("{} and {} may each stand only once", quote(TARGET), quote(WHAT)))
        } else {
            None
        }
    }

    /// Fills in the placeholders. A name that itself looks like a placeholder stays as it is.
    pub fn fill(&self, target: &str, what: &str) -> String {
        let parts = self.0.split(WHAT).map(|part| part.replace(TARGET, target));
        parts.collect::<Vec<_>>().join(what)
    }

    pub fn translated(&self, translator: Translator) -> Self {
        Self(translator.text(&self.0))
    }

    pub fn names_target(&self) -> bool {
        self.0.contains(TARGET)
    }

    /// The text around the placeholders, in order.
    pub fn fixed_parts(&self) -> impl Iterator<Item = &str> {
        self.0.split(WHAT).flat_map(|part| part.split(TARGET))
    }
}

/// The first part of the text that is in braces, with its braces.
fn first_placeholder(text: &str) -> Option<&str> {
    let from_brace = &text[text.find('{')?..];
    Some(&from_brace[..=from_brace.find('}')?])
}
