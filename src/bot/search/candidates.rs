//! Plans with their scores so far, and telling a real lead from luck.

use super::evaluator::MovePlan;

/// Before this many deals, no plan is dropped.
pub const FEWEST_DEALS: usize = 3;

/// Plans that have turned out the same in this many deals are taken to be equal.
const DEALS_FOR_A_TIE: usize = 6;

/// A plan is dropped once it trails the best by more than this many standard errors.
const HOPELESS_ERRORS: f64 = 2.0;

/// A plan that trails by more than this in a deal has lost by more than the luck of an ask.
const CLEAR_LOSS: f64 = 1.5;

/// A difference smaller than this is only rounding.
const ROUNDING: f64 = 1e-6;

/// A plan, and how it turned out in each deal.
pub struct Candidate {
    pub plan: MovePlan,
    /// Whether this is the plan to keep to, unless another is clearly better.
    pub is_default: bool,
    pub scores: Vec<f64>,
}

/// How far one plan is ahead of another in the same deals.
pub struct Lead {
    pub mean: f64,
    standard_error: f64,
}

impl Lead {
    /// What it is, even if the deals have flattered it.
    pub fn at_least(&self) -> f64 {
        self.mean - HOPELESS_ERRORS * self.standard_error
    }
}

impl Candidate {
    pub fn new(plan: MovePlan, is_default: bool) -> Self {
        Self { plan, is_default, scores: Vec::new() }
    }

    /// How much better than on average it did in its best deal, if in its worst it clearly lost to
    /// the other.
    pub fn gamble_against(&self, other: &Self) -> Option<f64> {
        let mut leads = self.scores.iter().zip(&other.scores).map(|(ours, theirs)| ours - theirs);
        let best = self.scores.iter().copied().fold(f64::MIN, f64::max);
        let mean = self.total() / self.scores.len() as f64;
        leads.any(|lead| lead < -CLEAR_LOSS).then_some(best - mean)
    }

    pub fn total(&self) -> f64 {
        self.scores.iter().sum()
    }

    pub fn lead_over(&self, other: &Self) -> Lead {
        let deals = self.scores.len() as f64;
        let leads = self.scores.iter().zip(&other.scores).map(|(ours, theirs)| ours - theirs);
        let mean = leads.clone().sum::<f64>() / deals;
        let squares: f64 = leads.map(|lead| (lead - mean) * (lead - mean)).sum();
        let variance = squares / (deals - 1.0).max(1.0);
        Lead { mean, standard_error: (variance / deals).sqrt() }
    }

    pub fn is_clearly_better_than(&self, other: &Self) -> bool {
        let lead = self.lead_over(other);
        lead.mean > lead.standard_error + ROUNDING && self.scores.len() > 1
    }

    /// Whether more deals might yet show it to be better than the best so far.
    fn may_overtake(&self, best: &Self) -> bool {
        let lead = best.lead_over(self);
        let is_tie =
            lead.mean + lead.standard_error < ROUNDING && best.scores.len() >= DEALS_FOR_A_TIE;
        lead.mean <= HOPELESS_ERRORS * lead.standard_error && !is_tie
    }
}

/// Whether more deals could change the decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    Open,
    Settled,
}

/// Drops the hopeless candidates, but never the default. They must come best first.
pub fn drop_hopeless(candidates: &mut Vec<Candidate>, most_plans: usize) -> Contest {
    let deals = candidates[0].scores.len();
    if deals < FEWEST_DEALS {
        return Contest::Open;
    }
    // The field is cut to half at first, and goes on shrinking as the deals add up.
    let room = (most_plans * FEWEST_DEALS / deals / 2).max(2);
    let others = candidates.split_off(1);
    let mut contest = Contest::Settled;
    for (rank, candidate) in (1..).zip(others) {
        let best = &candidates[0];
        let is_rival = rank < room && candidate.may_overtake(best);
        if is_rival && candidate.plan.decision != best.plan.decision {
            contest = Contest::Open;
        }
        if is_rival || candidate.is_default {
            candidates.push(candidate);
        }
    }
    contest
}
