//! How every level but `random` decides: by the author's advice, its best ask, or looking ahead.

use super::beliefs::{Beliefs, Memory};
use super::habits::Habits;
use super::imagination::Imagination;
use super::level::Level;
use super::look_ahead::{LookAhead, Thoroughness, answers_to_try};
use super::outlook::Outlook;
use super::ranking::{self, Scored};
use super::reason::Reason;
use super::worth::Worth;
use super::{expert, knowledge, random, sharp};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, AwaitedSeat, Decision, Event, Hook, Knowledge, MoveAdvice, Picks, Rng, Seed, Stream,
};

/// After so many decisions a bot thinks less and less, so that even an endless game is soon over.
const LONG_GAME: usize = 2000;

/// A script may ask until it gets another answer, so after so many in one move they are random.
const MOST_ANSWERS: usize = 32;

type Thought = (Decision, Reason);

#[derive(Debug)]
pub struct Thinker {
    level: Level,
    /// As at the start of the move under way.
    pub beliefs: Beliefs,
    pub effort: u64,
}

impl Thinker {
    pub fn new(level: Level, seed: Seed, seat: &AwaitedSeat) -> Self {
        let (view, me) = (seat.view(), seat.player());
        let memory = match level {
            Level::Casual => Memory::half(seed.rng(Stream::Memory(me))),
            _ => Memory::Perfect,
        };
        let habits = (level == Level::Expert).then(|| Habits::new(view));
        Self { level, beliefs: Beliefs::new(view, me, memory, habits), effort: 0 }
    }

    #[inline]
    pub fn catch_up(&mut self, seat: &AwaitedSeat) {
        self.beliefs.catch_up(seat.view(), seat.move_start().1);
    }

    #[inline]
    pub fn decide(&mut self, seat: &mut AwaitedSeat, rng: &mut Rng) -> Result<Thought, Diagnostic> {
        let thought = match seat.view().question() {
            Some(_) => self.answer(seat, rng)?,
            None => self.make_move(seat, rng)?,
        };
        thought.map_or_else(|| Ok((random::decision(seat, rng)?, Reason::Guess)), Ok)
    }

    #[inline]
    fn make_move(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<Thought>, Diagnostic> {
        let advice = if seat.view().has_hook(Hook::BotMove) {
            seat.advice_on_move(self.knowledge(seat), rng.seed())?
        } else {
            None
        };
        if let Some(MoveAdvice::Make(index)) = advice {
            return Ok(Some((Decision::Move(index), Reason::Advised)));
        }
        let best = self.ask(seat, rng)?;
        let ask = best.map(|it| (Decision::Ask(it.ask), it.reason));
        let moves = seat.menu().moves.len();
        if moves == 0 || advice.is_some() && ask.is_some() {
            return Ok(ask);
        }
        if self.is_going_in_circles(seat, rng) {
            return Ok(None);
        }
        if moves == 1 && ask.is_none() {
            return Ok(Some((Decision::Move(0), Reason::OnlyChoice)));
        }
        let moves = (0..moves).map(Decision::Move).collect();
        let chosen =
            self.look_ahead(seat, best.map(|it| it.ask), ask.clone().map(|it| it.0), moves, rng);
        Ok(chosen.filter(|(decision, _)| matches!(decision, Decision::Move(_))).or(ask))
    }

    #[inline]
    pub fn ask(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<Scored>, Diagnostic> {
        let (view, menu) = (seat.view(), seat.menu());
        if !menu.has_asks() {
            return Ok(None);
        }
        let worth = Worth::new(seat, &self.beliefs, &mut self.effort);
        if self.is_going_in_circles(seat, rng) {
            return ranking::best_allowed(menu.asks().map(Scored::guess).collect(), seat, rng);
        }
        match self.level {
            Level::Expert => {
                let asks = expert::rank(view, menu, &self.beliefs, &worth);
                ranking::best_allowed(asks, seat, rng)
            }
            _ => ranking::best_of_few(sharp::rank(view, menu, &self.beliefs, &worth), seat, rng),
        }
    }

    pub fn appraise(&mut self, seat: &AwaitedSeat) -> Vec<Scored> {
        let worth = Worth::new(seat, &self.beliefs, &mut self.effort);
        expert::rank_all(seat.view(), seat.menu(), &self.beliefs, &worth)
    }

    /// Under some rules, players who all do the sensible thing get nowhere. Chance breaks that.
    #[inline]
    fn is_going_in_circles(&self, seat: &AwaitedSeat, rng: &mut Rng) -> bool {
        self.beliefs.moves_since_progress() > 2 * seat.view().setup().deck.len()
            && rng.below(2) == 0
    }

    #[inline(never)]
    fn answer(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<Thought>, Diagnostic> {
        if seat.view().has_hook(Hook::BotChoose)
            && let Some(picked) = seat.advice_on_question(self.knowledge(seat), rng.seed())?
        {
            return Ok(Some((Decision::Answer(picked), Reason::Advised)));
        }
        let (view, start) = (seat.view(), seat.move_start().1);
        let answered =
            view.events_since(start).filter(|it| matches!(it, Event::Chose { .. })).count();
        let Some(question) = view.question().filter(|_| answered < MOST_ANSWERS) else {
            return Ok(None);
        };
        let mut answers = answers_to_try(question, self.thoroughness(seat).plans, rng);
        if let [only] = &answers[..] {
            return Ok(Some((Decision::Answer(only.clone()), Reason::OnlyChoice)));
        }
        let declined = (question.picks == Picks::Offer).then(|| Decision::Answer(Vec::new()));
        answers.retain(|picked| declined.is_none() || !picked.is_empty());
        let answers = answers.into_iter().map(Decision::Answer).collect();
        let chosen = self.look_ahead(seat, None, declined.clone(), answers, rng);
        Ok(chosen.or(declined.map(|it| (it, Reason::Guess))))
    }

    #[inline(never)]
    fn look_ahead(
        &mut self,
        seat: &AwaitedSeat,
        ask: Option<Ask>,
        usual: Option<Decision>,
        others: Vec<Decision>,
        rng: &mut Rng,
    ) -> Option<Thought> {
        let worth = Worth::new(seat, &self.beliefs, &mut self.effort);
        let mut imagination = Imagination::new(seat, &self.beliefs);
        let (outlook, thoroughness) = (Outlook { worth: &worth, ask }, self.thoroughness(seat));
        let chosen = LookAhead { imagination: &mut imagination, outlook, thoroughness, rng }
            .choose(usual, others);
        self.effort += imagination.effort;
        chosen
    }

    fn thoroughness(&self, seat: &AwaitedSeat) -> Thoroughness {
        let (plans, deals, effort_a_plan, effort) = match self.level {
            Level::Expert => (48, 32, 4000, 100_000),
            Level::Sharp => (24, 12, 2000, 30_000),
            Level::Casual | Level::Random => (12, 4, 1000, 8000),
        };
        let weariness = (seat.view().decisions() / LONG_GAME + 1).pow(2) as u64;
        Thoroughness { plans, deals, effort_a_plan, effort: effort / weariness }
    }

    /// What it knows now, even in the middle of a move.
    #[inline(never)]
    pub fn knowledge(&self, seat: &AwaitedSeat) -> Knowledge {
        let (view, mut beliefs) = (seat.view(), self.beliefs.clone());
        beliefs.catch_up(view, view.event_index());
        knowledge::deduce(view, beliefs)
    }
}
