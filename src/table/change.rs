//! Undo, deal, load and reload: putting another game on the table.
//!
//! Each is first prepared, which changes nothing and says what would be lost. A front end asks for
//! confirmation in its own way, and then applies it or drops it.

use std::path::{Path, PathBuf};

use super::model::Table;
use crate::check::{self, Sizes};
use crate::diagnostic::{Diagnostic, Problems};
use crate::game::Player;
use crate::record::{Move, RecordedGame, ReplayError, SaveError};
use crate::ruleset::FileSource;

pub struct Change {
    game: RecordedGame,
    kind: Kind,
    /// If there is one, the change needs confirming.
    pub loss: Option<Loss>,
    /// What a reload has found in the ruleset's files.
    pub warnings: Problems,
}

enum Kind {
    Undo,
    Reload,
    NextHand,
    Load(PathBuf),
}

#[derive(Debug)]
pub enum Loss {
    /// The hand isn't over. It is set aside in its autosave.
    UnfinishedHand,
    /// A move doesn't fit the new rules, so it and the later ones are dropped.
    Moves {
        /// From 1.
        number: usize,
        mover: Player,
        later: usize,
        /// The script's fault, if that is why.
        fault: Option<Diagnostic>,
    },
}

#[derive(Debug)]
pub enum ChangeError {
    NoMoveToUndo,
    NoMoveToCancel,
    /// Something hidden has been seen since the move began, so to cancel it would be a free peek.
    TooLateToCancel,
    /// The earlier moves no longer play out as they did.
    CannotRewind,
    Fault(Diagnostic),
    BadSave(SaveError),
    BadRuleset(Problems),
}

impl Change {
    fn to(game: RecordedGame, kind: Kind) -> Self {
        Self { game, kind, loss: None, warnings: Problems::default() }
    }

    /// How many decisions the new game has had.
    pub fn decision_count(&self) -> usize {
        self.game.save().moves.len()
    }
}

impl Table {
    /// The person whose line an undo would take back.
    pub fn last_to_move(&self) -> Option<Player> {
        self.recorded.last_line().map(|(_, person)| person)
    }

    /// Takes back the last line that a person played, and whatever the bots did after it.
    pub fn prepare_undo(&self) -> Result<Change, ChangeError> {
        let (moves, _) = self.recorded.last_line().ok_or(ChangeError::NoMoveToUndo)?;
        self.rewind_to(moves)
    }

    /// Takes back a script's move whose questions its own player is still answering.
    pub fn prepare_cancel(&self) -> Result<Change, ChangeError> {
        let under_way = self.person_awaited().zip(self.recorded.start_of_move());
        let (person, start) = under_way.ok_or(ChangeError::NoMoveToCancel)?;
        let moves = &self.recorded.save().moves[start..];
        if moves[0].player() != person {
            return Err(ChangeError::NoMoveToCancel);
        }
        let change = self.rewind_to(start)?;
        // An ask is heard by all, and what follows it may rest on its answer.
        let has_gone_on = matches!(moves[0], Move::Ask { .. })
            || moves.iter().any(|played| played.player() != person)
            || self.recorded.game.has_used_secrets(person, &change.game.game);
        if has_gone_on { Err(ChangeError::TooLateToCancel) } else { Ok(change) }
    }

    fn rewind_to(&self, moves: usize) -> Result<Change, ChangeError> {
        match self.recorded.rewound(moves) {
            Ok(earlier) => Ok(Change::to(earlier, Kind::Undo)),
            Err(ReplayError::Fault(fault)) => Err(ChangeError::Fault(fault)),
            Err(ReplayError::Misfit) => Err(ChangeError::CannotRewind),
        }
    }

    pub fn prepare_deal(&self) -> Result<Change, ChangeError> {
        let next = self.recorded.next_hand().map_err(ChangeError::Fault)?;
        let loss = if self.is_over() { None } else { Some(Loss::UnfinishedHand) };
        Ok(Change { loss, ..Change::to(next, Kind::NextHand) })
    }

    pub fn prepare_load(&self, path: &Path) -> Result<Change, ChangeError> {
        let opened = match &self.store {
            Some(store) => store.open(path),
            None => RecordedGame::open(path),
        };
        Ok(Change::to(opened.map_err(ChangeError::BadSave)?, Kind::Load(path.into())))
    }

    /// Reads the ruleset's files again, and replays the game under them.
    pub fn prepare_reload(&self) -> Result<Change, ChangeError> {
        let save = self.recorded.save();
        let files = FileSource::Disk(Path::new(&save.folder));
        let size = Sizes::Exactly(save.seats.len());
        let ready = check::ready(&save.selection, files, size).map_err(ChangeError::BadRuleset)?;
        let (game, error) =
            self.recorded.replay_with(ready.ruleset).map_err(ChangeError::BadRuleset)?;

        let fitting = game.save().moves.len();
        let loss = error.map(|error| Loss::Moves {
            number: fitting + 1,
            mover: save.moves[fitting].player(),
            later: save.moves.len() - fitting - 1,
            fault: match error {
                ReplayError::Fault(fault) => Some(fault),
                ReplayError::Misfit => None,
            },
        });
        Ok(Change { game, kind: Kind::Reload, loss, warnings: ready.warnings })
    }

    /// Puts the prepared game on the table. Returns the autosave of an unfinished game that was set aside.
    pub fn apply(&mut self, change: Change) -> Option<PathBuf> {
        let mut set_aside = None;
        if let Some(store) = &mut self.store {
            match &change.kind {
                Kind::Undo => store.retract_last_hand(),
                Kind::Reload => {}
                Kind::NextHand => set_aside = store.switch_game(None),
                Kind::Load(path) => set_aside = store.switch_game(Some(path)),
            }
            store.commit_last_hand();
        }
        let was_begun = self.recorded.save().is_begun();
        self.replace(change.game);
        let current = self.store.as_ref()?.autosave_path();
        set_aside.filter(|path| was_begun && Some(path.as_path()) != current)
    }
}
