//! How well a plan turns out in one imagined game.

use super::imagination::Imagination;
use super::random;
use super::worth::{Worth, is_race_to_empty};
use crate::game::{
    Ask, AwaitedSeat, Choice, Decision, Game, Hook, Outcome, Picks, Player, PlayerSet, Rng,
};
use crate::rules::MAX_PLAYERS;

/// A decision, and the answers to the questions that it will put to the same player.
#[derive(Debug, Clone)]
pub struct Plan {
    pub decision: Decision,
    pub answers: Vec<Vec<Choice>>,
}

/// A script may put questions for ever, and a random answer ends that soon or not at all.
const MOST_ANSWERS: usize = 24;

/// In books: what it is worth to have won, and to have the turn.
const WIN: f64 = 3.0;
const TURN: f64 = 0.25;

/// A book that is still to be made counts for less than one that is laid.
const UNFINISHED: f64 = 0.7;

/// So many random asks are played after a plan, and what they lead to counts for this much.
const LATER_ASKS: usize = 2;
const LATER_WEIGHT: f64 = 0.7;

pub struct Outlook<'a> {
    pub worth: &'a Worth,
    /// What the bot will ask, if it is still its turn after a script's move.
    pub ask: Option<Ask>,
}

impl Outlook<'_> {
    /// In books' worth of lead. None if a script fails on the way.
    pub fn of(
        &self,
        plan: &Plan,
        mut game: Game,
        imagination: &mut Imagination,
        rng: &mut Rng,
    ) -> Option<f64> {
        let me = imagination.me();
        make(&mut game, &plan.decision, &plan.answers, imagination, rng)?;
        if let (Decision::Move(_), Some(ask)) = (&plan.decision, self.ask.map(Decision::Ask))
            && game.awaited() == Some(me)
            && game.refusal(&ask).ok()?.is_none()
        {
            make(&mut game, &ask, &[], imagination, rng)?;
        }
        let standing = self.standing(&game, me);
        if game.outcome().is_some() {
            return Some(standing + verdict(&game, me));
        }
        Some(standing + LATER_WEIGHT * self.sequel(game, imagination, rng)?)
    }

    /// What scripts award in the next few asks, and as the end draws near, what they would award if
    /// play ended then. The books of those asks are left out, since their luck would drown the rest.
    fn sequel(&self, mut game: Game, imagination: &mut Imagination, rng: &mut Rng) -> Option<f64> {
        let (me, deal) = (imagination.me(), game.state().deal());
        let bonus = |game: &Game| {
            lead(game, me, |it| game.state().bonus_points(it) as f64 * self.worth.point)
        };
        let (before, mut gain) = (bonus(&game), 0.0);
        for _ in 0..LATER_ASKS {
            let Some(mut seat) = AwaitedSeat::of(&mut game).filter(|it| it.menu().has_asks())
            else {
                break;
            };
            let ask = Decision::Ask(seat.menu().random_ask(rng));
            if !seat.allows(&ask).ok()? {
                break;
            }
            imagination.decide(&mut game, &ask)?;
            if game.is_mid_move() || game.state().deal() != deal {
                return Some(gain);
            }
            gain = bonus(&game) - before;
        }
        let [is_scored, is_judged] =
            [Hook::OnEnd, Hook::Winners].map(|it| game.view(None).has_hook(it));
        if game.outcome().is_some() || !(is_scored || is_judged) {
            return Some(gain + verdict(&game, me));
        }
        let view = game.view(None);
        let nearness = view.out().iter().count() as f64 / view.setup().deck.len() as f64;
        let Some(winners) = imagination.count(&mut game, Game::cut_short) else {
            return Some(gain);
        };
        let at_end =
            bonus(&game) - before - gain + if is_judged { share(&game, me, winners) } else { 0.0 };
        Some(gain + nearness * at_end)
    }

    /// The lead in points, in books that are on the way, and in having the turn.
    fn standing(&self, game: &Game, me: Player) -> f64 {
        let (state, view) = (game.state(), game.view(None));
        let points = |player| state.points(player) as f64 * self.worth.point;
        if is_race_to_empty(view) {
            return lead(game, me, |it| 0.1 * points(it) - 0.5 * state.hand_size(it) as f64);
        }
        let mut prospects = [0.0; MAX_PLAYERS];
        if game.outcome().is_none() {
            self.share_out_books(game, &mut prospects);
            prospects[state.turn().index()] += TURN * self.worth.usual();
        }
        lead(game, me, |player| points(player) + prospects[player.index()])
    }

    /// Shares each unfinished book among those who hold part of it. Having any of it at all counts
    /// most, since that is what lets a player ask for the rest.
    fn share_out_books(&self, game: &Game, prospects: &mut [f64]) {
        let (state, view) = (game.state(), game.view(None));
        for (book, group) in view.phase().books.iter() {
            let (size, mut claims) = (view.phase().book_size(book) as f64, [0.0; MAX_PLAYERS]);
            let mut loose = group.cards.len() - group.cards.count_in(view.out());
            let books = (loose as f64 / size).max(1.0);
            for player in view.players() {
                let held = group.cards.count_in(state.hand(player));
                if held > 0 {
                    claims[player.index()] = 1.0 + (held - 1) as f64 / size;
                }
                loose -= held;
            }
            let all = claims.iter().sum::<f64>() + 2.0 * loose as f64 / size;
            let each = UNFINISHED * books * self.worth.of(book) / all.max(0.1);
            prospects
                .iter_mut()
                .zip(claims)
                .for_each(|(prospect, claim)| *prospect += claim * each);
        }
    }
}

/// Makes a decision, and answers all that follows: as planned where that fits, and else at random.
pub fn make(
    game: &mut Game,
    decision: &Decision,
    answers: &[Vec<Choice>],
    imagination: &mut Imagination,
    rng: &mut Rng,
) -> Option<()> {
    imagination.decide(game, decision)?;
    let mut answers = answers.iter();
    for _ in 0..MOST_ANSWERS {
        let Some(question) = game.view(game.awaited()).question() else { return Some(()) };
        let is_mine = question.player == imagination.me();
        let planned = is_mine.then(|| question.positions(answers.next()?)).flatten();
        let declined = (is_mine && question.picks == Picks::Offer).then(Vec::new);
        let picked = planned.or(declined).unwrap_or_else(|| random::answer(question, rng));
        imagination.decide(game, &Decision::Answer(picked))?;
    }
    None
}

/// How far the player's team is ahead, half of the best other side and half of their mean.
fn lead(game: &Game, me: Player, measure: impl Fn(Player) -> f64) -> f64 {
    let (mut ours, mut best, mut sum, mut rivals) = (0.0, f64::MIN, 0.0, 0.0);
    for side in game.binding().setup.sides() {
        let total: f64 = side.iter().map(&measure).sum();
        if side.contains(me) {
            ours = total;
        } else {
            (best, sum, rivals) = (best.max(total), sum + total, rivals + 1.0);
        }
    }
    if rivals > 0.0 { ours - f64::midpoint(best, sum / rivals) } else { ours }
}

/// What the game's end adds to a lead, if it is over.
fn verdict(game: &Game, me: Player) -> f64 {
    match game.outcome() {
        Some(Outcome::Won(winners)) => WIN * share(game, me, winners),
        Some(Outcome::Stalled) | None => 0.0,
    }
}

/// From -1 for a loss to 1 for a win that isn't shared.
fn share(game: &Game, me: Player, winners: PlayerSet) -> f64 {
    let ours = winners.among(game.binding().setup.team(me));
    2.0 * ours.len() as f64 / winners.len().max(1) as f64 - 1.0
}
