//! Comparing the end of a test with what it expects.

use crate::card::{Card, Deck};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::game::{Event, Game, Player, PlayerSet};
use crate::ruleset::{ByPlayer, Expectation, Mention, Test};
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

pub fn copies_of<'a>(deck: &'a Deck, name: &Mention) -> Result<&'a [Card], Diagnostic> {
    match deck.named(&name.text) {
        [] => {
            let known = deck.cards().map(|card| deck.name(card).to_string());
            Err(Diagnostic::new(
                Code::BadTest,
                format!("the deck has no card {}", quote(&name.text)),
            )
            .at(&name.place)
            .help(text::suggest(&name.text, "cards", known)))
        }
        copies => Ok(copies),
    }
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
            let comparisons = problems.keep(self.comparisons(game, expectation, place));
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
        problems.or_ok(())
    }

    fn comparisons(
        &self,
        game: &Game,
        expectation: &Expectation,
        place: &Place,
    ) -> Result<Vec<Comparison>, Diagnostic> {
        let (view, state) = (game.view(None), game.state());
        let name = |player: Player| view.name(player).to_owned();
        let one = |what: &str, expected: &dyn ToString, actual: &dyn ToString| {
            let (expected, actual) = (expected.to_string(), actual.to_string());
            Ok(vec![Comparison { what: what.to_owned(), expected, actual, place: place.clone() }])
        };
        match expectation {
            Expectation::Turn(player) => {
                let actual = if game.outcome().is_some() {
                    "nobody's: the game is over".to_owned()
                } else {
                    name(state.turn())
                };
                one("whose turn it is", &name(self.player(player)?), &actual)
            }
            Expectation::Hands(hands) => self.each("hand", hands, |player, cards| {
                let deck = &view.setup().deck;
                let expected = cards
                    .iter()
                    .map(|name| Ok(copies_of(deck, name)?[0]))
                    .collect::<Result<Vec<_>, Diagnostic>>()?;
                Ok((hand(deck, expected), hand(deck, state.hand(player).iter())))
            }),
            Expectation::Points(points) => self.each("points", points, |player, points| {
                Ok((points.to_string(), state.points(player).to_string()))
            }),
            Expectation::Books(books) => self.each("books", books, |player, books| {
                Ok((books.to_string(), state.books(player).count().to_string()))
            }),
            Expectation::Pond(size) => one("the cards in the pond", size, &state.pond_size()),
            Expectation::Phase(phase) => {
                one("the phase", &text::fold(phase), &text::fold(&view.phase().name))
            }
            Expectation::Over(over) => {
                one("whether the game is over", over, &game.outcome().is_some())
            }
            Expectation::Winners(players) => {
                let list = |winners: PlayerSet| {
                    format!("[{}]", winners.iter().map(name).collect::<Vec<_>>().join(", "))
                };
                let expected =
                    players.iter().map(|player| self.player(player)).collect::<Result<_, _>>()?;
                let actual = game
                    .outcome()
                    .map_or("none yet: the game isn't over".to_owned(), |it| list(it.winners()));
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
        expected: &ByPlayer<T>,
        sides: impl Fn(Player, &T) -> Result<(String, String), Diagnostic>,
    ) -> Result<Vec<Comparison>, Diagnostic> {
        let compare = |(name, value): &(Mention, T)| {
            let (expected, actual) = sides(self.player(name)?, value)?;
            Ok(Comparison {
                what: format!("{}'s {what}", name.text),
                expected,
                actual,
                place: name.place.clone(),
            })
        };
        expected.iter().map(compare).collect()
    }

    fn player(&self, name: &Mention) -> Result<Player, Diagnostic> {
        let names = || self.test.hands.iter().map(|(player, _)| player.text.as_str());
        names().position(|known| text::same(known, &name.text)).map(Player::new).ok_or_else(|| {
            Diagnostic::new(Code::BadTest, format!("this test has no player {}", quote(&name.text)))
                .at(&name.place)
                .help(text::suggest(&name.text, "players", names()))
        })
    }
}

/// In an order that doesn't depend on which copy of a card is held.
fn hand(deck: &Deck, cards: impl IntoIterator<Item = Card>) -> String {
    let mut names: Vec<String> =
        cards.into_iter().map(|card| deck.name(card).to_string()).collect();
    names.sort_by_cached_key(|name| deck.named(name).first().copied());
    format!("[{}]", names.join(", "))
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
