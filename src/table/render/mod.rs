//! The text of each part of the screen, made from a `Voice`. Nothing here prints.

mod hand;

use std::collections::BTreeSet;

pub use hand::hand;

use crate::card::Card;
use crate::game::{Bookmark, Decision, Event, Player};
use crate::phrase::{self, Voice, typed_value};
use crate::record::RecordedGame;
use crate::rules::MustHold;
use crate::text::{self, count, quote};
use hand::flow;

/// With more things to ask for than this, none is listed.
const MOST_LISTED: usize = 16;

pub fn introduction(recorded: &RecordedGame, voice: Voice) -> String {
    let (save, ruleset) = (recorded.save(), &recorded.ruleset);
    let deals = voice.does(save.dealer, "deal");
    if save.hand > 1 {
        return format!("\n{}, hand {}. {deals}.", voice.look.bold(&ruleset.title()), save.hand);
    }
    let (heading, players) =
        (phrase::heading(ruleset, voice.look), count(save.seats.len(), "player"));
    // The seed gives away every hand.
    let is_secret = recorded.is_shared() && recorded.game.outcome().is_none();
    let seed = if is_secret { String::new() } else { format!(", seed {}", save.seed) };
    format!("{heading}\n{players}{seed}. {deals}.")
}

/// An example of an ask that is legal now, in its short form and as a sentence.
pub fn how_to_ask(voice: Voice, legal: &[Decision]) -> String {
    let view = voice.view;
    let Some(Decision::Ask(ask)) = legal.first() else {
        return "On your turn, type an ask, as in `ask PLAYER WHAT`, or a move on offer."
            .to_owned();
    };
    let brief = format!("To ask, type {}", quote(voice.typed(&Decision::Ask(*ask))));
    let whom = ask.target.map_or("Everyone", |target| view.name(target));
    let wanted = Voice::plain(view).value(view.phase(), ask.value);
    let any = if view.phase().asks[ask.value].cards.len() > 2 { "any " } else { "" };
    let both = format!("{brief}, or `{whom}, do you have {any}{wanted}?`");
    if text::width(&both) <= crate::terminal::USUAL_WIDTH { both } else { format!("{brief}.") }
}

pub fn first_steps(voice: Voice, legal: &[Decision]) -> String {
    let more = "Tab completes. Stuck? Type `hint`, `rules` or `help`.";
    format!("{}\n{more}", how_to_ask(voice, legal))
}

/// Everyone's cards, books and points, and the pond.
pub fn standings(voice: Voice, width: usize) -> String {
    let view = voice.view;
    let books = |player| view.books(player).count();
    let has_points = view.players().any(|it| usize::try_from(view.points(it)) != Ok(books(it)));
    let cells = |player: Player| {
        let you = if voice.is_you(player) { " (you)" } else { "" };
        let mut cells = vec![
            format!("{:>3} {}{you}", player.index() + 1, view.name(player)),
            format!("{:>8}", in_columns(&count(view.hand_size(player), "card"))),
            in_columns(&voice.books(books(player))),
        ];
        cells.extend(has_points.then(|| in_columns(&count(view.points(player), "point"))));
        cells
    };
    let rows: Vec<Vec<String>> = view.players().map(cells).collect();
    let widest = |column: usize| rows.iter().map(|row| text::width(&row[column])).max();
    let line = |(player, row): (Player, &Vec<String>)| {
        let padded =
            row.iter().enumerate().map(|(at, cell)| text::pad(cell, widest(at).unwrap_or(0) + 2));
        let face_up: Vec<String> = view.books(player).flatten().map(|it| voice.book(it)).collect();
        let items = text::separated(face_up, ";");
        flow(&padded.collect::<String>(), [items], width).trim_end().to_owned()
    };
    let mut lines: Vec<String> = view.players().zip(&rows).map(line).collect();
    if view.pond_size() > 0 || view.setup().cards_dealt() < view.setup().deck.len() {
        let cards = match view.pond_size() {
            0 => "empty".to_owned(),
            cards => count(cards, "card"),
        };
        let pond = format!("    {}: {cards}", text::capitalize(&voice.words().pond));
        lines.push(text::wrap(&pond, width, "    "));
    }
    lines.join("\n")
}

/// "7 cards" with its number right-aligned, as beneath "12 cards".
fn in_columns(counted: &str) -> String {
    let (number, noun) = counted.split_once(' ').unwrap_or((counted, ""));
    format!("{number:>2} {noun:5}")
}

/// What the viewer may do that the hand alone doesn't show.
pub fn offers(voice: Voice, legal: &[Decision]) -> Vec<String> {
    let (view, phase) = (voice.view, voice.view.phase());
    if let Some(question) = view.question() {
        let choices = question.choices.iter().map(|choice| voice.choice(choice));
        let answers = match question.choices.len() {
            1 => format!("Press Enter for {}", text::or(choices)),
            _ => text::or(choices),
        };
        return vec![format!("{} ({answers})", voice.look.bold(&question.text))];
    }
    let asks = legal.iter().filter_map(|decision| match decision {
        Decision::Ask(ask) => Some(ask.value),
        _ => None,
    });
    let values: BTreeSet<_> = asks.collect();
    let mut lines = Vec::new();
    if phase.rules.ask.must_hold == MustHold::Nothing && (1..=MOST_LISTED).contains(&values.len()) {
        let values = values.iter().map(|value| typed_value(phase, *value));
        lines.push(format!("You may ask for {}.", text::or(values)));
    }
    if !view.moves().is_empty() {
        let also = if values.is_empty() { "You can't ask, but may" } else { "You may also" };
        lines.push(format!("{also} type {}.", text::or(view.moves().iter().map(quote))));
    }
    lines
}

/// The books that each player has shown in this game, wherever they are now.
pub fn books_laid(voice: Voice) -> Vec<String> {
    let (phase, asked_as) = (voice.view.phase(), |card: &Card| voice.view.phase().asks.of(*card));
    let name = |cards: &[Card]| match cards.first().and_then(asked_as) {
        Some(value) if cards.iter().all(|card| asked_as(card) == Some(value)) => {
            voice.value(phase, value)
        }
        _ => voice.book(cards),
    };
    let of = |player: Player| {
        let laid = voice.view.events_since(Bookmark::default()).filter_map(|event| match event {
            Event::Laid { player: owner, cards, .. } if *owner == player => Some(name(cards)),
            _ => None,
        });
        let books: Vec<String> = laid.collect();
        let whom = text::capitalize(voice.whom(player));
        (!books.is_empty()).then(|| format!("{whom} laid {}.", books.join("; ")))
    };
    voice.view.players().filter_map(of).collect()
}

pub fn hands_won(recorded: &RecordedGame, voice: Voice) -> String {
    let seats = voice.view.players().zip(recorded.tally());
    let scores: Vec<_> =
        seats.map(|(at, seat)| format!("{} {}", voice.whom(at), seat.hands_won)).collect();
    format!("Hands won: {}.", scores.join(", "))
}
