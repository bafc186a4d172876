//! From an ask in the ruleset's own words, which `text.ask` gives, to a plain one.

use super::corrections::with_prefixes_apart;
use super::lexicon::{Fit, Spellings, best, words};
use crate::card::GroupId;
use crate::rules::AskTemplate;
use crate::seat::Describer;
use crate::text;

/// The words without those of the ruleset's own way to ask, and with their prefixes apart.
pub fn bare(describer: Describer, typed: &[String]) -> Vec<String> {
    let Some(written) = &describer.view.phase().rules.words.ask else {
        return with_prefixes_apart(describer, typed.to_vec());
    };
    let shown = written.translated(describer.translator());
    let left = [&shown, written].map(|template| without_template(template, typed.to_vec()));
    let left = left.into_iter().min_by_key(Vec::len).unwrap_or_default();
    let plain = with_attributes_read(describer, written, &left).unwrap_or(left);
    with_prefixes_apart(describer, plain)
}

/// The words that are left when the template's own are taken out.
fn without_template(template: &AskTemplate, mut typed: Vec<String>) -> Vec<String> {
    for fixed in template.fixed_parts().flat_map(words) {
        let spellings = Spellings::of(&fixed);
        let is_close = |word: &String| {
            spellings.fit(std::slice::from_ref(word)).is_some_and(|fit| fit <= Fit::Close)
        };
        if let Some(position) =
            typed.iter().position(|word| *word == fixed).or_else(|| typed.iter().position(is_close))
        {
            typed.remove(position);
        } else if !fixed.is_ascii() {
            // Not every language puts spaces between its words.
            typed = words(&typed.join(" ").replacen(&fixed, " ", 1));
        }
    }
    typed
}

/// The words with the value of an ask in place of its attributes. None unless just one ask fits best.
fn with_attributes_read(
    describer: Describer,
    template: &AskTemplate,
    typed: &[String],
) -> Option<Vec<String>> {
    let phase = describer.view.phase();
    let fitting = |value: GroupId| {
        let attributes = describer.deck().spoken_attributes(phase, value);
        if attributes.is_empty() {
            return None;
        }
        let mut spoken: Vec<String> = attributes.into_iter().map(|(_, value)| value).collect();
        spoken.extend(template.says_what().then(|| describer.typed_value(value)));
        let mut left = without_all(typed, &words(&spoken.join(" ")))?;
        let unexplained = left.len();
        left.extend(words(&describer.typed_value(value)));
        Some((left, unexplained))
    };
    let [only] = best(phase.asks.iter().filter_map(|(value, _)| fitting(value))).try_into().ok()?;
    Some(only)
}

/// None unless every one of these words is there, with or without its accents.
fn without_all(typed: &[String], spoken: &[String]) -> Option<Vec<String>> {
    let mut left = typed.to_vec();
    for word in spoken.iter().map(|word| text::unaccented(word)) {
        let position = left.iter().position(|typed| text::unaccented(typed) == word)?;
        left.remove(position);
    }
    Some(left)
}
