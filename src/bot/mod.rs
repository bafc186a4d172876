//! Players that decide from what they have seen alone, under any ruleset.

mod beliefs;
mod deals;
mod expert;
mod habits;
mod hand;
mod imagination;
mod knowledge;
mod level;
mod look_ahead;
mod movement;
mod odds;
mod outlook;
mod random;
mod ranking;
mod reason;
mod sharp;
mod thinker;
mod worth;

pub use level::Level;
pub use reason::Reason;

use crate::card::Mask;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, AwaitedSeat, Decision, DecisionRng, Player, Seed, Stream};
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
    /// Made when it is first needed, which for a `random` bot is never.
    thinker: Option<Box<Thinker>>,
}

impl Bot {
    pub fn new(level: Level, seed: Seed, seat: Player) -> Self {
        Self { level, seed, rng: DecisionRng::new(seed.rng(Stream::Bot(seat))), thinker: None }
    }

    /// The error is a fault in `can_ask` or a bot hook.
    #[inline(always)]
    pub fn decide(&mut self, options: &mut AwaitedSeat) -> Result<Decision, Diagnostic> {
        if self.level == Level::Random && options.is_plain_ask() {
            let rng = &mut self.rng.for_decision(options.view().decisions());
            return Ok(Decision::Ask(options.menu().random_ask(rng)));
        }
        self.advise(options).map(|(decision, _)| decision)
    }

    /// The same decision, with the reason.
    #[inline(never)]
    pub fn advise(&mut self, options: &mut AwaitedSeat) -> Result<(Decision, Reason), Diagnostic> {
        let rng = &mut self.rng.for_decision(options.view().decisions());
        match self.level {
            Level::Random => Ok((random::decision(options, rng)?, Reason::Guess)),
            _ => self.thinker(options).decide(options, rng),
        }
    }

    /// Its best ask, with no thought for a script's moves. None if there is none to make.
    pub fn ask(&mut self, options: &mut AwaitedSeat) -> Result<Option<(Ask, Reason)>, Diagnostic> {
        let rng = &mut self.rng.for_decision(options.view().decisions());
        let is_awaited = options.view().question().is_none();
        let best = is_awaited.then(|| self.thinker(options).ask(options, rng)).transpose()?;
        Ok(best.flatten().map(|it| (it.ask, it.reason)))
    }

    /// Every legal ask, with what an expert makes of it.
    pub fn appraise(
        &mut self,
        options: &mut AwaitedSeat,
    ) -> Result<Vec<(Ask, Reason)>, Diagnostic> {
        let (asks, legal) = (self.thinker(options).appraise(options), options.legal()?);
        let legal = asks.into_iter().filter(|it| legal.contains(&Decision::Ask(it.ask)));
        Ok(legal.map(|it| (it.ask, it.reason)).collect())
    }

    /// Whether, as of its last decision, the player truly lacks these cards by their own word.
    pub fn has_heard_denied(&self, player: Player, cards: &Mask) -> bool {
        let hand = self.thinker.as_ref().map(|thinker| thinker.beliefs.hand(player));
        hand.is_some_and(|hand| hand.is_truthful && hand.has_denied(cards))
    }

    /// What a bot hook would be shown.
    #[cfg(test)]
    pub fn knowledge(&mut self, options: &AwaitedSeat) -> crate::game::Knowledge {
        self.thinker(options).knowledge(options)
    }

    /// What it has spent on imagined games, in scripts' operations.
    pub fn effort(&self) -> u64 {
        self.thinker.as_ref().map_or(0, |thinker| thinker.effort)
    }

    #[inline]
    fn thinker(&mut self, options: &AwaitedSeat) -> &mut Thinker {
        let thinker = self
            .thinker
            .get_or_insert_with(|| Box::new(Thinker::new(self.level, self.seed, options)));
        thinker.catch_up(options);
        thinker
    }
}
