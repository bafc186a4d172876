//! Making a ruleset ready for a table of some size.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Ruleset;
use crate::card::Deck;
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Problems};
use crate::game::{Echo, Engine, HandSize, Hook, Hooks, Setup};
use crate::rules::{DealRule, Ending, Key};
use crate::script::{Interpreter, ScriptHooks, prepare};
use crate::text::count;

impl Ruleset {
    /// The table sizes that the keys allow, though the larger may not all be dealt.
    pub fn player_range(&self) -> RangeInclusive<usize> {
        self.rules.players.min..=self.rules.players.max
    }

    /// Whether the ruleset itself says that this many can play, rather than inheriting it.
    pub fn promises(&self, players: usize) -> Option<Key> {
        let (range, stated) = (self.rules.players, |key| self.merged.stated.contains(&key));
        let is_listed = matches!(&self.rules.deal, DealRule::ByTableSize(sizes) if sizes.contains_key(&players));
        [
            (Key::PlayersMin, players == range.min),
            (Key::PlayersDefault, players == range.default && stated(Key::PlayersDefault)),
            (Key::PlayersMax, stated(Key::PlayersMax)),
            (Key::DealCards, is_listed && stated(Key::DealCards)),
        ]
        .into_iter()
        .find_map(|(key, applies)| applies.then_some(key))
    }

    pub(super) fn check_player_range(&self) -> Result<(), Diagnostic> {
        let (range, place) = (self.rules.players, |key| self.rules.place(key));
        let clash = |message: String, key, other, label| {
            Err(Diagnostic::new(Code::TableSize, message)
                .at(place(key))
                .and(place(other), label)
                .help("`players.min`, `players.default` and `players.max` must be in that order"))
        };
        if range.min > range.max {
            let message =
                format!("`players.min` is {}, but `players.max` is {}", range.min, range.max);
            return clash(message, Key::PlayersMin, Key::PlayersMax, "the most players");
        }
        if self.merged.stated.contains(&Key::PlayersDefault)
            && !self.player_range().contains(&range.default)
        {
            let message = format!(
                "the default of {} players is not within {} to {}",
                range.default, range.min, range.max
            );
            let bound = if range.default < range.min { Key::PlayersMin } else { Key::PlayersMax };
            return clash(message, Key::PlayersDefault, bound, "the limit");
        }
        Ok(())
    }

    pub fn interpreter(&self, echo: Echo) -> Result<Interpreter, Problems> {
        Interpreter::new(&self.scripts, &self.rules, echo)
    }

    /// The table sizes that can be dealt.
    pub fn table_sizes(&self) -> Vec<usize> {
        let Ok(scripts) = self.interpreter(Echo::Off) else { return Vec::new() };
        let mut sizes = Vec::new();
        for players in self.player_range() {
            match self.setup(&scripts, players) {
                Ok(_) => sizes.push(players),
                // A script that fails or runs away would only do so again.
                Err(problems) if problems.iter().any(|it| it.code != Code::CannotDeal) => break,
                Err(_) => {}
            }
        }
        sizes
    }

    /// The size to play at when none is asked for, with a seat for at least `people`.
    pub fn default_players(&self, people: usize) -> usize {
        let range = self.rules.players;
        let wanted = range.default.min(range.max).max(range.min).max(people);
        let sizes = self.table_sizes().into_iter().filter(|size| *size >= people);
        let nearest = sizes.min_by_key(|size| size.abs_diff(wanted));
        nearest.filter(|_| self.promises(wanted) != Some(Key::PlayersDefault)).unwrap_or(wanted)
    }

    /// Builds the deck and the masks, whether or not the cards can be dealt.
    pub fn setup_undealt(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        let (deck, hand_size) = self.cards_for(scripts, players)?;
        Setup::new(&self.rules, players, deck, hand_size)
    }

    pub fn setup(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        let (deck, hand_size) = self.cards_for(scripts, players)?;
        let mut problems = Problems::default();
        problems.keep(self.check_deal(scripts, players, deck.len(), hand_size));
        let setup = problems.keep(Setup::new(&self.rules, players, deck, hand_size));
        setup.filter(|_| problems.is_empty()).ok_or(problems)
    }

    fn cards_for(
        &self,
        scripts: &Interpreter,
        players: usize,
    ) -> Result<(Deck, HandSize), Problems> {
        let faces = prepare::deck(scripts, players, self.rules.faces()?)?;
        let deck = Deck::new(faces).map_err(|problem| {
            problem
                .and(&scripts.place_of(Hook::Deck), "")
                .and(self.rules.place(Key::DeckCards), "the cards")
        })?;
        let mut hand_size = self.hand_size(players)?;
        let largest = hand_size.largest(deck.len(), players);
        let scripted = prepare::deal_size(scripts, players, largest)?;
        if scripted != largest {
            hand_size = HandSize::Each(scripted);
        }
        Ok((deck, hand_size))
    }

    fn hand_size(&self, players: usize) -> Result<HandSize, Diagnostic> {
        match &self.rules.deal {
            DealRule::All => Ok(HandSize::All),
            DealRule::Each(cards) => Ok(HandSize::Each(*cards)),
            DealRule::ByTableSize(sizes) => match sizes.range(..=players).next_back() {
                Some((_, cards)) => Ok(HandSize::Each(*cards)),
                None => Err(Diagnostic::new(
                    Code::CannotDeal,
                    format!("no deal is given for {players} players"),
                )
                .at(self.rules.place(Key::DealCards))
                .help(format!("add an entry `{players} = ...`, or raise `players.min`"))),
            },
        }
    }

    fn check_deal(
        &self,
        scripts: &Interpreter,
        players: usize,
        cards: usize,
        hand_size: HandSize,
    ) -> Result<(), Diagnostic> {
        let (dealt, main) = (hand_size.total(cards, players), &self.rules.main);
        let sum = match hand_size {
            HandSize::Each(each) => {
                format!("{players} players × {} is {dealt}", count(each, "card"))
            }
            HandSize::All => format!("all the cards are dealt to {players} players"),
        };
        let sum = format!("{sum}; the deck has {cards}");
        let (message, also) = if dealt > cards || hand_size == HandSize::All && cards < players {
            (sum, None)
        } else if dealt == cards && main.end.when.contains(&Ending::PondEmpty) {
            let pond = &main.words.pond;
            let message = format!("{sum}, which leaves no {pond}, and play ends when it is empty");
            (message, self.rules.place(Key::EndWhen))
        } else {
            return Ok(());
        };
        let promise = self.promises(players).and_then(|key| self.rules.place(key));
        Err(Diagnostic::new(Code::CannotDeal, message)
            .at(promise.filter(|place| !place.is_embedded()))
            .and(
                scripts.place_of(Hook::DealSize).as_ref().or(self.rules.place(Key::DealCards)),
                "the deal",
            )
            .and(also, "the ending")
            .and(self.stated_deck_place(), "the deck")
            .help("deal fewer cards, use a larger deck, or seat fewer players"))
    }

    /// Where the user's own files last changed the size of the deck, if they did.
    fn stated_deck_place(&self) -> Option<&Place> {
        let places =
            [Key::DeckRemove, Key::DeckCopies, Key::DeckCards].map(|key| self.rules.place(key));
        places.into_iter().flatten().find(|place| !place.is_embedded())
    }

    /// Binds a setup and the scripts into what games are played from.
    pub fn bind(&self, scripts: Interpreter, setup: Setup, names: &[String]) -> Rc<Engine> {
        let (setup, names) = (Rc::new(setup), Rc::from(names));
        let hooks = (!self.scripts.is_empty())
            .then(|| Box::new(ScriptHooks::new(scripts, &setup, &names)) as Box<dyn Hooks>);
        Engine::new(setup, names, hooks)
    }

    /// The engine for these players, one name each.
    pub fn engine(&self, names: &[String], echo: Echo) -> Result<Rc<Engine>, Problems> {
        let players = names.len();
        self.check_seats(players)?;
        let scripts = self.interpreter(echo)?;
        let setup = self.setup(&scripts, players)?;
        Ok(self.bind(scripts, setup, names))
    }

    pub fn check_seats(&self, players: usize) -> Result<(), Diagnostic> {
        let range = self.player_range();
        if range.contains(&players) {
            return Ok(());
        }
        let sizes = self.table_sizes();
        let seats = describe_sizes(if sizes.is_empty() { range.collect() } else { sizes });
        Err(Diagnostic::new(
            Code::TableSize,
            format!("{} is for {seats} players, not {players}", self.name),
        )
        .help("choose another number with `--players`")
        .blaming(Blame::CommandLine))
    }
}

/// "2", "2 to 10", or "2, 4 or 6".
pub fn describe_sizes(sizes: impl AsRef<[usize]>) -> String {
    match sizes.as_ref() {
        all @ [first, _, .., last] if last - first + 1 == all.len() => format!("{first} to {last}"),
        all => crate::text::or(all),
    }
}
