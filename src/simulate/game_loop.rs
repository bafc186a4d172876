//! The loop that drives bots through a game, for `simulate`, `check` and `watch` alike.

use super::trace::GameTrace;
use crate::bot::Bot;
use crate::diagnostic::Diagnostic;
use crate::game::{AwaitedSeat, Decision, DecisionError, Game};

/// Whatever decides for all the seats of a game.
pub trait Players {
    fn decide(&mut self, seat: &mut AwaitedSeat) -> Result<Decision, Diagnostic>;
}

/// There is one bot for each seat.
impl Players for [Bot] {
    #[inline(always)]
    fn decide(&mut self, seat: &mut AwaitedSeat) -> Result<Decision, Diagnostic> {
        self[seat.player().index()].decide(seat)
    }
}

/// Plays a game that has just been dealt, until it ends or `goes_on` says no. That is asked after each
/// decision. The error is a script's fault.
///
/// Every ask of a simulation passes through here, so it must not allocate or call through a pointer.
#[inline]
pub fn play_out<P: Players + ?Sized>(
    game: &mut Game,
    players: &mut P,
    trace: &mut GameTrace,
    mut goes_on: impl FnMut(&Game, &P) -> bool,
) -> Result<(), Diagnostic> {
    trace.begin(game);
    while let Some(mut seat) = AwaitedSeat::of(game) {
        let decision = players.decide(&mut seat)?;
        trace.before(game, &decision);
        game.decide(&decision).map_err(DecisionError::into_fault)?;
        trace.after(game);
        if !goes_on(game, players) {
            break;
        }
    }
    Ok(())
}
