//! Players that go where people do and random bots seldom would: long runs of hits, the end of a game
//! that could have been cut short, and names that aren't one plain word.

use crate::bot::{Bot, Level};
use crate::diagnostic::Diagnostic;
use crate::game::{AwaitedSeat, Deal, Decision, Game, Player, Question, Seed, Setup};
use crate::rules::MAX_PLAYERS;
use crate::ruleset::Ruleset;
use crate::simulate::{Players, cost};
use crate::text::{self, quote};

const SEED: Seed = Seed(2);

/// The games take turns at this many lists of names.
pub const NAME_LISTS: u64 = 2;

/// Each list starts this much further into `NAMES`, so that even two players get new names.
const NAME_LIST_OFFSET: usize = 2;

const NAMES: [&str; MAX_PLAYERS] = [
    "Mary Ann",
    "Zoë O'Neil-Ray",
    "Jo",
    "Jo Anna",
    "李",
    "al",
    "Player 2",
    "Mary",
    "J. R.",
    "ÉLODIE",
    "King",
    "Ann",
    "Anna",
    "R2",
    "Çağla",
    "Pat the Younger",
];

/// Some games end only by a script's move, so none is put off for more decisions than this.
const MOST_PATIENCE: usize = 500;

/// A script may ask until it gets another answer, so a habit holds for only so many in a row.
const MOST_HABITUAL_ANSWERS: usize = 4;

/// How questions are answered.
#[derive(Debug, Clone, Copy)]
enum Habit {
    Random,
    First,
    Last,
}

/// How everyone plays in one game.
#[derive(Debug, Clone, Copy)]
struct Style {
    /// A casual bot decides all for itself, by the bot hooks too. The others only pick their asks.
    level: Level,
    /// For this many decisions, a script's own move is made only as a last resort.
    patience: usize,
    habit: Habit,
}

impl Style {
    // The lengths of these cycles have no common factor, so the styles come in every combination.
    const LEVELS: [Level; 7] = {
        use Level::{Casual, Expert, Sharp};
        [Sharp, Sharp, Sharp, Casual, Sharp, Sharp, Expert]
    };
    const PATIENCES: [usize; 5] = [MOST_PATIENCE, 0, MOST_PATIENCE, 20, 50];
    const HABITS: [Habit; 3] = [Habit::Random, Habit::First, Habit::Last];

    fn of_game(number: u64) -> Self {
        let number = number as usize;
        Self {
            level: Self::LEVELS[number % Self::LEVELS.len()],
            patience: Self::PATIENCES[number % Self::PATIENCES.len()],
            habit: Self::HABITS[number % Self::HABITS.len()],
        }
    }

    fn leaves_all_to_bots(self) -> bool {
        self.level == Level::Casual
    }
}

/// The players of one trial game, which its number and the table size decide.
pub struct Humanlike {
    style: Style,
    seed: Seed,
    bots: Vec<Bot>,
    questions_in_a_row: usize,
    /// What the decisions have cost so far, apart from any scripts that they ran.
    cost_of_decisions: u64,
}

impl Humanlike {
    pub fn names(players: usize, number: u64) -> Vec<String> {
        let start = NAME_LIST_OFFSET * (number % NAME_LISTS) as usize;
        let names = NAMES.iter().cycle().skip(start).take(players);
        names.map(|name| (*name).to_owned()).collect()
    }

    /// The deal and the players of the game of this number.
    pub fn seat(setup: &Setup, number: u64) -> (Deal, Self) {
        let style = Style::of_game(number);
        let seed = SEED.of_game(number);
        let dealer = Player::new((number / NAME_LISTS) as usize % setup.players);
        let bots = Player::all(setup.players).map(|seat| Bot::new(style.level, seed, seat));
        let players =
            Self { style, seed, bots: bots.collect(), questions_in_a_row: 0, cost_of_decisions: 0 };
        (Deal::shuffled(setup, seed, dealer), players)
    }

    /// Whether the bots in the game of this number try scripts' moves in imagined games, which is slow.
    pub(super) fn looks_ahead(number: u64) -> bool {
        Style::of_game(number).leaves_all_to_bots()
    }

    /// Says in which game a fault was met, and how to see it.
    pub fn locate(fault: Diagnostic, ruleset: &Ruleset, players: usize, number: u64) -> Diagnostic {
        let level = Style::of_game(number).level;
        let selection = &ruleset.selection;
        let names = text::and(Self::names(players, number).iter().map(quote));
        let command = format!("gofish watch {selection} --players {players} --trial {number}");
        fault
            .note(format!("in a trial game between {level} bots named {names}"))
            .note(format!("to repeat it: {command}"))
    }

    /// All that their game has taken so far, in a script's operations.
    pub(super) fn cost(&self, game: &Game) -> u64 {
        self.cost_of_decisions + cost::of_scripts(game, &self.bots)
    }

    pub(super) fn cost_of_imagined_games(&self) -> u64 {
        cost::of_imagined_games(&self.bots)
    }

    fn habitual_answer(&self, question: &Question) -> Option<Vec<usize>> {
        if self.questions_in_a_row > MOST_HABITUAL_ANSWERS || question.is_quiz() {
            return None;
        }
        match self.style.habit {
            Habit::First => question.answers().next(),
            Habit::Last => question.answers().last(),
            Habit::Random => None,
        }
    }
}

impl Players for Humanlike {
    fn decide(&mut self, seat: &mut AwaitedSeat) -> Result<Decision, Diagnostic> {
        let view = seat.view();
        self.cost_of_decisions += cost::of_trial_decision(self.style.level, view);
        if let Some(question) = view.question() {
            self.questions_in_a_row += 1;
            if let Some(picked) = self.habitual_answer(question) {
                return Ok(Decision::Answer(picked));
            }
        } else {
            self.questions_in_a_row = 0;
        }

        let is_patient = view.decisions() < self.style.patience;
        let bot = &mut self.bots[seat.player().index()];
        if self.style.leaves_all_to_bots() {
            return bot.decide(seat);
        }
        let at_random = Bot::new(Level::Random, self.seed, seat.player()).decide(seat)?;
        if matches!(at_random, Decision::Move(_)) && !is_patient {
            return Ok(at_random);
        }
        match bot.ask(seat)? {
            Some((ask, _)) => Ok(Decision::Ask(ask)),
            None => Ok(at_random),
        }
    }
}
