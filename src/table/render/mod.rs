//! The text of each part of the screen, made from a `Narrator`. Nothing here prints.

mod drawn_hand;
mod hand;
mod standings;
pub mod tile;

use std::collections::BTreeSet;

pub use hand::{hand, open_hand, open_hands};
pub use standings::{details, standings};

use crate::card::Card;
use crate::game::{Decision, Event, EventIndex, Picks, Player, Question};
use crate::record::RecordedGame;
use crate::rules::{AfterHit, MustHold};
use crate::text::{self, count, quote};
use crate::wording::{self, Narrator, typed_value};

/// With more things to ask for than this, none is listed.
const MOST_LISTED: usize = 16;

pub fn introduction(recorded: &RecordedGame, narrator: Narrator) -> String {
    let (save, ruleset) = (recorded.save(), &recorded.ruleset);
    let deals = narrator.subject_verb(save.dealer, "deal");
    if save.hand > 1 {
        let (title, hand) = (narrator.theme.bold(&ruleset.title()), narrator.hand_or_match());
        return format!("\n{title}, {hand} {}. {deals}.", save.hand);
    }
    let (heading, players) =
        (wording::heading(ruleset, narrator.theme), count(save.seats.len(), "player"));
    // The seed gives away every hand.
    let is_secret = recorded.is_shared() && recorded.game.outcome().is_none();
    let seed = if is_secret { String::new() } else { format!(", seed {}", save.seed) };
    format!("{heading}\n{players}{seed}. {deals}.")
}

/// Why a game is over before any person has had a decision.
pub fn why_no_move(narrator: Narrator) -> String {
    let (view, book) = (narrator.view, &narrator.words().book);
    if view.decisions() > 0 {
        let goes_again =
            narrator.has_asks() && view.phase().rules.turn.after_hit == AfterHit::Again;
        let why = if goes_again { ", since whoever gets a card asks again" } else { "" };
        return format!(
            "This {} ended before your turn came. The bots played it out{why}.",
            narrator.hand_or_match()
        );
    }
    let mut emptied = view.players().filter(|player| view.hand_size(*player) == 0).peekable();
    let why = match emptied.peek().copied() {
        Some(_) if emptied.count() == view.setup().players => {
            format!("every card made a {book} as it was dealt")
        }
        Some(player) if view.phase().ends_on_empty_hand => {
            format!("{} had no cards left after the deal, which ends play", narrator.whom(player))
        }
        _ if view.has_scripts() => "the house rule ended it, or left nobody a move".to_owned(),
        _ => "the deal left nobody anything to ask for".to_owned(),
    };
    format!("This {} ended before anyone could move: {why}.", narrator.hand_or_match())
}

/// An example of an ask that is legal now, in its short form and as a sentence.
pub fn how_to_move(narrator: Narrator, legal: &[Decision]) -> String {
    let view = narrator.view;
    if !narrator.has_asks() {
        return "Type a move on offer. Its answers may follow on the same line.".to_owned();
    }
    let Some(Decision::Ask(ask)) = legal.first() else {
        return "On your turn, type an ask, as in `ask PLAYER WHAT`, or a move on offer."
            .to_owned();
    };
    let brief = format!("To ask, type {}", quote(narrator.typed(&Decision::Ask(*ask))));
    let whom = ask.target.map_or("Everyone", |target| view.name(target));
    let wanted = Narrator::plain(view).value(view.phase(), ask.value);
    let any = if view.phase().asks[ask.value].cards.len() > 2 { "any " } else { "" };
    let spoken = match &narrator.words().ask {
        Some(template) => template.fill(whom, &typed_value(view.phase(), ask.value)),
        None => format!("{whom}, do you have {any}{wanted}?"),
    };
    let both = format!("{brief}, or `{spoken}`");
    if text::width(&both) <= crate::terminal::USUAL_WIDTH { both } else { format!("{brief}.") }
}

pub fn first_steps(narrator: Narrator, legal: &[Decision], has_tab: bool) -> String {
    let tab = if has_tab { "Tab completes. " } else { "" };
    format!("{}\n{tab}Stuck? Type `hint`, `rules` or `help`.", how_to_move(narrator, legal))
}

/// What the viewer may do that the hand alone doesn't show.
pub fn offers(narrator: Narrator, legal: &[Decision]) -> Vec<String> {
    let (view, phase) = (narrator.view, narrator.view.phase());
    if let Some(question) = view.question() {
        return vec![format!(
            "{} ({})",
            narrator.theme.bold(&question.text),
            answers(narrator, question)
        )];
    }
    let asks = legal.iter().filter_map(|decision| match decision {
        Decision::Ask(ask) => Some(ask.value),
        _ => None,
    });
    let values: BTreeSet<_> = asks.collect();
    let mut lines = Vec::new();
    if phase.rules.ask.must_hold == MustHold::Nothing && (1..=MOST_LISTED).contains(&values.len()) {
        let values = values.iter().map(|value| typed_value(phase, *value)).collect();
        let values = narrator.arranged(values, |_, value: &String| value.clone());
        lines.push(format!("You may ask for {}.", text::or(values)));
    }
    if !view.moves().is_empty() {
        let also = match (narrator.has_asks(), values.is_empty()) {
            (false, _) => "You may",
            (true, true) => "You can't ask, but may",
            (true, false) => "You may also",
        };
        lines.push(format!("{also} type {}.", text::or(view.moves().iter().map(quote))));
    }
    lines
}

/// What may be typed in answer to a question.
fn answers(narrator: Narrator, question: &Question) -> String {
    let (choices, decline) =
        (narrator.choices(question), quote(narrator.typed(&Decision::DECLINE)));
    match question.picks {
        Picks::One if choices.len() == 1 => format!("Press Enter for {}", choices[0]),
        Picks::One => text::or(choices),
        Picks::Offer => format!("{}; Enter or {decline} declines", text::or(choices)),
        Picks::Cards { max: 0, .. } => "Press Enter for none".to_owned(),
        Picks::Cards { min, .. } => {
            let none = if min == 0 { format!("; or {decline}") } else { String::new() };
            format!(
                "{}, on one line, from {}{none}",
                wording::how_many(question.picks),
                text::and(choices)
            )
        }
    }
}

/// The books that each player has shown in this game, wherever they are now.
pub fn books_laid(narrator: Narrator) -> Vec<String> {
    let (phase, asked_as) =
        (narrator.view.phase(), |card: &Card| narrator.view.phase().asks.of(*card));
    let name = |cards: &[Card]| match cards.first().and_then(asked_as) {
        Some(value) if cards.iter().all(|card| asked_as(card) == Some(value)) => {
            narrator.value(phase, value)
        }
        _ => narrator.book(cards),
    };
    let of = |player: Player| {
        let laid =
            narrator.view.events_since(EventIndex::default()).filter_map(|event| match event {
                Event::Laid { player: owner, cards, .. } if *owner == player => Some(name(cards)),
                _ => None,
            });
        let books: Vec<String> = laid.collect();
        let whom = text::capitalize(narrator.whom(player));
        (!books.is_empty()).then(|| format!("{whom} laid {}.", books.join("; ")))
    };
    narrator.view.players().filter_map(of).collect()
}

pub fn hands_won(recorded: &RecordedGame, narrator: Narrator) -> String {
    let seats = narrator.view.players().zip(recorded.tally());
    let scores: Vec<_> =
        seats.map(|(at, seat)| format!("{} {}", narrator.whom(at), seat.hands_won)).collect();
    let hands = if narrator.view.setup().match_end.is_match() { "Matches" } else { "Hands" };
    format!("{hands} won: {}.", scores.join(", "))
}
