//! Whether the cards can be dealt to a table of some size, and how many each player gets.

use crate::card::Deck;
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::game::{HandSize, Hook, Setup};
use crate::rules::{DealRule, Ending, Key, Rules, faces};
use crate::script::{Interpreter, setup_hooks};
use crate::text::count;

/// The key by which the ruleset itself says that this many can play, if it does.
pub fn promises(rules: &Rules, players: usize) -> Option<Key> {
    let (range, stated) = (rules.players, |key| rules.stated.contains(key));
    let is_listed =
        matches!(&rules.deal, DealRule::ByTableSize(sizes) if sizes.contains_key(&players));
    [
        (Key::PlayersMin, Some(players) == range.sizes().next()),
        (Key::PlayersDefault, players == range.default && stated(Key::PlayersDefault)),
        (Key::PlayersMax, stated(Key::PlayersMax)),
        (Key::DealCards, is_listed && stated(Key::DealCards)),
    ]
    .into_iter()
    .find_map(|(key, applies)| applies.then_some(key))
}

pub fn check_player_range(rules: &Rules) -> Result<(), Diagnostic> {
    let (range, place) = (rules.players, |key| rules.place(key));
    let clash = |message: String, key, other, label| {
        Err(Diagnostic::new(Code::TableSize, message)
            .at(place(key))
            .and(place(other), label)
            .help("`players.min`, `players.default` and `players.max` must be in that order"))
    };
    if range.min > range.max {
        let message = format!("`players.min` is {}, but `players.max` is {}", range.min, range.max);
        return clash(message, Key::PlayersMin, Key::PlayersMax, "the most players");
    }
    if rules.stated.contains(Key::PlayersDefault)
        && !(range.min..=range.max).contains(&range.default)
    {
        let message = format!(
            "the default of {} players is not within {} to {}",
            range.default, range.min, range.max
        );
        let bound = if range.default < range.min { Key::PlayersMin } else { Key::PlayersMax };
        return clash(message, Key::PlayersDefault, bound, "the limit");
    }
    let Some(teams) = range.teams else { return Ok(()) };
    let (key, table) = if range.sizes().next().is_none() {
        (
            Key::PlayersMax,
            format!("{} players", describe_sizes((range.min..=range.max).collect::<Vec<_>>())),
        )
    } else if rules.stated.contains(Key::PlayersDefault) && !range.allows(range.default) {
        (Key::PlayersDefault, format!("the default of {} players", range.default))
    } else {
        return Ok(());
    };
    let message = format!("{table} can't make {teams} equal teams of two or more");
    Err(Diagnostic::new(Code::TableSize, message)
        .at(place(key))
        .and(place(Key::PlayersTeams), "the teams")
        .help(format!("seat a multiple of {teams}, from {} up, or have fewer teams", 2 * teams)))
}

pub fn setup(rules: &Rules, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
    let (deck, hand_size) = cards_for(rules, scripts, players)?;
    let mut problems = Problems::default();
    problems.keep(check_deal(rules, scripts, players, deck.len(), hand_size));
    let setup = problems.keep(Setup::new(rules, players, deck, hand_size));
    setup.filter(|_| problems.is_empty()).ok_or(problems)
}

pub fn cards_for(
    rules: &Rules,
    scripts: &Interpreter,
    players: usize,
) -> Result<(Deck, HandSize), Problems> {
    let faces = setup_hooks::deck(scripts, players, faces(rules)?)?;
    let deck = Deck::new(faces).map_err(|problem| {
        problem.and(&scripts.place_of(Hook::Deck), "").and(rules.place(Key::DeckCards), "the cards")
    })?;
    let mut hand_size = stated_hand_size(rules, players)?;
    let largest = hand_size.largest(deck.len(), players);
    let scripted = setup_hooks::deal_size(scripts, players, largest)?;
    if scripted != largest {
        hand_size = HandSize::Each(scripted);
    }
    Ok((deck, hand_size))
}

fn stated_hand_size(rules: &Rules, players: usize) -> Result<HandSize, Diagnostic> {
    match &rules.deal {
        DealRule::All => Ok(HandSize::All),
        DealRule::Each(cards) => Ok(HandSize::Each(*cards)),
        DealRule::ByTableSize(sizes) => match sizes.range(..=players).next_back() {
            Some((_, cards)) => Ok(HandSize::Each(*cards)),
            None => Err(Diagnostic::new(
                Code::CannotDeal,
                format!("no deal is given for {players} players"),
            )
            .at(rules.place(Key::DealCards))
            .help(format!("add an entry `{players} = ...`, or raise `players.min`"))),
        },
    }
}

fn check_deal(
    rules: &Rules,
    scripts: &Interpreter,
    players: usize,
    cards: usize,
    hand_size: HandSize,
) -> Result<(), Diagnostic> {
    let (dealt, main) = (hand_size.total(cards, players), &rules.main);
    let sum = match hand_size {
        HandSize::Each(each) => {
            format!("{players} players × {} is {dealt}", count(each, "card"))
        }
        HandSize::All => format!("all the cards are dealt to {players} players"),
    };
    let sum = format!("{sum}; the deck has {cards}");
    let (message, also) = if dealt > cards || hand_size == HandSize::All && cards < players {
        (sum, None)
    } else if dealt == cards && main.end.when.contains(&Ending::PondEmpty) {
        let pond = &main.words.pond;
        let message = format!("{sum}, which leaves no {pond}, and play ends when it is empty");
        (message, rules.place(Key::EndWhen))
    } else {
        return Ok(());
    };
    let promise = promises(rules, players).and_then(|key| rules.place(key));
    Err(Diagnostic::new(Code::CannotDeal, message)
        .at(promise.filter(|place| !place.is_embedded()))
        .and(scripts.place_of(Hook::DealSize).as_ref().or(rules.place(Key::DealCards)), "the deal")
        .and(also, "the ending")
        .and(stated_deck_place(rules), "the deck")
        .help("deal fewer cards, use a larger deck, or seat fewer players"))
}

/// Where the user's own files last changed the size of the deck, if they did.
fn stated_deck_place(rules: &Rules) -> Option<&Place> {
    let places = [Key::DeckRemove, Key::DeckCopies, Key::DeckCards].map(|key| rules.place(key));
    places.into_iter().flatten().find(|place| !place.is_embedded())
}

/// "2", "2 to 10", or "2, 4 or 6".
pub fn describe_sizes(sizes: impl AsRef<[usize]>) -> String {
    match sizes.as_ref() {
        all @ [first, _, .., last] if last - first + 1 == all.len() => format!("{first} to {last}"),
        all => crate::text::or(all),
    }
}
