//! What the engine's native functions share with the interpreter that calls it.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::io::Write;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::data::fact::{Fact, Reading};
use super::error::ScriptError;
use super::sandbox::meter::Meter;
use super::sandbox::stop::Stop;
use super::syntax::compile::Compiled;
use super::transcript::{Remark, RemarkKind, Transcript};
use crate::card::{Card, Deck};
use crate::diagnostic::Code;
use crate::game::{
    Hook, Mode, Player, PlayerSet, PrintSink, Question, Runtime, RuntimeMut, ScriptState, Setup,
    State,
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
pub type Facts = Vec<(Fact, Reading)>;

/// A call that reads more than this is seldom repeated, so the memo doesn't keep it.
const MOST_FACTS: usize = 20;

/// A longer remark is cut short.
const MOST_REMARK_CHARS: usize = 10_000;

#[derive(Default)]
pub struct Host {
    /// The game, for the length of a call. It is private, so that every read goes through `read`.
    runtime: RefCell<Runtime>,
    /// It is empty until the deck is settled.
    pub seating: OnceCell<Seating>,
    pub meter: Meter,
    /// The hook that is running, or None for a script's top level.
    pub hook: Cell<Option<Hook>>,
    /// The script that is running, and its constants.
    pub script: RefCell<Option<Rc<Compiled>>>,
    pub constants: RefCell<Rc<Constants>>,
    /// What the call has read, for the memo. It becomes None once the call can't be remembered.
    facts: RefCell<Option<Facts>>,
    /// The players who know everything that the running hook has read.
    known_by: Cell<PlayerSet>,
    /// Those who know every answer that it has been given. The game keeps the answers itself.
    answers_known_by: Cell<PlayerSet>,
    /// Who knows the arguments of the next call, if not everyone does.
    arguments_known_by: Cell<Option<PlayerSet>>,
    /// The question that the call has stopped for.
    pub question: RefCell<Option<Question>>,
    /// The variables that closures have captured in this call.
    pub captured: RefCell<Vec<Dynamic>>,
    pub transcript: Rc<Transcript>,
}

impl Host {
    /// Lends the game to the calls that a script makes.
    pub fn lend<T>(&self, runtime: &mut Runtime, script: impl FnOnce() -> T) -> T {
        self.known_by.set(self.arguments_known_by.take().unwrap_or(PlayerSet::EVERYONE));
        self.answers_known_by.set(PlayerSet::EVERYONE);
        std::mem::swap(runtime, &mut self.runtime.borrow_mut());
        let result = script();
        std::mem::swap(runtime, &mut self.runtime.borrow_mut());
        runtime.note_read(self.known_by.get());
        result
    }

    fn seating(&self) -> &Seating {
        self.seating.get().expect("only a seated interpreter hands out games and cards")
    }

    pub fn script(&self) -> Ref<'_, Compiled> {
        Ref::map(self.script.borrow(), |script| {
            script.as_deref().expect("only a running script calls this")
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

    /// Makes a call, and also gives the facts that it read, unless it can't be remembered.
    pub fn noting_facts<T>(&self, call: impl FnOnce() -> T) -> (T, Option<Facts>) {
        self.facts.replace(Some(Facts::new()));
        let result = call();
        (result, self.facts.take())
    }

    /// Keeps the memo from remembering the running call, which has done more than read facts.
    fn forget_facts(&self) {
        self.facts.replace(None);
    }

    /// A script's only way to the game. It notes the fact for the memo, and who knows it.
    pub fn read(&self, fact: Fact) -> Ref<'_, State> {
        let state = Ref::map(self.runtime.borrow(), |runtime| &runtime.state);
        self.learn_secret(fact.known_by(&state, self.setup()));

        let mut noted = self.facts.borrow_mut();
        if let Some(facts) = noted.as_mut()
            && !facts.iter().any(|(earlier, _)| *earlier == fact)
        {
            match fact.reading(&state, self.setup()) {
                Some(reading) if facts.len() < MOST_FACTS => facts.push((fact, reading)),
                _ => *noted = None,
            }
        }
        state
    }

    /// Notes that the running hook has learned something that only these players know.
    pub fn learn_secret(&self, known_by: PlayerSet) {
        self.known_by.update(|so_far| so_far.among(known_by));
    }

    /// Notes that the running hook has been given a player's answer, which no other hears.
    pub fn learn_answer(&self, player: Player) {
        self.answers_known_by.update(|so_far| so_far.among(PlayerSet::only(player)));
    }

    /// Says that only these players know the arguments of the next call.
    pub fn pass_secret_arguments(&self, known_by: PlayerSet) {
        self.arguments_known_by.set(Some(known_by));
    }

    /// Reads what only the script's author will see, and so tells the script no secret.
    pub fn read_for_author<T>(&self, read: impl FnOnce() -> T) -> T {
        let known_by = self.known_by.get();
        let result = read();
        self.known_by.set(known_by);
        result
    }

    /// The players who could work out what the running hook stores.
    pub fn known_by(&self) -> PlayerSet {
        // If nobody follows the game, there is nobody to keep a secret from.
        if !self.runtime.borrow().is_watched() {
            return PlayerSet::EVERYONE;
        }
        self.known_by.get().among(self.answers_known_by.get())
    }

    /// Whether the hook is shown only what one seat knows.
    pub fn is_as_known(&self) -> bool {
        matches!(self.runtime.borrow().mode, Mode::AsKnown(_))
    }

    /// The chance in percent that a player holds a card, as far as the advised seat can tell.
    pub fn chance(&self, player: Player, card: Card) -> Option<u8> {
        let runtime = self.runtime.borrow();
        let by_card = runtime.mode.chances()?.get(player.index())?;
        Some(by_card[card.index()])
    }

    pub fn may_change(&self) -> bool {
        self.hook.get().is_some_and(Hook::may_change_game)
    }

    pub fn change<T>(&self, change: impl FnOnce(RuntimeMut) -> T) -> T {
        self.forget_facts();
        change(RuntimeMut { runtime: &mut self.runtime.borrow_mut() })
    }

    pub fn script_state(&self) -> RefMut<'_, ScriptState> {
        self.forget_facts();
        RefMut::map(self.runtime.borrow_mut(), |runtime| &mut runtime.state.script)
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

    /// Whether the hook runs in earnest, and not as part of a bot's guesswork.
    pub fn is_real(&self) -> bool {
        self.runtime.borrow().mode.is_real() || self.hook.get().is_some_and(Hook::advises_bot)
    }

    pub fn print(&self, line: &str) {
        self.remark(RemarkKind::Print, || line.to_owned());
    }

    /// Says something, if anyone listens and it wasn't said before the latest question.
    pub fn remark(&self, kind: RemarkKind, words: impl FnOnce() -> String) {
        self.forget_facts();
        let runtime = self.runtime.borrow();
        if runtime.print_sink == PrintSink::Off || runtime.is_repeating() {
            return;
        }
        let text = text::printable_lines(&text::shorten(&words(), MOST_REMARK_CHARS));
        if runtime.print_sink.is_kept() {
            self.transcript.add(Remark { at: runtime.event_index(), kind, text });
        } else {
            // There is nowhere left to report a closed standard error.
            writeln!(std::io::stderr(), "{text}").ok();
        }
    }

    /// Tells what a hook returned: on the line of its call, if nothing came between.
    pub fn remark_on_result(&self, hook: Hook, result: &str) {
        let runtime = self.runtime.borrow();
        let result = format!(" -> {}", text::printable(result));
        let is_kept = runtime.print_sink.is_kept() && !runtime.is_repeating();
        if is_kept && self.transcript.extend_call(runtime.event_index(), &result) {
            return;
        }
        self.remark(RemarkKind::Hook, || format!("{}{result}", hook.name()));
    }
}

pub fn forbidden_change(what: &str, hook: Hook) -> ScriptError {
    let message = format!("`game.{what}` changes the game, which `{}` may not do", hook.name());
    ScriptError::new(message)
        .coded(Code::ForbiddenChange)
        .help("make the change in an event hook such as `on_ask` or `on_turn`, or in `answer`")
}
