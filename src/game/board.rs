//! A game's state with its record: what is lent to a script, and the changes that a script can make.
//!
//! Each change checks that the cards are where the script says, so none is made, lost or doubled.

use super::{
    Budget, Choice, DrawReason, Event, Hidden, PhaseId, Player, Question, State, state::LaidBook,
};
use crate::card::{Card, CardSet};

/// The most questions that scripts may put between two moves.
pub const MAX_CHOICES: usize = 256;

#[derive(Debug, Default)]
pub struct Board {
    pub state: State,
    /// None when nobody listens, and then no event is even built.
    pub(super) events: Option<Vec<Event>>,
    /// The answers given so far in this step, and how many of them this run of it has used.
    pub(super) answers: Vec<usize>,
    pub(super) answers_used: usize,
    pub budget: Budget,
}

/// Why a list of cards can't be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misplaced {
    NotHeld(Card, Player),
    InNoHand(Card),
    Twice(Card),
    EmptyBook,
    NotLaid,
}

/// Why a question has no answer yet.
#[derive(Debug)]
pub enum Unanswered {
    Awaited(Question),
    TooMany,
}

impl Board {
    /// Whether the step is going over what it did before its latest question.
    pub fn is_repeating(&self) -> bool {
        self.answers_used < self.answers.len()
    }

    #[inline]
    pub(super) fn forget_answers(&mut self) {
        self.answers.clear();
        self.answers_used = 0;
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if self.events.is_some() {
            std::hint::cold_path();
            self.record(event());
        }
    }

    #[inline(never)]
    fn record(&mut self, event: Event) {
        if !self.is_repeating() {
            self.events.get_or_insert_default().push(event);
        }
    }

    /// Draws up to `count` cards into the empty list `drawn`.
    pub(super) fn draw_into(
        &mut self,
        player: Player,
        count: usize,
        reason: DrawReason,
        drawn: &mut Vec<Card>,
    ) {
        drawn.extend((0..count).map_while(|_| self.state.draw(player)));
        self.emit_draw(player, drawn, reason);
    }

    #[inline(always)]
    pub(super) fn emit_draw(&mut self, player: Player, drawn: &[Card], reason: DrawReason) {
        if self.events.is_some() && !drawn.is_empty() {
            self.emit(move || Event::Drew { player, cards: Hidden::new(drawn, [player]), reason });
        }
    }

    /// Checks that the player holds all these cards, and that none is named twice.
    pub fn check_held<'a>(
        &self,
        player: Player,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Result<(), Misplaced> {
        each_once(cards, |card| {
            let is_held = self.state.hand(player).contains(card);
            is_held.then_some(()).ok_or(Misplaced::NotHeld(card, player))
        })
    }

    /// Notes that cards have moved, unless there were none.
    fn stir(&mut self, cards: &[Card], event: impl FnOnce() -> Event) {
        if !cards.is_empty() {
            self.state.needs_settling = true;
            self.emit(event);
        }
    }

    pub fn set_next(&mut self, player: Player) {
        self.state.next = player;
        self.state.next_is_fixed = true;
    }

    pub fn draw(&mut self, player: Player, count: usize) -> Vec<Card> {
        let mut drawn = Vec::new();
        self.draw_into(player, count, DrawReason::Script, &mut drawn);
        self.state.needs_settling |= !drawn.is_empty();
        drawn
    }

    pub fn give(&mut self, from: Player, to: Player, cards: &[Card]) -> Result<(), Misplaced> {
        self.check_held(from, cards)?;
        if from != to {
            self.state.hand_over(from, to, cards);
            self.stir(cards, || Event::Gave { from, to, cards: Hidden::new(cards, [from, to]) });
        }
        Ok(())
    }

    pub fn put_back(&mut self, player: Player, cards: &[Card]) -> Result<(), Misplaced> {
        self.check_held(player, cards)?;
        self.state.release(player, cards);
        self.state.pond.extend(cards);
        self.state.script.dice.shuffle(&mut self.state.pond);
        self.stir(cards, || Event::PutBack { player, cards: Hidden::new(cards, [player]) });
        Ok(())
    }

    pub fn discard(&mut self, player: Player, cards: &[Card]) -> Result<(), Misplaced> {
        self.check_held(player, cards)?;
        self.state.take_out(player, cards);
        self.stir(cards, || Event::Discarded { player, cards: cards.to_vec() });
        Ok(())
    }

    /// Lays a book from whichever hands hold its cards. The loop scores it when the hook returns.
    pub fn lay(&mut self, player: Player, cards: &[Card]) -> Result<(), Misplaced> {
        if cards.is_empty() {
            return Err(Misplaced::EmptyBook);
        }
        each_once(cards, |card| {
            self.state.holder(card).map(drop).ok_or(Misplaced::InNoHand(card))
        })?;
        for (holder, held) in self.by_holder(cards) {
            if let Some(from) = holder.filter(|holder| *holder != player) {
                self.state.hand_over(from, player, &held);
                self.emit(|| Event::Gave { from, to: player, cards: Hidden::in_the_open(&held) });
            }
        }
        self.state.take_out(player, cards);
        self.state.unscored.push_back((player, cards.to_vec()));
        self.state.needs_settling = true;
        Ok(())
    }

    pub fn take_back(&mut self, player: Player) {
        let state = &mut self.state;
        let (laid, books) = (std::mem::take(&mut state.laid), std::mem::take(&mut state.books));
        let mut taken = Vec::new();
        for book in books {
            let cards = &laid[book.cards.clone()];
            if book.player == player {
                taken.extend(cards);
            } else {
                let start = state.laid.len();
                state.laid.extend(cards);
                state.books.push(LaidBook { cards: start..state.laid.len(), ..book });
            }
        }
        for card in &taken {
            state.out.remove(*card);
            state.receive(player, *card);
        }
        self.stir(&taken, || Event::TookBack { player, cards: Hidden::new(&taken, [player]) });
    }

    /// Moves a book as it lies, without scoring it again.
    pub fn give_book(&mut self, cards: &[Card], to: Player) -> Result<(), Misplaced> {
        let state = &mut self.state;
        let book = state.books.iter_mut().find(|book| state.laid[book.cards.clone()] == *cards);
        let book = book.ok_or(Misplaced::NotLaid)?;
        let (from, points) = (std::mem::replace(&mut book.player, to), book.points);
        if from != to {
            state.add_points(from, points.saturating_neg());
            state.add_points(to, points);
            self.emit(|| Event::BookMoved { from, to, points });
        }
        Ok(())
    }

    pub fn add_points(&mut self, player: Player, points: i64) {
        self.state.add_points(player, points);
        if points != 0 {
            self.emit(|| Event::Scored { player, points });
        }
    }

    pub fn reveal(&mut self, cards: &[Card]) -> Result<(), Misplaced> {
        each_once(cards, |_| Ok(()))?;
        for (holder, cards) in self.by_holder(cards) {
            self.emit(|| Event::Revealed { holder, cards });
        }
        Ok(())
    }

    pub fn say(&mut self, to: Option<Player>, text: String) {
        self.emit(|| Event::Said { to, text });
    }

    pub fn start_phase(&mut self, phase: PhaseId) {
        let state = &mut self.state;
        state.phase = phase;
        state.phase_starts += 1;
        state.passes = 0;
        state.is_new_turn = true;
        state.needs_settling = true;
        // What makes a book may have changed.
        for player in state.in_order() {
            state.seats[player].may_hold_book = true;
        }
        self.emit(|| Event::PhaseStarted { phase });
    }

    /// The position of the choice that was made, if this question has been answered.
    pub fn choose(&mut self, question: Question) -> Result<usize, Unanswered> {
        let answer = self.answers.get(self.answers_used).copied();
        let Some(index) = answer.filter(|index| *index < question.choices.len()) else {
            let is_too_many = self.answers_used >= MAX_CHOICES;
            return Err(if is_too_many {
                Unanswered::TooMany
            } else {
                Unanswered::Awaited(question)
            });
        };
        self.answers_used += 1;
        let Question { player, text, mut choices } = question;
        let choice: Choice = choices.swap_remove(index);
        self.emit(|| Event::Chose { player, question: text, choice });
        Ok(index)
    }

    fn by_holder(&self, cards: &[Card]) -> Vec<(Option<Player>, Vec<Card>)> {
        let holders = self.state.in_order().map(Some).chain([None]);
        let piles = holders.map(|holder| {
            let held = cards.iter().copied().filter(|card| self.state.holder(*card) == holder);
            (holder, held.collect::<Vec<Card>>())
        });
        piles.filter(|(_, held)| !held.is_empty()).collect()
    }
}

fn each_once<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    check: impl Fn(Card) -> Result<(), Misplaced>,
) -> Result<(), Misplaced> {
    let mut seen = CardSet::default();
    for &card in cards {
        if seen.contains(card) {
            return Err(Misplaced::Twice(card));
        }
        check(card)?;
        seen.insert(card);
    }
    Ok(())
}
