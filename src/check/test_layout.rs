//! The players, cards and piles that a test names, and the table that it starts from.

use crate::card::{Card, CardSet, Deck};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Deal, Layout, PileId, Player, Seed, Setup};
use crate::ruleset::{Mention, Test};
use crate::text::{self, quote};

/// What a test's scripts draw at random comes from this.
const SEED: Seed = Seed(1);

pub fn deal(test: &Test, setup: &Setup) -> Result<Deal, Problems> {
    let mut unused =
        Unused { deck: &setup.deck, used: CardSet::default(), problems: Problems::default() };
    let mut problems = Problems::default();
    let mut layout = Layout {
        hands: test.hands.iter().map(|(_, cards)| unused.take(cards)).collect(),
        data: test.data.iter().map(|(key, value)| (key.text.clone(), value.clone())).collect(),
        rolls: test.random.clone(),
        ..Layout::default()
    };
    let pond = unused.take(&test.pond);
    for (name, books) in &test.books {
        let Some(player) = problems.keep(player(test, name)) else { continue };
        layout.books.extend(books.iter().map(|cards| (player, unused.take(cards))));
    }
    for (name, cards) in &test.piles {
        layout.piles.extend(problems.keep(pile(setup, name)).map(|it| (it, unused.take(cards))));
    }
    for (name, points) in &test.points {
        layout.points.extend(problems.keep(player(test, name)).map(|player| (player, *points)));
    }
    problems.extend(unused.problems);
    let dealer = Player::new(setup.players - 1);
    problems.or_ok(Deal { seed: SEED, dealer, pile: pond, layout: Some(Box::new(layout)) })
}

/// The cards that the test hasn't put anywhere yet.
struct Unused<'a> {
    deck: &'a Deck,
    used: CardSet,
    problems: Problems,
}

impl Unused<'_> {
    fn take(&mut self, names: &[Mention]) -> Vec<Card> {
        let take = |name| {
            let card = self.find(name);
            self.problems.keep(card).inspect(|card| self.used.insert(*card))
        };
        names.iter().filter_map(take).collect()
    }

    fn find(&self, name: &Mention) -> Result<Card, Diagnostic> {
        let copies = copies_of(self.deck, name)?;
        copies.iter().copied().find(|card| !self.used.contains(*card)).ok_or_else(|| {
            let message = format!(
                "{} is used more often than the deck has it, which is {}",
                quote(&name.text),
                copies.len()
            );
            Diagnostic::new(Code::BadTest, message).at(&name.place).help("use another card here")
        })
    }
}

pub fn copies_of<'a>(deck: &'a Deck, name: &Mention) -> Result<&'a [Card], Diagnostic> {
    let known = deck.cards().map(|card| deck.name(card).to_string());
    match deck.named(&name.text) {
        [] => Err(lacking("the deck", "card", name, known)),
        copies => Ok(copies),
    }
}

pub fn player(test: &Test, name: &Mention) -> Result<Player, Diagnostic> {
    let names = || test.hands.iter().map(|(player, _)| player.text.as_str());
    let seat = names().position(|known| text::same(known, &name.text));
    seat.map(Player::new).ok_or_else(|| lacking("this test", "player", name, names()))
}

pub fn pile(setup: &Setup, name: &Mention) -> Result<PileId, Diagnostic> {
    let known = setup.piles().map(|pile| setup.pile_name(pile));
    setup.find_pile(&name.text).ok_or_else(|| lacking("this game", "pile", name, known))
}

fn lacking(
    owner: &str,
    kind: &str,
    name: &Mention,
    known: impl Iterator<Item = impl AsRef<str>>,
) -> Diagnostic {
    Diagnostic::new(Code::BadTest, format!("{owner} has no {kind} {}", quote(&name.text)))
        .at(&name.place)
        .help(text::suggest(&name.text, &format!("{kind}s"), known))
}
