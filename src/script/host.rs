//! What the engine's native functions share with the interpreter that calls it.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::io::Write;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::compile::Compiled;
use super::data::Loan;
use super::memo::Reach;
use super::meter::Meter;
use super::mistake::{Mistake, RhaiResult};
use crate::card::{CardSet, Deck};
use crate::diagnostic::Code;
use crate::game::{Board, Echo, Hook, Player, Question, Setup, State};
use crate::text;

/// A script's top-level constants, and `params`.
pub type Constants = BTreeMap<ImmutableString, Dynamic>;

/// A script's `game`. The game itself is in the [`Host`], so every copy of this reaches it.
#[derive(Debug, Clone, Copy)]
pub struct GameHandle;

/// The table at which the scripts are played.
pub struct Seating {
    pub setup: Rc<Setup>,
    pub names: Rc<[String]>,
}

#[derive(Default)]
pub struct Host {
    /// The game, swapped in for the length of a call.
    pub board: RefCell<Board>,
    /// Empty until the deck is settled.
    pub seating: OnceCell<Seating>,
    pub meter: Meter,
    pub echo: Cell<Echo>,
    /// The hook that is running. None for a script's top level.
    pub hook: Cell<Option<Hook>>,
    /// The script that is running, and its constants.
    pub script: RefCell<Option<Rc<Compiled>>>,
    pub constants: RefCell<Rc<Constants>>,
    pub reach: Cell<Reach>,
    pub question: RefCell<Option<Question>>,
    /// The variables that closures have captured in this call.
    pub captured: RefCell<Vec<Dynamic>>,
    pub loans: RefCell<Vec<Loan>>,
}

impl Host {
    fn seating(&self) -> &Seating {
        self.seating.get().expect("only a seated interpreter hands out games and cards")
    }

    pub fn script(&self) -> Ref<'_, Compiled> {
        Ref::map(self.script.borrow(), |it| {
            it.as_deref().expect("only a running script calls this")
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.seating().setup
    }

    pub fn deck(&self) -> &Deck {
        &self.setup().deck
    }

    pub fn name(&self, player: Player) -> &str {
        &self.seating().names[player.index()]
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.reach.set(Reach::More);
        Ref::map(self.board.borrow(), |board| &board.state)
    }

    pub fn hand(&self, player: Player) -> Ref<'_, CardSet> {
        self.reach.update(|reach| reach.and(Reach::Hand(player)));
        Ref::map(self.board.borrow(), |board| board.state.hand(player))
    }

    pub fn may_change(&self) -> bool {
        self.hook.get().is_some_and(Hook::may_change_game)
    }

    /// The game, for `what` to change, if the running hook may.
    pub fn change(&self, what: &str) -> RhaiResult<RefMut<'_, Board>> {
        match self.hook.get() {
            Some(hook) if !hook.may_change_game() => Err(forbidden_change(what, hook).into()),
            _ => Ok(self.board.borrow_mut()),
        }
    }

    /// Like [`Self::change`], for a change that leaves an event of about `bytes`.
    pub fn act(&self, what: &str, bytes: usize) -> RhaiResult<RefMut<'_, Board>> {
        let mut board = self.change(what)?;
        self.meter.count_event(&mut board.state.script, bytes);
        Ok(board)
    }

    pub fn print(&self, line: &str) {
        self.reach.set(Reach::More);
        if self.echo.get() == Echo::On && !self.board.borrow().is_repeating() {
            let line = text::printable_lines(&text::shorten(line, 10_000));
            // There is nowhere left to report a closed standard error.
            writeln!(std::io::stderr(), "{line}").ok();
        }
    }
}

pub fn forbidden_change(what: &str, hook: Hook) -> Mistake {
    let message = format!("`game.{what}` changes the game, which `{}` may not do", hook.name());
    Mistake::new(message)
        .coded(Code::ForbiddenChange)
        .help("make the change in an event hook such as `on_ask` or `on_turn`, or in `answer`")
}
