//! Settling a player: laying books and refilling the hand.

use super::{Hooked, Step};
use crate::card::{Card, GroupId};
use crate::game::state::LaidBook;
use crate::game::{DrawReason, Event, Flow, Hook, Notice, Player};
use crate::rules::RefillWhen;

/// When a player is settled, which decides whether an `own-turn` refill is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    OwnTurn,
    InPassing,
}

impl<H: Hooked> Step<'_, H> {
    /// Lays books and refills until there is nothing to do. Says whether there was anything.
    #[inline(always)]
    pub(super) fn settle(&mut self, player: Player, moment: Moment) -> Flow<bool> {
        let is_settled = self.hook(Hook::Books).is_none()
            && self.find_book(player).is_none()
            && !self.is_refill_due(player, moment);
        if is_settled { Ok(false) } else { self.lay_and_refill(player, moment) }
    }

    #[inline(never)]
    fn lay_and_refill(&mut self, player: Player, moment: Moment) -> Flow<bool> {
        let mut changed = false;
        loop {
            changed |= self.lay_books(player)?;
            if !self.is_refill_due(player, moment) {
                return Ok(changed);
            }
            let lacking = self.phase().refill_to - self.stage.state.hand_size(player);
            self.draw(player, lacking, DrawReason::Refill);
            changed = true;
        }
    }

    #[inline]
    fn is_refill_due(&self, player: Player, moment: Moment) -> bool {
        let (phase, state) = (self.phase(), &self.stage.state);
        state.hand_size(player) < phase.refill_below
            && !state.pond.is_empty()
            && (moment == Moment::OwnTurn || phase.rules.refill.when == RefillWhen::AtOnce)
    }

    /// Settles everyone, from the player whose turn it is, for as long as scripts move cards.
    #[inline]
    pub(super) fn settle_if_stirred(&mut self) -> Flow {
        if H::HAS_SCRIPTS && self.stage.state.is_stirred { self.settle_everyone() } else { Ok(()) }
    }

    pub(super) fn settle_everyone(&mut self) -> Flow {
        loop {
            self.stage.state.is_stirred = false;
            for player in self.stage.state.turn.round(self.stage.state.players()) {
                self.settle(player, Moment::InPassing)?;
            }
            if !self.stage.state.is_stirred {
                return Ok(());
            }
        }
    }

    pub(super) fn draw(&mut self, player: Player, count: usize, reason: DrawReason) {
        self.scratch.cards.clear();
        self.stage.draw_into(player, count, reason, &mut self.scratch.cards);
    }

    /// Says whether there were any.
    #[inline]
    fn lay_books(&mut self, player: Player) -> Flow<bool> {
        let before = self.books;
        if self.hook(Hook::Books).is_some() {
            self.lay_scripted_books(player)?;
        } else {
            while let Some(group) = self.find_book(player) {
                self.lay_group(player, group)?;
            }
        }
        Ok(self.books > before)
    }

    #[inline(always)]
    fn find_book(&mut self, player: Player) -> Option<GroupId> {
        let (phase, seat) = (self.phase(), &mut self.stage.state.seats[player]);
        if !seat.may_hold_book {
            return None;
        }
        let book = phase.survey().first_book(&seat.hand);
        seat.may_hold_book = book.is_some();
        book
    }

    fn lay_group(&mut self, player: Player, group: GroupId) -> Flow {
        let phase = self.phase();
        let mut cards = std::mem::take(&mut self.scratch.cards);
        cards.clear();
        phase.books[group].cards.collect_in(self.stage.state.hand(player), &mut cards);
        cards.truncate(phase.book_size(group));
        self.lay(player, &cards)?;
        self.scratch.cards = cards;
        Ok(())
    }

    fn lay_scripted_books(&mut self, player: Player) -> Flow {
        loop {
            let books = self.books_in_hand(player)?;
            if books.is_empty() {
                return Ok(());
            }
            for cards in books {
                // `on_book` may have moved them since.
                if self.stage.check_held(player, &cards).is_ok() {
                    self.lay(player, &cards)?;
                }
            }
        }
    }

    /// The books that the player would lay now.
    pub(super) fn books_in_hand(&mut self, player: Player) -> Flow<Vec<Vec<Card>>> {
        let (phase, hand) = (self.phase(), self.stage.state.hand(player));
        let mut books = Vec::new();
        for (id, group) in phase.books.iter() {
            self.scratch.cards.clear();
            group.cards.collect_in(hand, &mut self.scratch.cards);
            books
                .extend(self.scratch.cards.chunks_exact(phase.book_size(id)).map(<[Card]>::to_vec));
        }
        if let Some(hooks) = self.hook(Hook::Books) {
            return hooks.books(self.stage, player, books);
        }
        Ok(books)
    }

    #[inline]
    fn lay(&mut self, player: Player, cards: &[Card]) -> Flow {
        self.stage.state.take_out(player, cards);
        self.score(player, cards)?;
        self.score_scripted_books()
    }

    #[inline]
    pub(super) fn score_scripted_books(&mut self) -> Flow {
        while H::HAS_SCRIPTS
            && let Some((player, cards)) = self.stage.state.unscored.pop_front()
        {
            self.score(player, &cards)?;
        }
        Ok(())
    }

    /// Puts down a book whose cards have left the hand.
    fn score(&mut self, player: Player, cards: &[Card]) -> Flow {
        self.books += 1;
        self.check_limit(self.books, "books")?;
        let rules = &self.phase().rules.book;
        let points = match self.hook(Hook::Points) {
            Some(hooks) => hooks.points(self.stage, player, cards, rules.points)?,
            None => rules.points,
        };
        let state = &mut self.stage.state;
        let start = state.laid.len();
        state.laid.extend_from_slice(cards);
        let facing = rules.face;
        state.books.push(LaidBook { player, cards: start..state.laid.len(), points, facing });
        state.add_points(player, points);
        self.stage.emit(|| Event::Laid { player, cards: cards.to_vec(), points });
        match self.hook(Hook::OnBook) {
            Some(hooks) => hooks.notify(self.stage, Notice::Book { player, cards, points }),
            None => Ok(()),
        }
    }
}
