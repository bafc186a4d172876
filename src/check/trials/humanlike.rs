//! Trial games between humanlike players, which find the faults in scripts that random bots miss.

use std::rc::Rc;

use super::humanlike_players::{Humanlike, NAME_LISTS};
use super::series::{Series, WorkBudget, play_series, work_for};
use crate::diagnostic::{Diagnostic, Problems};
use crate::game::{Binding, Game, Mode, PrintSink};
use crate::ruleset::Ruleset;
use crate::simulate::{GameTrace, play_out};

/// The work that a game is expected to take at most, in a script's operations.
const WORK_PER_GAME: u64 = 60_000;

/// A game in which bots look ahead may cost a hundred others. So those have a budget of their own, of
/// this much for each game that is asked for, which all the table sizes share.
const LOOK_AHEAD_PER_GAME: u64 = 30_000;

pub fn run(ruleset: &Ruleset, sizes: &[usize], games: u64) -> Result<(), Problems> {
    let mut look_ahead = LookAheadBudget::default();
    for &players in sizes {
        // Names are bound to the scripts, so the games that share a list of names are one series.
        for first_game in 0..games.min(NAME_LISTS) {
            let share = work_for(games, LOOK_AHEAD_PER_GAME / NAME_LISTS) / sizes.len() as u64;
            look_ahead.allowed = look_ahead.allowed.saturating_add(share);

            let names = Humanlike::names(players, first_game);
            let binding = ruleset.binding(&names, PrintSink::Off)?;
            let mut series = HumanlikeSeries { ruleset, binding, look_ahead: &mut look_ahead };
            let numbers = (first_game..games).step_by(NAME_LISTS as usize);
            let mut budget = WorkBudget::new(games, WORK_PER_GAME / NAME_LISTS);
            play_series(&mut series, numbers, &mut budget)?;
        }
    }
    Ok(())
}

/// What is allowed grows with each series, so that the first can't use it all.
#[derive(Default)]
struct LookAheadBudget {
    allowed: u64,
    spent: u64,
}

struct HumanlikeSeries<'a> {
    ruleset: &'a Ruleset,
    binding: Rc<Binding>,
    look_ahead: &'a mut LookAheadBudget,
}

impl Series for HumanlikeSeries<'_> {
    fn goes_on(&self, budget: WorkBudget) -> bool {
        !budget.is_overspent()
    }

    fn play(&mut self, number: u64, budget: WorkBudget) -> Result<u64, Problems> {
        let looks_ahead = Humanlike::looks_ahead(number);
        if looks_ahead && self.look_ahead.spent > self.look_ahead.allowed {
            return Ok(0);
        }
        let setup = &self.binding.setup;
        let locate =
            |fault: Diagnostic| Humanlike::locate(fault, self.ruleset, setup.players, number);
        let (deal, mut players) = Humanlike::seat(setup, number);
        let mut game =
            Game::new(&self.binding, deal, Mode::Unattended, PrintSink::Off).map_err(locate)?;

        let is_affordable = |game: &Game, players: &Humanlike| players.cost(game) <= budget.left();
        if is_affordable(&game, &players) {
            play_out(&mut game, &mut players, &mut GameTrace::default(), is_affordable)
                .map_err(locate)?;
        }
        if looks_ahead {
            self.look_ahead.spent += players.cost_of_imagined_games();
        }
        Ok(players.cost(&game))
    }
}
