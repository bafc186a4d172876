//! How every level but `random` decides: by the author's advice, its best ask, or looking ahead.

use super::ask::{self, ScoredAsk, expert, sharp};
use super::belief::{self, Beliefs, Habits, Memory};
use super::book_values::BookValues;
use super::level::Level;
use super::progress::{Progress, Urgency};
use super::random;
use super::reason::Reason;
use super::search::{Determinizer, Evaluator, LookAhead, SearchBudget, answers_to_try};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, AwaitedSeat, Decision, Event, Hook, Knowledge, MoveAdvice, Picks, Rng, Seed,
};

/// A script may ask until it gets another answer, so after this many in one move they are random.
const MOST_ANSWERS: usize = 32;

/// A game is going in circles after this many moves for each card, with no draw and no book.
const IDLE_MOVES_PER_CARD: usize = 2;

type ReasonedDecision = (Decision, Reason);

#[derive(Debug)]
pub struct Thinker {
    level: Level,
    /// These are as at the start of the move under way.
    pub beliefs: Beliefs,
    progress: Progress,
    /// What it has spent on imagined games, in scripts' operations.
    pub effort: u64,
}

impl Thinker {
    pub fn new(level: Level, seed: Seed, seat: &AwaitedSeat) -> Self {
        let view = seat.view();
        let me = seat.player();
        let memory = Memory::of(level, seed, me);
        let habits = if level == Level::Expert { Some(Habits::new(view, me)) } else { None };
        let beliefs = Beliefs::new(view, me, memory, habits);
        Self { level, beliefs, progress: Progress::default(), effort: 0 }
    }

    #[inline]
    pub fn catch_up(&mut self, seat: &AwaitedSeat) {
        let (_, move_start) = seat.move_start();
        self.beliefs.catch_up(seat.view(), move_start);
        if seat.view().has_scripts() {
            self.progress.catch_up(seat.view(), seat.player(), move_start);
        }
    }

    /// Where thinking leads nowhere, it decides at random.
    #[inline]
    pub fn decide(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<ReasonedDecision, Diagnostic> {
        let chosen = match seat.view().question() {
            Some(quiz) if quiz.is_quiz() => {
                Some((random::guess(quiz, self.level, rng), Reason::Guess))
            }
            Some(_) => self.choose_answer(seat, rng)?,
            None => self.choose_move(seat, rng)?,
        };
        match chosen {
            Some(chosen) => Ok(chosen),
            None => Ok((random::decision(seat, rng)?, Reason::Guess)),
        }
    }

    /// Chooses between its best ask and a script's own moves.
    #[inline]
    fn choose_move(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<ReasonedDecision>, Diagnostic> {
        let advice = if seat.view().has_hook(Hook::BotMove) {
            seat.advice_on_move(self.knowledge(seat), rng.seed())?
        } else {
            None
        };
        if let Some(MoveAdvice::Make(index)) = advice {
            return Ok(Some((Decision::Move(index), Reason::Advised)));
        }
        let is_advised_to_ask = advice.is_some();

        let best = self.best_ask(seat, rng)?;
        let asking = best.map(|scored| (Decision::Ask(scored.ask), scored.reason));
        let move_count = seat.menu().moves.len();
        if move_count == 0 || (is_advised_to_ask && best.is_some()) {
            return Ok(asking);
        }
        if self.roll_to_break_circle(seat, rng) {
            return Ok(None);
        }
        if move_count == 1 && best.is_none() {
            return Ok(Some((Decision::Move(0), Reason::OnlyChoice)));
        }
        if self.level == Level::Casual && best.is_some_and(|scored| overlooks_moves(scored, rng)) {
            return Ok(asking);
        }
        let ask = best.map(|scored| scored.ask);
        let moves = (0..move_count).map(Decision::Move).collect();
        match self.look_ahead(seat, ask, ask.map(Decision::Ask), moves, rng) {
            Some((Decision::Move(index), reason)) => Ok(Some((Decision::Move(index), reason))),
            _ => Ok(asking),
        }
    }

    /// None if no ask is legal.
    #[inline]
    pub fn best_ask(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<ScoredAsk>, Diagnostic> {
        let menu = seat.menu();
        if !menu.has_asks() {
            return Ok(None);
        }
        let values = self.price_books(seat);
        if self.roll_to_break_circle(seat, rng) {
            let guesses = menu.asks().map(ScoredAsk::guess).collect();
            ask::best_allowed(guesses, seat, rng)
        } else if self.level == Level::Expert {
            let asks = expert::rank(seat.view(), menu, &self.beliefs, &values);
            ask::best_allowed(asks, seat, rng)
        } else {
            let asks = sharp::rank(seat.view(), menu, &self.beliefs, &values);
            ask::best_of_few(asks, seat, rng)
        }
    }

    /// Scores every ask on the menu as an expert would.
    pub fn appraise(&mut self, seat: &AwaitedSeat) -> Vec<ScoredAsk> {
        let values = self.price_books(seat);
        expert::rank_all(seat.view(), seat.menu(), &self.beliefs, &values)
    }

    #[inline]
    fn price_books(&mut self, seat: &AwaitedSeat) -> BookValues {
        let values = BookValues::new(seat, &self.beliefs);
        self.effort += values.effort;
        values
    }

    /// Under some rules, players who all do the sensible thing get nowhere. Once that seems to be so,
    /// a toss of a coin says whether to decide at random instead.
    #[inline]
    fn roll_to_break_circle(&self, seat: &AwaitedSeat, rng: &mut Rng) -> bool {
        let patience = IDLE_MOVES_PER_CARD * seat.view().setup().deck.len();
        let is_circling = self.beliefs.moves_since_progress() > patience
            || self.progress.urgency() == Urgency::ProgressOrEnd;
        is_circling && rng.below(2) == 0
    }

    fn choose_answer(
        &mut self,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<ReasonedDecision>, Diagnostic> {
        if seat.view().has_hook(Hook::BotChoose)
            && let Some(picked) = seat.advice_on_question(self.knowledge(seat), rng.seed())?
        {
            return Ok(Some((Decision::Answer(picked), Reason::Advised)));
        }
        if answers_in_this_move(seat) >= MOST_ANSWERS || self.roll_to_break_circle(seat, rng) {
            return Ok(None);
        }
        let Some(question) = seat.view().question() else { return Ok(None) };
        let mut answers = answers_to_try(question, self.search_budget(seat).plans, rng);
        if let [only] = &answers[..] {
            return Ok(Some((Decision::Answer(only.clone()), Reason::OnlyChoice)));
        }
        // An offer is declined, unless to take it is clearly better.
        let mut declining = None;
        if question.picks == Picks::Offer {
            declining = Some(Decision::Answer(Vec::new()));
            answers.retain(|picked| !picked.is_empty());
        }
        let answers = answers.into_iter().map(Decision::Answer).collect();
        let chosen = self.look_ahead(seat, None, declining.clone(), answers, rng);
        Ok(chosen.or(declining.map(|decision| (decision, Reason::Guess))))
    }

    /// `ask` is what the bot will go on to ask, if a script's move leaves it the turn.
    fn look_ahead(
        &mut self,
        seat: &AwaitedSeat,
        ask: Option<Ask>,
        default: Option<Decision>,
        others: Vec<Decision>,
        rng: &mut Rng,
    ) -> Option<ReasonedDecision> {
        let urgency = self.progress.urgency();
        self.search(seat, ask, urgency, rng, |search| search.choose(default, others))
    }

    /// Its own choice, with how many books' worth that is surely better than the one that was made.
    pub fn improve_on(
        &mut self,
        made: &Decision,
        seat: &mut AwaitedSeat,
        rng: &mut Rng,
    ) -> Result<Option<(Decision, f64)>, Diagnostic> {
        let (own, _) = self.decide(seat, rng)?;
        if own == *made {
            return Ok(None);
        }
        let ask = if seat.view().question().is_none() { self.best_ask(seat, rng)? } else { None };
        let ask = ask.map(|scored| scored.ask);
        let compare = |search: &mut LookAhead| search.sure_lead(own.clone(), made.clone());
        let lead = self.search(seat, ask, Urgency::None, rng, compare);
        Ok(lead.map(|lead| (own, lead)))
    }

    fn search<T>(
        &mut self,
        seat: &AwaitedSeat,
        ask: Option<Ask>,
        urgency: Urgency,
        rng: &mut Rng,
        run: impl FnOnce(&mut LookAhead) -> T,
    ) -> T {
        let values = self.price_books(seat);
        let mut determinizer = Determinizer::new(seat, &self.beliefs, self.level);
        let budget = self.search_budget(seat);
        let found = run(&mut LookAhead {
            determinizer: &mut determinizer,
            evaluator: Evaluator { values: &values, ask, urgency, later_asks: budget.later_asks },
            budget,
            rng,
        });
        self.effort += determinizer.effort;
        found
    }

    fn search_budget(&self, seat: &AwaitedSeat) -> SearchBudget {
        SearchBudget::new(self.level, seat.view().decisions())
    }

    /// What it knows now, even in the middle of a move.
    pub fn knowledge(&self, seat: &AwaitedSeat) -> Knowledge {
        let view = seat.view();
        let mut beliefs = self.beliefs.clone();
        beliefs.catch_up(view, view.event_index());
        belief::deduce(view, beliefs)
    }
}

/// A casual bot takes a sure hit without a thought for a script's moves, and otherwise remembers
/// them half of the time.
fn overlooks_moves(best_ask: ScoredAsk, rng: &mut Rng) -> bool {
    best_ask.score > 0.0 || rng.below(2) == 0
}

fn answers_in_this_move(seat: &AwaitedSeat) -> usize {
    let (_, move_start) = seat.move_start();
    let events = seat.view().events_since(move_start);
    events.filter(|event| matches!(event, Event::Chose { .. })).count()
}
