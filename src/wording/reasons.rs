//! Why an action is refused, and why another is advised.

use super::narrator::{Narrator, how_many};
use crate::bot::Reason;
use crate::game::Illegal;
use crate::seat::{Asking, Hint, Prompt, Refusal, RefusedAsk, Side};
use crate::text;

/// Why a bluff, or an ask of an empty hand, is refused though the rules have them.
const NO_SURE_MISS: &str = "A sure miss needs a card to draw, or another ask to be open to you.";

const NOT_OFFERED: &str = "That isn't on offer now.";

/// A lead of less than this, in books, is too small to mention.
const CLEAR_GAIN: f64 = 0.15;

/// A chance above this is as good as certain.
const ALL_BUT_SURE: f64 = 0.99;

impl Narrator<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::OutOfTurn => "It isn't your turn.".to_owned(),
            Refusal::StalePrompt => "The game has moved on since then.".to_owned(),
            Refusal::Fault => "A house rule failed, so that wasn't played.".to_owned(),
            Refusal::Illegal { why, ask } => self.illegal(why, ask.as_deref()),
        }
    }

    fn illegal(self, why: &Illegal, ask: Option<&RefusedAsk>) -> String {
        let asking = self.view.rules.asking.as_ref();
        match why {
            Illegal::GameOver => "The game is over.".to_owned(),
            Illegal::NotOffered if matches!(self.view.prompt, Prompt::Question(_)) => {
                "Answer the question first.".to_owned()
            }
            Illegal::NotOffered | Illegal::NobodyIsAsked => NOT_OFFERED.to_owned(),
            Illegal::EmptyHanded => "You can't ask without cards.".to_owned(),
            Illegal::NeedsTarget => "Say whom you are asking.".to_owned(),
            Illegal::GoesToEveryone => {
                "An ask goes to everyone at once, so name no player.".to_owned()
            }
            Illegal::OwnSelf => "You can't ask yourself.".to_owned(),
            Illegal::TargetHasNoCards(target) => {
                let has_none = format!("{} no cards.", self.subject_verb(*target, "have"));
                if asking.is_some_and(|asking| asking.allows_empty_targets) {
                    format!("{has_none} {NO_SURE_MISS}")
                } else {
                    has_none
                }
            }
            Illegal::NobodyHasCards => "Nobody else has any cards.".to_owned(),
            Illegal::TargetIsRetired(target) => self.is_out(*target),
            Illegal::Teammate(target) => {
                format!("{} is on your team: ask an opponent.", self.view.name(*target))
            }
            Illegal::NotNeighbour(neighbour) => {
                let is_left = asking.is_some_and(|asking| asking.neighbour == Some(Side::Left));
                let side = if is_left { "left" } else { "right" };
                format!("You may ask only {}, on your {side}.", self.view.name(*neighbour))
            }
            Illegal::WrongCount(picks) => format!("Pick {}.", how_many(*picks)),
            Illegal::MustHold | Illegal::NoneLeft => match (asking, ask) {
                (Some(asking), Some(ask)) if *why == Illegal::MustHold => {
                    self.must_hold(asking, ask)
                }
                (Some(asking), Some(ask)) if asking.allows_bluffs => {
                    format!("{} {NO_SURE_MISS}", self.none_left(ask))
                }
                (_, Some(ask)) => self.none_left(ask),
                (_, None) => NOT_OFFERED.to_owned(),
            },
            Illegal::HouseRule(Some(reason)) if !reason.trim().is_empty() => {
                let stop = if reason.ends_with(char::is_alphanumeric) { "." } else { "" };
                format!("{reason}{stop}")
            }
            Illegal::HouseRule(_) => "A house rule doesn't allow that ask.".to_owned(),
        }
    }

    fn must_hold(self, asking: &Asking, ask: &RefusedAsk) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        match &asking.family {
            Some(family) => {
                format!("To ask for {wanted} you must hold a card of the same {family}.")
            }
            None if asking.hides_matches => {
                format!("Name a card of your own: you don't hold {wanted}.")
            }
            None => format!("You can ask only for what you hold, and you have no {wanted}."),
        }
    }

    fn none_left(self, ask: &RefusedAsk) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        if self.view.hides_matches() {
            format!("Nobody else can have a match for {wanted}.")
        } else if ask.held == 0 {
            format!("Nobody can have {wanted} any more: all are laid down or out of play.")
        } else if ask.wanted.cards == 1 {
            format!("You hold {wanted} yourself.")
        } else {
            format!("Nobody else can have {wanted}: you hold all that are left.")
        }
    }

    pub fn hint(self, hint: &Hint) -> String {
        format!("Try `{}`: {}.", hint.typed, self.reason(hint.reason))
    }

    pub fn reason(self, reason: Reason) -> String {
        let book = &self.view.rules.book.one;
        match reason {
            Reason::Guess => {
                "it is only a guess, since the expert has nothing to go on here".to_owned()
            }
            Reason::OnlyChoice => "there is nothing else to do".to_owned(),
            Reason::Advised => {
                "it is the house rule's own advice, which may be only a best guess".to_owned()
            }
            Reason::LookedAhead { deals, gain } => {
                let deals = text::count(deals, "imagined deal");
                let tried =
                    format!("looking a move or two ahead in {deals} that fit what you have seen");
                if gain < CLEAR_GAIN {
                    format!("{tried}, nothing else did clearly better")
                } else {
                    format!("{tried}, it beat the next best by about {gain:.1} of a {book}'s worth")
                }
            }
            Reason::Held => {
                "from what has been seen it is there, though a house rule may let them keep it"
                    .to_owned()
            }
            Reason::SureBook => {
                format!("from what has been seen, it is a sure hit that completes a {book}")
            }
            Reason::SureHit => "from what has been seen, it is a sure hit".to_owned(),
            Reason::Promising { chance, .. } if chance <= 0.0 => {
                "nothing that you can ask for is likely to hit, and this does least harm".to_owned()
            }
            Reason::Promising { chance, .. } if chance > ALL_BUT_SURE => {
                "going by where else the cards could be, it can hardly miss".to_owned()
            }
            Reason::Promising { chance, held: 0 } => {
                format!("it is the likeliest hit, at {}", roughly(chance))
            }
            Reason::Promising { chance, held } => {
                let held = text::count(held, "card");
                format!(
                    "you hold {held} toward the {book}, and the chance of a hit is {}",
                    roughly(chance)
                )
            }
            Reason::Harmless => format!("it is the least likely to land you with a {book}"),
            Reason::Matching => format!("it is the likeliest to complete a {book}"),
        }
    }
}

/// To the nearest five percent, but never as none or as certain.
fn roughly(chance: f64) -> String {
    let percent = (chance * 100.0 / 5.0).round() * 5.0;
    format!("about {:.0}%", percent.clamp(5.0, 95.0))
}
