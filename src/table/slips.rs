//! A person's moves and answers under a script that were clearly worse than an expert's would have been.

use crate::bot::Bot;
use crate::game::{AwaitedSeat, Decision, Game, Question};
use crate::language::Language;
use crate::seat::{Describer, Slip};

const MOST_SLIPS: usize = 3;

/// A smaller loss than this, in books, is no slip.
const CLEAR_LOSS: f64 = 0.5;

/// In scripts' operations, so that the review of a very long game comes within a few seconds.
const MOST_EFFORT: u64 = 20_000_000;

/// Those found so far, each with what it cost.
#[derive(Default)]
pub struct Slips(Vec<(Slip, f64)>);

impl Slips {
    /// Judges the decision that the game awaits. One on which a script fails is passed over.
    pub fn judge(
        &mut self,
        game: &mut Game,
        made: &Decision,
        expert: &mut Bot,
        language: Language,
    ) {
        let Some(mut seat) = AwaitedSeat::of(game) else { return };
        if expert.effort() > MOST_EFFORT || seat.view().question().is_some_and(Question::is_quiz) {
            return;
        }
        if let Ok(Some((better, loss))) = expert.improve_on(made, &mut seat)
            && loss > CLEAR_LOSS
        {
            let describer = Describer::new(seat.view(), language);
            let slip = Slip {
                question: seat.view().question().map(|question| describer.line(&question.text)),
                made: describer.typed(made),
                better: describer.typed(&better),
            };
            if self.0.iter().all(|(earlier, _)| *earlier != slip) {
                self.0.push((slip, loss));
            }
        }
    }

    /// The costliest first.
    pub fn worst(mut self) -> Vec<Slip> {
        self.0.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        self.0.into_iter().take(MOST_SLIPS).map(|(slip, _)| slip).collect()
    }
}
