//! The review of a finished hand, in words.

use indexmap::IndexSet;

use super::narrator::Narrator;
use crate::language::say;
use crate::seat::{AskMade, Clue, Evidence, Judgment, MissedQuiz, Review, Slip, TurningPoint};

impl Narrator<'_> {
    /// Paragraphs. The view is that of the person who is reviewed.
    pub fn review(self, review: &Review) -> Vec<String> {
        let is_praise =
            |point: &TurningPoint| matches!(point.judgment, Judgment::WellRemembered { .. });
        let mut paragraphs = Vec::new();
        if review.has_asked && review.points.iter().all(is_praise) {
            paragraphs.push(say!(self, "review-no-miss"));
        } else if !review.has_asked && review.slips.is_empty() {
            paragraphs.push(say!(self, "review-no-slip"));
        }
        paragraphs.extend(review.points.iter().map(|point| self.turning_point(point)));
        paragraphs.extend(review.slips.iter().map(|slip| self.slip(slip)));
        paragraphs.extend(
            review.missed.iter().map(|missed| self.missed_quiz(missed)).collect::<IndexSet<_>>(),
        );
        paragraphs
    }

    fn slip(self, slip: &Slip) -> String {
        let made = self.spell_out(&slip.made);
        let better = self.spell_out(&slip.better);
        let question = slip.question.iter().map(|question| self.spell_out(question));
        let verdict = say!(self, "review-slip", made = made, better = better);
        question.chain([verdict]).collect::<Vec<_>>().join(" ")
    }

    fn missed_quiz(self, missed: &MissedQuiz) -> String {
        let question = self.spell_out(&missed.question);
        let reply = if missed.reply.is_empty() {
            say!(self, "review-no-reply")
        } else {
            say!(self, "review-reply", reply = &missed.reply)
        };
        let solution = say!(self, "review-solution", solution = self.spell_out(&missed.solution));
        [question, reply, solution].join(" ")
    }

    fn turning_point(self, point: &TurningPoint) -> String {
        let books = &point.book.with_article;
        let mut sentences = vec![self.ask_made(&point.made)];
        let clue = match &point.judgment {
            Judgment::WellRemembered { clue } => {
                sentences.push(say!(self, "review-well-remembered", books = books));
                clue
            }
            Judgment::Hopeless { target } => {
                sentences.push(say!(self.about(*target), "review-hopeless"));
                &None
            }
            Judgment::MissedHit { better, clue } => {
                sentences.push(self.better_ask(better));
                clue
            }
            Judgment::MissedBook { better, clue } => {
                sentences.push(self.better_ask(better));
                sentences.push(say!(self, "review-would-have-made", books = books));
                clue
            }
        };
        sentences.extend(clue.as_ref().map(|clue| self.clue(clue)));
        sentences.join(" ")
    }

    fn ask_made(self, ask: &AskMade) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        match ask.target.map(|target| self.view.name(target)) {
            Some(target) => say!(self, "review-asked", target = target, wanted = wanted),
            None => say!(self, "review-asked-everyone", wanted = wanted),
        }
    }

    fn better_ask(self, ask: &AskMade) -> String {
        let wanted = self.theme.wanted(&ask.wanted);
        match ask.target.map(|target| self.view.name(target)) {
            Some(target) => say!(self, "review-better", target = target, wanted = wanted),
            None => say!(self, "review-better-everyone", wanted = wanted),
        }
    }

    fn clue(self, clue: &Clue) -> String {
        let about = self.about(clue.holder);
        let theme = self.theme;
        match &clue.evidence {
            Evidence::AskedFor(wanted) => say!(about, "clue-asked", wanted = theme.wanted(wanted)),
            Evidence::AskedInFamily(wanted) => {
                say!(about, "clue-asked-in-family", wanted = theme.wanted(wanted))
            }
            Evidence::Given { by, cards } => {
                say!(self.about(*by).toward(clue.holder), "clue-given", cards = theme.cards(cards))
            }
            Evidence::Taken(cards) => say!(about, "clue-taken", cards = theme.cards(cards)),
            Evidence::Shown(cards) => say!(about, "clue-shown", cards = theme.cards(cards)),
            Evidence::LaidAndTakenBack(cards) => {
                say!(about, "clue-taken-back", cards = theme.cards(cards))
            }
        }
    }
}
