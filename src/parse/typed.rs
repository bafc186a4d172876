//! From a typed line to a decision. What is ambiguous gets a question, never a guess.

use super::corrections::not_understood;
use super::lexicon::{Fit, Spellings, words};
use super::offers::Offers;
use super::parse_error::{ParseError, PartialAsk};
use super::reading::{MAX_WORDS, asks_meant};
use super::whole_move::{self, TypedMove};
use crate::card::{GroupId, MAX_CARDS};
use crate::game::{Ask, Decision, Game, Picks, Player, Question, View};
use crate::rules::{AskTemplate, Who};
use crate::seat::Describer;
use crate::text::{self, quote};
use crate::wording::Theme;

/// Longer than any list of cards or run of answers.
const MAX_WORDS_OF_ANSWERS: usize = 4 * MAX_CARDS;

/// Of more meanings than this, only some are listed.
const MOST_MEANINGS: usize = 6;

/// What the awaited player means by a line.
pub fn understand(game: &mut Game, line: &str) -> Result<TypedMove, ParseError> {
    let view = view_of_speaker(game);
    if let Some(decision) = exact_offer(view, line) {
        return Ok(decision.into());
    }
    let typed = words(line);
    let bare = match &view.phase().rules.words.ask {
        Some(template) if typed.len() <= MAX_WORDS => without_template(template, typed.clone()),
        _ => typed.clone(),
    };
    let mut single = one_decision(game, line, &typed);
    if single.is_err() && bare != typed {
        single = one_decision(game, &bare.join(" "), &bare);
    }
    let is_legal_ask = match &single {
        Ok(ask @ Decision::Ask(_)) => matches!(game.refusal(ask), Ok(None)),
        _ => false,
    };
    if is_legal_ask || typed.len() > MAX_WORDS_OF_ANSWERS {
        return single.map(TypedMove::from);
    }
    match (single, whole_move::read(game, &typed)) {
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

fn view_of_speaker(game: &Game) -> View<'_> {
    game.view(Some(game.awaited().unwrap_or_else(|| game.view(None).turn())))
}

fn offered(view: View, position: usize) -> Decision {
    if view.question().is_some() {
        Decision::Answer(vec![position])
    } else {
        Decision::Move(position)
    }
}

/// The forms that completion and hints give, which must work whatever characters a label has.
fn exact_offer(view: View, line: &str) -> Option<Decision> {
    let offers = Offers::new(view);
    let labelled = offers.labelled(line, &[]).map(|position| offered(view, position));
    labelled.or_else(|| match view.question()? {
        Question { picks: Picks::One, .. } => None,
        _ if text::same(line, &Describer::new(view).typed(&Decision::DECLINE)) => {
            Some(Decision::DECLINE)
        }
        Question { picks: Picks::Offer, .. } if line.trim().is_empty() => Some(Decision::DECLINE),
        Question { picks: Picks::Offer, choices, .. } if choices.len() == 1 => {
            text::yes_or_no(line).map(|yes| if yes { offered(view, 0) } else { Decision::DECLINE })
        }
        Question { picks: Picks::Cards { .. }, .. } => offers.listed(line).map(Decision::Answer),
        Question { picks: Picks::Offer, .. } => None,
    })
}

/// The words that are left when those of `text.ask` are taken out.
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

fn one_decision(game: &mut Game, line: &str, typed: &[String]) -> Result<Decision, ParseError> {
    let view = view_of_speaker(game);
    let offers = Offers::new(view);
    if let Some(question) = view.question().filter(|question| question.picks != Picks::One)
        && typed.len() <= MAX_WORDS_OF_ANSWERS
    {
        let mut rest = typed;
        match offers.take_answer(question, &mut rest) {
            Some(picked) if offers.is_spent(rest) => return Ok(Decision::Answer(picked)),
            _ if typed.chunks(1).any(|word| offers.is_card_name(word)) => {
                return Err(not_understood(view, line, typed));
            }
            // A list that is partly understood mustn't be taken for one card.
            _ if question.picks != Picks::Offer
                && offers.take_one(&mut &*typed, Fit::Inner, &[]).is_some() =>
            {
                return Err(not_understood(view, line, typed));
            }
            _ => {}
        }
    }
    if typed.len() > MAX_WORDS {
        return Err(ParseError::NotUnderstood("That is too long to be a move.".to_owned()));
    }

    let fitting = offers.meant_by(typed);
    let is_whole = fitting.iter().any(|(_, fit)| *fit <= Fit::Close);
    let mut meanings: Vec<Decision> =
        fitting.iter().map(|(position, _)| offered(view, *position)).collect();
    if meanings.is_empty() || !is_whole && view.question().is_none() {
        meanings.extend(asks_meant(view, line).into_iter().map(Decision::Ask));
    }
    let describer = Describer::new(view);
    meanings.dedup_by_key(|decision| describer.typed(decision));
    let needs_target = !matches!(view.phase().rules.ask.who, Who::Everyone | Who::Nobody);
    match (&meanings[..], view.viewer()) {
        ([], _) => Err(not_understood(view, line, typed)),
        (&[Decision::Ask(Ask { target: None, value })], Some(asker)) if needs_target => {
            find_target(game, asker, value).map(Decision::Ask)
        }
        ([decision], _) => Ok(decision.clone()),
        _ => {
            let shown = meanings
                .iter()
                .take(MOST_MEANINGS)
                .map(|decision| quote(describer.typed(decision)));
            let more = (meanings.len() > MOST_MEANINGS).then(|| "another".to_owned());
            let question = format!("Do you mean {}?", text::or(shown.chain(more)));
            Err(ParseError::Incomplete(question, PartialAsk::Start(line.to_owned())))
        }
    }
}

/// With one possible target, the value is enough.
fn find_target(game: &mut Game, asker: Player, value: GroupId) -> Result<Ask, ParseError> {
    let players = game.view(None).setup().players;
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
            let view = game.view(Some(asker));
            let wanted = Describer::new(view).wanted(view.phase(), value);
            let names = text::or(possible.iter().map(|target| view.name(*target)));
            let question =
                format!("Whom do you ask for {}: {names}?", Theme::default().wanted(&wanted));
            Err(ParseError::Incomplete(question, PartialAsk::Value(wanted.typed)))
        }
    }
}
