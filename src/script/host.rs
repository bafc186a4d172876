//! What the engine's native functions share with the interpreter that calls it.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::io::Write;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use smallvec::SmallVec;

use super::compile::Compiled;
use super::fact::{Fact, Reading};
use super::meter::{Meter, Stop};
use super::mistake::Mistake;
use super::transcript::{Remark, RemarkKind, Transcript};
use crate::card::{CardSet, Deck};
use crate::diagnostic::Code;
use crate::game::{
    Board, BoardMut, Chances, Echo, Hook, Player, PlayerSet, Question, ScriptState, Setup, State,
};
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

/// What a call has read, in order.
pub type Facts = SmallVec<[(Fact, Reading); 4]>;

/// A call that reads more than this is seldom repeated.
const MOST_FACTS: usize = 20;

#[derive(Default)]
pub struct Host {
    /// The game, for the length of a call. It is private, so that no read escapes `facts`.
    board: RefCell<Board>,
    /// Empty until the deck is settled.
    pub seating: OnceCell<Seating>,
    pub meter: Meter,
    /// The hook that is running. None for a script's top level.
    pub hook: Cell<Option<Hook>>,
    /// The script that is running, and its constants.
    pub script: RefCell<Option<Rc<Compiled>>>,
    pub constants: RefCell<Rc<Constants>>,
    /// None unless they are wanted, and all that the call has done is to read them.
    facts: RefCell<Option<Facts>>,
    /// The players who know everything that the running hook has read.
    pub witnesses: Cell<PlayerSet>,
    /// Who knows the arguments of the next call, if not everyone does.
    pub told: Cell<Option<PlayerSet>>,
    pub question: RefCell<Option<Question>>,
    /// The variables that closures have captured in this call.
    pub captured: RefCell<Vec<Dynamic>>,
    pub transcript: Rc<Transcript>,
}

impl Host {
    /// Lends the game to the calls that a script makes.
    #[inline]
    pub fn lend<T>(&self, board: &mut Board, script: impl FnOnce() -> T) -> T {
        std::mem::swap(board, &mut self.board.borrow_mut());
        let result = script();
        std::mem::swap(board, &mut self.board.borrow_mut());
        result
    }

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

    /// The facts that a call reads, unless it reads anything else or prints.
    pub fn noting_facts<T>(&self, call: impl FnOnce() -> T) -> (T, Option<Facts>) {
        self.facts.replace(Some(Facts::new()));
        (call(), self.facts.take())
    }

    /// For reading anything at all.
    pub fn state(&self) -> Ref<'_, State> {
        self.facts.take();
        Ref::map(self.board.borrow(), |board| &board.state)
    }

    /// For reading only this fact.
    pub fn state_for(&self, fact: Fact) -> Ref<'_, State> {
        let (state, mut noted) =
            (Ref::map(self.board.borrow(), |it| &it.state), self.facts.borrow_mut());
        if let Some(facts) = noted.as_mut().filter(|facts| facts.iter().all(|(it, _)| *it != fact))
        {
            match fact.read(&state, self.setup()).filter(|_| facts.len() < MOST_FACTS) {
                Some(reading) => facts.push((fact, reading)),
                None => *noted = None,
            }
        }
        state
    }

    pub fn hand(&self, player: Player) -> Ref<'_, CardSet> {
        self.read_secret([player]);
        for word in 1..self.deck().len().div_ceil(64) {
            self.state_for(Fact::Hand { player, word });
        }
        Ref::map(self.state_for(Fact::Hand { player, word: 0 }), |state| state.hand(player))
    }

    /// Notes that the running hook has learnt something that only these players know.
    pub fn read_secret(&self, known_by: impl IntoIterator<Item = Player>) {
        self.witnesses.update(|witnesses| witnesses.among(known_by.into_iter().collect()));
    }

    /// Without a watcher there is no bot to keep a secret from.
    pub fn is_watched(&self) -> bool {
        self.board.borrow().is_watched()
    }

    /// Present when the hook is shown only what one seat knows.
    pub fn chances(&self) -> Option<Rc<Chances>> {
        self.board.borrow().chances.clone()
    }

    pub fn may_change(&self) -> bool {
        self.hook.get().is_some_and(Hook::may_change_game)
    }

    pub fn change<T>(&self, change: impl FnOnce(BoardMut) -> T) -> T {
        self.facts.take();
        change(BoardMut(&mut self.board.borrow_mut()))
    }

    pub fn script_state(&self) -> RefMut<'_, ScriptState> {
        self.facts.take();
        RefMut::map(self.board.borrow_mut(), |board| &mut board.state.script)
    }

    /// Counts an event of about so many bytes, besides its own.
    pub fn count_event(&self, bytes: usize) {
        self.meter.count_event(&mut self.script_state(), bytes);
    }

    /// Stops the script until a question is answered.
    pub fn stop_for(&self, question: Question) {
        self.question.replace(Some(question));
        self.meter.halt(Stop::Question);
    }

    /// Whether the game is really being played. If not, this call's answer won't be remembered.
    pub fn is_real(&self) -> bool {
        let is_imagined = self.board.borrow().is_imagined();
        if is_imagined {
            self.facts.take();
        }
        !is_imagined
    }

    pub fn print(&self, line: &str) {
        self.remark(RemarkKind::Print, || line.to_owned());
    }

    /// Says something, if anyone listens and it wasn't said before the latest question.
    pub fn remark(&self, kind: RemarkKind, words: impl FnOnce() -> String) {
        self.facts.take();
        let board = self.board.borrow();
        if board.echo == Echo::Off || board.is_repeating() {
            return;
        }
        let text = text::printable_lines(&text::shorten(&words(), 10_000));
        if board.echo.is_kept() {
            self.transcript.add(Remark { at: board.bookmark(), kind, text });
        } else {
            // There is nowhere left to report a closed standard error.
            writeln!(std::io::stderr(), "{text}").ok();
        }
    }

    /// Tells what a hook returned: on the line of its call, if nothing came between.
    pub fn remark_on_result(&self, hook: Hook, result: &str) {
        let (board, result) = (self.board.borrow(), format!(" -> {}", text::printable(result)));
        let is_heard = board.echo.is_kept() && !board.is_repeating();
        if !(is_heard && self.transcript.extend_call(board.bookmark(), &result)) {
            self.remark(RemarkKind::Hook, || format!("{}{result}", hook.name()));
        }
    }
}

pub fn forbidden_change(what: &str, hook: Hook) -> Mistake {
    let message = format!("`game.{what}` changes the game, which `{}` may not do", hook.name());
    Mistake::new(message)
        .coded(Code::ForbiddenChange)
        .help("make the change in an event hook such as `on_ask` or `on_turn`, or in `answer`")
}
