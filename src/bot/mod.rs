//! Players that decide from a `View` alone, under any ruleset.

mod beliefs;
mod expert;
mod odds;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use expert::Reason;

use crate::diagnostic::Diagnostic;
use crate::game::{Ask, Decision, Dice, Hook, Options, Player, Seed, Stream, Watch};
use beliefs::{Beliefs, Memory};

/// How well a bot plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Picks uniformly among the legal decisions.
    Random,
    /// Plays as `Sharp` does, but forgets about half of what it hears.
    #[default]
    Casual,
    /// Remembers who holds what, takes a sure hit, and otherwise asks at random.
    Sharp,
    /// Plays to win.
    Expert,
}

impl Level {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Sharp => "sharp",
            Self::Expert => "expert",
        }
    }

    /// What a game must keep for bots of these levels to play it.
    pub(crate) fn watch(levels: &[Self]) -> Watch {
        if levels.iter().all(|level| *level == Self::Random) {
            Watch::Nothing
        } else {
            Watch::Events
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A bot for one seat in one game.
///
/// What it decides depends only on the seed, the seat and what has happened. A new bot that is
/// given a game half played does just what one that sat through it would.
#[derive(Debug)]
pub struct Bot {
    level: Level,
    seed: Seed,
    beliefs: Option<Box<Beliefs>>,
}

impl Bot {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, beliefs: None }
    }

    /// The error is a fault in a `can_ask` hook.
    #[inline]
    pub fn decide(&mut self, options: &mut Options) -> Result<Decision, Diagnostic> {
        self.advise(options).map(|(decision, _)| decision)
    }

    #[inline]
    pub fn advise(&mut self, options: &mut Options) -> Result<(Decision, Reason), Diagnostic> {
        let (seat, view) = (options.player(), options.view());
        let dice = &mut self.seed.dice(Stream::Bot { seat, decision: view.decisions() });
        if let Some(question) = view.question() {
            return Ok((Decision::Choice(dice.below(question.choices.len())), Reason::Guess));
        }
        let at_random = pick_at_random(options, dice)?;
        // Nothing is known of a script's own moves, so every level makes them as often as chance does.
        if self.level == Level::Random || !matches!(at_random, Decision::Ask(_)) {
            return Ok((at_random, Reason::Guess));
        }
        Ok(self.pick_with_care(options, dice)?.unwrap_or((at_random, Reason::Guess)))
    }

    fn pick_with_care(
        &mut self,
        options: &mut Options,
        dice: &mut Dice,
    ) -> Result<Option<(Decision, Reason)>, Diagnostic> {
        let (seat, view, menu) = (options.player(), options.view(), options.menu());
        let beliefs = self.beliefs.get_or_insert_with(|| {
            let memory = match self.level {
                Level::Casual => Memory::Half(self.seed.dice(Stream::Memory { seat })),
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
        let ranked = if self.level == Level::Expert {
            dice.shuffle(&mut asks);
            expert::rank(view, beliefs, asks)
        } else {
            let sure = beliefs.sure_cards(view);
            asks.retain(|ask| {
                targets(*ask, seat, view.setup().players).any(|it| sure.get(it, ask.value) > 0)
            });
            dice.shuffle(&mut asks);
            asks.into_iter().map(|ask| (ask, Reason::SureHit)).collect()
        };
        for (ask, reason) in ranked {
            if options.allows(Decision::Ask(ask))? {
                return Ok(Some((Decision::Ask(ask), reason)));
            }
        }
        Ok(None)
    }
}

/// The players whom an ask goes to.
fn targets(ask: Ask, asker: Player, players: usize) -> impl Iterator<Item = Player> {
    let (first, count) = ask.target.map_or((asker.after(1, players), players - 1), |it| (it, 1));
    first.round(players).take(count)
}

/// Uniform among the legal decisions. `can_ask` is called only until one is allowed.
#[inline]
fn pick_at_random(options: &mut Options, dice: &mut Dice) -> Result<Decision, Diagnostic> {
    let menu = options.menu();
    if menu.moves.is_empty() && !options.view().has_hook(Hook::CanAsk) {
        let target = menu.targets[dice.below(menu.targets.len())];
        return Ok(Decision::Ask(Ask {
            target,
            value: menu.values[dice.below(menu.values.len())],
        }));
    }
    let mut candidates: Vec<Decision> = menu.decisions().collect();
    loop {
        let candidate = candidates.swap_remove(dice.below(candidates.len()));
        // The game waits only when something is legal, so the last one left must be.
        if candidates.is_empty() || options.allows(candidate)? {
            return Ok(candidate);
        }
    }
}
