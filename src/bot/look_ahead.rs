//! Choosing among a script's moves, or its question's answers, by trying them in imagined deals.
//!
//! Every plan is tried in the same deals with the same dice, and is dropped once it is clearly worse
//! than another. Effort is counted in scripts' operations and never timed, so a seed gives one game.

use std::collections::VecDeque;

use super::imagination::Imagination;
use super::outlook::{Outlook, Plan};
use super::random;
use super::reason::Reason;
use crate::game::{Decision, Game, Picks, Question, Rng, Stream};

/// How hard a bot thinks about one decision.
#[derive(Debug, Clone, Copy)]
pub struct Thoroughness {
    pub plans: usize,
    pub deals: usize,
    pub effort_a_plan: u64,
    pub effort: u64,
}

/// Before so many deals, nothing is taken to be clear.
const FEWEST_DEALS: usize = 3;

/// Plans that have turned out the same in so many deals are taken to be equal.
const DEALS_FOR_A_TIE: usize = 6;

/// A difference that is only rounding.
const NOTHING: f64 = 1e-6;

/// A plan, and how it turned out in each deal.
struct Trial {
    plan: Plan,
    /// The plan to keep to, unless another is better beyond the noise.
    is_usual: bool,
    scores: Vec<f64>,
}

impl Trial {
    fn total(&self) -> f64 {
        self.scores.iter().sum()
    }

    /// The mean of its lead over another in the same deals, and the standard error of that.
    fn lead_over(&self, other: &Self) -> (f64, f64) {
        let (deals, leads) =
            (self.scores.len() as f64, self.scores.iter().zip(&other.scores).map(|(a, b)| a - b));
        let mean = leads.clone().sum::<f64>() / deals;
        let spread: f64 = leads.map(|lead| (lead - mean) * (lead - mean)).sum();
        (mean, (spread / (deals - 1.0).max(1.0) / deals).sqrt())
    }
}

pub struct LookAhead<'a, 'b> {
    pub imagination: &'a mut Imagination<'b>,
    pub outlook: Outlook<'a>,
    pub thoroughness: Thoroughness,
    pub rng: &'a mut Rng,
}

impl LookAhead<'_, '_> {
    /// The best of the decisions, unless it is no better than `usual` or nothing can be told.
    pub fn choose(
        &mut self,
        usual: Option<Decision>,
        mut decisions: Vec<Decision>,
    ) -> Option<(Decision, Reason)> {
        self.rng.shuffle(&mut decisions);
        decisions.truncate(self.thoroughness.plans);
        let Thoroughness { deals, effort, effort_a_plan, .. } = self.thoroughness;
        let mut game = self.next_game(effort)?;
        let plans = self.plans(&game, decisions).into_iter().map(|plan| (plan, false));
        let usual = usual.map(|decision| (Plan { decision, answers: Vec::new() }, true));
        let trial = |(plan, is_usual)| Trial { plan, is_usual, scores: Vec::new() };
        let mut trials: Vec<Trial> = usual.into_iter().chain(plans).map(trial).collect();
        let budget = effort.min(effort_a_plan * trials.len() as u64);

        let mut runner_up = None;
        for tried in 1..=deals {
            self.try_each(&mut trials, &game, 4 * effort)?;
            trials.sort_by(|a, b| b.total().total_cmp(&a.total()));
            let best = trials.first()?;
            let rival = trials.iter().find(|it| it.plan.decision != best.plan.decision);
            runner_up =
                rival.map(|rival| (best.lead_over(rival).0, best.scores.len())).or(runner_up);
            let budget = if tried < FEWEST_DEALS { 2 * effort } else { budget };
            if tried == deals || !thin_out(&mut trials, self.thoroughness.plans) {
                break;
            }
            let Some(next) = self.next_game(budget) else { break };
            game = next;
        }
        let (best, (gain, deals)) =
            (trials.first().filter(|it| !it.scores.is_empty())?, runner_up?);
        let is_clear = |usual: &Trial| {
            let (lead, error) = best.lead_over(usual);
            lead > error + NOTHING && best.scores.len() > 1
        };
        let usual = trials.iter().find(|it| it.is_usual && !best.is_usual);
        match usual.filter(|usual| !is_clear(usual)) {
            Some(usual) => {
                Some((usual.plan.decision.clone(), Reason::LookedAhead { deals, gain: 0.0 }))
            }
            None => Some((best.plan.decision.clone(), Reason::LookedAhead { deals, gain })),
        }
    }

    fn next_game(&mut self, budget: u64) -> Option<Game> {
        while self.imagination.effort < budget {
            if let Some(game) = self.imagination.game(self.rng) {
                return Some(game);
            }
        }
        None
    }

    /// Each decision with the ways to answer what it goes on to ask, as far as there is room.
    fn plans(&mut self, game: &Game, decisions: Vec<Decision>) -> Vec<Plan> {
        let plan = |decision: Decision| {
            (Plan { decision: decision.clone(), answers: Vec::new() }, game.clone(), decision)
        };
        let (mut open, mut plans): (VecDeque<_>, _) =
            (decisions.into_iter().map(plan).collect(), Vec::new());
        while let Some((plan, mut game, last)) = open.pop_front() {
            let room = self.thoroughness.plans.saturating_sub(plans.len()) / (open.len() + 1);
            let is_affordable = room > 1
                && self.imagination.effort < self.thoroughness.effort / 4
                && plan.answers.len() < 3;
            let is_made = is_affordable && self.imagination.decide(&mut game, &last).is_some();
            let view = game.view(Some(self.imagination.me()));
            let Some(question) = view.question().filter(|_| is_made) else {
                plans.push(plan);
                continue;
            };
            for picked in answers_to_try(question, room, self.rng) {
                let mut plan = plan.clone();
                plan.answers.push(picked.iter().map(|at| question.choices[*at].clone()).collect());
                open.push_back((plan, game.clone(), Decision::Answer(picked)));
            }
        }
        plans
    }

    /// A plan whose try is dropped does as badly as the worst. None if the effort runs far over.
    fn try_each(&mut self, trials: &mut [Trial], game: &Game, most_effort: u64) -> Option<()> {
        let (seed, mut scores) = (self.rng.seed(), Vec::new());
        for trial in trials.iter() {
            if self.imagination.effort > most_effort {
                return (!trial.scores.is_empty()).then_some(());
            }
            let rng = &mut seed.rng(Stream::Script);
            scores.push(self.outlook.of(&trial.plan, game.clone(), self.imagination, rng));
        }
        if let Some(worst) = scores.iter().flatten().copied().reduce(f64::min) {
            trials
                .iter_mut()
                .zip(scores)
                .for_each(|(trial, it)| trial.scores.push(it.unwrap_or(worst)));
        }
        Some(())
    }
}

/// Drops the hopeless of some trials, which come best first. Says whether there is still a choice.
fn thin_out(trials: &mut Vec<Trial>, most_plans: usize) -> bool {
    let deals = trials[0].scores.len();
    if deals >= FEWEST_DEALS {
        let room = (most_plans * FEWEST_DEALS / deals / 2).max(2);
        let is_rival = |(rank, trial): (usize, &Trial)| {
            let (lead, error) = trials[0].lead_over(trial);
            let is_tie = lead + error < NOTHING && deals >= DEALS_FOR_A_TIE;
            rank == 0 || rank < room && lead <= 2.0 * error && !is_tie
        };
        let rivals: Vec<bool> = trials.iter().enumerate().map(is_rival).collect();
        let mut rivals = rivals.into_iter();
        let mut is_open = false;
        let best = trials[0].plan.decision.clone();
        trials.retain(|trial| {
            let is_rival = rivals.next() == Some(true);
            is_open |= is_rival && trial.plan.decision != best;
            is_rival || trial.is_usual
        });
        return is_open;
    }
    true
}

/// At most `room` answers. Lists of cards are too many to try, so some are picked at random.
pub fn answers_to_try(question: &Question, room: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut answers: Vec<Vec<usize>> = question.answers().collect();
    rng.shuffle(&mut answers);
    if let Picks::Cards { max, .. } = question.picks
        && max > 1
    {
        answers.truncate(room / 2);
        answers.insert(0, (0..max).collect());
        answers.extend((0..room).map(|_| random::answer(question, rng)));
    }
    let distinct: indexmap::IndexSet<Vec<usize>> = answers.into_iter().collect();
    distinct.into_iter().take(room).collect()
}
