//! From a typed line to a decision. What is ambiguous gets a question, never a guess.

use super::corrections::not_understood;
use super::lexicon::{Fit, Spellings, best, is_filler, words};
use super::parse_error::{HalfAsk, ParseError};
use super::reading::asks_meant;
use super::voice::{Voice, typed_value};
use crate::card::{GroupId, Value, french};
use crate::game::{Ask, Choice, Decision, Game, Player, View};
use crate::rules::Who;
use crate::text::{self, quote};

/// Longer than any ask, label or choice, however politely it is put.
const MAX_WORDS: usize = 60;

/// What the awaited player means by a line. It may still be illegal.
pub fn understand(game: &mut Game, line: &str) -> Result<Decision, ParseError> {
    let speaker = game.awaited().unwrap_or_else(|| game.view(None).turn());
    let view = game.view(Some(speaker));
    let offers = offers(view);
    let alike = offers.iter().filter(|(_, label, _)| text::same(label, line));
    let exact = text::printable(line.trim());
    if let Some((decision, ..)) = alike.min_by_key(|(_, label, _)| label.trim() != exact) {
        return Ok(*decision);
    }
    let typed = words(line);
    if typed.len() > MAX_WORDS {
        return Err(ParseError::NotUnderstood("That is too long to be a move.".to_owned()));
    }

    // An answer may echo its question, as in "pass 9D" to "Pass which card?".
    let echoes = view.question().map(|question| words(&question.text)).unwrap_or_default();
    let offered = match_offers(&offers, &typed, &echoes);
    let asks = asks_meant(view, line);
    let is_whole = offered.iter().any(|(_, fit)| *fit <= Fit::Close);
    let mut meanings: Vec<Decision> = offered.iter().map(|(decision, _)| *decision).collect();
    if meanings.is_empty() || !is_whole && view.question().is_none() {
        meanings.extend(asks.iter().copied().map(Decision::Ask));
    }
    let voice = Voice::plain(view);
    meanings.dedup_by_key(|decision| voice.typed(*decision));
    match meanings[..] {
        [] => Err(not_understood(view, line, &typed)),
        [Decision::Ask(Ask { target: None, value })]
            if view.phase().rules.ask.who == Who::Anyone =>
        {
            find_target(game, speaker, value).map(Decision::Ask)
        }
        [decision] => Ok(decision),
        _ => {
            let shown = meanings.iter().take(6).map(|decision| quote(voice.typed(*decision)));
            let more = (meanings.len() > 6).then(|| "another".to_owned());
            let question = format!("Do you mean {}?", text::or(shown.chain(more)));
            Err(ParseError::Incomplete(question, HalfAsk::Start(line.to_owned())))
        }
    }
}

/// The choices of an open question, or else the scripts' own moves.
fn offers(view: View) -> Vec<(Decision, String, Spellings)> {
    let Some(question) = view.question() else {
        let moves = view.moves().iter().enumerate();
        return moves
            .map(|(at, label)| (Decision::Move(at), label.clone(), Spellings::of(label)))
            .collect();
    };
    let offer = |(index, choice): (usize, &Choice)| {
        let label = Voice::plain(view).choice(choice);
        let spellings = match choice {
            Choice::Card(card) => Spellings::of_card(&view.setup().deck, *card),
            Choice::Player(player) => Spellings::of(&label).also((player.index() + 1).to_string()),
            Choice::Number(number) => Spellings::of_value("", &Value::Number(*number)),
            Choice::Text(words) => Spellings::of_value(french::RANK, &Value::text(words)),
        };
        let is_me = matches!(choice, Choice::Player(player) if *player == question.player);
        (Decision::Choice(index), label, if is_me { spellings.also("me") } else { spellings })
    };
    question.choices.iter().enumerate().map(offer).collect()
}

/// The offers that fit best, with or without the filler around the words.
fn match_offers(
    offers: &[(Decision, String, Spellings)],
    typed: &[String],
    echoes: &[String],
) -> Vec<(Decision, Fit)> {
    let is_filler = |word: &String| is_filler(word) || echoes.contains(word);
    let content: Vec<&String> = typed.iter().filter(|word| !is_filler(word)).collect();
    let leading = typed.iter().take_while(|word| is_filler(word)).count();
    let trailing = typed.iter().rev().take_while(|word| is_filler(word)).count();
    let cuts =
        (0..=leading).flat_map(|start| (0..=trailing).map(move |end| start..typed.len() - end));
    let parts: Vec<&[String]> = cuts.filter_map(|cut| typed.get(cut)).collect();
    best(offers.iter().filter_map(|(decision, _, spellings)| {
        let fits = parts.iter().filter_map(|part| {
            let is_scrap = part.len() < typed.len() && part.iter().all(is_filler);
            let fit = spellings.fit(part).filter(|fit| !is_scrap || *fit == Fit::Exact)?;
            Some((fit, std::cmp::Reverse(part.len())))
        });
        let has_them =
            |label: &[String]| content.len() > 1 && content.iter().all(|word| label.contains(word));
        let scattered = spellings.any(has_them).then_some((Fit::Inner, std::cmp::Reverse(0)));
        fits.chain(scattered).min().map(|rank| ((*decision, rank.0), rank))
    }))
}

/// With one possible target, the value is enough.
fn find_target(game: &mut Game, asker: Player, value: GroupId) -> Result<Ask, ParseError> {
    let players = game.view(None).setup().players;
    let ask = |target| Ask { target: Some(target), value };
    let mut possible = Vec::new();
    for target in asker.round(players).skip(1) {
        if game.refusal(Decision::Ask(ask(target))).map_err(ParseError::Fault)?.is_none() {
            possible.push(target);
        }
    }
    let voice = Voice::plain(game.view(Some(asker)));
    match possible[..] {
        [only] => Ok(ask(only)),
        // Anyone with cards will do to show why it is illegal.
        [] => {
            let with_cards = asker.round(players).skip(1).find(|it| voice.view.hand_size(*it) > 0);
            Ok(ask(with_cards.unwrap_or(asker.after(1, players))))
        }
        _ => {
            let (view, phase) = (voice.view, voice.view.phase());
            let names = text::or(possible.iter().map(|target| view.name(*target)));
            let question = format!("Whom do you ask for {}: {names}?", voice.value(phase, value));
            Err(ParseError::Incomplete(question, HalfAsk::Value(typed_value(phase, value))))
        }
    }
}
