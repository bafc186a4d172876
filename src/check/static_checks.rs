//! What can be found without playing: the deal at each table size, the deck, and the lint.

use enumset::EnumSet;

use super::unused;
use crate::card::{Card, Deck, french};
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Problems};
use crate::game::{Hook, PrintSink, Setup};
use crate::rules::{BookSize, Key, Section, faces, merged_names};
use crate::ruleset::{Draft, FileSource, Ruleset, Selection, describe_sizes};
use crate::script::{self, Interpreter};
use crate::text::{self, count};

/// The table sizes to look at.
#[derive(Debug, Clone, Copy)]
pub enum Sizes {
    All,
    Exactly(usize),
    /// The ruleset's default, with a seat for this many people.
    Default {
        people: usize,
    },
}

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
    problems.retain(|problem| draft.ruleset.as_ref().is_none_or(|it| !it.allows(problem.code)));
    match (draft.ruleset, sizes.first()) {
        (Some(ruleset), Some(players)) if !problems.has_errors() => {
            Ok(Ready { ruleset, players: *players, warnings: problems })
        }
        _ => Err(problems),
    }
}

pub struct Examined {
    /// The table sizes that can be dealt.
    pub sizes: Vec<usize>,
    /// The draft's own come first.
    pub problems: Problems,
    /// Whether a script has a part in play.
    pub is_scripted: bool,
}

pub fn examine(draft: &Draft, sizes: Sizes) -> Examined {
    let mut problems = draft.problems.clone();
    let Some(ruleset) = &draft.ruleset else {
        return Examined { sizes: Vec::new(), problems, is_scripted: false };
    };
    let (scripts, faults) = Interpreter::with_those_that_compile(
        &ruleset.scripts,
        &ruleset.rules,
        PrintSink::Off,
        ruleset.coverage.as_ref(),
    );
    let invalid_keys = |keys| !draft.invalid_keys.is_disjoint(keys);

    let mut dealing = Problems::default();
    let is_deck_known = faults.is_empty() && !invalid_keys(Section::Deck.keys());
    let setups =
        if is_deck_known { set_up(ruleset, &scripts, sizes, &mut dealing) } else { Vec::new() };
    let is_all_read = faults.is_empty() && draft.invalid_keys.is_empty();
    problems.extend(faults);

    // A deck that can't be dealt still tells the lint its attributes.
    let undealt = || {
        script::setup_hooks::deck(&scripts, ruleset.rules.players.min, faces(&ruleset.rules).ok()?)
            .ok()
    };
    let spare = (is_deck_known && setups.is_empty())
        .then(undealt)
        .flatten()
        .and_then(|it| Deck::new(it).ok());
    let decks: Vec<_> = setups.iter().map(|setup| &setup.deck).chain(&spare).collect();
    let mut lint = script::lint(&scripts, &ruleset.rules, &decks);
    if draft.invalid_keys == EnumSet::all() {
        lint.retain(|problem| {
            !matches!(problem.code, Code::UnknownPhase | Code::UnknownPile | Code::UnknownParam)
        });
    }
    // A script that is left out, or can't be read, may use what these don't.
    if is_all_read && ruleset.variations.iter().all(|it| !it.has_script || ruleset.has_on(&it.name))
    {
        lint.extend(unused::find(ruleset, &scripts, &lint));
    } else {
        lint.retain(|problem| !matches!(problem.code, Code::UnsetData | Code::UnreadData));
    }

    let is_deal_doubted = invalid_keys(Section::Players.keys() | Key::deciding_the_deal());
    let is_doubted = |problem: &Diagnostic| {
        is_deal_doubted && matches!(problem.code, Code::CannotDeal | Code::TableSize)
    };
    let rests_on_doubt = |problem: &Diagnostic| {
        let mut places = problem.place.iter().chain(problem.related.iter().map(|(place, _)| place));
        places.any(|place| {
            draft.invalid_keys.iter().any(|key| ruleset.rules.place(key) == Some(place))
        })
    };
    let is_in_script = |problem: &Diagnostic| {
        problem.place.as_ref().is_some_and(|at| ruleset.scripts.contains(&at.source))
    };
    dealing.retain(|it| {
        !(is_doubted(it) || rests_on_doubt(it) || lint.has_errors() && is_in_script(it))
    });
    problems.extend(dealing.into_iter().chain(lint));
    if let Some(setup) = setups.last().filter(|_| draft.invalid_keys.is_empty()) {
        problems.extend(
            unbookable(ruleset, &scripts, setup).into_iter().chain(unused_colour(ruleset, setup)),
        );
    }
    problems.extend(setups.last().and_then(|setup| respelled(ruleset, &setup.deck)));
    Examined {
        sizes: setups.iter().map(|setup| setup.players).collect(),
        problems,
        is_scripted: scripts.defined().iter().any(Hook::is_of_play),
    }
}

fn set_up(
    ruleset: &Ruleset,
    scripts: &Interpreter,
    sizes: Sizes,
    problems: &mut Problems,
) -> Vec<Setup> {
    let players = match sizes {
        Sizes::All => return set_up_all(ruleset, scripts, problems),
        Sizes::Exactly(players) => players,
        Sizes::Default { people } => ruleset.default_players(people),
    };
    let setup = ruleset
        .check_seats(players)
        .map_err(Problems::from)
        .and_then(|()| ruleset.setup(scripts, players));
    let setup = setup.map_err(|faults| {
        let explain = |fault: Diagnostic| match fault.code {
            Code::CannotDeal => match ruleset.table_sizes() {
                sizes if sizes.is_empty() || ruleset.promises(players).is_some() => fault,
                sizes => fault
                    .help(format!("it can be dealt to {} players", describe_sizes(sizes)))
                    .blaming(Blame::CommandLine),
            },
            _ => repeatable(fault, ruleset, players),
        };
        faults.into_iter().map(explain).collect::<Problems>()
    });
    problems.keep(setup).into_iter().collect()
}

fn set_up_all(ruleset: &Ruleset, scripts: &Interpreter, problems: &mut Problems) -> Vec<Setup> {
    let mut setups = Vec::new();
    let mut is_deal_reported = false;
    for players in ruleset.rules.players.sizes() {
        let faults = match ruleset.setup(scripts, players) {
            Ok(setup) => {
                setups.push(setup);
                continue;
            }
            Err(faults) => faults,
        };
        let (of_deal, others): (Vec<_>, Vec<_>) =
            faults.into_iter().partition(|it| it.code == Code::CannotDeal);
        // A size that is only inherited is dropped without a word.
        if !is_deal_reported && ruleset.promises(players).is_some() {
            is_deal_reported = !of_deal.is_empty();
            problems.extend(of_deal);
        }
        // A script that fails or runs away would only do so again.
        let is_final = others.iter().any(|fault| fault.code != Code::UnknownAttribute);
        problems.extend(others.into_iter().map(|fault| repeatable(fault, ruleset, players)));
        if is_final {
            break;
        }
    }
    setups
}

fn repeatable(fault: Diagnostic, ruleset: &Ruleset, players: usize) -> Diagnostic {
    if fault.code.is_met_in_play() {
        fault.note(format!("to repeat it: gofish watch {} --players {players}", ruleset.selection))
    } else {
        fault
    }
}

fn unbookable(ruleset: &Ruleset, scripts: &Interpreter, setup: &Setup) -> Option<Diagnostic> {
    if scripts.defined().contains(Hook::Books)
        || setup.phases().iter().all(|it| it.rules.book.size == BookSize::None)
    {
        return None;
    }
    let fits = |card: Card| {
        let groups = setup.phases().iter().filter_map(|phase| Some((phase, phase.books.of(card)?)));
        groups
            .into_iter()
            .any(|(phase, group)| phase.books[group].cards.len() >= phase.book_size(group))
    };
    let stranded: Vec<Card> = setup.deck.cards().filter(|card| !fits(*card)).collect();
    let mut names: Vec<String> =
        stranded.iter().map(|card| setup.deck.name(*card).to_string()).collect();
    names.dedup();
    let (rules, cards) = (&ruleset.rules, count(stranded.len(), "card"));
    let deck_key = if rules.deck.jokers > 0 { Key::DeckJokers } else { Key::DeckCards };
    let is_deck_edited =
        !rules.deck.remove.is_empty() && rules.place(deck_key).is_some_and(Place::is_embedded);
    (!stranded.is_empty()).then(|| {
        let message = format!("{cards} can never be in a {}: {}", rules.main.words.book, text::some_of(names, 5));
        Diagnostic::new(Code::UnbookableCards, message)
            .at(rules.place(if is_deck_edited { Key::DeckRemove } else { deck_key }))
            .and(rules.place(Key::BookSize), "the size of a book")
            .help("add or remove cards, or change `book.size`; if it is meant, allow `unbookable-cards`")
    })
}

fn respelled(ruleset: &Ruleset, deck: &Deck) -> Option<Diagnostic> {
    let mut names = deck.cards().map(|card| (deck.name(card), deck.face(card).name()));
    let (first, other) = names.find(|(first, other)| first != other)?;
    Some(merged_names(first, other).at(ruleset.rules.place(Key::DeckCards)))
}

/// A card's `colour` is an attribute like any other, and does nothing unless a rule names it.
fn unused_colour(ruleset: &Ruleset, setup: &Setup) -> Option<Diagnostic> {
    const BRITISH: &str = "colour";
    let is_used = || {
        ruleset.rules.attributes_named().any(|name| text::same(name, BRITISH))
            || script::attributes_read(&ruleset.scripts).contains(BRITISH)
    };
    let has = |name| setup.deck.attribute(name).is_some();
    (has(BRITISH) && !has(french::COLOR) && !is_used()).then(|| {
        Diagnostic::new(Code::UnusedColour, "the cards have a `colour`, which nothing reads")
            .at(ruleset.rules.place(Key::DeckCards))
            .help("spell it `color`, and the table will show it")
    })
}
