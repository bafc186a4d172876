//! Trial games that go where people do and random bots seldom would: long runs of hits, the end of
//! a game that could have been cut short, and names that aren't one plain word.

use std::rc::Rc;

use super::level_trials::work_per_decision;
use super::trials::DEFAULT_GAMES;
use crate::bot::{Bot, Level};
use crate::diagnostic::{Diagnostic, Problems};
use crate::game::{
    AwaitedSeat, Binding, Deal, Decision, DecisionError, Game, Mode, Player, PrintSink, Seed, Setup,
};
use crate::rules::MAX_PLAYERS;
use crate::ruleset::Ruleset;
use crate::text::{self, quote};

const SEED: Seed = Seed(2);

/// Half of the games take their names from the start of this list, and half from its third entry.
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

/// In a script's operations, as for the random games. Play stops when the games' share is used up.
const WORK_PER_GAME: u64 = 60_000;

/// For the games in which bots look ahead, at all table sizes together: each may cost a hundred others.
const LOOK_AHEAD_PER_GAME: u64 = 30_000;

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
    /// For so many decisions, a script's own move is made only as a last resort.
    patience: usize,
    habit: Habit,
}

impl Style {
    /// The three cycles have no common factor, so the styles come in every combination.
    fn of_game(number: u64) -> Self {
        let number = number as usize;
        Self {
            level: match number % 7 {
                3 => Level::Casual,
                6 => Level::Expert,
                _ => Level::Sharp,
            },
            patience: [MOST_PATIENCE, 0, MOST_PATIENCE, 20, 50][number % 5],
            habit: [Habit::Random, Habit::First, Habit::Last][number % 3],
        }
    }
}

pub fn run(ruleset: &Ruleset, sizes: &[usize], games: u64) -> Result<(), Problems> {
    let budget = |per_game: u64| games.max(DEFAULT_GAMES).saturating_mul(per_game) / 2;
    let (mut looked_ahead, mut may_look_ahead) = (0, 0_u64);
    for &players in sizes {
        for half in 0..games.min(2) {
            let names = Humanlike::names(players, half);
            let mut trial = Trial {
                binding: ruleset.binding(&names, PrintSink::Off)?,
                work: 0,
                budget: budget(WORK_PER_GAME),
            };
            may_look_ahead =
                may_look_ahead.saturating_add(budget(LOOK_AHEAD_PER_GAME) / sizes.len() as u64);
            for number in (half..games).step_by(2) {
                let looks_ahead = Style::of_game(number).level == Level::Casual;
                if trial.is_spent() {
                    break;
                } else if looks_ahead && looked_ahead > may_look_ahead {
                    continue;
                }
                let effort = trial
                    .play(number)
                    .map_err(|it| Humanlike::locate(it, ruleset, players, number))?;
                looked_ahead += if looks_ahead { effort } else { 0 };
            }
        }
    }
    Ok(())
}

struct Trial {
    binding: Rc<Binding>,
    /// The bots' and the scripts' together.
    work: u64,
    budget: u64,
}

impl Trial {
    fn is_spent(&self) -> bool {
        self.work > self.budget
    }

    /// The result is what the bots spent on imagined games.
    fn play(&mut self, number: u64) -> Result<u64, Diagnostic> {
        let (deal, mut players) = Humanlike::seat(&self.binding.setup, number);
        let mut game = Game::new(&self.binding, deal, Mode::Unattended, PrintSink::Off)?;
        while self.work + players.work + game.work().total() <= self.budget
            && let Some(mut options) = AwaitedSeat::of(&mut game)
        {
            let decision = players.decide(&mut options)?;
            game.decide(&decision).map_err(DecisionError::into_fault)?;
        }
        self.work += players.work + game.work().total();
        Ok(players.bots.iter().map(Bot::effort).sum())
    }
}

/// The players of one of these games, which its number and the table size decide.
pub struct Humanlike {
    style: Style,
    seed: Seed,
    bots: Vec<Bot>,
    /// How many questions have come in a row.
    answers: usize,
    work: u64,
}

impl Humanlike {
    pub fn names(players: usize, number: u64) -> Vec<String> {
        let names = NAMES.iter().cycle().skip(2 * (number % 2) as usize).take(players);
        names.map(|name| (*name).to_owned()).collect()
    }

    pub fn seat(setup: &Setup, number: u64) -> (Deal, Self) {
        let (style, seed) = (Style::of_game(number), SEED.of_game(number));
        let dealer = Player::new((number / 2) as usize % setup.players);
        let bots = Player::all(setup.players).map(|seat| Bot::new(style.level, seed, seat));
        let players = Self { style, seed, bots: bots.collect(), answers: 0, work: 0 };
        (Deal::shuffled(setup, seed, dealer), players)
    }

    /// Says in which game a fault was met, and how to see it.
    pub fn locate(fault: Diagnostic, ruleset: &Ruleset, players: usize, number: u64) -> Diagnostic {
        let (level, selection) = (Style::of_game(number).level, &ruleset.selection);
        let names = text::and(Self::names(players, number).iter().map(quote));
        let command = format!("gofish watch {selection} --players {players} --trial {number}");
        fault
            .note(format!("in a trial game between {level} bots named {names}"))
            .note(format!("to repeat it: {command}"))
    }

    pub fn decide(&mut self, options: &mut AwaitedSeat) -> Result<Decision, Diagnostic> {
        let (style, view) = (self.style, options.view());
        let bot = &mut self.bots[options.player().index()];
        self.work += work_per_decision(view, style.level);

        self.answers = if view.question().is_some() { self.answers + 1 } else { 0 };
        let question = view.question().filter(|_| self.answers <= MOST_HABITUAL_ANSWERS);
        let habitual = question.and_then(|question| match style.habit {
            Habit::First => question.answers().next(),
            Habit::Last => question.answers().last(),
            Habit::Random => None,
        });
        let (is_patient, effort) = (view.decisions() < style.patience, bot.effort());
        let decision = match habitual {
            Some(picked) => Decision::Answer(picked),
            None if style.level == Level::Casual => bot.decide(options)?,
            None => match Bot::new(Level::Random, self.seed, options.player()).decide(options)? {
                Decision::Move(index) if !is_patient => Decision::Move(index),
                at_random => bot.ask(options)?.map_or(at_random, |(ask, _)| Decision::Ask(ask)),
            },
        };
        self.work += bot.effort() - effort;
        Ok(decision)
    }
}
