//! Why an ask is refused, and why another is advised.

use super::Narrator;
use crate::bot::Reason;
use crate::card::GroupId;
use crate::game::{Decision, Picks, Refusal};
use crate::rules::{MustHold, Who};
use crate::text;

/// Why a bluff, or an ask of an empty hand, is refused though the rules have them.
const NO_SURE_MISS: &str = "A sure miss needs a card to draw, or another ask to be open to you.";

impl Narrator<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let rules = &self.view.phase().rules.ask;
        match refusal {
            Refusal::GameOver => "The game is over.".to_owned(),
            Refusal::NotOffered if self.view.question().is_some() => {
                "Answer the question first.".to_owned()
            }
            Refusal::NotOffered | Refusal::NobodyIsAsked => "That isn't on offer now.".to_owned(),
            Refusal::EmptyHanded => "You can't ask without cards.".to_owned(),
            Refusal::NeedsTarget => "Say whom you are asking.".to_owned(),
            Refusal::GoesToEveryone => {
                "An ask goes to everyone at once, so name no player.".to_owned()
            }
            Refusal::OwnSelf => "You can't ask yourself.".to_owned(),
            Refusal::TargetHasNoCards(target) if rules.empty_target => {
                format!("{} no cards. {NO_SURE_MISS}", self.subject_verb(*target, "have"))
            }
            Refusal::TargetHasNoCards(target) => {
                format!("{} no cards.", self.subject_verb(*target, "have"))
            }
            Refusal::NobodyHasCards => "Nobody else has any cards.".to_owned(),
            Refusal::TargetIsRetired(target) => self.is_out(*target),
            Refusal::Teammate(target) => {
                format!("{} is on your team: ask an opponent.", self.view.name(*target))
            }
            Refusal::NotNeighbour(neighbour) => {
                let side = if rules.who == Who::Left { "left" } else { "right" };
                format!("You may ask only {}, on your {side}.", self.view.name(*neighbour))
            }
            Refusal::WrongCount(picks) => format!("Pick {}.", how_many(*picks)),
            Refusal::MustHold(value) => self.must_hold(*value),
            Refusal::NoneLeft(value) if rules.bluff => {
                format!("{} {NO_SURE_MISS}", self.none_left(*value))
            }
            Refusal::NoneLeft(value) => self.none_left(*value),
            Refusal::HouseRule(Some(reason)) if !reason.trim().is_empty() => {
                let stop = if reason.ends_with(char::is_alphanumeric) { "." } else { "" };
                format!("{reason}{stop}")
            }
            Refusal::HouseRule(_) => "A house rule doesn't allow that ask.".to_owned(),
        }
    }

    fn must_hold(self, value: GroupId) -> String {
        let phase = self.view.phase();
        let wanted = self.value(phase, value);
        match &phase.rules.ask.must_hold {
            MustHold::Sharing(attribute) => {
                format!("To ask for {wanted} you must hold a card of the same {attribute}.")
            }
            _ if self.hides_matches() => {
                format!("Name a card of your own: you don't hold {wanted}.")
            }
            _ => format!("You can ask only for what you hold, and you have no {wanted}."),
        }
    }

    fn none_left(self, value: GroupId) -> String {
        let phase = self.view.phase();
        let (cards, wanted) = (&phase.asks[value].cards, self.value(phase, value));
        match (cards.count_in(&self.view.hand()), cards.len()) {
            _ if self.hides_matches() => {
                format!("Nobody else can have a match for {wanted}.")
            }
            (1, 1) => format!("You hold {wanted} yourself."),
            (0, _) => {
                format!("Nobody can have {wanted} any more: all are laid down or out of play.")
            }
            _ => format!("Nobody else can have {wanted}: you hold all that are left."),
        }
    }

    pub fn hint(self, decision: &Decision, reason: Reason) -> String {
        let percent =
            |chance: f64| format!("about {:.0}%", (chance * 20.0).round().clamp(1.0, 19.0) * 5.0);
        let book = &self.words().book;
        let why = match reason {
            Reason::Guess => {
                "it is only a guess, since the expert has nothing to go on here".to_owned()
            }
            Reason::OnlyChoice => "there is nothing else to do".to_owned(),
            Reason::Advised => {
                "it is the house rule's own advice, which may be only a best guess".to_owned()
            }
            Reason::LookedAhead { deals, gain } => {
                let tried = format!(
                    "looking a move or two ahead in {} that fit what you have seen",
                    text::count(deals, "imagined deal")
                );
                if gain < 0.15 {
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
            Reason::Promising { chance, .. } if chance > 0.99 => {
                "going by where else the cards could be, it can hardly miss".to_owned()
            }
            // How many cards match is for the player to work out.
            Reason::Promising { chance, held } if held == 0 || self.hides_matches() => {
                format!("it is the likeliest hit, at {}", percent(chance))
            }
            Reason::Promising { chance, held } => format!(
                "you hold {} toward the {book}, and the chance of a hit is {}",
                text::count(held, "card"),
                percent(chance)
            ),
            Reason::Harmless => format!("it is the least likely to land you with a {book}"),
            Reason::Matching => format!("it is the likeliest to complete a {book}"),
        };
        format!("Try `{}`: {why}.", self.typed(decision))
    }
}

/// "2 cards", "up to 3 cards", "1 to 3 cards".
pub fn how_many(picks: Picks) -> String {
    match picks.range().into_inner() {
        (least, most) if least == most => text::count(most, "card"),
        (0, most) => format!("up to {}", text::count(most, "card")),
        (least, most) => format!("{least} to {}", text::count(most, "card")),
    }
}
