//! How well a plan turns out in one imagined game. Scores are leads, in units of a usual book.

use super::determinizer::Determinizer;
use crate::bot::book_values::{BookValues, is_race_to_empty};
use crate::game::{
    Ask, AwaitedSeat, Choice, Decision, Game, Hook, Outcome, Picks, Player, PlayerSet, Rng,
};
use crate::rules::MAX_PLAYERS;

/// A script may put questions for ever, and random answers end that soon or not at all.
const MOST_ANSWERS: usize = 24;

/// What it is worth to have won, and to have the turn.
const WIN: f64 = 3.0;
const TURN: f64 = 0.25;

/// A book that is still to be made counts for this much of one that is laid.
const UNFINISHED_BOOK: f64 = 0.7;

/// How strong a claim on a book the cards that nobody holds have, against a player's further cards.
const UNHELD_CLAIM: f64 = 2.0;

/// The claims on a book count as at least this much, so that nothing is divided by zero.
const LEAST_CLAIMS: f64 = 0.1;

/// In a race to an empty hand, points count for this much, and each card held costs this much.
const RACE_POINTS_WEIGHT: f64 = 0.1;
const RACE_CARD_COST: f64 = 0.5;

/// This many random asks are played after a plan, and what they lead to counts for this much.
const LATER_ASKS: usize = 2;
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
        carry_out(plan, &mut game, determinizer, rng)?;
        if let Decision::Move(_) = plan.decision
            && let Some(ask) = self.ask.map(Decision::Ask)
            && game.awaited() == Some(me)
            && game.refusal(&ask).ok()?.is_none()
        {
            carry_out(&MovePlan::new(ask), &mut game, determinizer, rng)?;
        }
        let standing = self.standing(&game, me);
        if game.outcome().is_some() {
            return Some(standing + outcome_value(&game, me));
        }
        let later_gain = self.later_gain(game, determinizer, rng)?;
        Some(standing + LATER_WEIGHT * later_gain)
    }

    /// What scripts award in the next few asks, and as the end draws near, what they would award if
    /// play ended then. The books of those asks are left out, since their luck would drown the rest.
    fn later_gain(
        &self,
        mut game: Game,
        determinizer: &mut Determinizer,
        rng: &mut Rng,
    ) -> Option<f64> {
        let me = determinizer.me();
        let deal = game.state().deal();
        let bonus_before = self.bonus_lead(&game, me);
        let mut gain = 0.0;
        for _ in 0..LATER_ASKS {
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
            gain = self.bonus_lead(&game, me) - bonus_before;
        }

        let view = game.view(None);
        let script_picks_winners = view.has_hook(Hook::Winners);
        let has_scripted_ending = script_picks_winners || view.has_hook(Hook::OnEnd);
        if game.outcome().is_some() || !has_scripted_ending {
            return Some(gain + outcome_value(&game, me));
        }
        let nearness_of_end = view.out().iter().count() as f64 / view.setup().deck.len() as f64;
        let Some(winners) = determinizer.run_counted(&mut game, Game::cut_short) else {
            return Some(gain);
        };
        let mut gain_at_end = self.bonus_lead(&game, me) - bonus_before - gain;
        if script_picks_winners {
            gain_at_end += win_share(&game, me, winners);
        }
        Some(gain + nearness_of_end * gain_at_end)
    }

    /// The lead in the points that scripts have awarded.
    fn bonus_lead(&self, game: &Game, me: Player) -> f64 {
        lead(game, me, |player| game.state().bonus_points(player) as f64 * self.values.point)
    }

    /// The lead in points, in books that are on the way, and in having the turn.
    fn standing(&self, game: &Game, me: Player) -> f64 {
        let state = game.state();
        let points = |player| state.points(player) as f64 * self.values.point;
        if is_race_to_empty(game.view(None)) {
            return lead(game, me, |player| {
                RACE_POINTS_WEIGHT * points(player)
                    - RACE_CARD_COST * state.hand_size(player) as f64
            });
        }
        let mut prospects = [0.0; MAX_PLAYERS];
        if game.outcome().is_none() {
            prospects = self.shares_of_unfinished_books(game);
            prospects[state.turn().index()] += TURN * self.values.usual();
        }
        lead(game, me, |player| points(player) + prospects[player.index()])
    }

    /// Shares each unfinished book among those who hold part of it. Having any of it at all counts
    /// most, since that is what lets a player ask for the rest.
    fn shares_of_unfinished_books(&self, game: &Game) -> [f64; MAX_PLAYERS] {
        let view = game.view(None);
        let mut shares = [0.0; MAX_PLAYERS];
        for (book, group) in view.phase().books.iter() {
            let size = view.phase().book_size(book) as f64;
            let in_play = group.cards.len() - group.cards.count_in(view.out());
            let books_left = (in_play as f64 / size).max(1.0);

            let mut claims = [0.0; MAX_PLAYERS];
            let mut unheld = in_play;
            for player in view.players() {
                let held = group.cards.count_in(game.state().hand(player));
                if held > 0 {
                    claims[player.index()] = 1.0 + (held - 1) as f64 / size;
                }
                unheld -= held;
            }
            let all_claims = claims.iter().sum::<f64>() + UNHELD_CLAIM * unheld as f64 / size;
            let at_stake = UNFINISHED_BOOK * books_left * self.values.of(book);
            let per_claim = at_stake / all_claims.max(LEAST_CLAIMS);
            for (share, claim) in shares.iter_mut().zip(claims) {
                *share += claim * per_claim;
            }
        }
        shares
    }
}

/// Makes the plan's decision, and answers all that follows. Where no planned answer fits, the bot
/// declines an offer, and any other question is answered at random.
fn carry_out(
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

/// How far the player's side is ahead of a mark halfway between the best other side and their mean.
fn lead(game: &Game, me: Player, measure: impl Fn(Player) -> f64) -> f64 {
    let mut ours = 0.0;
    let mut best_rival = f64::MIN;
    let mut all_rivals = 0.0;
    let mut rivals = 0_u32;
    for side in game.binding().setup.sides() {
        let total: f64 = side.iter().map(&measure).sum();
        if side.contains(me) {
            ours = total;
        } else {
            best_rival = best_rival.max(total);
            all_rivals += total;
            rivals += 1;
        }
    }
    if rivals == 0 {
        return ours;
    }
    ours - f64::midpoint(best_rival, all_rivals / f64::from(rivals))
}

/// What the game's end adds to a lead, if it is over.
fn outcome_value(game: &Game, me: Player) -> f64 {
    match game.outcome() {
        Some(Outcome::Won(winners)) => WIN * win_share(game, me, winners),
        Some(Outcome::Stalled) | None => 0.0,
    }
}

/// This runs from -1 for a loss to 1 for a win that isn't shared.
fn win_share(game: &Game, me: Player, winners: PlayerSet) -> f64 {
    let ours = winners.among(game.binding().setup.team(me));
    2.0 * ours.len() as f64 / winners.len().max(1) as f64 - 1.0
}
