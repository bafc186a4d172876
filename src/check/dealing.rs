//! Setting a ruleset up at each table size, to learn which can be dealt.

use crate::diagnostic::{Blame, Code, Diagnostic, Problems};
use crate::game::Setup;
use crate::ruleset::{Ruleset, describe_players};
use crate::script::Interpreter;

/// The table sizes to look at.
#[derive(Debug, Clone, Copy)]
pub enum Sizes {
    All,
    Exactly(usize),
    /// The ruleset's default, with a seat for this many people.
    Default {
        people: usize,
    },
}

/// The table sizes that could be set up, and what was wrong with the others.
#[derive(Default)]
pub struct Dealing {
    pub setups: Vec<Setup>,
    pub problems: Problems,
}

pub fn set_up(ruleset: &Ruleset, scripts: &Interpreter, sizes: Sizes) -> Dealing {
    match sizes {
        Sizes::All => set_up_all(ruleset, scripts),
        Sizes::Exactly(players) => set_up_one(ruleset, scripts, players),
        Sizes::Default { people } => set_up_one(ruleset, scripts, ruleset.default_players(people)),
    }
}

fn set_up_one(ruleset: &Ruleset, scripts: &Interpreter, players: usize) -> Dealing {
    let setup = match ruleset.check_seats(players) {
        Ok(()) => ruleset.setup(scripts, players),
        Err(fault) => Err(fault.into()),
    };
    let mut dealing = Dealing::default();
    match setup {
        Ok(setup) => dealing.setups.push(setup),
        Err(faults) => {
            for fault in faults {
                dealing.problems.push(match fault.code {
                    Code::CannotDeal => suggest_other_sizes(fault, ruleset, players),
                    _ => say_how_to_repeat(fault, ruleset, players),
                });
            }
        }
    }
    dealing
}

fn set_up_all(ruleset: &Ruleset, scripts: &Interpreter) -> Dealing {
    let mut dealing = Dealing::default();
    let mut is_deal_reported = false;
    for players in ruleset.rules.players.sizes() {
        let faults = match ruleset.setup(scripts, players) {
            Ok(setup) => {
                dealing.setups.push(setup);
                continue;
            }
            Err(faults) => faults,
        };
        let (deal_faults, other_faults): (Vec<_>, Vec<_>) =
            faults.into_iter().partition(|fault| fault.code == Code::CannotDeal);
        // A size that is only inherited is dropped without a word.
        if !is_deal_reported && ruleset.promises(players).is_some() {
            is_deal_reported = !deal_faults.is_empty();
            dealing.problems.extend(deal_faults);
        }
        // A script that fails or runs away would only do so again.
        let would_recur = other_faults.iter().any(|fault| fault.code != Code::UnknownAttribute);
        for fault in other_faults {
            dealing.problems.push(say_how_to_repeat(fault, ruleset, players));
        }
        if would_recur {
            break;
        }
    }
    dealing
}

/// If the ruleset doesn't promise this size and others can be dealt, the command line is to blame.
fn suggest_other_sizes(fault: Diagnostic, ruleset: &Ruleset, players: usize) -> Diagnostic {
    let sizes = ruleset.table_sizes();
    if sizes.is_empty() || ruleset.promises(players).is_some() {
        return fault;
    }
    fault
        .help(format!("it can be dealt to {}", describe_players(sizes)))
        .blaming(Blame::CommandLine)
}

fn say_how_to_repeat(fault: Diagnostic, ruleset: &Ruleset, players: usize) -> Diagnostic {
    if fault.code.is_met_in_play() {
        fault.note(format!("to repeat it: gofish watch {} --players {players}", ruleset.selection))
    } else {
        fault
    }
}
