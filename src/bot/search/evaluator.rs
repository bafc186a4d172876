//! How well a plan turns out in one imagined game. Scores are leads, in units of a usual book.

use super::determinizer::Determinizer;
use super::standing::{Standing, nearness_of_end};
use crate::bot::book_values::BookValues;
use crate::bot::progress::{self, Urgency};
use crate::game::{Ask, AwaitedSeat, Choice, Decision, Game, Hook, Outcome, Picks, Player, Rng};

/// A script may put questions forever, and random answers end that soon or not at all.
const MOST_ANSWERS: usize = 24;

/// What it is worth to have won.
const WIN: f64 = 3.0;

/// What it costs to make no progress when that is urgent, which is more than any move could pay.
pub const IDLING: f64 = 1e6;

/// What the random asks after a plan lead to counts for this much.
const LATER_WEIGHT: f64 = 0.7;

/// A decision, and the answers to the questions that it will put to the same player.
#[derive(Debug, Clone)]
pub struct MovePlan {
    pub decision: Decision,
    pub answers: Vec<Vec<Choice>>,
}

impl MovePlan {
    pub fn new(decision: Decision) -> Self {
        Self { decision, answers: Vec::new() }
    }
}

pub struct Evaluator<'a> {
    pub values: &'a BookValues,
    /// What the bot will ask, if it is still its turn after a script's move.
    pub ask: Option<Ask>,
    pub urgency: Urgency,
    /// How many random asks are played after a plan.
    pub later_asks: usize,
}

impl Evaluator<'_> {
    /// None if a script fails on the way.
    pub fn score(
        &self,
        plan: &MovePlan,
        mut game: Game,
        determinizer: &mut Determinizer,
        rng: &mut Rng,
    ) -> Option<f64> {
        let me = determinizer.me();
        let before = Milestone::of(&game);
        let hope = self.standing(&game, me).hope();
        carry_out(plan, &mut game, determinizer, rng)?;
        let is_ask = matches!(plan.decision, Decision::Ask(_));
        let is_idle = !is_ask && !before.is_passed_in(&game, self.urgency);

        if let Decision::Move(_) = plan.decision
            && let Some(ask) = self.ask.map(Decision::Ask)
            && game.awaited() == Some(me)
            && game.refusal(&ask).ok()?.is_none()
        {
            carry_out(&MovePlan::new(ask), &mut game, determinizer, rng)?;
        }
        let standing = self.standing(&game, me);
        let now = standing.overall();
        let to_come = if game.outcome().is_some() {
            value_of_outcome(standing, hope)
        } else {
            LATER_WEIGHT * self.later_gain(game, hope, determinizer, rng)?
        };
        let cost = if is_idle { IDLING } else { 0.0 };
        Some(now + to_come - cost)
    }

    fn standing<'a>(&'a self, game: &'a Game, me: Player) -> Standing<'a> {
        Standing { game, me, values: self.values }
    }

    /// What scripts award in the next few asks, and as the end draws near, what they would award if
    /// play ended then. The books of those asks are left out, since their luck would drown the rest.
    fn later_gain(
        &self,
        mut game: Game,
        hope: f64,
        determinizer: &mut Determinizer,
        rng: &mut Rng,
    ) -> Option<f64> {
        let me = determinizer.me();
        let deal = game.state().deal();
        let bonus_before = self.standing(&game, me).in_bonuses();
        let mut gain = 0.0;
        for _ in 0..self.later_asks {
            let Some(mut seat) = AwaitedSeat::of(&mut game) else { break };
            if !seat.menu().has_asks() {
                break;
            }
            let ask = Decision::Ask(seat.menu().random_ask(rng));
            if !seat.allows(&ask).ok()? {
                break;
            }
            determinizer.decide(&mut game, &ask)?;
            if game.is_mid_move() || game.state().deal() != deal {
                return Some(gain);
            }
            gain = self.standing(&game, me).in_bonuses() - bonus_before;
        }

        let view = game.view(None);
        let script_picks_winners = view.has_hook(Hook::Winners);
        let has_scripted_ending = script_picks_winners || view.has_hook(Hook::OnEnd);
        if game.outcome().is_some() || !has_scripted_ending {
            return Some(gain + value_of_outcome(self.standing(&game, me), hope));
        }
        let nearness = nearness_of_end(&game);
        let Some(winners) = determinizer.run_counted(&mut game, Game::cut_short) else {
            return Some(gain);
        };
        let at_end = self.standing(&game, me);
        let mut gain_at_end = at_end.in_bonuses() - bonus_before - gain;
        if script_picks_winners {
            gain_at_end += at_end.share_of_win(winners);
        }
        Some(gain + nearness * gain_at_end)
    }
}

/// How far a game had come.
#[derive(Clone, Copy)]
struct Milestone {
    deal: usize,
    advance: usize,
}

impl Milestone {
    fn of(game: &Game) -> Self {
        Self { deal: game.state().deal(), advance: progress::advance(game.view(None)) }
    }

    fn is_passed_in(self, game: &Game, urgency: Urgency) -> bool {
        let has_advanced = || Self::of(game).advance > self.advance;
        match urgency {
            Urgency::None => true,
            Urgency::Progress => has_advanced(),
            Urgency::ProgressOrEnd => {
                has_advanced() || game.outcome().is_some() || game.state().deal() > self.deal
            }
        }
    }
}

/// What the game's end adds to a lead, if it is over. A loss costs only the hope that there was, so
/// nothing is gained by putting off one that is sure to come.
fn value_of_outcome(standing: Standing, hope: f64) -> f64 {
    let Some(Outcome::Won(winners)) = standing.game.outcome() else { return 0.0 };
    let share = standing.share_of_win(winners);
    WIN * if share < 0.0 { share * hope } else { share }
}

/// Makes the plan's decision, and answers all that follows. Where no planned answer fits, the bot
/// declines an offer, and any other question is answered at random.
pub fn carry_out(
    plan: &MovePlan,
    game: &mut Game,
    determinizer: &mut Determinizer,
    rng: &mut Rng,
) -> Option<()> {
    determinizer.decide(game, &plan.decision)?;
    let mut planned = plan.answers.iter();
    for _ in 0..MOST_ANSWERS {
        let Some(question) = game.view(game.awaited()).question() else { return Some(()) };
        let is_mine = question.player == determinizer.me();
        let decision = if is_mine
            && !question.is_quiz()
            && let Some(answer) = planned.next()
            && let Some(positions) = question.positions(answer)
        {
            Decision::Answer(positions)
        } else if is_mine && question.picks == Picks::Offer {
            Decision::DECLINE
        } else {
            determinizer.guess(question, rng)
        };
        determinizer.decide(game, &decision)?;
    }
    None
}
