//! Settling a player: laying books and refilling the hand.

use super::{LoopKind, Moment, Step};
use crate::card::{Card, GroupId};
use crate::game::{CardError, DrawReason, Event, Hook, HookEvent, Player, StepResult};
use crate::rules::RefillWhen;

impl<H: LoopKind> Step<'_, H> {
    /// Lays books and refills until there is nothing to do. Says whether there was anything.
    #[inline(always)]
    pub(super) fn settle(&mut self, player: Player, moment: Moment) -> StepResult<bool> {
        let is_settled = self.hook(Hook::Books).is_none()
            && self.find_book(player).is_none()
            && !self.is_refill_due(player, moment);
        if is_settled { Ok(false) } else { self.lay_and_refill(player, moment) }
    }

    #[inline(never)]
    fn lay_and_refill(&mut self, player: Player, moment: Moment) -> StepResult<bool> {
        let mut changed = false;
        loop {
            changed |= self.lay_books(player)?;
            if !self.is_refill_due(player, moment) {
                return Ok(changed);
            }
            let lacking = self.phase().refill_to - self.runtime.state.hand_size(player);
            self.draw(player, lacking, DrawReason::Refill);
            changed = true;
        }
    }

    #[inline(always)]
    fn is_refill_due(&self, player: Player, moment: Moment) -> bool {
        let phase = self.phase();
        let state = &self.runtime.state;
        state.hand_size(player) < phase.refill_below
            && state.pond_size() > 0
            && !self.is_retired(player)
            && (moment == Moment::OwnTurn || phase.rules.refill.when == RefillWhen::AtOnce)
    }

    /// Settles everyone, from the player whose turn it is, for as long as scripts move cards.
    #[inline]
    pub(super) fn settle_if_needed(&mut self) -> StepResult {
        if H::HAS_SCRIPTS && self.runtime.state.needs_settling {
            self.settle_everyone()
        } else {
            Ok(())
        }
    }

    pub(super) fn settle_everyone(&mut self) -> StepResult {
        loop {
            self.runtime.state.needs_settling = false;
            for player in self.runtime.state.turn.round(self.runtime.state.players()) {
                self.settle(player, Moment::InPassing)?;
            }
            if !self.runtime.state.needs_settling {
                return Ok(());
            }
        }
    }

    pub(super) fn draw(&mut self, player: Player, count: usize, reason: DrawReason) {
        self.scratch.cards.clear();
        self.runtime.draw_into(player, count, reason, &mut self.scratch.cards);
    }

    /// Lays every book in the hand, and says whether there were any.
    #[inline]
    fn lay_books(&mut self, player: Player) -> StepResult<bool> {
        let before = self.since_last_move.books;
        if self.hook(Hook::Books).is_some() {
            self.lay_scripted_books(player)?;
        } else {
            while let Some(group) = self.find_book(player) {
                self.lay_group(player, group)?;
            }
        }
        Ok(self.since_last_move.books > before)
    }

    #[inline(always)]
    fn find_book(&mut self, player: Player) -> Option<GroupId> {
        let phase = self.phase();
        let seat = &mut self.runtime.state.seats[player.index()];
        if !seat.may_hold_book {
            return None;
        }
        let book = phase.tables().first_book(&seat.hand);
        seat.may_hold_book = book.is_some();
        book
    }

    fn lay_group(&mut self, player: Player, group: GroupId) -> StepResult {
        let phase = self.phase();
        let mut cards = std::mem::take(&mut self.scratch.cards);
        cards.clear();
        phase.books[group].cards.collect_in(self.runtime.state.hand(player), &mut cards);
        cards.truncate(phase.book_size(group));
        self.lay(player, &cards)?;
        self.scratch.cards = cards;
        Ok(())
    }

    fn lay_scripted_books(&mut self, player: Player) -> StepResult {
        loop {
            let books = self.books_in_hand(player)?;
            if books.is_empty() {
                return Ok(());
            }
            for cards in books {
                // `on_book` may have moved them since.
                if CardError::unless_held(self.runtime.state.hand(player), player, &cards).is_ok() {
                    self.lay(player, &cards)?;
                }
            }
        }
    }

    /// The books that the player would lay now.
    pub(super) fn books_in_hand(&mut self, player: Player) -> StepResult<Vec<Vec<Card>>> {
        let phase = self.phase();
        let hand = self.runtime.state.hand(player);
        let mut books = Vec::new();
        for (id, group) in phase.books.iter() {
            self.scratch.cards.clear();
            group.cards.collect_in(hand, &mut self.scratch.cards);
            for book in self.scratch.cards.chunks_exact(phase.book_size(id)) {
                books.push(book.to_vec());
            }
        }
        if let Some(hooks) = self.hook(Hook::Books) {
            return hooks.books(self.runtime, player, books);
        }
        Ok(books)
    }

    #[inline]
    fn lay(&mut self, player: Player, cards: &[Card]) -> StepResult {
        self.runtime.state.lay(player, cards);
        self.score(self.runtime.state.books.len() - 1)?;
        self.score_books()
    }

    /// Scores the books that scripts have laid, in order.
    #[inline]
    pub(super) fn score_books(&mut self) -> StepResult {
        while H::HAS_SCRIPTS
            && self.runtime.state.books.last().is_some_and(|book| book.points.is_none())
        {
            let first_unscored =
                self.runtime.state.books.partition_point(|book| book.points.is_some());
            self.score(first_unscored)?;
        }
        Ok(())
    }

    /// Scores the book at this position among those on the table.
    fn score(&mut self, position: usize) -> StepResult {
        self.since_last_move.books += 1;
        self.check_limit(self.since_last_move.books, "books")?;
        let rules = &self.phase().rules.book;
        let points = match self.hook(Hook::Points) {
            Some(hooks) => {
                let book = self.runtime.state.books[position].clone();
                hooks.points(self.runtime, &book, rules.points)?
            }
            None => rules.points,
        };
        let book = &mut self.runtime.state.books[position];
        book.points = Some(points);
        book.facing = rules.face;
        let player = book.player;
        self.runtime.state.add_points(player, points);
        let on_book = self.hook(Hook::OnBook);
        if !self.runtime.is_watched() && on_book.is_none() {
            return Ok(());
        }
        let book = self.runtime.state.books[position].clone();
        self.runtime.emit(|| Event::Laid {
            player,
            book: book.id,
            cards: book.cards.clone(),
            points,
        });
        match on_book {
            Some(hooks) => hooks.notify(self.runtime, HookEvent::Book(&book)),
            None => Ok(()),
        }
    }
}
