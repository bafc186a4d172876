//! The start and the end of a deal.

use super::{LoopKind, SinceLastMove, Start, Step};
use crate::card::Card;
use crate::game::{
    Deal, Event, Hidden, Hook, HookEvent, Layout, Outcome, Player, PlayerSet, StepResult,
    TransferReason,
};
use crate::rules::MAX_DEALS;

impl<H: LoopKind> Step<'_, H> {
    /// Deals the cards, unless a layout says where they lie.
    pub(super) fn deal_cards(&mut self, layout: Option<&Layout>) {
        let state = &mut self.runtime.state;
        if let Some(layout) = layout {
            state.lay_out(layout, self.first_phase.rules.book.face);
        } else {
            let mut player = state.dealer;
            for _ in 0..self.binding.setup.cards_dealt() {
                player = state.left(player);
                state.draw(player);
            }
        }
        if self.runtime.is_watched() {
            for player in self.runtime.state.in_order() {
                let hand: Vec<Card> = self.runtime.state.hand(player).iter().collect();
                self.runtime.emit(|| Event::from_pond(player, &hand, TransferReason::Deal));
            }
        }
    }

    /// Tells scripts of the deal, and settles everyone.
    pub(super) fn start_play(&mut self, layout: Option<&Layout>) -> StepResult {
        self.call(HookEvent::Start)?;
        if let Some(layout) = layout {
            for (player, points) in &layout.points {
                self.runtime.state.seats[player.index()].points = *points;
            }
            if let Some(hooks) = &self.binding.hooks {
                hooks.set_data(self.runtime, &layout.data);
            }
        }
        self.settle_everyone()
    }

    /// The outcome, unless a script plays on in a new phase, or the match goes on to a new deal.
    #[inline(never)]
    pub(super) fn end_deal(&mut self) -> StepResult<Option<Outcome>> {
        self.expect_next(self.runtime.state.left(self.runtime.state.dealer));
        self.runtime.state.is_new_turn = false;
        self.notify(HookEvent::End)?;
        if self.runtime.state.is_new_turn {
            return Ok(None);
        }
        if self.does_match_go_on() {
            if self.runtime.state.deal >= MAX_DEALS {
                return Ok(Some(Outcome::Stalled));
            }
            self.deal_again()?;
            return Ok(None);
        }
        Ok(Some(Outcome::Won(self.winners()?)))
    }

    /// Who would win if play ended here, once `on_end` has had its say.
    pub fn cut_short(mut self) -> StepResult<PlayerSet> {
        self.call(HookEvent::End)?;
        self.winners()
    }

    fn winners(&mut self) -> StepResult<PlayerSet> {
        let winners = self.runtime.state.best(&self.binding.setup, &self.phase().rules.end.winner);
        let Some(hooks) = self.hook(Hook::Winners) else { return Ok(winners) };
        let named = hooks.winners(self.runtime, winners)?;
        // Those who play together win together.
        let is_won_by_all = self.binding.setup.has_one_side() && !named.is_empty();
        Ok(if is_won_by_all { winners } else { named })
    }

    fn does_match_go_on(&self) -> bool {
        let setup = &self.binding.setup;
        let state = &self.runtime.state;
        let has_won = |goal: usize| {
            let points = |player| state.total_points(setup.team(player));
            state.in_order().any(|player| points(player) >= goal as i128)
        };
        setup.match_end.is_match()
            && !setup.match_end.points.is_some_and(has_won)
            && setup.match_end.deals.is_none_or(|deals| state.deal < deals)
    }

    #[cold]
    fn deal_again(&mut self) -> StepResult {
        let setup = &self.binding.setup;
        let state = &mut self.runtime.state;
        state.deal += 1;
        let deal = state.deal;
        let dealer = state.left(state.dealer);
        let Deal { pile, .. } = Deal::shuffled(setup, state.seed.of_deal(deal), dealer);
        state.gather(dealer, &pile);
        let points = Player::all(setup.players).map(|player| state.points(player)).collect();
        let deck = Hidden::new(&pile, PlayerSet::NOBODY);
        self.runtime.emit(|| Event::Redealt { deal, dealer, points, deck });
        self.since_last_move = SinceLastMove::default();
        self.deal_cards(None);
        if self.binding.may_question {
            // A bot that is asked something now needn't imagine the last deal's end, nor the shuffle.
            self.runtime.offer_later_start(Start::Dealt);
        }
        self.start_play(None)
    }
}
