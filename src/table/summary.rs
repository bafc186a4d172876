//! What everyone at a table may know of it, beyond the cards.

use super::model::Table;
use crate::check;
use crate::diagnostic::Code;
use crate::game::{Player, Seed, Setup};
use crate::rules::{AfterHit, Who};
use crate::ruleset::Ruleset;

pub struct Summary<'a> {
    pub ruleset: &'a Ruleset,
    pub setup: &'a Setup,
    /// Which hand, or match, this is at the table, from 1.
    pub hand: u32,
    pub dealer: Player,
    /// A seed gives away every hand, so several people aren't told it until the hand is over.
    pub seed: Option<Seed>,
    /// By player, with this hand counted if it is over.
    pub hands_won: Vec<u32>,
}

/// Why a game is over before any person has had a decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoMove {
    BotsPlayedItOut { asks_again_after_hit: bool },
    AllBookedAtDeal,
    HandEmptyAtDeal(Player),
    HouseRule,
    NothingToAskFor,
}

impl Table {
    pub fn summary(&self) -> Summary<'_> {
        let save = self.recorded.save();
        let is_seed_secret = self.recorded.is_shared() && !self.is_over();
        Summary {
            ruleset: &self.recorded.ruleset,
            setup: &self.recorded.game.binding().setup,
            hand: save.hand,
            dealer: save.dealer,
            seed: if is_seed_secret { None } else { Some(save.seed) },
            hands_won: self.recorded.tally().iter().map(|seat| seat.hands_won).collect(),
        }
    }

    /// Whether the ruleset admits that, at a table of this size, whoever starts can't lose.
    pub fn favors_starter(&self) -> bool {
        let ruleset = &self.recorded.ruleset;
        ruleset.allows(Code::StarterCannotLose)
            && check::starter_cannot_lose(ruleset, self.recorded.save().seats.len())
    }

    /// None while the game goes on, or if a person has moved in it.
    pub fn why_no_move(&self) -> Option<NoMove> {
        if !self.is_over() || self.last_to_move().is_some() {
            return None;
        }
        let view = self.recorded.game.view(None);
        let rules = &view.phase().rules;
        if view.decisions() > 0 {
            let asks_again_after_hit =
                rules.ask.who != Who::Nobody && rules.turn.after_hit == AfterHit::Again;
            return Some(NoMove::BotsPlayedItOut { asks_again_after_hit });
        }
        let emptied: Vec<Player> =
            view.players().filter(|player| view.hand_size(*player) == 0).collect();
        Some(match emptied[..] {
            _ if emptied.len() == view.setup().players => NoMove::AllBookedAtDeal,
            [player, ..] if view.phase().ends_on_empty_hand => NoMove::HandEmptyAtDeal(player),
            _ if view.has_scripts() => NoMove::HouseRule,
            _ => NoMove::NothingToAskFor,
        })
    }
}
