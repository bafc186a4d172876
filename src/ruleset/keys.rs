//! The values that each key takes.

use std::collections::HashSet;

use super::cards;
use super::node::{Data, Node, gather};
use crate::card::MAX_CARDS;
use crate::diagnostic::{Diagnostic, Problems};
use crate::rules::{
    AfterHit, AfterMiss, BookSize, DealRule, Draw, Ending, Facing, History, Key, Lucky,
    MAX_PLAYERS, MIN_PLAYERS, MustHold, Param, PlayRules, RefillTo, RefillWhen, Rules, TieBreak,
    Who,
};

const MAX_MOVES: usize = 1_000_000;

const ENDINGS: [(&str, Ending); 3] = [
    ("played-out", Ending::PlayedOut),
    ("hand-empty", Ending::HandEmpty),
    ("pond-empty", Ending::PondEmpty),
];

const TIE_BREAKS: [(&str, TieBreak); 3] = [
    ("most-points", TieBreak::MostPoints),
    ("fewest-points", TieBreak::FewestPoints),
    ("fewest-cards", TieBreak::FewestCards),
];

/// Sets one rule, or leaves the rules as they were.
pub fn apply(key: Key, node: &Node, rules: &mut Rules) -> Result<(), Problems> {
    let players = || node.count(MIN_PLAYERS..=MAX_PLAYERS);
    match key {
        Key::PlayersMin => rules.players.min = players()?,
        Key::PlayersMax => rules.players.max = players()?,
        Key::PlayersDefault => rules.players.default = players()?,
        Key::DeckCards => rules.deck.cards = cards::faces(node)?,
        Key::DeckCopies => rules.deck.copies = node.count(1..=MAX_CARDS)?,
        Key::DeckJokers => rules.deck.jokers = node.count(0..=MAX_CARDS)?,
        Key::DeckRemove => {
            node.at_most(node.items().len(), MAX_CARDS, "entries")?;
            rules.deck.remove = node.each(cards::removal)?;
        }
        Key::DealCards => rules.deal = deal(node)?,
        _ => {}
    }
    apply_to_phase(key, node, &mut rules.main)
}

/// Like [`apply`], for the keys of play. For the others it only notes the place.
pub fn apply_to_phase(key: Key, node: &Node, rules: &mut PlayRules) -> Result<(), Problems> {
    let PlayRules { ask, book, turn, refill, end, words, history, places } = rules;
    let (any, some) = (0..=MAX_CARDS, 1..=MAX_CARDS);
    match key {
        Key::AskBy => ask.by = attributes(node)?,
        Key::AskMustHold => ask.must_hold = must_hold(node)?,
        Key::AskEmptyHanded => ask.empty_handed = node.flag()?,
        Key::AskWho => {
            ask.who = node.word(&[("anyone", Who::Anyone), ("everyone", Who::Everyone)])?;
        }
        Key::AskGive => ask.give = node.count_or_word(some, Some, &[("all", None)])?,
        Key::BookBy => book.by = attributes(node)?,
        Key::BookSize => {
            let words = [("all", BookSize::All), ("none", BookSize::None)];
            book.size = node.count_or_word(some, BookSize::Cards, &words)?;
        }
        Key::BookFace => book.face = node.word(&[("down", Facing::Down), ("up", Facing::Up)])?,
        Key::BookPoints => book.points = node.integer()?,
        Key::TurnAfterHit => {
            turn.after_hit = node.word(&[("again", AfterHit::Again), ("pass", AfterHit::Pass)])?;
        }
        Key::TurnDraw => {
            turn.draw =
                node.count_or_word(any, Draw::Cards, &[("until-found", Draw::UntilFound)])?;
        }
        Key::TurnLucky => {
            let words =
                [("asked", Lucky::Asked), ("any-book", Lucky::AnyBook), ("never", Lucky::Never)];
            turn.lucky = node.word(&words)?;
        }
        Key::TurnNext => {
            turn.next = node.word(&[("left", AfterMiss::Left), ("asked", AfterMiss::Asked)])?;
        }
        Key::RefillBelow => refill.below = node.count(any)?,
        Key::RefillTo => {
            refill.to = node.count_or_word(any, RefillTo::Cards, &[("deal", RefillTo::Deal)])?;
        }
        Key::RefillWhen => {
            refill.when =
                node.word(&[("at-once", RefillWhen::AtOnce), ("own-turn", RefillWhen::OwnTurn)])?;
        }
        Key::EndWhen => end.when = node.each(|item| item.word(&ENDINGS))?,
        Key::EndWinner => end.winner = node.at_least_one(|item| item.word(&TIE_BREAKS))?,
        Key::EndMaxMoves => end.max_moves = node.count(1..=MAX_MOVES)?,
        Key::TextPond => words.pond = node.name()?,
        Key::TextMiss => words.miss = node.name()?,
        Key::TextBook => words.book = node.name()?,
        Key::TextBooks => words.books = node.name()?,
        Key::TableHistory => {
            *history = node.word(&[("shown", History::Shown), ("on-hint", History::OnHint)])?;
        }
        _ => debug_assert!(!key.is_of_play()),
    }
    places.insert(key, node.place.clone());
    Ok(())
}

/// One that is named twice counts once.
fn attributes(node: &Node) -> Result<Vec<String>, Problems> {
    let (mut names, mut seen) = (node.at_least_one(Node::name)?, HashSet::new());
    names.retain(|name| seen.insert(crate::text::fold(name)));
    Ok(names)
}

fn must_hold(node: &Node) -> Result<MustHold, Diagnostic> {
    let wanted = "`true`, `false` or an attribute";
    match &node.data {
        Data::Flag(true) => Ok(MustHold::Named),
        Data::Flag(false) => Ok(MustHold::Nothing),
        Data::Text(word) if ["true", "false", "yes", "no"].contains(&&*crate::text::fold(word)) => {
            Err(node.wrong_type(wanted).help("write `true` or `false`, without quotes"))
        }
        Data::Text(_) => node.name().map(MustHold::Sharing),
        _ => Err(node.wrong_type(wanted)),
    }
}

fn deal(node: &Node) -> Result<DealRule, Problems> {
    let Data::Table(entries) = &node.data else {
        return Ok(node.count_or_word(1..=MAX_CARDS, DealRule::Each, &[("all", DealRule::All)])?);
    };
    if entries.is_empty() {
        return Err(node
            .bad_value("this table is empty", "write it as in `{ 2 = 7, 4 = 5 }`")
            .into());
    }
    let sizes = gather(entries.iter().map(|entry| {
        let players = Node { data: Data::Text(entry.key.clone()), place: entry.key_place.clone() };
        let help = "each key here is a number of players, as in `{ 2 = 7, 4 = 5 }`";
        let players = players.count(1..=MAX_PLAYERS).map_err(|problem| problem.help(help))?;
        entry.value.count(1..=MAX_CARDS).map(|cards| (players, cards))
    }))?;
    Ok(DealRule::ByTableSize(sizes.into_iter().collect()))
}

pub fn param(node: &Node) -> Result<Param, Problems> {
    Ok(match &node.data {
        Data::Text(words) | Data::Date(words) => Param::Text(words.clone()),
        Data::Integer(number) => Param::Number(*number),
        Data::Flag(flag) => Param::Flag(*flag),
        Data::List(_) => Param::List(node.each(param)?),
        Data::Table(entries) => Param::Table(gather(
            entries.iter().map(|entry| param(&entry.value).map(|value| (entry.key.clone(), value))),
        )?),
        Data::Fraction(_) => {
            let help =
                "scripts have only whole numbers: write 25 for 25%, and divide in the script";
            return Err(node.wrong_type("a whole number").help(help).into());
        }
    })
}
