//! Why an action is refused, and why another is advised.

use super::cards::number;
use super::narrator::Narrator;
use crate::bot::Reason;
use crate::game::Illegal;
use crate::language::{Speaker, say};
use crate::seat::{Asking, Hint, Refusal, RefusedAsk, Side};

/// A lead of less than this, in books, is too small to mention.
const CLEAR_GAIN: f64 = 0.15;

/// A chance above this is as good as certain.
const ALL_BUT_SURE: f64 = 0.99;

impl Narrator<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::OutOfTurn => say!(self, "refused-out-of-turn"),
            Refusal::StalePrompt => say!(self, "refused-stale"),
            Refusal::Fault => say!(self, "refused-fault"),
            Refusal::Illegal { why, ask } => self.illegal(why, ask.as_deref()),
        }
    }

    fn illegal(self, why: &Illegal, ask: Option<&RefusedAsk>) -> String {
        let asking = self.view.rules.asking.as_ref();
        match why {
            Illegal::GameOver => say!(self, "refused-over"),
            Illegal::NotOffered if self.view.prompt.question().is_some() => {
                say!(self, "refused-answer-first")
            }
            Illegal::NotOffered | Illegal::NobodyIsAsked => say!(self, "refused-not-offered"),
            Illegal::EmptyHanded => say!(self, "refused-empty-handed"),
            Illegal::NeedsTarget => say!(self, "refused-needs-target"),
            Illegal::GoesToEveryone => say!(self, "refused-goes-to-everyone"),
            Illegal::OwnSelf => say!(self, "refused-yourself"),
            Illegal::TargetHasNoCards(target) => {
                let has_none = say!(self.about(*target), "refused-no-cards");
                if asking.is_some_and(|asking| asking.allows_empty_targets) {
                    [has_none, say!(self, "refused-sure-miss")].join(" ")
                } else {
                    has_none
                }
            }
            Illegal::NobodyHasCards => say!(self, "refused-nobody-has-cards"),
            Illegal::TargetIsRetired(target) => self.is_out(*target),
            Illegal::Teammate(target) => say!(self.about(*target), "refused-teammate"),
            Illegal::NotNeighbor(neighbor) => {
                let side = asking.and_then(|asking| asking.neighbor).unwrap_or(Side::Right);
                say!(self.about(*neighbor), "refused-not-neighbor", side = <&str>::from(side))
            }
            Illegal::WrongCount(picks) => {
                say!(self, "refused-count", cards = self.how_many(*picks))
            }
            Illegal::TooLong => say!(self, "refused-too-long"),
            Illegal::MustHold | Illegal::NoneLeft => match (asking, ask) {
                (Some(asking), Some(ask)) if *why == Illegal::MustHold => {
                    self.must_hold(asking, ask)
                }
                (Some(asking), Some(ask)) if asking.allows_bluffs => {
                    [self.none_left(ask), say!(self, "refused-sure-miss")].join(" ")
                }
                (_, Some(ask)) => self.none_left(ask),
                (_, None) => say!(self, "refused-not-offered"),
            },
            Illegal::HouseRule(Some(reason)) if !reason.trim().is_empty() => {
                let stop = if reason.ends_with(char::is_alphanumeric) { "." } else { "" };
                format!("{}{stop}", self.spell_out(reason))
            }
            Illegal::HouseRule(_) => say!(self, "refused-house-rule"),
        }
    }

    fn must_hold(self, asking: &Asking, ask: &RefusedAsk) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        match &asking.family {
            Some(family) => say!(self, "refused-family", wanted = wanted, attribute = family),
            None if asking.hides_matches => say!(self, "refused-not-your-card", wanted = wanted),
            None => say!(self, "refused-not-held", wanted = wanted, number = number(&ask.wanted)),
        }
    }

    fn none_left(self, ask: &RefusedAsk) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        if self.view.hides_matches() {
            say!(self, "refused-no-match-left", wanted = wanted)
        } else if ask.held == 0 {
            say!(self, "refused-all-out", wanted = wanted)
        } else if ask.wanted.cards == 1 {
            say!(self, "refused-own-card", wanted = wanted)
        } else {
            say!(self, "refused-hold-all", wanted = wanted)
        }
    }

    pub fn hint(self, hint: &Hint) -> String {
        match hint {
            Hint::Advice(advice) => {
                let line = say!(self, "hint-type", line = self.spell_out(&advice.typed));
                [line, self.reason(advice.reason)].join(" ")
            }
            Hint::FirstLetter(letter) => say!(self, "hint-letter", letter = letter.to_string()),
        }
    }

    pub fn reason(self, reason: Reason) -> String {
        let books = &self.view.rules.book.with_article;
        match reason {
            Reason::Guess => say!(self, "reason-guess"),
            Reason::OnlyChoice => say!(self, "reason-only-choice"),
            Reason::Advised => say!(self, "reason-advised"),
            Reason::LookedAhead { gain } if gain < CLEAR_GAIN => say!(self, "reason-about-even"),
            Reason::LookedAhead { .. } => say!(self, "reason-looks-best"),
            Reason::MovesOn => say!(self, "reason-moves-on"),
            Reason::Held => say!(self, "reason-held"),
            Reason::SureBook => say!(self, "reason-sure-book", books = books),
            Reason::SureHit => say!(self, "reason-sure-hit"),
            Reason::Promising { chance, .. } if chance <= 0.0 => say!(self, "reason-least-harm"),
            Reason::Promising { chance, .. } if chance > ALL_BUT_SURE => {
                say!(self, "reason-all-but-sure")
            }
            Reason::Promising { chance, held: 0 } => {
                say!(self, "reason-likeliest", percent = rough_percent(chance))
            }
            Reason::Promising { chance, held } => say!(
                self,
                "reason-promising",
                cards = self.count_cards(held),
                books = books,
                percent = rough_percent(chance),
            ),
            Reason::Harmless => say!(self, "reason-harmless", books = books),
            Reason::Matching => say!(self, "reason-matching", books = books),
        }
    }
}

/// To the nearest five, but never as none or as certain.
fn rough_percent(chance: f64) -> f64 {
    ((chance * 100.0 / 5.0).round() * 5.0).clamp(5.0, 95.0)
}
