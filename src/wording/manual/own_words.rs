//! The author's own words: the `manual` keys, and the comment that each script opens with.

use indexmap::IndexMap;

use super::{Section, Writer};
use crate::language::{Speaker, say};
use crate::rules::{Param, Template};
use crate::ruleset::Ruleset;
use crate::text;

/// What is written before the name of a param, to have its value filled in.
const PLACEHOLDER_START: &str = "{params.";

const MAX_VALUE_CHARS: usize = 200;

impl Writer<'_> {
    /// Translated as a whole or else line by line, and with its params filled in.
    pub(super) fn own_words(self, written: &str) -> String {
        let translator = self.translator();
        let by_line = || {
            let lines = reflowed(written);
            lines.lines().map(|line| translator.text(line)).collect::<Vec<_>>().join("\n")
        };
        let translated = translator.own(written).map_or_else(by_line, str::to_owned);
        let filled =
            Template::of(&translated).fill(|hole| match param_in(hole, &self.rules().params) {
                Some(param) => text::shorten(&self.param_in_words(param), MAX_VALUE_CHARS),
                None => hole.to_owned(),
            });
        text::printable_lines(&filled)
    }

    fn param_in_words(self, param: &Param) -> String {
        match param {
            Param::Text(words) => self.translator().own(words).unwrap_or(words).to_owned(),
            Param::List(items) => self.and(items.iter().map(|item| self.param_in_words(item))),
            other => other.to_string(),
        }
    }

    /// What the scripts say of themselves, and the summaries of the variations that have scripts.
    pub(super) fn house_rules(self) -> Vec<Section> {
        let ruleset = self.game.ruleset;
        let mut sections = Vec::new();
        for variation in &ruleset.variations {
            if variation.has_script
                && ruleset.has_on(&variation.name)
                && let Some(summary) = &variation.summary
            {
                let name = self.translator().text(&variation.name);
                let heading = say!(self, "manual-variation", variation = name);
                sections.push(Section { heading, words: self.own_words(summary) });
            }
        }
        let comments =
            ruleset.scripts.iter().map(|script| self.own_words(&top_comment(&script.text)));
        let mut paragraphs: Vec<String> = comments.filter(|words| !words.is_empty()).collect();
        // An author who has written any paragraph has seen to it that they all agree.
        let is_edited =
            self.rules().all_phases().any(|(_, rules)| rules.manual.own_words().next().is_some());
        if !is_edited && !self.game.hooks.is_empty() {
            if !paragraphs.is_empty() {
                paragraphs.push(say!(self, "house-rule-first"));
            } else if sections.is_empty() {
                paragraphs.push(say!(self, "house-rule-untold"));
            }
        }
        let heading = say!(self, "manual-house-rule");
        sections.push(Section { heading, words: paragraphs.join("\n\n") });
        sections
    }
}

/// Each piece of the author's own words that a translation may be of.
pub fn own_paragraphs(ruleset: &Ruleset) -> Vec<String> {
    let phases = ruleset.rules.all_phases();
    let of_keys = phases.flat_map(|(_, rules)| rules.manual.own_words().map(str::to_owned));
    let mut pieces = Vec::new();
    for whole in of_keys.chain(ruleset.scripts.iter().map(|script| top_comment(&script.text))) {
        pieces.extend(reflowed(&whole).lines().map(str::to_owned));
        pieces.push(text::with_single_spaces(&whole));
    }
    pieces
}

/// Each `{params.NAME}` in the words that names no param.
pub fn unknown_params<'a>(words: &'a str, params: &IndexMap<String, Param>) -> Vec<&'a str> {
    let mut holes = Template::of(words).holes;
    holes.retain(|hole| hole.starts_with(PLACEHOLDER_START) && param_in(hole, params).is_none());
    holes
}

/// The words with each paragraph, and each item of a list, on one line. A blank line parts
/// paragraphs.
fn reflowed(words: &str) -> String {
    let lines: Vec<String> = words.lines().map(text::with_single_spaces).collect();
    let paragraphs = lines.split(String::is_empty).filter(|paragraph| !paragraph.is_empty());
    paragraphs.map(join_paragraph).collect::<Vec<_>>().join("\n\n")
}

fn top_comment(script: &str) -> String {
    comment_lines(script).join("\n")
}

/// The lines of the opening comment, without the marks that make them one.
fn comment_lines(script: &str) -> Vec<&str> {
    let script = script.trim_start();
    if let Some(rest) = script.strip_prefix("/*") {
        let block = rest.split_once("*/").map_or(rest, |(block, _)| block);
        block.lines().map(|line| line.trim_start().trim_start_matches(['*', '!'])).collect()
    } else {
        let lines = script.lines().map_while(|line| line.trim_start().strip_prefix("//"));
        lines.map(|line| line.trim_start_matches(['/', '!'])).collect()
    }
}

/// Runs the lines together, except that each item of a list starts a new one.
fn join_paragraph(lines: &[String]) -> String {
    let items = lines.chunk_by(|_, next| !is_list_item(next));
    items.map(|item| item.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Whether the line starts as "- one", "* one" or "1. one" does.
pub fn is_list_item(line: &str) -> bool {
    // A longer number is more likely a year that ends a sentence.
    const MAX_DIGITS: usize = 2;
    let Some((mark, _)) = line.split_once(' ') else { return false };
    match mark.strip_suffix(['.', ')']) {
        Some(number) => number.len() <= MAX_DIGITS && number.parse::<u8>().is_ok(),
        None => ["-", "*", "•"].contains(&mark),
    }
}

/// The param that a hole such as `{params.points.ace}` names.
fn param_in<'a>(hole: &str, params: &'a IndexMap<String, Param>) -> Option<&'a Param> {
    let mut names = hole.strip_prefix(PLACEHOLDER_START)?.strip_suffix('}')?.split('.');
    let mut param = params.get(names.next()?)?;
    for name in names {
        let Param::Table(entries) = param else { return None };
        let (_, inner) = entries.iter().find(|(key, _)| key == name)?;
        param = inner;
    }
    Some(param)
}
