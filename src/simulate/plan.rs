//! Which games to play, and the playing of one.

use std::ops::Range;
use std::rc::Rc;

use super::cost;
use super::game_loop::play_out;
use super::trace::GameTrace;
use crate::bot::{Bot, Level};
use crate::diagnostic::{Diagnostic, Problems};
use crate::game::{Binding, Deal, Game, Mode, Player, PrintSink, Seed, Setup};
use crate::ruleset::Ruleset;

/// Names for bots. No two start alike, nor like a rank, so that one letter picks each out.
pub const BOT_NAMES: [&str; 16] = [
    "Marlin", "Coral", "Finn", "Pearl", "Gill", "Ripple", "Wade", "Luna", "Nori", "Zander",
    "Bubbles", "Eddy", "Oona", "Vela", "Sandy", "Dace",
];

#[derive(Debug, Clone)]
pub struct Plan<'a> {
    pub ruleset: &'a Ruleset,
    /// The level of the bot in each seat.
    pub bots: Vec<Level>,
    pub seed: Seed,
    /// A game's deal depends only on the seed and its number here.
    pub games: Range<u64>,
}

impl Plan<'_> {
    pub fn names(players: usize) -> Vec<String> {
        BOT_NAMES.iter().cycle().take(players).map(|name| (*name).to_owned()).collect()
    }

    pub fn binding(&self) -> Result<Rc<Binding>, Problems> {
        self.ruleset.binding(&Self::names(self.bots.len()), PrintSink::Off)
    }

    /// A game and bots to reuse for each of the plan's games.
    pub fn card_table(&self, mode: Mode, print_sink: PrintSink) -> Result<CardTable<'_>, Problems> {
        Ok(CardTable {
            plan: self,
            binding: self.binding()?,
            mode,
            print_sink,
            game: None,
            bots: Vec::new(),
            trace: GameTrace::default(),
        })
    }

    /// The same games, with an expert in the first seat among random bots, or else among
    /// experts if they all play together.
    pub fn test_of_skill(&self) -> Self {
        let is_together = self.ruleset.rules.players.teams == Some(1);
        let others = if is_together { Level::Expert } else { Level::Random };
        let mut bots = vec![others; self.bots.len()];
        bots[0] = Level::Expert;
        Self { bots, ..self.clone() }
    }

    pub fn len(&self) -> u64 {
        self.games.end - self.games.start
    }

    /// The seed and the dealer of one game.
    pub fn start_of(&self, number: u64) -> (Seed, Player) {
        let players = self.bots.len();
        // The deal moves left, and the first seat starts the first game.
        let starter = Player::new((number % players as u64) as usize);
        let dealer = starter.after(players - 1, players);
        (self.seed.of_game(number), dealer)
    }

    /// The bots for a game with this seed of its own.
    pub fn seat_bots(&self, seed: Seed) -> impl Iterator<Item = Bot> {
        let seats = self.bots.iter().zip(Player::all(self.bots.len()));
        seats.map(move |(level, seat)| Bot::new(*level, seed, seat))
    }

    /// Adds to a problem the command that shows the game in which it was met.
    pub fn locate(&self, problem: Diagnostic, number: u64) -> Diagnostic {
        problem.note(format!("to repeat it: {}", self.command(number)))
    }

    /// The command that shows just this game.
    pub fn command(&self, number: u64) -> String {
        let is_uniform = self.bots.iter().all(|level| *level == self.bots[0]);
        let levels = if is_uniform { &self.bots[..1] } else { &self.bots[..] };
        let bots = levels.iter().map(|level| level.name()).collect::<Vec<_>>().join(",");
        let first = if number > 0 { format!(" --first {number}") } else { String::new() };
        let selection = &self.ruleset.selection;
        let players = self.bots.len();
        let seed = self.seed;
        format!("gofish watch {selection} --players {players} --bots {bots} --seed {seed}{first}")
    }
}

/// One thread's game and bots, which are dealt again and again.
pub struct CardTable<'a> {
    plan: &'a Plan<'a>,
    binding: Rc<Binding>,
    mode: Mode,
    print_sink: PrintSink,
    game: Option<Game>,
    bots: Vec<Bot>,
    trace: GameTrace,
}

impl CardTable<'_> {
    pub fn setup(&self) -> &Setup {
        &self.binding.setup
    }

    /// Plays one of the plan's games to its end.
    pub fn play(&mut self, number: u64) -> Result<(&Game, &GameTrace), Diagnostic> {
        self.play_while(number, |_, _| true)
    }

    /// Plays one until it ends or `goes_on` says no. That is asked after each decision, and is given
    /// the game and its bots.
    pub fn play_while(
        &mut self,
        number: u64,
        goes_on: impl FnMut(&Game, &[Bot]) -> bool,
    ) -> Result<(&Game, &GameTrace), Diagnostic> {
        let plan = self.plan;
        self.deal_and_play(number, goes_on).map_err(|fault| plan.locate(fault, number))
    }

    fn deal_and_play(
        &mut self,
        number: u64,
        goes_on: impl FnMut(&Game, &[Bot]) -> bool,
    ) -> Result<(&Game, &GameTrace), Diagnostic> {
        let (seed, dealer) = self.plan.start_of(number);
        let game = match &mut self.game {
            Some(game) => {
                game.deal_again(seed, dealer)?;
                game
            }
            empty => {
                let deal = Deal::shuffled(&self.binding.setup, seed, dealer);
                let game = Game::new(&self.binding, deal, self.mode.clone(), self.print_sink)?;
                empty.insert(game)
            }
        };
        self.bots.clear();
        self.bots.extend(self.plan.seat_bots(seed));
        play_out(game, &mut self.bots[..], &mut self.trace, goes_on)?;
        Ok((game, &self.trace))
    }

    /// In a script's operations, if each of its decisions cost the same.
    pub fn cost_of_last_game(&self, per_decision: u64) -> u64 {
        self.game.as_ref().map_or(0, |game| cost::of_game(game, &self.bots, per_decision))
    }
}
