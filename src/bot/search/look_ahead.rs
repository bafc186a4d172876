//! The search itself: draw up plans, and try them in deal after deal.
//!
//! Every plan is tried in the same deals with the same rolls, and is dropped once it is clearly worse
//! than another.

use std::collections::VecDeque;

use indexmap::IndexSet;

use super::budget::SearchBudget;
use super::candidates::{Candidate, Contest, FEWEST_DEALS, drop_hopeless};
use super::determinizer::Determinizer;
use super::evaluator::{Evaluator, MovePlan};
use crate::bot::random;
use crate::bot::reason::Reason;
use crate::game::{Decision, Game, Picks, Question, Rng, Stream};

/// A plan settles at most this many of the questions that follow its decision.
const MOST_PLANNED_ANSWERS: usize = 3;

pub struct LookAhead<'a, 'b> {
    pub determinizer: &'a mut Determinizer<'b>,
    pub evaluator: Evaluator<'a>,
    pub budget: SearchBudget,
    pub rng: &'a mut Rng,
}

/// A plan that may yet lead to more questions.
struct PartialPlan {
    plan: MovePlan,
    /// The imagined game, just before the plan's last step.
    game: Game,
    last_step: Decision,
}

impl LookAhead<'_, '_> {
    /// The best of the decisions, or `default` if none is clearly better. None if nothing can be told.
    pub fn choose(
        &mut self,
        default: Option<Decision>,
        mut decisions: Vec<Decision>,
    ) -> Option<(Decision, Reason)> {
        self.rng.shuffle(&mut decisions);
        decisions.truncate(self.budget.plans);
        let game = self.next_game(self.budget.for_first_deal())?;

        let mut candidates = Vec::new();
        if let Some(decision) = default {
            let plan = MovePlan::new(decision);
            candidates.push(Candidate { plan, is_default: true, scores: Vec::new() });
        }
        for plan in self.draw_up_plans(&game, decisions) {
            candidates.push(Candidate { plan, is_default: false, scores: Vec::new() });
        }

        let gain = self.compare(&mut candidates, game)?;
        let best = candidates.first()?;
        if best.scores.is_empty() {
            return None;
        }
        if !best.is_default
            && let Some(default) = candidates.iter().find(|candidate| candidate.is_default)
            && !best.is_clearly_better_than(default)
        {
            return Some((default.plan.decision.clone(), Reason::LookedAhead { gain: 0.0 }));
        }
        Some((best.plan.decision.clone(), Reason::LookedAhead { gain }))
    }

    /// Tries the candidates in `game` and then in new deals, and leaves the best of them first. It gives
    /// how far that is ahead of the best that starts with another decision, or None if they
    /// all start with the same decision, or not even one deal could be finished.
    fn compare(&mut self, candidates: &mut Vec<Candidate>, mut game: Game) -> Option<f64> {
        let later_limit = self.budget.for_later_deals(candidates.len());
        let mut margin = None;
        for deals_tried in 1..=self.budget.deals {
            match self.try_each(candidates, &game) {
                Some(scores) => add_scores(candidates, &scores),
                None if candidates[0].scores.is_empty() => return None,
                None => {}
            }
            candidates.sort_by(|a, b| b.total().total_cmp(&a.total()));
            let best = candidates.first()?;
            let rival = candidates.iter().find(|other| other.plan.decision != best.plan.decision);
            if let Some(rival) = rival {
                margin = Some(best.lead_over(rival).mean);
            }

            if deals_tried == self.budget.deals {
                break;
            }
            let contest = drop_hopeless(candidates, self.budget.plans);
            if contest == Contest::Settled {
                break;
            }
            let is_early = deals_tried < FEWEST_DEALS;
            let limit = if is_early { self.budget.for_early_deals() } else { later_limit };
            let Some(next) = self.next_game(limit) else { break };
            game = next;
        }
        margin
    }

    /// Keeps trying to imagine a game, until the effort reaches the limit.
    fn next_game(&mut self, effort_limit: u64) -> Option<Game> {
        while self.determinizer.effort < effort_limit {
            if let Some(game) = self.determinizer.sample_game(self.rng) {
                return Some(game);
            }
        }
        None
    }

    /// Each decision with the ways to answer what it goes on to ask, as far as there is room.
    fn draw_up_plans(&mut self, game: &Game, decisions: Vec<Decision>) -> Vec<MovePlan> {
        let mut queue = VecDeque::new();
        for decision in decisions {
            let plan = MovePlan::new(decision.clone());
            queue.push_back(PartialPlan { plan, game: game.clone(), last_step: decision });
        }
        let mut plans = Vec::new();
        while let Some(PartialPlan { plan, mut game, last_step }) = queue.pop_front() {
            // The room that is left is shared equally with the plans that are still waiting.
            let room = self.budget.plans.saturating_sub(plans.len()) / (queue.len() + 1);
            let may_branch = room > 1
                && self.determinizer.effort < self.budget.for_planning()
                && plan.answers.len() < MOST_PLANNED_ANSWERS;
            if may_branch
                && self.determinizer.decide(&mut game, &last_step).is_some()
                && let Some(question) = game.view(Some(self.determinizer.me())).question()
                && !question.is_quiz()
            {
                for picked in answers_to_try(question, room, self.rng) {
                    let choices = picked.iter().map(|position| question.choices[*position].clone());
                    let mut plan = plan.clone();
                    plan.answers.push(choices.collect());
                    let last_step = Decision::Answer(picked);
                    queue.push_back(PartialPlan { plan, game: game.clone(), last_step });
                }
            } else {
                plans.push(plan);
            }
        }
        plans
    }

    /// Each candidate's score in one deal, if it gets one. None if the effort runs far over.
    fn try_each(&mut self, candidates: &[Candidate], game: &Game) -> Option<Vec<Option<f64>>> {
        let seed = self.rng.seed();
        let mut scores = Vec::new();
        for Candidate { plan, .. } in candidates {
            if self.determinizer.effort > self.budget.hard_limit() {
                return None;
            }
            let rng = &mut seed.rng(Stream::Script);
            scores.push(self.evaluator.score(plan, game.clone(), self.determinizer, rng));
        }
        Some(scores)
    }
}

/// A plan that got no score in a deal is taken to have done as badly as the worst that did.
fn add_scores(candidates: &mut [Candidate], scores: &[Option<f64>]) {
    let Some(worst) = scores.iter().flatten().copied().reduce(f64::min) else { return };
    for (candidate, score) in candidates.iter_mut().zip(scores) {
        candidate.scores.push(score.unwrap_or(worst));
    }
}

/// At most `room` answers. Lists of cards are too many to try, so some are picked at random.
pub fn answers_to_try(question: &Question, room: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut answers: Vec<Vec<usize>> = question.answers().collect();
    rng.shuffle(&mut answers);
    if let Picks::Cards { max, .. } = question.picks
        && max > 1
    {
        answers.truncate(room / 2);
        let longest = (0..max).collect();
        answers.insert(0, longest);
        for _ in 0..room {
            answers.push(random::answer(question, rng));
        }
    }
    let distinct: IndexSet<Vec<usize>> = answers.into_iter().collect();
    distinct.into_iter().take(room).collect()
}
