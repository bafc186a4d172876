//! The review of a finished hand, in words.

use super::narrator::Narrator;
use crate::seat::{AskMade, Clue, Evidence, Judgement, Review, TurningPoint};
use crate::text;

impl Narrator<'_> {
    /// Paragraphs. The view is that of the person who is reviewed.
    pub fn review(self, review: &Review) -> Vec<String> {
        let is_praise =
            |point: &TurningPoint| matches!(point.judgement, Judgement::WellRemembered { .. });
        let mut paragraphs = Vec::new();
        if !review.has_asked {
            paragraphs.push("You made no ask, and a review judges only asks.".to_owned());
        } else if review.points.iter().all(is_praise) {
            paragraphs.push("From what you could see, you missed no sure hit.".to_owned());
        }
        paragraphs.extend(review.points.iter().map(|point| self.turning_point(point)));
        paragraphs
    }

    fn turning_point(self, point: &TurningPoint) -> String {
        let book = &point.book;
        let verdict = match &point.judgement {
            Judgement::WellRemembered { clue } => {
                format!("and made a {book}. Well remembered!{}", self.clue(clue.as_ref()))
            }
            Judgement::Hopeless { target } => format!(
                "which couldn't hit. {} had already shown that they had none, and had got no card since.",
                self.whom(*target)
            ),
            Judgement::MissedHit { better, clue } => {
                format!(
                    "but asking {} was a sure hit.{}",
                    self.ask_made(better),
                    self.clue(clue.as_ref())
                )
            }
            Judgement::MissedBook { better, clue } => {
                let better = self.ask_made(better);
                format!(
                    "but asking {better} was a sure hit that made a {book}.{}",
                    self.clue(clue.as_ref())
                )
            }
        };
        format!("Your ask {}: you asked {}, {verdict}", point.number, self.ask_made(&point.made))
    }

    /// "Bob for sevens".
    fn ask_made(self, ask: &AskMade) -> String {
        format!("{} for {}", self.whom_asked(ask.target), self.theme.wanted(&ask.wanted))
    }

    /// A sentence with a space before it, or nothing.
    fn clue(self, clue: Option<&Clue>) -> String {
        let Some(Clue { holder, evidence }) = clue else { return String::new() };
        let name = self.view.name(*holder);
        let theme = self.theme;
        let sentence = match evidence {
            Evidence::AskedFor(wanted) => {
                format!("{name} had asked for {}, so must have held one", theme.wanted(wanted))
            }
            Evidence::AskedInFamily(wanted) => format!(
                "{name} had asked for {}, so held one of its kind, and the others were ruled out",
                theme.wanted(wanted)
            ),
            Evidence::Handed { by, cards } => {
                format!("{} had handed {name} {}", self.whom(*by), theme.cards(cards))
            }
            Evidence::Given { by, cards } => {
                format!("{} had given {name} {}", self.whom(*by), theme.cards(cards))
            }
            Evidence::Taken(cards) => format!("{name} had taken {}", theme.cards(cards)),
            Evidence::Shown(cards) => format!("{name} had shown {}", theme.cards(cards)),
            Evidence::LaidAndTakenBack(cards) => {
                format!("{name} had laid and taken back {}", theme.cards(cards))
            }
        };
        format!(" {}.", text::capitalize(&sentence))
    }
}
