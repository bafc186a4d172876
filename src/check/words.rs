//! Checks of what a ruleset says to its players: its translations, and its own paragraphs of rules.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::card::NAME;
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::Setup;
use crate::language::Language;
use crate::rules::node::Data;
use crate::rules::{Section, Template, Translation};
use crate::ruleset::{Ruleset, SHIPPED};
use crate::text::{self, quote};
use crate::{script, wording};

pub fn find(ruleset: &Ruleset, setups: &[Setup]) -> Problems {
    let mut problems = unknown_params(ruleset);
    // The shipped translations are checked in the tests, in a copy of each game.
    let translations = ruleset.rules.translations.iter();
    let own: Vec<&Translation> =
        translations.filter(|translation| !translation.place.is_embedded()).collect();
    if !own.is_empty() {
        problems.extend(unused_translations(ruleset, setups, &own));
        problems.extend(setups.last().and_then(|setup| merged_cards(setup, &own)));
    }
    problems
}

fn unknown_params(ruleset: &Ruleset) -> Problems {
    let params = &ruleset.rules.params;
    let mut problems = Problems::default();
    for (_, layer) in ruleset.written_layers() {
        let settings =
            layer.settings.iter().chain(layer.phases.iter().flat_map(|(_, settings)| settings));
        for (key, node) in settings.filter(|(key, _)| key.section() == Section::Manual) {
            let is_in_force =
                ruleset.rules.all_phases().any(|(_, phase)| phase.place(*key) == Some(&node.place));
            let Data::Text(words) = &node.data else { continue };
            if is_in_force && let Some(hole) = wording::unknown_params(words, params).first() {
                let name = hole.trim_start_matches("{params.").trim_end_matches('}');
                let problem =
                    Diagnostic::new(Code::UnknownParam, format!("{} names no param", quote(hole)));
                problems.push(problem.at(&node.place).help(text::suggest(
                    name,
                    "params",
                    params.keys(),
                )));
            }
        }
    }
    problems
}

fn unused_translations(
    ruleset: &Ruleset,
    setups: &[Setup],
    translations: &[&Translation],
) -> Problems {
    let texts = texts_of(ruleset, setups);
    let literals = script::text_literals(&ruleset.scripts);
    let is_made_by_script = |written: &str| {
        let Template { parts, holes } = Template::of(written);
        let is_written = |part: &&str| literals.iter().any(|literal| literal.contains(part.trim()));
        holes.iter().any(|hole| hole.starts_with('$')) && parts.iter().all(is_written)
    };
    let unused = translations.iter().filter(|translation| {
        !texts.contains(&translation.written) && !is_made_by_script(&translation.written)
    });

    let mut problems = Problems::default();
    for Translation { written, place, .. } in unused.take(Problems::MOST) {
        let help = match text::nearest(written, &texts) {
            Some(nearest) => format!("did you mean {}?", quote(nearest)),
            None => {
                "before the `=`, copy the text just as the ruleset or its script has it".to_owned()
            }
        };
        let message = format!("the ruleset has no text {} to translate", quote(written));
        problems.push(Diagnostic::new(Code::UnusedTranslation, message).at(place).help(help));
    }
    problems
}

/// All that might be shown, in the variations that are off too.
fn texts_of(ruleset: &Ruleset, setups: &[Setup]) -> IndexSet<String> {
    let mut texts = vec![ruleset.name.clone()];
    // A copy of a shipped game has its own name, but still has the translations of the old one.
    texts.extend(SHIPPED.iter().map(|shipped| shipped.name.to_owned()));
    texts.extend(ruleset.rules.all_piles().map(|(name, _)| name.to_owned()));
    for (name, layer) in ruleset.written_layers() {
        texts.extend(name.map(str::to_owned).into_iter().chain(layer.summary.clone()));
        texts.extend(layer.piles.iter().map(|pile| pile.key.clone()));
        texts.extend(layer.phases.iter().map(|(name, _)| name.text.clone()));
        let settings =
            layer.settings.iter().chain(layer.phases.iter().flat_map(|(_, settings)| settings));
        let shown = settings.filter(|(key, _)| {
            matches!(key.section(), Section::Deck | Section::Text | Section::Manual)
        });
        for node in shown.map(|(_, node)| node).chain(layer.params.iter().map(|param| &param.value))
        {
            texts.extend(node.texts());
        }
    }
    for attribute in setups.iter().flat_map(|setup| setup.deck.attributes()) {
        texts.push(attribute.name.clone());
        texts.extend(attribute.values().map(ToString::to_string));
    }
    texts.extend(wording::own_paragraphs(ruleset));
    texts.extend(script::text_literals(&ruleset.scripts));
    texts.iter().map(|written| text::with_single_spaces(written)).collect()
}

/// Two cards, or two things to ask for, that a language would give one name.
fn merged_cards(setup: &Setup, translations: &[&Translation]) -> Option<Diagnostic> {
    let is_asked_by =
        |name: &String| setup.phases().iter().any(|phase| phase.asks.attributes.contains(name));
    let attributes = || {
        setup
            .deck
            .attributes()
            .filter(|attribute| attribute.name == NAME || is_asked_by(&attribute.name))
    };
    for language in Language::all() {
        let translator = setup.translations.to(language);
        for attribute in attributes() {
            let mut seen = HashMap::new();
            for value in attribute.values() {
                let shown = translator.value(&setup.deck, value);
                let Some(other) = seen.insert(shown.clone(), value) else { continue };
                let is_cause = |translation: &&&Translation| {
                    translation.language == language && translation.shown == shown
                };
                let Some(cause) = translations.iter().rfind(is_cause) else { continue };
                let message = format!(
                    "{} and {} would both be called {}",
                    quote(other),
                    quote(value),
                    quote(&shown)
                );
                return Some(
                    Diagnostic::new(Code::BadValue, message)
                        .at(&cause.place)
                        .help("give each a translation of its own"),
                );
            }
        }
    }
    None
}
