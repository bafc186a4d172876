//! Whether the cards can be dealt to a table of some size, and how many each player gets.

use std::collections::BTreeMap;

use crate::card::Deck;
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::game::{HandSize, Hook, Setup};
use crate::rules::{DealRule, Ending, Key, PlayerRange, Rules, Who, build_faces};
use crate::script::{Interpreter, setup_hooks};
use crate::text::{self, count};

/// The key by which the ruleset itself says that this many can play, if it does.
pub fn promises(rules: &Rules, players: usize) -> Option<Key> {
    let range = rules.players;
    let is_stated = |key| rules.stated.contains(key);
    let has_own_deal =
        matches!(&rules.deal, DealRule::ByTableSize(sizes) if sizes.contains_key(&players));
    if Some(players) == range.sizes().next() {
        Some(Key::PlayersMin)
    } else if players == range.default && is_stated(Key::PlayersDefault) {
        Some(Key::PlayersDefault)
    } else if is_stated(Key::PlayersMax) {
        Some(Key::PlayersMax)
    } else if has_own_deal && is_stated(Key::DealCards) {
        Some(Key::DealCards)
    } else {
        None
    }
}

/// Checks that the `[players]` keys agree with one another.
pub fn check_player_range(rules: &Rules) -> Result<(), Diagnostic> {
    let PlayerRange { min, max, default, .. } = rules.players;
    let out_of_order = |message: String, key, other_key, label| {
        Diagnostic::new(Code::TableSize, message)
            .at(rules.place(key))
            .and(rules.place(other_key), label)
            .help("`players.min`, `players.default` and `players.max` must be in that order")
    };
    if min > max {
        let message = format!("`players.min` is {min}, but `players.max` is {max}");
        return Err(out_of_order(message, Key::PlayersMin, Key::PlayersMax, "the most players"));
    }
    if rules.stated.contains(Key::PlayersDefault) && !(min..=max).contains(&default) {
        let message = format!("the default of {default} players is not within {min} to {max}");
        let bound = if default < min { Key::PlayersMin } else { Key::PlayersMax };
        return Err(out_of_order(message, Key::PlayersDefault, bound, "the limit"));
    }
    check_teams(rules)
}

fn check_teams(rules: &Rules) -> Result<(), Diagnostic> {
    let range = rules.players;
    let Some(teams) = range.teams else { return Ok(()) };
    let mut phases = rules.all_phases().map(|(_, phase)| phase);
    if teams == 1
        && let Some(phase) = phases.find(|phase| phase.ask.who == Who::Opponents)
    {
        return Err(Diagnostic::new(Code::BadValue, "there are no opponents to ask")
            .at(phase.place(Key::AskWho))
            .and(rules.place(Key::PlayersTeams), "everyone is in one team")
            .help("set `ask.who = \"anyone\"`, or have two teams or more"));
    }
    let no_teams = |table: String, key| {
        let message = format!("{table} can't make {teams} equal teams of two or more");
        Diagnostic::new(Code::TableSize, message)
            .at(rules.place(key))
            .and(rules.place(Key::PlayersTeams), "the teams")
            .help(format!("seat a multiple of {teams}, from {} up, or have fewer teams", 2 * teams))
    };
    if range.sizes().next().is_none() {
        let sizes: Vec<usize> = (range.min..=range.max).collect();
        return Err(no_teams(describe_players(sizes), Key::PlayersMax));
    }
    if rules.stated.contains(Key::PlayersDefault) && !range.allows(range.default) {
        let table = format!("the default of {} players", range.default);
        return Err(no_teams(table, Key::PlayersDefault));
    }
    Ok(())
}

pub fn setup(rules: &Rules, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
    let (deck, hand_size) = cards_for(rules, scripts, players)?;
    let mut problems = Problems::default();
    problems.ok_or_record(check_deal(rules, scripts, players, deck.len(), hand_size));
    match problems.ok_or_record(Setup::new(rules, players, deck, hand_size)) {
        Some(setup) if problems.is_empty() => Ok(setup),
        _ => Err(problems),
    }
}

/// The deck and the size of a hand, once the `deck` and `deal_size` hooks have had their say.
pub fn cards_for(
    rules: &Rules,
    scripts: &Interpreter,
    players: usize,
) -> Result<(Deck, HandSize), Problems> {
    let faces = setup_hooks::deck(scripts, players, build_faces(rules)?)?;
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
        DealRule::ByTableSize(sizes) => match entry_for(sizes, players) {
            Some(cards) => Ok(HandSize::Each(cards)),
            None => Err(Diagnostic::new(
                Code::CannotDeal,
                format!("no deal is given for {}", count(players, "player")),
            )
            .at(rules.place(Key::DealCards))
            .help(format!("add an entry `{players} = ...`, or raise `players.min`"))),
        },
    }
}

/// A lone player who has no entry is dealt as two are.
fn entry_for(sizes: &BTreeMap<usize, usize>, players: usize) -> Option<usize> {
    let from_fewer = sizes.range(..=players).next_back().map(|(_, cards)| cards);
    from_fewer.or_else(|| sizes.get(&2)).copied()
}

fn check_deal(
    rules: &Rules,
    scripts: &Interpreter,
    players: usize,
    cards: usize,
    hand_size: HandSize,
) -> Result<(), Diagnostic> {
    let dealt = hand_size.total(cards, players);
    let deal = match hand_size {
        HandSize::Each(each) => {
            format!("{} × {} is {dealt}", count(players, "player"), count(each, "card"))
        }
        HandSize::All => format!("all the cards are dealt to {}", count(players, "player")),
    };
    let mut message = format!("{deal}; the deck has {cards}");
    let mut ending_place = None;
    let runs_short = dealt > cards || (hand_size == HandSize::All && cards < players);
    if !runs_short {
        let ends_at_once = dealt == cards && rules.main.end.when.contains(&Ending::PondEmpty);
        if !ends_at_once {
            return Ok(());
        }
        let pond = &rules.main.words.pond;
        message = format!("{message}, which leaves no {pond}, and play ends when it is empty");
        ending_place = rules.place(Key::EndWhen);
    }
    let promise_place = promises(rules, players).and_then(|key| rules.place(key));
    Err(Diagnostic::new(Code::CannotDeal, message)
        .at(promise_place.filter(|place| !place.is_embedded()))
        .and(scripts.place_of(Hook::DealSize).as_ref().or(rules.place(Key::DealCards)), "the deal")
        .and(ending_place, "the ending")
        .and(stated_deck_place(rules), "the deck")
        .help("deal fewer cards, use a larger deck, or seat fewer players"))
}

/// Where the user's own files last changed the size of the deck, if they did.
fn stated_deck_place(rules: &Rules) -> Option<&Place> {
    let places = [Key::DeckRemove, Key::DeckCopies, Key::DeckCards].map(|key| rules.place(key));
    places.into_iter().flatten().find(|place| !place.is_embedded())
}

/// "1 player", or "2 to 10 players".
pub fn describe_players(sizes: impl AsRef<[usize]>) -> String {
    match sizes.as_ref() {
        [only] => count(only, "player"),
        several => format!("{} players", describe_sizes(several)),
    }
}

/// "2", "2 to 10", or "2, 4 or 6".
pub fn describe_sizes(sizes: impl AsRef<[usize]>) -> String {
    match sizes.as_ref() {
        all @ [first, _, .., last] if last - first + 1 == all.len() => format!("{first} to {last}"),
        all => text::or(all),
    }
}
