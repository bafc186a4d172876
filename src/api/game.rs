//! One game, played decision by decision.

use std::fmt;
use std::path::Path;

use super::error::Error;
use super::ruleset::{Ruleset, owned};
use crate::bot::Level;
use crate::diagnostic::Problems;
use crate::game::{Deal, Player, PrintSink, Seed};
use crate::language::Language;
use crate::parse::ParseError;
use crate::record::{self, RecordedGame, Seat};
use crate::script::with_stack;
use crate::seat::{Cards, Ending, Prompt, Refusal, SeatView};
use crate::table::{Cursor, Table};
use crate::wording::Narrator;
use crate::{terminal, text, ui};

/// A game in progress. Players count from 0, and a decision is what one would type at the table.
///
/// A clone plays on by itself, which is a way to try a decision.
pub struct Game {
    /// Every seat is a person's.
    table: Table,
}

impl Game {
    /// Deals to players of these names. The same seed gives the same deal as `gofish play --seed`.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if the game isn't for this many, or a script fails; [`Error::SameName`] if
    /// two names differ only in letter case or spacing.
    pub fn new(ruleset: &Ruleset, names: &[&str], seed: u64) -> Result<Self, Error> {
        let names = owned(names);
        let binding = ruleset.0.binding(&names, PrintSink::On).map_err(Error::faulty)?;
        if let Some(name) = record::repeated_name(&names).map(text::quote) {
            return Err(Error::SameName(format!("two players are called {name}; tell them apart")));
        }
        let deal = Deal::first(&binding.setup, Seed(seed));
        let seats = names.into_iter().map(|name| Seat { name, bot: None, hands_won: 0 }).collect();
        let recorded = RecordedGame::begin(
            ruleset.0.clone(),
            &binding,
            Path::new(""),
            seats,
            deal,
            PrintSink::On,
        );
        Ok(Self { table: Table::new(recorded.map_err(Error::faulty)?, None) })
    }

    /// The player who must decide, unless the game is over.
    #[must_use]
    pub fn awaited(&self) -> Option<usize> {
        self.table.person_awaited().map(Player::index)
    }

    /// What a script is asking the awaited player, if that is what the game waits for. It is for
    /// that player alone.
    #[must_use]
    pub fn question(&self) -> Option<&str> {
        self.table.question()
    }

    /// Every decision that the awaited player may make. It may give their cards away, so show it
    /// to nobody else.
    ///
    /// Where a list of cards is to be picked, there are too many to give, so this has one list that
    /// starts with each card. A quiz takes any line, and this has only the empty one, for "I don't know".
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if a script fails.
    pub fn legal(&mut self) -> Result<Vec<String>, Error> {
        let view = with_stack(|| {
            self.table.view(self.table.person_awaited(), self.table.now(), Language::ENGLISH)
        });
        if view.prompt == Prompt::Fault {
            return Err(self.fault());
        }
        Ok(view.legal().into_iter().map(|(_, line)| line).collect())
    }

    /// What a bot would decide in the awaited player's place, unless the game is over. Its chance
    /// comes from the seed, so one position always gets the same suggestion.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if a script fails.
    pub fn suggest(&mut self, level: Level) -> Result<Option<String>, Error> {
        let Some(seat) = self.table.person_awaited() else { return Ok(None) };
        with_stack(|| self.table.bots_line(seat, level)).map_err(Error::faulty)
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
        let typed = with_stack(|| self.table.understand(decision, None, Language::ENGLISH));
        let typed = typed.map_err(|error| match error {
            ParseError::Fault(fault) => Error::faulty(fault),
            ParseError::BadAnswer(why) => Error::Refused(why),
            ParseError::NotUnderstood(why) | ParseError::Incomplete(why, _) => {
                Error::NotUnderstood(why)
            }
        })?;
        let played = match self.table.person_awaited() {
            Some(seat) => with_stack(|| {
                self.table.act_as_typed(seat, self.table.prompt_id(seat), typed, Language::ENGLISH)
            }),
            None => Err(Refusal::GAME_OVER),
        };
        played.map_err(|refusal| match refusal {
            Refusal::Fault => self.fault(),
            _ => Error::Refused(Narrator::plain(&self.view(self.awaited())).refusal(&refusal)),
        })
    }

    /// The names of a player's cards. Someone who isn't at the table has none.
    #[must_use]
    pub fn hand(&self, player: usize) -> Vec<String> {
        let view = self.view(Some(player));
        match view.you.map(|you| &view.player(you).hand) {
            Some(Cards::Seen(cards)) => cards.iter().map(|card| card.name.clone()).collect(),
            _ => Vec::new(),
        }
    }

    /// What the `table` command shows a player, or with `None` an onlooker: everyone's books and
    /// points, the piles, the teams, the match and the lines that scripts show.
    #[must_use]
    pub fn table(&self, player: Option<usize>) -> String {
        ui::standings(Narrator::plain(&self.view(player)), terminal::USUAL_WIDTH)
    }

    /// What has happened, as a player knows it or with `None` an onlooker. The last paragraph may
    /// still grow while a move awaits an answer.
    #[must_use]
    pub fn story(&self, player: Option<usize>) -> Vec<String> {
        Narrator::plain(&self.view_since(player, Cursor::default())).story()
    }

    /// Each player's score.
    #[must_use]
    pub fn points(&self) -> Vec<i64> {
        self.view(None).players.iter().map(|player| player.points).collect()
    }

    /// The winners. There are none while the game goes on, or if it stalled.
    #[must_use]
    pub fn winners(&self) -> Vec<usize> {
        match self.view(None).prompt {
            Prompt::Over(Ending::Won(winners)) => winners.into_iter().map(Player::index).collect(),
            _ => Vec::new(),
        }
    }

    fn view(&self, player: Option<usize>) -> SeatView {
        self.view_since(player, self.table.now())
    }

    /// Someone who isn't at the table is an onlooker.
    fn view_since(&self, player: Option<usize>, since: Cursor) -> SeatView {
        let seat = self.table.people().iter().find(|seat| Some(seat.index()) == player);
        self.table.view(seat, since, Language::ENGLISH)
    }

    /// The fault that a script has just met.
    fn fault(&self) -> Error {
        Error::faulty(self.table.fault().into_iter().cloned().collect::<Problems>())
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { table: self.table.copy() }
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
