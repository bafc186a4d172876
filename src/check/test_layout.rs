//! The players, cards and piles that a test names, and the table that it starts from.

use crate::card::{Card, CardSet, Deck};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Deal, Layout, PileId, Player, Seed, Setup};
use crate::ruleset::{Mention, Test};
use crate::text::{self, quote};

/// What a test's scripts draw at random comes from this.
const SEED: Seed = Seed(1);

pub fn deal(test: &Test, setup: &Setup) -> Result<Deal, Problems> {
    let mut stock =
        Stock { deck: &setup.deck, used: CardSet::default(), problems: Problems::default() };
    let mut problems = Problems::default();
    let mut layout = Layout {
        hands: test.hands.iter().map(|(_, cards)| stock.take(cards)).collect(),
        data: test.data.iter().map(|(key, value)| (key.text.clone(), value.clone())).collect(),
        rolls: test.random.clone(),
        ..Layout::default()
    };
    let pond = stock.take(&test.pond);
    for (name, books) in &test.books {
        let Some(player) = problems.ok_or_record(player(test, name)) else { continue };
        for cards in books {
            layout.books.push((player, stock.take(cards)));
        }
    }
    for (name, cards) in &test.piles {
        let Some(pile) = problems.ok_or_record(pile(setup, name)) else { continue };
        layout.piles.push((pile, stock.take(cards)));
    }
    for (name, points) in &test.points {
        let Some(player) = problems.ok_or_record(player(test, name)) else { continue };
        layout.points.push((player, *points));
    }
    problems.extend(stock.problems);
    // The last player deals, so that the first one starts.
    let dealer = Player::new(setup.players - 1);
    problems.into_result(Deal { seed: SEED, dealer, pile: pond, layout: Some(Box::new(layout)) })
}

/// The cards that the test hasn't put anywhere yet.
struct Stock<'a> {
    deck: &'a Deck,
    used: CardSet,
    problems: Problems,
}

impl Stock<'_> {
    /// Takes a card for each name. Where there is none to take, a problem is noted.
    fn take(&mut self, names: &[Mention]) -> Vec<Card> {
        let mut cards = Vec::new();
        for name in names {
            match self.unused_copy(name) {
                Ok(card) => {
                    self.used.insert(card);
                    cards.push(card);
                }
                Err(problem) => self.problems.push(problem),
            }
        }
        cards
    }

    fn unused_copy(&self, name: &Mention) -> Result<Card, Diagnostic> {
        let copies = copies_of(self.deck, name)?;
        if let Some(card) = copies.iter().find(|card| !self.used.contains(**card)) {
            return Ok(*card);
        }
        let message = format!(
            "{} is used more often than the deck has it, which is {}",
            quote(&name.text),
            copies.len()
        );
        Err(Diagnostic::new(Code::BadTest, message).at(&name.place).help("use another card here"))
    }
}

pub fn copies_of<'a>(deck: &'a Deck, name: &Mention) -> Result<&'a [Card], Diagnostic> {
    let known = deck.cards().map(|card| deck.name(card).to_string());
    match deck.named(&name.text) {
        [] => Err(unknown_name("the deck", "card", name, known)),
        copies => Ok(copies),
    }
}

pub fn player(test: &Test, name: &Mention) -> Result<Player, Diagnostic> {
    let names = || test.hands.iter().map(|(player, _)| player.text.as_str());
    let seat = names().position(|known| text::same(known, &name.text));
    seat.map(Player::new).ok_or_else(|| unknown_name("this test", "player", name, names()))
}

pub fn pile(setup: &Setup, name: &Mention) -> Result<PileId, Diagnostic> {
    let known = setup.piles().map(|pile| setup.pile_name(pile));
    setup.find_pile(&name.text).ok_or_else(|| unknown_name("this game", "pile", name, known))
}

fn unknown_name(
    owner: &str,
    kind: &str,
    name: &Mention,
    known: impl Iterator<Item = impl AsRef<str>>,
) -> Diagnostic {
    Diagnostic::new(Code::BadTest, format!("{owner} has no {kind} {}", quote(&name.text)))
        .at(&name.place)
        .help(text::suggest(&name.text, &format!("{kind}s"), known))
}
