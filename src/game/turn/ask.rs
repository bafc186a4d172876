//! An ask, from the question to the passing of the turn.

use super::{LoopKind, Moment, Step};
use crate::card::{Card, GroupId};
use crate::game::{
    Ask, DrawReason, Event, Hidden, Hook, HookEvent, Location, Phase, Player, PlayerSet, ScriptAsk,
    StepResult, Transfer, TransferReason,
};
use crate::rules::{AfterHit, AfterMiss, Draw, Lucky};

impl<H: LoopKind> Step<'_, H> {
    #[inline(always)]
    pub(super) fn ask(&mut self, player: Player, ask: Ask) -> StepResult {
        let request = ScriptAsk { player, ask, phase: self.runtime.state.phase };
        let phase = self.phase();
        self.runtime.emit(|| Event::Asked { player, ask, phase: request.phase });
        if self.hook(Hook::OnAskStart).is_some() && !self.start_ask(request)? {
            return Ok(());
        }
        self.scratch.result.got.clear();
        self.scratch.result.drawn.clear();

        self.for_each_target(
            request,
            #[inline(always)]
            |step, target| step.answer(phase, request, target),
        )?;
        let hit = !self.scratch.result.got.is_empty();
        let lucky = !hit && self.go_fish(phase, player, ask.value)?;

        self.settle(player, Moment::InPassing)?;
        self.for_each_target(
            request,
            #[inline(always)]
            |step, target| step.settle(target, Moment::InPassing),
        )?;
        self.settle_if_needed()?;

        let state = &mut self.runtime.state;
        let rules = phase.rules.turn;
        if !state.next_is_fixed {
            state.next = match ask.target {
                _ if lucky || (hit && rules.after_hit == AfterHit::Again) => player,
                Some(target) if !hit && rules.next == AfterMiss::Asked => target,
                _ => state.left(player),
            };
        }
        if self.hook(Hook::OnAsk).is_some() {
            self.scratch.result.lucky = lucky;
            let result = self.scratch.result.clone();
            self.notify(HookEvent::Ask(request, &result))?;
        }
        Ok(())
    }

    /// Tells scripts of the ask, and says whether it still stands.
    fn start_ask(&mut self, request: ScriptAsk) -> StepResult<bool> {
        let player = request.player;
        self.notify(HookEvent::AskStart(request))?;
        let is_canceled = std::mem::take(&mut self.runtime.state.script.has_canceled_ask)
            || self.is_retired(player);
        if is_canceled {
            self.runtime.emit(|| Event::Canceled { player });
        }
        Ok(!is_canceled)
    }

    #[inline(always)]
    fn for_each_target<T>(
        &mut self,
        ScriptAsk { player, ask, .. }: ScriptAsk,
        act: impl Fn(&mut Self, Player) -> StepResult<T>,
    ) -> StepResult {
        // One target is by far the commonest, and is spared the loop.
        if let Some(target) = ask.target {
            act(self, target)?;
            return Ok(());
        }
        for target in ask.targets(player, self.runtime.state.players()) {
            act(self, target)?;
        }
        Ok(())
    }

    /// The target hands over the cards asked for, in the open.
    #[inline(always)]
    fn answer(&mut self, phase: &Phase, request: ScriptAsk, target: Player) -> StepResult {
        if request.ask.target.is_none() && !self.runtime.state.askable(phase).contains(target) {
            return Ok(());
        }
        let hook = self.hook(Hook::Answer);
        let got = &mut self.scratch.result.got;
        let start = got.len();
        phase.wanted(request.ask.value).cards.collect_in(self.runtime.state.hand(target), got);
        if let Some(most) = phase.rules.ask.give {
            got.truncate(start + most);
        }
        if let Some(hooks) = hook {
            let mut cards = got.split_off(start);
            let ask = Ask { target: Some(target), ..request.ask };
            hooks.answer(self.runtime, ScriptAsk { ask, ..request }, &mut cards)?;
            got.extend(cards);
        }
        let asker = request.player;
        let cards = &got[start..];
        if !cards.is_empty() {
            self.runtime.state.transfer(cards, Location::Hand(target), Location::Hand(asker));
        }
        if self.runtime.is_watched() {
            self.runtime.emit(move || {
                Event::Transfer(Transfer {
                    from: Location::Hand(target),
                    to: Location::Hand(asker),
                    cards: Hidden::new(cards, PlayerSet::EVERYONE),
                    why: TransferReason::Answer,
                })
            });
        }
        if hook.is_some() { self.score_books() } else { Ok(()) }
    }

    /// Draws after a miss, and says whether the draw was lucky.
    #[inline(always)]
    fn go_fish(&mut self, phase: &Phase, player: Player, value: GroupId) -> StepResult<bool> {
        let wanted = Some(phase.match_of(value));
        let is_named = move |card: Card| phase.matches.of(card) == wanted;
        let drawn = &mut self.scratch.result.drawn;
        let mut found = false;
        loop {
            let draws_again = match phase.rules.turn.draw {
                Draw::Cards(count) => drawn.len() < count,
                Draw::UntilFound => !found,
            };
            if !draws_again {
                break;
            }
            let Some(card) = self.runtime.state.draw(player) else { break };
            drawn.push(card);
            found |= is_named(card);
        }
        self.runtime.emit_draw(player, drawn, DrawReason::Miss);

        Ok(match phase.rules.turn.lucky {
            Lucky::Asked => found && self.show_lucky(player, is_named),
            Lucky::AnyBook => {
                let booked = self.books_in_hand(player)?.concat();
                self.show_lucky(player, |card| booked.contains(&card))
            }
            Lucky::Never => false,
        })
    }

    /// Shows the lucky cards among those drawn, and says whether there were any.
    fn show_lucky(&mut self, player: Player, is_lucky: impl Fn(Card) -> bool) -> bool {
        let lucky = || self.scratch.result.drawn.iter().copied().filter(|card| is_lucky(*card));
        let is_any = lucky().next().is_some();
        if is_any {
            self.runtime.emit(|| Event::Lucky { player, cards: lucky().collect() });
        }
        is_any
    }
}
