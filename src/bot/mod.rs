//! Players that decide from what they have seen alone, under any ruleset.

mod ask;
mod belief;
mod book_values;
mod level;
mod progress;
mod random;
mod reason;
mod search;
mod thinker;

pub use level::Level;
pub use reason::Reason;

use crate::card::Mask;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, AwaitedSeat, Decision, DecisionRng, Player, Seed, Stream};
use ask::Holders;
use belief::{Chance, Memory};
use thinker::Thinker;

/// A bot for one seat in one game.
///
/// What it decides depends only on the seed, the seat and what has happened. A new bot that is
/// given a game half played does just what one that sat through it would.
#[derive(Debug)]
pub struct Bot {
    level: Level,
    seed: Seed,
    rng: DecisionRng,
    /// Each of these is made when it is first needed, which for a `random` bot is never.
    holders: Option<Box<Holders>>,
    thinker: Option<Box<Thinker>>,
}

impl Bot {
    pub fn new(level: Level, seed: Seed, seat: Player) -> Self {
        let rng = DecisionRng::new(seed.rng(Stream::Bot(seat)));
        Self { level, seed, rng, holders: None, thinker: None }
    }

    /// The error is a fault in `can_ask` or a bot hook.
    ///
    /// A random ask is the hot path of a simulation, so it is inlined and all else is kept out of line.
    #[inline(always)]
    pub fn decide(&mut self, seat: &mut AwaitedSeat) -> Result<Decision, Diagnostic> {
        if self.level == Level::Random && seat.is_plain_ask() {
            let rng = &mut self.rng.for_decision(seat.view().decisions());
            return Ok(Decision::Ask(seat.menu().random_ask(rng)));
        }
        self.advise(seat).map(|(decision, _)| decision)
    }

    /// Makes the same decision as [`Self::decide`], and gives the reason.
    #[inline(never)]
    pub fn advise(&mut self, seat: &mut AwaitedSeat) -> Result<(Decision, Reason), Diagnostic> {
        let rng = &mut self.rng.for_decision(seat.view().decisions());
        match self.level {
            Level::Random => Ok((random::decision(seat, rng)?, Reason::Guess)),
            Level::Casual | Level::Sharp if Holders::are_enough(seat.view()) => {
                let ask = self.holders(seat).choose(seat.view(), seat.menu(), rng);
                Ok((Decision::Ask(ask), Reason::Guess))
            }
            _ => self.thinker(seat).decide(seat, rng),
        }
    }

    /// Its best ask, with no thought for a script's moves. None if there is none to make.
    pub fn ask(&mut self, seat: &mut AwaitedSeat) -> Result<Option<(Ask, Reason)>, Diagnostic> {
        if seat.view().question().is_some() {
            return Ok(None);
        }
        let rng = &mut self.rng.for_decision(seat.view().decisions());
        let best = self.thinker(seat).best_ask(seat, rng)?;
        Ok(best.map(|scored| (scored.ask, scored.reason)))
    }

    /// Its own choice, if that is another, with how many books' worth it is surely better.
    pub fn improve_on(
        &mut self,
        made: &Decision,
        seat: &mut AwaitedSeat,
    ) -> Result<Option<(Decision, f64)>, Diagnostic> {
        let rng = &mut self.rng.for_decision(seat.view().decisions());
        self.thinker(seat).improve_on(made, seat, rng)
    }

    /// The same as [`Self::advise`], but an ask's chance is worked out with care, for a person to read.
    pub fn explain(&mut self, seat: &mut AwaitedSeat) -> Result<(Decision, Reason), Diagnostic> {
        let (decision, reason) = self.advise(seat)?;
        let (Decision::Ask(ask), Reason::Promising { held, .. }) = (&decision, reason) else {
            return Ok((decision, reason));
        };
        let rng = &mut self.rng.for_decision(seat.view().decisions());
        let reason = match belief::chance_of_hit(seat.view(), *ask, rng) {
            Some(Chance::Certain) if seat.view().may_thwart_asks() => Reason::Held,
            Some(Chance::Certain) => Reason::SureHit,
            Some(Chance::Estimate(chance)) => Reason::Promising { chance, held },
            None => reason,
        };
        Ok((decision, reason))
    }

    /// Every legal ask, with what an expert makes of it.
    pub fn appraise(&mut self, seat: &mut AwaitedSeat) -> Result<Vec<(Ask, Reason)>, Diagnostic> {
        let mut asks = self.thinker(seat).appraise(seat);
        let legal = seat.legal()?;
        asks.retain(|scored| legal.contains(&Decision::Ask(scored.ask)));
        Ok(asks.into_iter().map(|scored| (scored.ask, scored.reason)).collect())
    }

    /// Whether, as of the bot's last decision, the player has denied these cards and can't be lying.
    pub fn has_heard_denied(&self, player: Player, cards: &Mask) -> bool {
        let Some(thinker) = &self.thinker else { return false };
        let hand = thinker.beliefs.hand(player);
        hand.is_truthful() && hand.has_denied(cards)
    }

    /// What a bot hook would be shown.
    #[cfg(test)]
    pub fn knowledge(&mut self, seat: &AwaitedSeat) -> crate::game::Knowledge {
        self.thinker(seat).knowledge(seat)
    }

    /// What it has spent on imagined games, in scripts' operations.
    pub fn effort(&self) -> u64 {
        self.thinker.as_ref().map_or(0, |thinker| thinker.effort)
    }

    fn holders(&mut self, seat: &AwaitedSeat) -> &mut Holders {
        self.holders.get_or_insert_with(|| {
            let memory = Memory::of(self.level, self.seed, seat.player());
            Box::new(Holders::new(seat.view(), seat.player(), memory))
        })
    }

    /// The thinker, once it has heard all that happened before the move under way.
    #[inline]
    fn thinker(&mut self, seat: &AwaitedSeat) -> &mut Thinker {
        let thinker =
            self.thinker.get_or_insert_with(|| Box::new(Thinker::new(self.level, self.seed, seat)));
        thinker.catch_up(seat);
        thinker
    }
}
