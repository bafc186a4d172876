//! One game, played decision by decision.

use std::fmt;

use super::error::Error;
use super::ruleset::{Ruleset, owned};
use crate::bot::{Bot, Level};
use crate::game::{
    self, AwaitedSeat, Deal, DecisionError, EventIndex, Mode, Outcome, Player, PrintSink, Seed,
    View,
};
use crate::parse::{self, ParseError, TypedAhead};
use crate::script::with_stack;
use crate::wording::Narrator;
use crate::{record, table, terminal, text};

/// A game in progress. Players count from 0, and a decision is what one would type at the table.
///
/// A clone plays on by itself, which is a way to try a decision.
#[derive(Clone)]
pub struct Game {
    game: game::Game,
    ahead: TypedAhead,
}

impl Game {
    /// Deals to players of these names. The same seed gives the same deal as `gofish play --seed`.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if so many can't be dealt to, or a script fails; [`Error::SameName`] if
    /// two names differ only in letter case or spacing.
    pub fn new(ruleset: &Ruleset, names: &[&str], seed: u64) -> Result<Self, Error> {
        let names = owned(names);
        let binding = ruleset.0.binding(&names, PrintSink::On).map_err(Error::faulty)?;
        if let Some(name) = record::repeated_name(&names).map(text::quote) {
            return Err(Error::SameName(format!("two players are called {name}; tell them apart")));
        }
        let deal = Deal::first(&binding.setup, Seed(seed));
        let game =
            game::Game::new(&binding, deal, Mode::Table, PrintSink::On).map_err(Error::faulty)?;
        Ok(Self { game, ahead: TypedAhead::default() })
    }

    /// The player who must decide, unless the game is over.
    #[must_use]
    pub fn awaited(&self) -> Option<usize> {
        self.game.awaited().map(Player::index)
    }

    /// What a script is asking the awaited player, if that is what the game waits for.
    #[must_use]
    pub fn question(&self) -> Option<&str> {
        self.game.view(self.game.awaited()).question().map(|question| question.text.as_str())
    }

    /// Every decision that the awaited player may make. Where several cards are to be picked, these
    /// are only some of the lists: one that starts with each card.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if a script fails.
    pub fn legal(&mut self) -> Result<Vec<String>, Error> {
        let Some(mut options) = AwaitedSeat::of(&mut self.game) else { return Ok(Vec::new()) };
        let legal = with_stack(|| options.legal()).map_err(Error::faulty)?;
        let narrator = Narrator::plain(options.view());
        Ok(narrator.arranged(legal, Narrator::typed).iter().map(|it| narrator.typed(it)).collect())
    }

    /// What a bot would decide in the awaited player's place, unless the game is over.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if a script fails.
    pub fn suggest(&mut self, level: Level) -> Result<Option<String>, Error> {
        let seed = self.game.deal().seed;
        let Some(mut options) = AwaitedSeat::of(&mut self.game) else { return Ok(None) };
        let mut bot = Bot::new(level, seed, options.player());
        let decision = with_stack(|| bot.decide(&mut options)).map_err(Error::faulty)?;
        Ok(Some(Narrator::plain(options.view()).typed(&decision)))
    }

    /// Makes the awaited player's decision, such as `"ask Bob 7"`, or a script's move with the
    /// answers to its questions, such as `"pull Bob"`. `"pass"` declines an offer, and a list of
    /// cards is `"7C 7D"` or `"none"`.
    ///
    /// # Errors
    ///
    /// [`Error::NotUnderstood`], [`Error::Refused`], or [`Error::Ruleset`] if a script fails. The
    /// game is then as it was.
    pub fn decide(&mut self, decision: &str) -> Result<(), Error> {
        let line = with_stack(|| parse::understand(&mut self.game, decision));
        let line = line.map_err(|error| match error {
            ParseError::Fault(fault) => Error::faulty(fault),
            ParseError::BadAnswer(why) => Error::Refused(why),
            ParseError::NotUnderstood(why) | ParseError::Incomplete(why, _) => {
                Error::NotUnderstood(why)
            }
        })?;
        with_stack(|| self.ahead.play(&mut self.game, line)).map_err(|rejection| match rejection {
            DecisionError::Fault(fault) => Error::faulty(fault),
            DecisionError::Refused(refusal) => Error::Refused(
                Narrator::plain(self.game.view(self.game.awaited())).refusal(&refusal),
            ),
        })
    }

    /// The names of a player's cards. Someone who isn't at the table has none.
    #[must_use]
    pub fn hand(&self, player: usize) -> Vec<String> {
        let narrator = Narrator::plain(self.view(Some(player)));
        let hand = narrator.arranged_cards(narrator.view.hand().iter());
        hand.into_iter().map(|card| narrator.card(card)).collect()
    }

    /// What the `table` command shows a player, or with `None` an onlooker: everyone's books and
    /// points, the piles, the teams, the match and the lines that scripts show.
    #[must_use]
    pub fn table(&self, player: Option<usize>) -> String {
        table::standings(Narrator::plain(self.view(player)), terminal::USUAL_WIDTH)
    }

    /// What has happened, a paragraph a move, as a player knows it or with `None` an onlooker.
    #[must_use]
    pub fn story(&self, player: Option<usize>) -> Vec<String> {
        Narrator::plain(self.view(player)).story(EventIndex::default())
    }

    /// Each player's score.
    #[must_use]
    pub fn points(&self) -> Vec<i64> {
        let view = self.view(None);
        view.players().map(|player| view.points(player)).collect()
    }

    /// Who won. Nobody has while the game goes on, nor if it stalled.
    #[must_use]
    pub fn winners(&self) -> Vec<usize> {
        let winners = self.game.outcome().map(Outcome::winners).unwrap_or_default();
        winners.iter().map(Player::index).collect()
    }

    fn view(&self, player: Option<usize>) -> View<'_> {
        self.game.view(self.game.view(None).players().find(|seat| Some(seat.index()) == player))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct("Game");
        shown
            .field("awaited", &self.awaited())
            .field("points", &self.points())
            .finish_non_exhaustive()
    }
}
