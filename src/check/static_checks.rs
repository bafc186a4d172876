//! What can be found without playing: the deal at each table size, the deck, and the lint.

use enumset::EnumSet;

use super::dealing::{self, Dealing, Sizes};
use super::{deck_checks, unused, words};
use crate::card::Deck;
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Hook, PrintSink};
use crate::rules::{Key, Section, build_faces};
use crate::ruleset::{Draft, FileSource, Ruleset, Selection};
use crate::script::{self, Interpreter};

/// A ruleset that has passed the static checks at one table size.
#[derive(Debug)]
pub struct Ready {
    pub ruleset: Ruleset,
    pub players: usize,
    pub warnings: Problems,
}

pub fn ready(
    selection: &Selection,
    file_source: FileSource,
    size: Sizes,
) -> Result<Ready, Problems> {
    let draft = Draft::read(selection, file_source);
    let Examined { sizes, mut problems, .. } = examine(&draft, size);
    let Some(ruleset) = draft.ruleset else { return Err(problems) };
    problems.retain(|problem| !ruleset.allows(problem.code));
    match sizes.first() {
        Some(&players) if !problems.has_errors() => {
            Ok(Ready { ruleset, players, warnings: problems })
        }
        _ => Err(problems),
    }
}

pub struct Examined {
    /// The table sizes that can be dealt.
    pub sizes: Vec<usize>,
    /// The draft's own problems come first.
    pub problems: Problems,
    /// Whether a script has a part in play.
    pub is_scripted: bool,
}

/// Finds all that it can, even in a draft with invalid keys or broken scripts. It leaves out any
/// problem that may only be the result of one of those.
pub fn examine(draft: &Draft, sizes: Sizes) -> Examined {
    let mut problems = draft.problems.clone();
    let Some(ruleset) = &draft.ruleset else {
        return Examined { sizes: Vec::new(), problems, is_scripted: false };
    };
    let invalid_keys = draft.invalid_keys;
    let (scripts, compile_faults) = Interpreter::with_those_that_compile(
        &ruleset.scripts,
        &ruleset.rules,
        PrintSink::Off,
        ruleset.coverage.as_ref(),
    );
    let all_scripts_compile = compile_faults.is_empty();
    problems.extend(compile_faults);

    let mut dealing = Dealing::default();
    let mut undealt_deck = None;
    if all_scripts_compile && invalid_keys.is_disjoint(Section::Deck.keys()) {
        dealing = dealing::set_up(ruleset, &scripts, sizes);
        if dealing.setups.is_empty() {
            // A deck that can't be dealt still tells the lint its attributes.
            undealt_deck = deck_without_dealing(ruleset, &scripts);
        }
    }
    let Dealing { setups, problems: deal_problems } = dealing;

    let decks: Vec<&Deck> = setups.iter().map(|setup| &setup.deck).chain(&undealt_deck).collect();
    let mut lint = script::lint(&scripts, &ruleset.rules, &decks);
    if invalid_keys == EnumSet::all() {
        // No key could be read, so no phase, pile or param is known.
        lint.retain(|problem| {
            !matches!(problem.code, Code::UnknownPhase | Code::UnknownPile | Code::UnknownParam)
        });
    }
    // A script that is left out, or can't be read, may use what the others don't.
    if all_scripts_compile && invalid_keys.is_empty() && !leaves_out_a_script(ruleset) {
        lint.extend(unused::find(ruleset, &scripts, &lint));
    } else {
        lint.retain(|problem| !matches!(problem.code, Code::UnsetData | Code::UnreadData));
    }

    for problem in deal_problems {
        let is_explained_by_lint = lint.has_errors() && is_in_script(&problem, ruleset);
        if !is_explained_by_lint && !may_come_from_keys(&problem, ruleset, invalid_keys) {
            problems.push(problem);
        }
    }
    problems.extend(lint);
    if let Some(setup) = setups.last() {
        if invalid_keys.is_empty() {
            problems.extend(deck_checks::unbookable(ruleset, &scripts, setup));
            problems.extend(deck_checks::unused_colour(ruleset, &setup.deck));
            problems.extend(words::find(ruleset, &setups));
        }
        problems.extend(deck_checks::respelled(ruleset, &setup.deck));
    }
    Examined {
        sizes: setups.iter().map(|setup| setup.players).collect(),
        problems,
        is_scripted: scripts.defined().iter().any(Hook::is_of_play),
    }
}

/// Any fault is dropped, since the attempt to deal has already reported it.
fn deck_without_dealing(ruleset: &Ruleset, scripts: &Interpreter) -> Option<Deck> {
    let listed = build_faces(&ruleset.rules).ok()?;
    let scripted = script::setup_hooks::deck(scripts, ruleset.rules.players.min, listed).ok()?;
    Deck::new(scripted).ok()
}

/// Whether a variation that has a script is turned off.
fn leaves_out_a_script(ruleset: &Ruleset) -> bool {
    let mut variations = ruleset.variations.iter();
    variations.any(|variation| variation.has_script && !ruleset.has_on(&variation.name))
}

fn is_in_script(problem: &Diagnostic, ruleset: &Ruleset) -> bool {
    problem.place.as_ref().is_some_and(|place| ruleset.scripts.contains(&place.source))
}

/// Whether a problem with the deal may be only the result of one of these keys.
fn may_come_from_keys(problem: &Diagnostic, ruleset: &Ruleset, keys: EnumSet<Key>) -> bool {
    let keys_of_deal = Section::Players.keys() | Key::deciding_the_deal();
    if matches!(problem.code, Code::CannotDeal | Code::TableSize) && !keys.is_disjoint(keys_of_deal)
    {
        return true;
    }
    let related_places = problem.related.iter().map(|(place, _)| place);
    let mut places = problem.place.iter().chain(related_places);
    places.any(|place| keys.iter().any(|key| ruleset.rules.place(key) == Some(place)))
}
