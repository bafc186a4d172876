//! Players that decide from a `View` alone, under any ruleset.

mod beliefs;
mod expert;
mod odds;

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use expert::Reason;

use crate::diagnostic::Diagnostic;
use crate::game::{Ask, Decision, Dice, DiceCup, Hook, Options, Player, Seed, Stream, View, Watch};
use crate::rules::Merit;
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

/// What wins, as far as the keys say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Aim {
    Books,
    EmptyHand,
    NoBooks,
}

impl Aim {
    fn of(view: View) -> Self {
        let rules = &view.phase().rules;
        match rules.end.winner.first() {
            _ if view.has_hook(Hook::Winners) => Self::Books,
            // With more players, books are the quickest way out too.
            Some(Merit::FewestCards) if view.setup().players == 2 => Self::EmptyHand,
            Some(Merit::FewestPoints) if rules.book.points > 0 => Self::NoBooks,
            Some(Merit::MostPoints) if rules.book.points < 0 => Self::NoBooks,
            _ => Self::Books,
        }
    }
}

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
    cup: DiceCup,
    beliefs: Option<Box<Beliefs>>,
}

impl Bot {
    pub fn new(level: Level, seed: Seed, seat: Player) -> Self {
        Self { level, seed, cup: DiceCup::new(seed.dice(Stream::Bot(seat))), beliefs: None }
    }

    /// The error is a fault in a `can_ask` hook.
    #[inline(always)]
    pub fn decide(&mut self, options: &mut Options) -> Result<Decision, Diagnostic> {
        if self.level == Level::Random && options.is_plain_ask() {
            let dice = &mut self.cup.for_decision(options.view().decisions());
            return Ok(Decision::Ask(options.menu().random_ask(dice)));
        }
        self.think(options, OwnMoves::AsOftenAsChance).map(|(decision, _)| decision)
    }

    /// A decision for a person to follow, with the reason.
    pub fn advise(&mut self, options: &mut Options) -> Result<(Decision, Reason), Diagnostic> {
        self.think(options, OwnMoves::AsALastResort)
    }

    #[inline(never)]
    fn think(
        &mut self,
        options: &mut Options,
        own_moves: OwnMoves,
    ) -> Result<(Decision, Reason), Diagnostic> {
        let view = options.view();
        let dice = &mut self.cup.for_decision(view.decisions());
        if let Some(question) = view.question() {
            return Ok((Decision::Choice(dice.below(question.choices.len())), Reason::Guess));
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
        options: &mut Options,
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
            _ => sure_hits_first(view, beliefs, asks),
        };
        for (ask, reason) in ranked {
            if options.allows(Decision::Ask(ask))? {
                return Ok(Some((Decision::Ask(ask), reason)));
            }
        }
        Ok(None)
    }
}

/// Sure hits first, and the rest in the order given. Where the aim is an empty hand, only a hit that
/// completes a book is welcome: any other just relieves a rival of cards.
fn sure_hits_first(view: View, beliefs: &Beliefs, mut asks: Vec<Ask>) -> Vec<(Ask, Reason)> {
    let (sure, phase, hand, aim) =
        (beliefs.sure_cards(view), view.phase(), view.hand(), Aim::of(view));
    asks.sort_by_cached_key(|ask| {
        let targets = ask.targets(view.turn(), view.setup().players);
        let coming: usize = targets.map(|target| sure.get(target, ask.value)).sum();
        let mut books = phase.asks[ask.value].cards.iter().filter_map(|card| phase.books.of(card));
        let completes =
            |book| phase.books[book].cards.count_in(&hand) + coming >= phase.book_size(book);
        match aim {
            _ if coming == 0 => Ordering::Equal,
            Aim::Books => Ordering::Less,
            Aim::EmptyHand if books.any(completes) => Ordering::Less,
            Aim::EmptyHand | Aim::NoBooks => Ordering::Greater,
        }
    });
    asks.into_iter().map(|ask| (ask, Reason::Guess)).collect()
}

/// Uniform among the legal decisions. `can_ask` is called only until one is allowed.
fn pick_at_random(options: &mut Options, dice: &mut Dice) -> Result<Decision, Diagnostic> {
    if options.is_plain_ask() {
        return Ok(Decision::Ask(options.menu().random_ask(dice)));
    }
    let mut candidates: Vec<Decision> = options.menu().decisions().collect();
    loop {
        let candidate = candidates.swap_remove(dice.below(candidates.len()));
        // The game waits only when something is legal, so the last one left must be.
        if candidates.is_empty() || options.allows(candidate)? {
            return Ok(candidate);
        }
    }
}
