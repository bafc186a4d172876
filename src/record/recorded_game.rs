//! A game together with its save. Undo, load and reload all mean: the same deal and the same
//! decisions, again.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use super::moves::Move;
use super::save::{Save, SaveError, Seat};
use crate::card::{CardSet, Value};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{
    Binding, Deal, Decision, DecisionError, Game, Mode, Outcome, Player, PlayerSet, PrintSink,
    Seed, Setup, Stream,
};
use crate::ruleset::{FileSource, Ruleset};

#[derive(Clone)]
pub struct RecordedGame {
    pub ruleset: Rc<Ruleset>,
    save: Save,
    pub game: Game,
}

/// Why a replay stopped before the last move.
#[derive(Debug)]
pub enum ReplayError {
    /// The move is no longer legal, or no longer that player's to make.
    Misfit,
    Fault(Diagnostic),
}

impl RecordedGame {
    /// `folder` is where the ruleset's relative paths start from.
    pub fn begin(
        ruleset: impl Into<Rc<Ruleset>>,
        binding: &Rc<Binding>,
        folder: &Path,
        seats: Vec<Seat>,
        deal: Deal,
        print_sink: PrintSink,
    ) -> Result<Self, Diagnostic> {
        let ruleset = ruleset.into();
        let save = Save {
            selection: ruleset.selection.clone(),
            folder: folder.to_string_lossy().into_owned(),
            seats,
            hand: 1,
            seed: deal.seed,
            next_seed: None,
            dealer: deal.dealer,
            deck: deck_names(&binding.setup, &deal),
            moves: Vec::new(),
            same_line: BTreeSet::new(),
            unaware_of_undo: BTreeSet::new(),
            files: ruleset.files.clone(),
        };
        Ok(Self { ruleset, save, game: Game::new(binding, deal, Mode::Table, print_sink)? })
    }

    pub fn open(path: &Path) -> Result<Self, SaveError> {
        Self::restore(&Save::read(path)?, path)
    }

    /// Plays a save's moves again. `path` is the file that it came from, for errors.
    pub fn restore(save: &Save, path: &Path) -> Result<Self, SaveError> {
        let damaged = |why: String| SaveError::Damaged { path: path.into(), why };
        let faulty = |what: &str, problems: Problems| {
            if problems.iter().any(|problem| problem.code == Code::ScriptRunaway) {
                let why = format!("a script reached a limit in {what}\n{problems}");
                SaveError::Runaway { path: path.into(), why }
            } else {
                damaged(format!("{what} fails\n{problems}"))
            }
        };
        let (recorded, error) = Ruleset::load(&save.selection, FileSource::Saved(&save.files))
            .and_then(|ruleset| Self::replay(save, ruleset))
            .map_err(|problems| faulty("its ruleset", problems))?;
        let number = recorded.save.moves.len() + 1;
        match error {
            _ if recorded.save.deck != save.deck => {
                Err(damaged("its cards are not its ruleset's deck".to_owned()))
            }
            Some(ReplayError::Misfit) => Err(damaged(format!("move {number} is not legal"))),
            Some(ReplayError::Fault(fault)) => Err(faulty(&format!("move {number}"), fault.into())),
            None => Ok(recorded),
        }
    }

    /// The game under other rules, as far as its moves still fit.
    pub fn replay_with(&self, ruleset: Ruleset) -> Result<(Self, Option<ReplayError>), Problems> {
        Self::replay(&self.save, ruleset)
    }

    fn replay(save: &Save, ruleset: Ruleset) -> Result<(Self, Option<ReplayError>), Problems> {
        let binding = ruleset.binding(&save.names(), PrintSink::Off)?;
        let deal = restack(&binding.setup, save);
        let mut recorded = Self::begin(
            ruleset,
            &binding,
            Path::new(&save.folder),
            save.seats.clone(),
            deal,
            PrintSink::Off,
        )?;
        recorded.save.hand = save.hand;
        recorded.save.next_seed = save.next_seed;
        recorded.save.unaware_of_undo.clone_from(&save.unaware_of_undo);
        let error = recorded.replay_moves(save, save.moves.len(), |_, _| {}).err();
        Ok((recorded, error))
    }

    /// Plays so many of a save's moves in silence, or as many as still fit. Each is shown to `visit`
    /// first.
    fn replay_moves(
        &mut self,
        save: &Save,
        count: usize,
        mut visit: impl FnMut(&mut Game, &Decision),
    ) -> Result<(), ReplayError> {
        self.game.set_print_sink(PrintSink::Off);
        let result = save.moves[..count].iter().try_for_each(|played| {
            let view = self.game.view(self.game.awaited());
            let decision = played.decision(view).ok_or(ReplayError::Misfit)?;
            visit(&mut self.game, &decision);
            self.play(&decision).map_err(|rejection| match rejection {
                DecisionError::Refused(_) => ReplayError::Misfit,
                DecisionError::Fault(fault) => ReplayError::Fault(fault),
            })
        });
        self.save.same_line = save.same_line.range(..self.save.moves.len()).copied().collect();
        self.game.set_print_sink(PrintSink::On);
        result
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn people(&self) -> PlayerSet {
        let seats = Player::all(self.save.seats.len()).zip(&self.save.seats);
        seats.filter(|(_, seat)| seat.bot.is_none()).map(|(player, _)| player).collect()
    }

    /// Whether several people play, who have secrets from each other.
    pub fn is_shared(&self) -> bool {
        self.people().len() > 1
    }

    /// Keeps the later hands secret from people who are told this one's seed.
    pub fn reseed_next_hand(&mut self) {
        self.save.next_seed = Some(Seed::random());
    }

    /// Call when this replaces `played`. If that undoes a move, each person gets a notice.
    pub fn note_undo_since(&mut self, played: &Save) {
        if self.is_shared() && self.save.is_same_game(played) {
            self.save.unaware_of_undo.extend(&played.unaware_of_undo);
            if !self.save.moves.starts_with(&played.moves) {
                self.save.unaware_of_undo.extend(self.people().iter());
            }
        }
    }

    /// Whether the person has yet to be told of an undo. It clears their notice.
    pub fn take_undo_notice(&mut self, person: Player) -> bool {
        self.save.unaware_of_undo.remove(&person)
    }

    /// The only person among the players, if there is just one.
    pub fn sole_person(&self) -> Option<Player> {
        if self.is_shared() { None } else { self.people().iter().next() }
    }

    pub fn play(&mut self, decision: &Decision) -> Result<(), DecisionError> {
        let played = Move::of(self.game.view(self.game.awaited()), decision);
        self.game.decide(decision)?;
        self.save.moves.extend(played);
        Ok(())
    }

    /// Plays the decisions of one typed line, which an undo takes back together.
    pub fn play_line(&mut self, decisions: &[Decision]) -> Result<(), DecisionError> {
        let Some((first, answers)) = decisions.split_first() else { return Ok(()) };
        self.play(first)?;
        self.continue_line(answers)
    }

    /// Plays answers that were typed on an earlier decision's line.
    pub fn continue_line(&mut self, answers: &[Decision]) -> Result<(), DecisionError> {
        answers.iter().try_for_each(|answer| {
            self.play(answer)?;
            self.save.same_line.insert(self.save.moves.len() - 1);
            Ok(())
        })
    }

    /// The same deal, silent and with no move made.
    fn dealt_again(&self) -> Result<Game, Diagnostic> {
        Game::new(self.game.binding(), self.game.deal().clone(), Mode::Table, PrintSink::Off)
    }

    /// The game as it was after its first `moves` decisions.
    pub fn rewound(&self, moves: usize) -> Result<Self, ReplayError> {
        let mut recorded = Self {
            ruleset: Rc::clone(&self.ruleset),
            save: Save { moves: Vec::new(), ..self.save.clone() },
            game: self.dealt_again().map_err(ReplayError::Fault)?,
        };
        recorded.replay_moves(&self.save, moves, |_, _| {})?;
        Ok(recorded)
    }

    /// Plays the game again in silence, and shows each decision with the game that awaits it.
    pub fn for_each_decision(
        &self,
        visit: impl FnMut(&mut Game, &Decision),
    ) -> Result<(), ReplayError> {
        let mut recorded = self.rewound(0)?;
        recorded.replay_moves(&self.save, self.save.moves.len(), visit)
    }

    /// How many decisions came before the last line that a person played, and whose it was.
    pub fn last_line(&self) -> Option<(usize, Player)> {
        let people = self.people();
        let starts_one = |(number, seat): &(usize, Player)| {
            people.contains(*seat) && !self.save.same_line.contains(number)
        };
        self.save.moves.iter().map(Move::player).enumerate().rfind(starts_one)
    }

    /// How many decisions came before the move that is under way, if one is.
    pub fn start_of_move(&self) -> Option<usize> {
        let mut decisions = 0;
        let mut start = None;
        let replayed = self.for_each_decision(|game, _| {
            if !game.is_mid_move() {
                start = Some(decisions);
            }
            decisions += 1;
        });
        start.filter(|_| replayed.is_ok() && self.game.is_mid_move())
    }

    /// The seats, with this hand counted if it is over.
    pub fn tally(&self) -> Vec<Seat> {
        let winners = self.game.outcome().map(Outcome::winners).unwrap_or_default();
        let counted = |(player, seat): (Player, &Seat)| Seat {
            hands_won: seat.hands_won.saturating_add(winners.contains(player).into()),
            ..seat.clone()
        };
        Player::all(self.save.seats.len()).zip(&self.save.seats).map(counted).collect()
    }

    /// A new hand at the same table, with the deal moved left.
    pub fn next_hand(&self) -> Result<Self, Diagnostic> {
        self.next_hand_with(self.game.binding(), self.tally())
    }

    /// The same for other players, whose names `binding` has.
    pub fn next_hand_with(
        &self,
        binding: &Rc<Binding>,
        seats: Vec<Seat>,
    ) -> Result<Self, Diagnostic> {
        let save = &self.save;
        let dealer = Player::new((self.game.state().dealer().index() + 1) % seats.len());
        let seed = save.next_seed.unwrap_or_else(|| save.seed.of_game(save.hand.into()));
        let deal = Deal::shuffled(&binding.setup, seed, dealer);
        let mut next = Self::begin(
            self.ruleset.clone(),
            binding,
            Path::new(&save.folder),
            seats,
            deal,
            PrintSink::On,
        )?;
        next.save.hand = save.hand.saturating_add(1);
        Ok(next)
    }
}

fn deck_names(setup: &Setup, deal: &Deal) -> Vec<Value> {
    deal.pile.iter().map(|card| setup.deck.name(*card).clone()).collect()
}

/// The saved order of the cards. If the deck has changed, those that it has lost are left out, and
/// those that it has gained are shuffled under the rest.
fn restack(setup: &Setup, save: &Save) -> Deal {
    let mut used = CardSet::default();
    let take = |name: &Value| {
        let card =
            *setup.deck.named(&name.to_string()).iter().find(|card| !used.contains(**card))?;
        used.insert(card);
        Some(card)
    };
    let mut pile: Vec<_> = save.deck.iter().filter_map(take).collect();
    let kept = pile.len();
    pile.extend(setup.deck.cards().filter(|card| !used.contains(*card)));
    save.seed.rng(Stream::Shuffle).shuffle(&mut pile[kept..]);
    setup.deck.order_copies(&mut pile);
    Deal { seed: save.seed, dealer: save.dealer, pile, layout: None }
}
