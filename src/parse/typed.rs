//! From a typed line to a decision. What is ambiguous gets a question, never a guess.

use super::corrections::not_understood;
use super::lexicon::{Fit, words};
use super::offers::Offers;
use super::parse_error::{ParseError, PartialAsk};
use super::reading::{MAX_WORDS, asks_meant};
use super::spoken_ask;
use super::whole_move::{self, TypedMove};
use crate::card::{GroupId, MAX_CARDS};
use crate::game::{Ask, Decision, Game, Picks, Question, View};
use crate::language::{Language, Speaker, say};
use crate::rules::Who;
use crate::seat::Describer;
use crate::text::{self, quote};
use crate::wording::Theme;

/// Longer than any list of cards or run of answers.
const MAX_WORDS_OF_ANSWERS: usize = 4 * MAX_CARDS;

/// Of more meanings than this, only some are listed.
const MOST_MEANINGS: usize = 6;

/// What the awaited player means by a line, in their language or in English.
pub fn understand(
    game: &mut Game,
    language: Language,
    line: &str,
) -> Result<TypedMove, ParseError> {
    if speaker(game, language).view.question().is_some_and(Question::is_quiz) {
        return Ok(Decision::Reply(speaker(game, language).reply(line)).into());
    }
    if let Some(decision) = exact_offer(speaker(game, language), line) {
        return Ok(decision.into());
    }
    let typed = words(line);
    let mut single = one_decision(game, language, line, &typed);
    if single.is_err() && typed.len() <= MAX_WORDS {
        let bare = spoken_ask::bare(speaker(game, language), &typed);
        if bare != typed {
            single = one_decision(game, language, &bare.join(" "), &bare);
        }
    }
    let is_legal_ask = match &single {
        Ok(ask @ Decision::Ask(_)) => matches!(game.refusal(ask), Ok(None)),
        _ => false,
    };
    if is_legal_ask || typed.len() > MAX_WORDS_OF_ANSWERS {
        return single.map(TypedMove::from);
    }
    match (single, whole_move::read(game, language, &typed)) {
        // What passed for filler after a label, such as "me", may be an answer.
        (Ok(label @ Decision::Move(_)), Some(Ok(whole))) if whole.decisions[0] == label => {
            Ok(whole)
        }
        (Ok(Decision::Answer(_) | Decision::Ask(_)), Some(Ok(whole))) if whole.has_answers() => {
            Ok(whole)
        }
        // A label such as "play" may be the start of the speaker's own name.
        (Ok(Decision::Ask(ask)), Some(Err(error))) if ask.target == game.awaited() => Err(error),
        (Ok(decision), _) => Ok(decision.into()),
        (Err(ambiguous @ ParseError::Incomplete(_, PartialAsk::Start(_))), Some(Err(_))) => {
            Err(ambiguous)
        }
        (Err(error), whole) => whole.unwrap_or(Err(error)),
    }
}

fn speaker(game: &Game, language: Language) -> Describer<'_> {
    let speaker = game.awaited().unwrap_or_else(|| game.view(None).turn());
    Describer::new(game.view(Some(speaker)), language)
}

fn offered(view: View, position: usize) -> Decision {
    if view.question().is_some() {
        Decision::Answer(vec![position])
    } else {
        Decision::Move(position)
    }
}

/// The forms that completion and hints give, which must work whatever characters a label has.
fn exact_offer(describer: Describer, line: &str) -> Option<Decision> {
    let view = describer.view;
    let offers = Offers::new(describer);
    let labeled = offers.labeled(line, &[]).map(|position| offered(view, position));
    labeled.or_else(|| match view.question()? {
        Question { picks: Picks::One | Picks::Typed, .. } => None,
        _ if text::same(line, &describer.typed(&Decision::DECLINE)) => Some(Decision::DECLINE),
        Question { picks: Picks::Offer, .. } if line.trim().is_empty() => Some(Decision::DECLINE),
        Question { picks: Picks::Offer, choices, .. } if choices.len() == 1 => describer
            .small_words()
            .yes_or_no(line)
            .map(|yes| if yes { offered(view, 0) } else { Decision::DECLINE }),
        Question { picks: Picks::Cards { .. }, .. } => offers.listed(line).map(Decision::Answer),
        Question { picks: Picks::Offer, .. } => None,
    })
}

fn one_decision(
    game: &mut Game,
    language: Language,
    line: &str,
    typed: &[String],
) -> Result<Decision, ParseError> {
    let describer = speaker(game, language);
    let view = describer.view;
    let offers = Offers::new(describer);
    if let Some(question) = view.question().filter(|question| question.picks != Picks::One)
        && typed.len() <= MAX_WORDS_OF_ANSWERS
    {
        let mut rest = typed;
        match offers.take_answer(question, &mut rest) {
            Some(picked) if offers.is_spent(rest) => return Ok(Decision::Answer(picked)),
            _ if typed.chunks(1).any(|word| offers.is_card_name(word)) => {
                return Err(not_understood(describer, line, typed));
            }
            // A list that is partly understood mustn't be taken for one card.
            _ if question.picks != Picks::Offer
                && offers.take_one(&mut &*typed, Fit::Inner, &[]).is_some() =>
            {
                return Err(not_understood(describer, line, typed));
            }
            _ => {}
        }
    }
    if typed.len() > MAX_WORDS {
        return Err(ParseError::NotUnderstood(say!(language, "unclear-too-long")));
    }

    let fitting = offers.meant_by(typed);
    let is_whole = fitting.iter().any(|(_, fit)| *fit <= Fit::Close);
    let mut meanings: Vec<Decision> =
        fitting.iter().map(|(position, _)| offered(view, *position)).collect();
    if meanings.is_empty() || !is_whole && view.question().is_none() {
        meanings.extend(asks_meant(describer, line).into_iter().map(Decision::Ask));
    }
    meanings.dedup_by_key(|decision| describer.typed(decision));
    match &meanings[..] {
        [] => Err(not_understood(describer, line, typed)),
        &[Decision::Ask(Ask { target: None, value })] => {
            find_target(game, language, value).map(Decision::Ask)
        }
        [decision] => Ok(decision.clone()),
        _ => which_is_meant(game, language, line, meanings),
    }
}

/// Asks which of several things a line means, and offers only those that are legal. If none is, it
/// gives one of them, whose refusal will say why.
fn which_is_meant(
    game: &mut Game,
    language: Language,
    line: &str,
    mut meanings: Vec<Decision>,
) -> Result<Decision, ParseError> {
    let legal = game.legal().map_err(ParseError::Fault)?;
    let is_legal = |meaning: &Decision| match meaning {
        Decision::Ask(Ask { target: None, value }) => {
            legal.iter().any(|legal| matches!(legal, Decision::Ask(ask) if ask.value == *value))
        }
        Decision::Ask(_) => legal.contains(meaning),
        Decision::Move(_) | Decision::Answer(_) | Decision::Reply(_) => true,
    };
    let describer = speaker(game, language);
    describer.hide_order(&mut meanings, |meaning| describer.typed(meaning));
    let lines: Vec<String> = meanings
        .iter()
        .filter(|meaning| is_legal(meaning))
        .map(|meaning| describer.typed(meaning))
        .collect();
    let rest = match (&lines[..], &meanings[0]) {
        ([], &Decision::Ask(Ask { target: None, value })) => {
            return find_target(game, language, value).map(Decision::Ask);
        }
        ([], refused) => return Ok(refused.clone()),
        ([only], _) => PartialAsk::Correction(only.clone()),
        _ => PartialAsk::Start(line.to_owned()),
    };
    let lines = language.one_of(lines.iter().map(quote), MOST_MEANINGS);
    Err(ParseError::Incomplete(say!(language, "unclear-meant", lines = lines), rest))
}

/// With one possible target, the value is enough.
fn find_target(game: &mut Game, language: Language, value: GroupId) -> Result<Ask, ParseError> {
    let view = speaker(game, language).view;
    let needs_target = !matches!(view.phase().rules.ask.who, Who::Everyone | Who::Nobody);
    let Some(asker) = view.viewer().filter(|_| needs_target) else {
        return Ok(Ask { target: None, value });
    };
    let players = view.setup().players;
    let ask = |target| Ask { target: Some(target), value };
    let mut possible = Vec::new();
    let mut example = None;
    for target in asker.round(players).skip(1) {
        match game.refusal(&Decision::Ask(ask(target))).map_err(ParseError::Fault)? {
            None => possible.push(target),
            Some(refusal) if !refusal.is_about_target() => example = example.or(Some(target)),
            Some(_) => {}
        }
    }
    match possible[..] {
        [only] => Ok(ask(only)),
        // Anyone who can be asked will do to show why it is illegal.
        [] => Ok(ask(example.unwrap_or(asker.after(1, players)))),
        _ => {
            let describer = speaker(game, language);
            let wanted = describer.wanted(value);
            let question = say!(
                language,
                "unclear-whom",
                wanted = Theme::plain(language).wanted(&wanted),
                names = language.or(possible.iter().map(|target| describer.view.name(*target))),
            );
            Err(ParseError::Incomplete(question, PartialAsk::Value(wanted.typed)))
        }
    }
}
