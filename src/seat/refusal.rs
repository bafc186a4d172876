//! Why a seat's action wasn't taken.

use super::card::Wanted;
use super::describer::Describer;
use crate::game::{Decision, Illegal, Player};

/// The game is as it was.
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    /// It is for another seat to decide, or for none.
    OutOfTurn,
    /// The prompt has been answered already, or the game has been changed since.
    StalePrompt,
    Illegal {
        why: Illegal,
        ask: Option<Box<RefusedAsk>>,
    },
    /// A script failed on it.
    Fault,
}

impl Refusal {
    pub const NOT_OFFERED: Self = Self::Illegal { why: Illegal::NotOffered, ask: None };
    pub const GAME_OVER: Self = Self::Illegal { why: Illegal::GameOver, ask: None };

    /// The ask that was refused, if it was one.
    pub fn ask(&self) -> Option<&RefusedAsk> {
        match self {
            Self::Illegal { ask, .. } => ask.as_deref(),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct RefusedAsk {
    pub target: Option<Player>,
    pub wanted: Wanted,
    /// How many of the cards named are in the asker's own hand.
    pub held: usize,
}

impl Describer<'_> {
    pub fn refusal(self, why: Illegal, decision: &Decision) -> Refusal {
        let phase = self.view.phase();
        let ask = match decision {
            Decision::Ask(ask) if ask.value.index() < phase.asks.len() => {
                Some(Box::new(RefusedAsk {
                    target: ask.target,
                    wanted: self.wanted(ask.value),
                    held: phase.asks[ask.value].cards.count_in(&self.view.hand()),
                }))
            }
            _ => None,
        };
        let why = match why {
            Illegal::HouseRule(reason) => {
                Illegal::HouseRule(reason.map(|reason| self.line(&reason)))
            }
            why => why,
        };
        Refusal::Illegal { why, ask }
    }
}
