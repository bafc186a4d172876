//! The search itself: draw up plans, and try them in deal after deal.
//!
//! Every plan is tried in the same deals with the same rolls, and is dropped once it is clearly worse
//! than another.

use std::collections::VecDeque;

use indexmap::IndexSet;

use super::budget::SearchBudget;
use super::candidates::{Candidate, Contest, FEWEST_DEALS, drop_hopeless};
use super::determinizer::Determinizer;
use super::evaluator::{Evaluator, IDLING, MovePlan, carry_out};
use super::replay::Fit;
use super::standing::nearness_of_end;
use crate::bot::progress::Urgency;
use crate::bot::random;
use crate::bot::reason::Reason;
use crate::game::{Decision, Game, Picks, Question, Rng, Stream};

/// A plan settles at most this many of the questions that follow its decision.
const MOST_PLANNED_ANSWERS: usize = 3;

/// A gamble that can be taken only once must gain this many times what waiting for a sure thing
/// would add. That falls to nothing as the end draws near.
const WORTH_OF_WAITING: f64 = 8.0;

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
        candidates.extend(default.map(|decision| Candidate::new(MovePlan::new(decision), true)));
        let plans = self.draw_up_plans(&game, decisions);
        candidates.extend(plans.into_iter().map(|plan| Candidate::new(plan, false)));

        let gain = self.compare(&mut candidates, game.clone())?;
        let best = candidates.first().filter(|best| !best.scores.is_empty())?;
        if !best.is_default
            && let Some(default) = candidates.iter().find(|candidate| candidate.is_default)
            && (!best.is_clearly_better_than(default) || self.is_worth_saving(best, default, &game))
        {
            return Some((default.plan.decision.clone(), Reason::LookedAhead { gain: 0.0 }));
        }
        let is_for_progress = self.evaluator.urgency != Urgency::None && gain > IDLING / 100.0;
        let reason = if is_for_progress { Reason::MovesOn } else { Reason::LookedAhead { gain } };
        Some((best.plan.decision.clone(), reason))
    }

    /// Whether the best plan is a gamble that uses its move up, and may yet become a sure thing.
    fn is_worth_saving(&mut self, best: &Candidate, default: &Candidate, game: &Game) -> bool {
        let has_effort_left = self.determinizer.effort < self.budget.for_early_deals();
        if !has_effort_left || !self.uses_up_its_move(&best.plan, game) {
            return false;
        }
        // The deals that picked it from among many have flattered it, so it is tried in new ones.
        let mut pair =
            [best, default].map(|candidate| Candidate::new(candidate.plan.clone(), false));
        self.try_in_every_deal(&mut pair);
        let [best, default] = &pair;
        best.gamble_against(default).is_some_and(|upside| {
            best.lead_over(default).mean < WORTH_OF_WAITING * upside * (1.0 - nearness_of_end(game))
        })
    }

    fn uses_up_its_move(&mut self, plan: &MovePlan, game: &Game) -> bool {
        let Decision::Move(index) = plan.decision else { return false };
        let me = self.determinizer.me();
        let label = &game.view(Some(me)).moves()[index];
        let mut after = game.clone();
        carry_out(plan, &mut after, self.determinizer, self.rng)
            .and_then(|()| self.determinizer.run_counted(&mut after, |after| after.moves_of(me)))
            .is_some_and(|moves| !moves.contains(label))
    }

    /// By how much one decision is surely better than another, each with its best further answers.
    pub fn sure_lead(&mut self, better: Decision, worse: Decision) -> Option<f64> {
        let game = self.next_game(self.budget.for_first_deal())?;
        let plans = self.draw_up_plans(&game, vec![better.clone(), worse.clone()]);
        let mut candidates: Vec<_> =
            plans.into_iter().map(|plan| Candidate::new(plan, false)).collect();
        self.try_in_every_deal(&mut candidates);
        candidates.sort_by(|a, b| b.total().total_cmp(&a.total()));
        let best_of =
            |decision| candidates.iter().find(|candidate| candidate.plan.decision == decision);
        let better = best_of(better).filter(|better| better.scores.len() >= FEWEST_DEALS)?;
        Some(better.lead_over(best_of(worse)?).at_least())
    }

    /// Tries them all in as many deals as there is effort for, and drops none.
    fn try_in_every_deal(&mut self, candidates: &mut [Candidate]) {
        for _ in 0..self.budget.deals {
            let game = self.next_game(self.budget.for_early_deals());
            let Some(scores) = game.and_then(|game| self.try_each(candidates, &game)) else {
                break;
            };
            add_scores(candidates, &scores);
        }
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
            let may_leave_default = !candidates[0].is_default
                && candidates.iter().any(|candidate| candidate.is_default);
            let limit = match deals_tried {
                1 if may_leave_default => self.budget.for_second_deal(),
                ..FEWEST_DEALS => self.budget.for_early_deals(),
                _ => later_limit,
            };
            let Some(next) = self.next_game(limit) else { break };
            game = next;
        }
        margin
    }

    /// Keeps trying to imagine a game, until the effort reaches the limit.
    fn next_game(&mut self, effort_limit: u64) -> Option<Game> {
        let exact_limit = self.determinizer.effort + self.budget.for_exact_fit();
        while self.determinizer.effort < effort_limit {
            if self.determinizer.effort > exact_limit {
                self.determinizer.fit = Fit::Loose;
            }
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
