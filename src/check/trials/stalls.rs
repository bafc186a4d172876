//! Noticing that a game is getting nowhere, and saying why.

use foldhash::HashSet;

use crate::diagnostic::{Blame, Code, Diagnostic};
use crate::game::{Counts, Game, Hook, Player, PrintSink};
use crate::rules::{Key, MAX_DEALS};
use crate::ruleset::Ruleset;
use crate::text::{grouped, quote};

/// A deal with fewer decisions than this may be slow, but can't be said to go round in circles.
const ENDLESS_DEAL: usize = 300;

/// A script's move is a suspect if it is at least one in so many decisions.
const RAREST_SUSPECT: usize = 100;

/// How far a game has got, counted in asks and scripts' moves. Answers to questions don't count.
#[derive(Default)]
pub struct Progress {
    /// Every standing that the game has been in.
    seen: HashSet<Standing>,
    pub moves: usize,
    /// The moves since the game last got anywhere new.
    pub idle_moves: usize,
}

/// What changes as a game goes toward its end. Cards that only go from hand to hand don't count.
#[derive(PartialEq, Eq, Hash)]
struct Standing {
    deal: usize,
    phase: usize,
    active_players: usize,
    pond_size: usize,
    cards_held: usize,
    points: Vec<i64>,
}

impl Progress {
    /// Call it after each decision.
    pub fn note(&mut self, game: &Game) {
        if game.is_mid_move() {
            return;
        }
        let state = game.state();
        let players = Player::all(state.players());
        let standing = Standing {
            deal: state.deal(),
            phase: state.phase().index(),
            active_players: state.active().len(),
            pond_size: state.pond_size(),
            cards_held: players.clone().map(|player| state.hand_size(player)).sum(),
            points: players.map(|player| state.points(player)).collect(),
        };
        self.moves += 1;
        let is_new = self.seen.insert(standing);
        self.idle_moves = if is_new { 0 } else { self.idle_moves + 1 };
    }
}

/// The likeliest reason why a game didn't end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StallCause {
    /// A match went on for deal after deal.
    Match,
    /// A script's move, by its label, was made again and again.
    Move(String),
    Unknown,
}

impl StallCause {
    /// `moves` counts the scripts' moves that were made in the game.
    pub fn of(game: &Game, moves: &Counts) -> Self {
        let deals = game.state().deal();
        if deals >= MAX_DEALS {
            return Self::Match;
        }
        let Some((label, &count)) = moves.iter().max_by_key(|(_, count)| **count) else {
            return Self::Unknown;
        };
        let decisions = game.view(None).decisions();
        let is_endless = decisions / deals >= ENDLESS_DEAL;
        let is_frequent =
            usize::try_from(count).is_ok_and(|count| count >= decisions / RAREST_SUSPECT);
        if is_endless && is_frequent { Self::Move(label.to_string()) } else { Self::Unknown }
    }

    /// The limit that a stalled game has reached.
    pub fn limit(&self, ruleset: &Ruleset) -> String {
        match self {
            Self::Match => format!("{} deals", grouped(MAX_DEALS)),
            _ => format!("{} moves", grouped(ruleset.rules.main.end.max_moves)),
        }
    }

    /// The problem, placed at its cause and with its cure.
    pub fn explain(&self, ruleset: &Ruleset, code: Code, message: String) -> Diagnostic {
        match self {
            Self::Match => problem_at_keys(ruleset, code, message, &[Key::MatchPoints])
                .help("lower `match.points`, or add `match.deals`"),
            Self::Move(label) => {
                let problem = problem_at_keys(ruleset, code, message, &[]);
                at_hook(ruleset, Hook::Moves, problem)
                    .note(format!("the script's move {} stayed on offer", quote(label)))
                    .help(
                        "a player with a move never passes, so offer it only while it can bring \
                         the end nearer, or end the game in `is_over`",
                    )
            }
            Self::Unknown => {
                let suspects = [
                    Key::EndMaxMoves,
                    Key::MatchPoints,
                    Key::BookSize,
                    Key::EndWhen,
                    Key::AskBy,
                    Key::TurnDraw,
                ];
                problem_at_keys(ruleset, code, message, &suspects).help(
                    "make sure that cards keep leaving play, add an ending with `end.when`, or \
                     raise `end.max_moves`",
                )
            }
        }
    }
}

/// Moves a problem to where a script defines this hook, if one does.
pub fn at_hook(ruleset: &Ruleset, hook: Hook, problem: Diagnostic) -> Diagnostic {
    let Ok(scripts) = ruleset.interpreter(PrintSink::Off) else { return problem };
    match scripts.place_of(hook) {
        Some(place) => problem.at(&place),
        None => problem,
    }
}

/// A problem of the whole game, placed at the first of these keys that the author has set.
pub fn problem_at_keys(
    ruleset: &Ruleset,
    code: Code,
    message: String,
    suspects: &[Key],
) -> Diagnostic {
    let mut places = suspects.iter().filter_map(|key| ruleset.rules.place(*key));
    let place = places.find(|place| !place.is_embedded()).or(ruleset.place.as_ref());
    Diagnostic::new(code, message).at(place).blaming(Blame::File)
}
