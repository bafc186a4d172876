//! The hooks of play: what each is given, and the check on what it returns.

use std::rc::Rc;

use enumset::EnumSet;
use indexmap::IndexSet;
use rhai::Dynamic;

use super::advice;
use super::memo::Memo;
use crate::card::Card;
use crate::diagnostic::Diagnostic;
use crate::game::{
    Book, CardError, FewCards, Hook, HookEvent, Hooks, Illegal, MoveAdvice, Player, PlayerSet,
    Question, Runtime, ScriptAsk, ScriptState, Setup, StepResult,
};
use crate::rules::Param;
use crate::script::api::{self, AskHandle, BookHandle, Effect, GameHandle, card_list, list, seat};
use crate::script::data::fact::Fact;
use crate::script::data::plain_value;
use crate::script::data::store::{DataStore, Weighed};
use crate::script::error::ScriptError;
use crate::script::host::{Host, Seating};
use crate::script::interpreter::{Interpreter, into_fault};

type Books = Vec<Vec<Card>>;

/// A ruleset's scripts at one table, as the turn loop calls them.
pub struct ScriptHooks {
    scripts: Interpreter,
    memos: Memos,
}

/// The remembered answers of the rule hooks that are called most, by their arguments.
struct Memos {
    can_ask: Memo<ScriptAsk, Option<Illegal>>,
    books: Memo<(Player, Books), Books>,
    points: Memo<(Player, FewCards, i64), i64>,
    moves: Memo<Player, Vec<String>>,
    is_over: Memo<bool, bool>,
}

impl Default for Memos {
    fn default() -> Self {
        Self {
            can_ask: Memo::new(Hook::CanAsk, |_, refusal| match refusal {
                Some(Illegal::HouseRule(Some(reason))) => reason.len(),
                _ => 0,
            }),
            books: Memo::new(Hook::Books, |(_, before), after| {
                bytes_of_lists(before) + bytes_of_lists(after)
            }),
            points: Memo::new(Hook::Points, |(_, cards, _), _| size_of_val(&cards[..])),
            moves: Memo::new(Hook::Moves, |_, labels| bytes_of_lists::<u8>(labels)),
            is_over: Memo::new(Hook::IsOver, |_, _| 0),
        }
    }
}

fn bytes_of_lists<T>(lists: &[impl AsRef<[T]>]) -> usize {
    lists.iter().map(|list| size_of_val(list) + size_of_val(list.as_ref())).sum()
}

impl ScriptHooks {
    pub fn new(mut scripts: Interpreter, setup: &Rc<Setup>, names: &Rc<[String]>) -> Self {
        scripts.seat(Seating { setup: Rc::clone(setup), names: Rc::clone(names) });
        Self { scripts, memos: Memos::default() }
    }

    fn host(&self) -> &Host {
        &self.scripts.host
    }

    /// Passes the answer so far through each script that defines a rule hook.
    fn refine<T, const N: usize>(
        &self,
        hook: Hook,
        runtime: &mut Runtime,
        mut so_far: T,
        arguments: impl Fn(&T) -> [Dynamic; N],
        read: impl Fn(Dynamic) -> Result<T, ScriptError>,
    ) -> StepResult<T> {
        for program in self.scripts.defining(hook) {
            let answer = self.scripts.call(program, hook, runtime, arguments(&so_far), &read)?;
            if let Some(answer) = answer {
                so_far = answer;
            }
        }
        Ok(so_far)
    }

    /// Calls an event hook in each script that defines it, though none hears of a canceled ask.
    fn announce<const N: usize>(
        &self,
        hook: Hook,
        runtime: &mut Runtime,
        arguments: &[Dynamic; N],
    ) -> StepResult {
        runtime.state.script.last_steer = Some(hook);
        for program in self.scripts.defining(hook) {
            self.scripts.call(program, hook, runtime, arguments.clone(), |_| Ok(()))?;
            if hook == Hook::OnAskStart && runtime.state.script.has_canceled_ask {
                break;
            }
        }
        Ok(())
    }

    fn check_held<'a>(
        &self,
        player: Player,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Result<(), ScriptError> {
        let state = self.host().read(Fact::Hand(player));
        let held = CardError::unless_held(state.hand(player), player, cards);
        held.map_err(|why| api::card_error(self.host(), why))
    }

    fn read_books(&self, player: Player, returned: Dynamic) -> Result<Books, ScriptError> {
        const WANTED: &str = "a list of books, each a list of cards";
        let mut books = Books::new();
        for book in list(returned, WANTED)? {
            let cards = Dynamic::from_array(list(book, WANTED)?);
            books.push(api::cards(&cards)?);
        }
        if books.iter().any(Vec::is_empty) {
            return Err(ScriptError::new("a book has no cards").help("return `[]` for no books"));
        }
        self.check_held(player, books.iter().flatten())?;
        Ok(books)
    }
}

fn game() -> Dynamic {
    Dynamic::from(GameHandle)
}

fn labels(moves: &[String]) -> Dynamic {
    Dynamic::from_array(moves.iter().map(Into::into).collect())
}

/// What `can_ask` returned, as the refusal that it makes, if any.
fn read_verdict(verdict: &Dynamic) -> Result<Option<Illegal>, ScriptError> {
    if let Ok(is_allowed) = verdict.as_bool() {
        Ok(if is_allowed { None } else { Some(Illegal::HouseRule(None)) })
    } else if let Ok(reason) = verdict.as_immutable_string_ref() {
        Ok(Some(Illegal::HouseRule(Some(api::line(&reason)))))
    } else {
        Err(ScriptError::expected("`true`, `false` or the reason why not", verdict))
    }
}

/// The labels that `moves` returned, each only once.
fn read_labels(returned: Dynamic) -> Result<Vec<String>, ScriptError> {
    let mut labels = IndexSet::new();
    for label in api::options(returned, "a list of labels")? {
        labels.insert(api::label(&label)?);
    }
    Ok(labels.into_iter().collect())
}

impl Hooks for ScriptHooks {
    fn defined(&self) -> EnumSet<Hook> {
        self.scripts.defined()
    }

    fn may_question(&self) -> bool {
        let is_called = |name| {
            self.scripts.programs.iter().any(|program| program.compiled.called.contains(name))
        };
        api::calls().any(|call| call.effect == Effect::Asks && is_called(call.name))
    }

    fn can_ask(
        &self,
        runtime: &mut Runtime,
        request: ScriptAsk,
    ) -> Result<Option<Illegal>, Diagnostic> {
        let read = |returned| read_verdict(&returned);
        self.memos.can_ask.answer(self.host(), runtime, request, |runtime| {
            for program in self.scripts.defining(Hook::CanAsk) {
                let arguments = [game(), AskHandle::open(request)];
                let verdict = self.scripts.call(program, Hook::CanAsk, runtime, arguments, read);
                if let Some(refusal) = verdict.map_err(into_fault)?.flatten() {
                    return Ok(Some(refusal));
                }
            }
            Ok(None)
        })
    }

    fn answer(
        &self,
        runtime: &mut Runtime,
        request: ScriptAsk,
        cards: &mut Vec<Card>,
    ) -> StepResult {
        let Some(target) = request.ask.target else { return Ok(()) };
        let read = |returned| {
            let cards = api::cards(&returned)?;
            self.check_held(target, &cards)?;
            Ok(cards)
        };
        runtime.state.script.last_steer = Some(Hook::Answer);
        for program in self.scripts.defining(Hook::Answer) {
            let arguments = [game(), AskHandle::open(request), card_list(&*cards)];
            self.host().pass_secret_arguments(PlayerSet::only(target));
            match self.scripts.call(program, Hook::Answer, runtime, arguments, read)? {
                Some(answer) => *cards = answer,
                // The hook may have moved some of them itself.
                None => cards.retain(|card| runtime.state.hand(target).contains(*card)),
            }
        }
        Ok(())
    }

    fn books(&self, runtime: &mut Runtime, player: Player, books: Books) -> StepResult<Books> {
        let arguments = |books: &Books| {
            [game(), seat(player), Dynamic::from_array(books.iter().map(card_list).collect())]
        };
        let read = |returned| self.read_books(player, returned);
        runtime.state.script.last_steer = Some(Hook::Books);
        self.memos.books.answer(self.host(), runtime, (player, books.clone()), |runtime| {
            self.refine(Hook::Books, runtime, books, arguments, read)
        })
    }

    fn points(&self, runtime: &mut Runtime, book: &Book, points: i64) -> StepResult<i64> {
        let arguments = |points: &i64| [game(), BookHandle::of(book), (*points).into()];
        let read = |returned| api::points(&returned);
        let key = (book.player, book.cards.clone(), points);
        self.memos.points.answer(self.host(), runtime, key, |runtime| {
            self.refine(Hook::Points, runtime, points, arguments, read)
        })
    }

    fn moves(&self, runtime: &mut Runtime, player: Player) -> StepResult<Vec<String>> {
        let arguments = |moves: &Vec<String>| [game(), seat(player), labels(moves)];
        self.memos.moves.answer(self.host(), runtime, player, |runtime| {
            self.refine(Hook::Moves, runtime, Vec::new(), arguments, read_labels)
        })
    }

    fn is_over(&self, runtime: &mut Runtime, over: bool) -> StepResult<bool> {
        let arguments = |over: &bool| [game(), (*over).into()];
        let read = |returned: Dynamic| {
            returned.as_bool().map_err(|_| ScriptError::expected("`true` or `false`", &returned))
        };
        self.memos.is_over.answer(self.host(), runtime, over, |runtime| {
            self.refine(Hook::IsOver, runtime, over, arguments, read)
        })
    }

    fn winners(&self, runtime: &mut Runtime, winners: PlayerSet) -> StepResult<PlayerSet> {
        let arguments = |winners: &PlayerSet| [game(), api::seats(winners.iter())];
        let read = |returned| {
            let players = list(returned, "a list of players")?;
            players.iter().map(|player| api::player(self.host(), player)).collect()
        };
        self.refine(Hook::Winners, runtime, winners, arguments, read)
    }

    fn notify(&self, runtime: &mut Runtime, event: HookEvent<'_>) -> StepResult {
        let hook = event.hook();
        match event {
            HookEvent::Start | HookEvent::End => self.announce(hook, runtime, &[game()]),
            HookEvent::Turn(player) | HookEvent::Pass(player) => {
                self.announce(hook, runtime, &[game(), seat(player)])
            }
            HookEvent::AskStart(request) => {
                self.announce(hook, runtime, &[game(), AskHandle::open(request)])
            }
            HookEvent::Ask(request, result) => {
                self.announce(hook, runtime, &[game(), AskHandle::answered(request, result)])
            }
            HookEvent::Book(book) => self.announce(hook, runtime, &[game(), BookHandle::of(book)]),
            HookEvent::Move(player, label) => {
                self.announce(hook, runtime, &[game(), seat(player), label.into()])
            }
        }
    }

    fn bot_move(
        &self,
        runtime: &mut Runtime,
        player: Player,
        moves: &[String],
    ) -> Result<Option<MoveAdvice>, Diagnostic> {
        let arguments = |_: &_| [game(), seat(player), labels(moves)];
        let read = |returned| advice::read_move(&returned, moves).map(Some);
        self.refine(Hook::BotMove, runtime, None, arguments, read).map_err(into_fault)
    }

    fn bot_choose(
        &self,
        runtime: &mut Runtime,
        question: &Question,
    ) -> Result<Option<Vec<usize>>, Diagnostic> {
        let choices =
            || Dynamic::from_array(question.choices.iter().map(api::choice_value).collect());
        let arguments = |_: &_| [game(), seat(question.player), (&question.text).into(), choices()];
        let read = |returned| advice::read_answer(&returned, question).map(Some);
        self.refine(Hook::BotChoose, runtime, None, arguments, read).map_err(into_fault)
    }

    fn hide_secrets(&self, script: &mut ScriptState, seat: Player) {
        DataStore::hide_secrets(script, seat);
    }

    fn set_data(&self, runtime: &mut Runtime, entries: &[(String, Param)]) {
        for (key, value) in entries {
            // What a ruleset can write is within the limits, so it needn't be weighed.
            let value = Weighed { value: Rc::new(plain_value::from_param(value)), bytes: 0 };
            DataStore::edit(&mut runtime.state.script, |data| {
                data.set(key.into(), Some(value), PlayerSet::EVERYONE);
            });
        }
    }

    fn blame(&self, runtime: &Runtime, fault: Diagnostic) -> Diagnostic {
        let Some(hook) = runtime.state.script.last_steer else { return fault };
        let note = format!("the last hook to run was `{}`", hook.name());
        fault.at(&self.scripts.place_of(hook)).note(note)
    }
}
