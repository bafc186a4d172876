//! Players that decide from a `View` alone, under any ruleset.

mod aim;
mod beliefs;
mod expert;
mod grid;
mod level;
mod odds;
mod sharp;

pub use expert::Reason;
pub use level::Level;

use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, Decision, DecisionDice, Dice, Picks, Player, PlayerOptions, Question, Seed, Stream,
};
use beliefs::{Beliefs, Memory};

/// When to make a script's own move, of whose worth nothing is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum OwnMoves {
    AsOftenAsChance,
    AsALastResort,
}

/// A bot for one seat in one game.
///
/// What it decides depends only on the seed, the seat and what has happened. A new bot that is
/// given a game half played does just what one that sat through it would.
#[derive(Debug)]
pub struct Bot {
    level: Level,
    seed: Seed,
    cup: DecisionDice,
    beliefs: Option<Box<Beliefs>>,
}

impl Bot {
    pub fn new(level: Level, seed: Seed, seat: Player) -> Self {
        Self { level, seed, cup: DecisionDice::new(seed.dice(Stream::Bot(seat))), beliefs: None }
    }

    /// The error is a fault in a `can_ask` hook.
    #[inline(always)]
    pub fn decide(&mut self, options: &mut PlayerOptions) -> Result<Decision, Diagnostic> {
        if self.level == Level::Random && options.is_plain_ask() {
            let dice = &mut self.cup.for_decision(options.view().decisions());
            return Ok(Decision::Ask(options.menu().random_ask(dice)));
        }
        self.think(options, OwnMoves::AsOftenAsChance).map(|(decision, _)| decision)
    }

    /// A decision for a person to follow, with the reason.
    pub fn advise(
        &mut self,
        options: &mut PlayerOptions,
    ) -> Result<(Decision, Reason), Diagnostic> {
        self.think(options, OwnMoves::AsALastResort)
    }

    #[inline(never)]
    fn think(
        &mut self,
        options: &mut PlayerOptions,
        own_moves: OwnMoves,
    ) -> Result<(Decision, Reason), Diagnostic> {
        let view = options.view();
        let dice = &mut self.cup.for_decision(view.decisions());
        if let Some(question) = view.question() {
            return Ok((Decision::Answer(answer_at_random(question, dice)), Reason::Guess));
        }
        let at_random = pick_at_random(options, dice)?;
        let is_own_move = matches!(at_random, Decision::Move(_));
        if self.level == Level::Random || is_own_move && own_moves == OwnMoves::AsOftenAsChance {
            return Ok((at_random, Reason::Guess));
        }
        Ok(self.pick_with_care(options, dice)?.unwrap_or((at_random, Reason::Guess)))
    }

    fn pick_with_care(
        &mut self,
        options: &mut PlayerOptions,
        dice: &mut Dice,
    ) -> Result<Option<(Decision, Reason)>, Diagnostic> {
        let (seat, view, menu) = (options.player(), options.view(), options.menu());
        let beliefs = self.beliefs.get_or_insert_with(|| {
            let memory = match self.level {
                Level::Casual => Memory::Half(self.seed.dice(Stream::Memory(seat))),
                _ => Memory::Perfect,
            };
            Box::new(Beliefs::new(view, memory))
        });
        beliefs.catch_up(view);
        // Under some rules, players who all do the sensible thing go round in circles.
        if beliefs.asks_since_progress() > 2 * view.setup().deck.len() && dice.below(2) == 0 {
            return Ok(None);
        }

        let mut asks: Vec<Ask> = menu.asks().collect();
        dice.shuffle(&mut asks);
        let ranked = match self.level {
            Level::Expert => expert::rank(view, beliefs, asks),
            _ => sharp::rank(view, beliefs, asks),
        };
        for (ask, reason) in ranked {
            if options.allows(&Decision::Ask(ask))? {
                return Ok(Some((Decision::Ask(ask), reason)));
            }
        }
        Ok(None)
    }
}

/// For cards, each length of list is as likely as another.
fn answer_at_random(question: &Question, dice: &mut Dice) -> Vec<usize> {
    let choices = question.choices.len();
    match question.picks {
        Picks::One => vec![dice.below(choices)],
        Picks::Offer => {
            Some(dice.below(choices + 1)).filter(|it| *it < choices).into_iter().collect()
        }
        Picks::Cards { min, max } => {
            let mut all: Vec<usize> = (0..choices).collect();
            dice.shuffle(&mut all);
            all.truncate(min + dice.below(max - min + 1));
            all
        }
    }
}

/// Uniform among the legal decisions. `can_ask` is called only until one is allowed.
fn pick_at_random(options: &mut PlayerOptions, dice: &mut Dice) -> Result<Decision, Diagnostic> {
    if options.is_plain_ask() {
        return Ok(Decision::Ask(options.menu().random_ask(dice)));
    }
    let mut candidates: Vec<Decision> = options.menu().decisions().collect();
    loop {
        let candidate = candidates.swap_remove(dice.below(candidates.len()));
        // The game waits only when something is legal, so the last one left must be.
        if candidates.is_empty() || options.allows(&candidate)? {
            return Ok(candidate);
        }
    }
}
