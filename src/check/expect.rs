//! Comparing the end of a test with what it expects.

use std::collections::BTreeSet;

use super::test_layout::{copies_of, pile, player};
use crate::card::{Card, Deck};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::game::{Event, Game, Player, PlayerSet};
use crate::ruleset::{ByName, Expectation, Mention, Test};
use crate::script;
use crate::text::{self, quote};

/// How many of the last moves a failure shows.
const STEPS_SHOWN: usize = 12;

/// A test whose moves have been made, so far.
pub struct Played<'a> {
    pub test: &'a Test,
    /// Each move, with what came of it.
    pub steps: Vec<String>,
    /// Why the last move was refused, if it was.
    pub refusal: Option<String>,
}

/// One thing that was expected, beside what was found.
struct Comparison {
    what: String,
    expected: String,
    actual: String,
    place: Place,
}

pub fn expects_refusal(test: &Test) -> bool {
    test.expect.iter().any(|(expectation, _)| matches!(expectation, Expectation::Refused(true)))
}

impl Played<'_> {
    pub fn failure(&self, message: &str) -> Diagnostic {
        let failure = Diagnostic::new(
            Code::TestFailed,
            format!("the test {} failed: {message}", quote(&self.test.name)),
        );
        let recent = &self.steps[self.steps.len().saturating_sub(STEPS_SHOWN)..];
        if recent.is_empty() {
            failure
        } else {
            failure.note(format!("what happened:\n{}", recent.join("\n")))
        }
    }

    pub fn compare(&self, game: &Game) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for (expectation, place) in &self.test.expect {
            let comparisons = problems.ok_or_record(self.comparisons(game, expectation, place));
            for Comparison { what, expected, actual, place } in comparisons.into_iter().flatten() {
                if expected != actual {
                    let mut failure =
                        self.failure(&format!("{what}\nexpected: {expected}\n  actual: {actual}"));
                    if let Some(question) = game.view(game.awaited()).question() {
                        failure =
                            failure.note(format!("a question is still open: {}", question.text));
                    }
                    problems.push(
                        failure.at(&place).help("mend the rule, or else what the test expects"),
                    );
                }
            }
        }
        problems.into_result(())
    }

    fn comparisons(
        &self,
        game: &Game,
        expectation: &Expectation,
        place: &Place,
    ) -> Result<Vec<Comparison>, Diagnostic> {
        let view = game.view(None);
        let state = game.state();
        let name = |player: Player| view.name(player).to_owned();
        let deck = &view.setup().deck;
        let awaited = game.view(game.awaited());
        let find = |cards: &[Mention]| -> Result<Vec<Card>, Diagnostic> {
            cards.iter().map(|name| Ok(copies_of(deck, name)?[0])).collect()
        };
        let one = |what: &str, expected: &dyn ToString, actual: &dyn ToString| {
            Ok(vec![Comparison {
                what: what.to_owned(),
                expected: expected.to_string(),
                actual: actual.to_string(),
                place: place.clone(),
            }])
        };
        match expectation {
            Expectation::Turn(expected) => {
                let actual = if game.outcome().is_some() {
                    "nobody's: the game is over".to_owned()
                } else {
                    name(state.turn())
                };
                one("whose turn it is", &name(player(self.test, expected)?), &actual)
            }
            Expectation::Hands(hands) => self.each("hand", hands, |player, cards| {
                Ok((hand(deck, find(cards)?), hand(deck, state.hand(player).iter())))
            }),
            Expectation::Points(points) => self.each("points", points, |player, points| {
                Ok((points.to_string(), state.points(player).to_string()))
            }),
            Expectation::Books(books) => self.each("books", books, |player, books| {
                Ok((books.to_string(), state.books(player).count().to_string()))
            }),
            Expectation::Pond(size) => one("the cards in the pond", size, &state.pond_size()),
            Expectation::Piles(piles) => named(piles, "the pile", |name, cards| {
                let actual = state.pile(pile(view.setup(), name)?);
                let names = |cards: Vec<Card>| list(cards.iter().map(|card| deck.name(*card)));
                Ok((names(find(cards)?), names(actual.collect())))
            }),
            Expectation::Data(entries) => named(entries, "the data", |key, value| {
                let actual = script::data_as_param(&state.script, deck, &key.text);
                Ok((
                    value.to_string(),
                    actual.map_or("nothing".to_owned(), |value| value.to_string()),
                ))
            }),
            Expectation::Shown(lines) => named(lines, "the line", |label, value| {
                let actual = awaited.shown().get(label.text.as_str()).copied().unwrap_or_default();
                Ok((format!("\"{value}\""), format!("\"{}\"", text::printable(actual.trim()))))
            }),
            Expectation::Moves(labels) => {
                let expected: BTreeSet<&String> = labels.iter().map(|label| &label.text).collect();
                let actual: BTreeSet<&String> = awaited.moves().iter().collect();
                one("the moves on offer", &list(expected), &list(actual))
            }
            Expectation::Deal(deal) => one("which deal it is", deal, &state.deal()),
            Expectation::Phase(phase) => {
                one("the phase", &text::fold(phase), &text::fold(&view.phase().name))
            }
            Expectation::Over(over) => {
                one("whether the game is over", over, &game.outcome().is_some())
            }
            Expectation::Winners(players) => {
                let list = |winners: PlayerSet| list(winners.iter().map(name));
                let expected =
                    players.iter().map(|name| player(self.test, name)).collect::<Result<_, _>>()?;
                let actual =
                    game.outcome().map_or("none yet: the game isn't over".to_owned(), |outcome| {
                        list(outcome.winners())
                    });
                one("the winners", &list(expected), &actual)
            }
            Expectation::Said(lines) => {
                Ok(lines.iter().filter_map(|line| unsaid(game, line)).collect())
            }
            Expectation::Refused(refused) => {
                one("whether the last move is refused", refused, &self.refusal.is_some())
            }
        }
    }

    fn each<T>(
        &self,
        what: &str,
        expected: &ByName<T>,
        sides: impl Fn(Player, &T) -> Sides,
    ) -> Result<Vec<Comparison>, Diagnostic> {
        let sides = |name: &Mention, value: &T| sides(player(self.test, name)?, value);
        compare_each(expected, |name| format!("{name}'s {what}"), sides)
    }
}

/// What was expected, and what was found.
type Sides = Result<(String, String), Diagnostic>;

fn named<T>(
    expected: &ByName<T>,
    kind: &str,
    sides: impl Fn(&Mention, &T) -> Sides,
) -> Result<Vec<Comparison>, Diagnostic> {
    compare_each(expected, |name| format!("{kind} {}", quote(name)), sides)
}

fn compare_each<T>(
    expected: &ByName<T>,
    what: impl Fn(&str) -> String,
    sides: impl Fn(&Mention, &T) -> Sides,
) -> Result<Vec<Comparison>, Diagnostic> {
    let compare = |(name, value): &(Mention, T)| {
        let (expected, actual) = sides(name, value)?;
        Ok(Comparison { what: what(&name.text), expected, actual, place: name.place.clone() })
    };
    expected.iter().map(compare).collect()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

/// In an order that doesn't depend on which copy of a card is held.
fn hand(deck: &Deck, cards: impl IntoIterator<Item = Card>) -> String {
    let mut names: Vec<String> =
        cards.into_iter().map(|card| deck.name(card).to_string()).collect();
    names.sort_by_cached_key(|name| deck.named(name).first().copied());
    list(names)
}

fn unsaid(game: &Game, line: &Mention) -> Option<Comparison> {
    let said = game.events().iter().filter_map(|event| match event {
        Event::Said { text, .. } => Some(text),
        _ => None,
    });
    if said.clone().any(|said| text::fold(said).contains(&text::fold(&line.text))) {
        return None;
    }
    let actual = text::some_of(said.map(|said| format!("\"{said}\"")), 5);
    Some(Comparison {
        what: "what a script said".to_owned(),
        expected: format!("\"{}\"", line.text),
        actual: if actual.is_empty() { "nothing".to_owned() } else { actual },
        place: line.place.clone(),
    })
}
