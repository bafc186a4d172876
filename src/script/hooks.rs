//! The hooks of play: what each is given, and the check on what it returns.

use std::rc::Rc;

use enumset::EnumSet;
use rhai::Dynamic;

use super::api::{self, AskHandle, BookHandle, Effect, GameHandle, card_list, list, seat};
use super::data_store::DataStore;
use super::error::ScriptError;
use super::fact::Fact;
use super::host::{Host, Seating};
use super::interpreter::{Interpreter, into_fault};
use super::memo::Memo;
use super::{advice, plain_value};
use crate::card::Card;
use crate::diagnostic::Diagnostic;
use crate::game::{
    Book, CardError, FewCards, Hook, HookEvent, Hooks, MoveAdvice, Player, PlayerSet, Question,
    Refusal, Runtime, ScriptAsk, ScriptState, Secrets, Setup, StepResult,
};
use crate::rules::Param;

type Books = Vec<Vec<Card>>;

/// A ruleset's scripts at one table, as the turn loop calls them.
pub struct ScriptHooks {
    scripts: Interpreter,
    memos: Memos,
}

/// For the rule hooks that are called most, by their arguments.
struct Memos {
    can_ask: Memo<ScriptAsk, Option<Refusal>>,
    books: Memo<(Player, Books), Books>,
    points: Memo<(Player, FewCards, i64), i64>,
    moves: Memo<Player, Vec<String>>,
    is_over: Memo<bool, bool>,
}

impl Default for Memos {
    fn default() -> Self {
        fn of_lists<T>(lists: &[impl AsRef<[T]>]) -> usize {
            lists.iter().map(|list| size_of_val(list) + size_of_val(list.as_ref())).sum()
        }
        Self {
            can_ask: Memo::new(Hook::CanAsk, |_, refusal| match refusal {
                Some(Refusal::HouseRule(Some(reason))) => reason.len(),
                _ => 0,
            }),
            books: Memo::new(Hook::Books, |(_, before), after| of_lists(before) + of_lists(after)),
            points: Memo::new(Hook::Points, |(_, cards, _), _| size_of_val(&cards[..])),
            moves: Memo::new(Hook::Moves, |_, labels| of_lists::<u8>(labels)),
            is_over: Memo::new(Hook::IsOver, |_, _| 0),
        }
    }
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
        so_far: &mut T,
        arguments: impl Fn(&T) -> [Dynamic; N],
        read: impl Fn(Dynamic) -> Result<T, ScriptError>,
    ) -> StepResult {
        for program in self.scripts.defining(hook) {
            if let Some(answer) =
                self.scripts.call(program, hook, runtime, arguments(so_far), &read)?
            {
                *so_far = answer;
            }
        }
        Ok(())
    }

    fn announce<const N: usize>(
        &self,
        hook: Hook,
        runtime: &mut Runtime,
        arguments: &[Dynamic; N],
    ) -> StepResult {
        runtime.state.script.last_steer = Some(hook);
        self.scripts.defining(hook).try_for_each(|program| {
            self.scripts.call(program, hook, runtime, arguments.clone(), |_| Ok(())).map(drop)
        })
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
}

fn game() -> Dynamic {
    Dynamic::from(GameHandle)
}

fn labels(moves: &[String]) -> Dynamic {
    Dynamic::from_array(moves.iter().map(Into::into).collect())
}

impl Hooks for ScriptHooks {
    fn defined(&self) -> EnumSet<Hook> {
        self.scripts.defined()
    }

    fn may_question(&self) -> bool {
        let is_called =
            |name| self.scripts.programs.iter().any(|it| it.compiled.called.contains(name));
        api::calls().any(|call| call.effect == Effect::Asks && is_called(call.name))
    }

    fn can_ask(
        &self,
        runtime: &mut Runtime,
        request: ScriptAsk,
    ) -> Result<Option<Refusal>, Diagnostic> {
        let read = |verdict: Dynamic| match (verdict.as_bool(), verdict.as_immutable_string_ref()) {
            (Ok(allowed), _) => Ok((!allowed).then_some(Refusal::HouseRule(None))),
            (_, Ok(reason)) => Ok(Some(Refusal::HouseRule(Some(api::line(&reason))))),
            _ => Err(ScriptError::expected("`true`, `false` or the reason why not", &verdict)),
        };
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
            self.check_held(target, &cards).map(|()| cards)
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

    fn books(&self, runtime: &mut Runtime, player: Player, mut books: Books) -> StepResult<Books> {
        const WANTED: &str = "a list of books, each a list of cards";
        let arguments = |books: &Books| {
            [game(), seat(player), books.iter().map(card_list).collect::<rhai::Array>().into()]
        };
        let read = |returned| {
            let books = list(returned, WANTED)?.into_iter();
            let books = books.map(|book| api::cards(&list(book, WANTED)?.into()));
            let books: Books = books.collect::<Result<_, _>>()?;
            if books.iter().any(Vec::is_empty) {
                return Err(
                    ScriptError::new("a book has no cards").help("return `[]` for no books")
                );
            }
            self.check_held(player, books.iter().flatten()).map(|()| books)
        };
        runtime.state.script.last_steer = Some(Hook::Books);
        self.memos.books.answer(self.host(), runtime, (player, books.clone()), |runtime| {
            self.refine(Hook::Books, runtime, &mut books, arguments, read).map(|()| books)
        })
    }

    fn points(&self, runtime: &mut Runtime, book: &Book, mut points: i64) -> StepResult<i64> {
        let arguments = |points: &i64| [game(), BookHandle::of(book), (*points).into()];
        let key = (book.player, book.cards.clone(), points);
        self.memos.points.answer(self.host(), runtime, key, |runtime| {
            self.refine(Hook::Points, runtime, &mut points, arguments, |it| api::points(&it))?;
            Ok(points)
        })
    }

    fn moves(&self, runtime: &mut Runtime, player: Player) -> StepResult<Vec<String>> {
        let mut moves = Vec::new();
        let arguments = |moves: &Vec<String>| [game(), seat(player), labels(moves)];
        let read = |returned| {
            let labels = api::options(returned, "a list of labels")?;
            let labels: Result<indexmap::IndexSet<_>, _> = labels.iter().map(api::label).collect();
            Ok(labels?.into_iter().collect())
        };
        self.memos.moves.answer(self.host(), runtime, player, |runtime| {
            self.refine(Hook::Moves, runtime, &mut moves, arguments, read).map(|()| moves)
        })
    }

    fn is_over(&self, runtime: &mut Runtime, mut over: bool) -> StepResult<bool> {
        let arguments = |over: &bool| [game(), (*over).into()];
        let read =
            |it: Dynamic| it.as_bool().map_err(|_| ScriptError::expected("`true` or `false`", &it));
        self.memos.is_over.answer(self.host(), runtime, over, |runtime| {
            self.refine(Hook::IsOver, runtime, &mut over, arguments, read).map(|()| over)
        })
    }

    fn winners(&self, runtime: &mut Runtime, mut winners: PlayerSet) -> StepResult<PlayerSet> {
        let arguments = |winners: &PlayerSet| [game(), api::seats(winners.iter())];
        self.refine(Hook::Winners, runtime, &mut winners, arguments, |returned| {
            list(returned, "a list of players")?
                .iter()
                .map(|it| api::player(self.host(), it))
                .collect()
        })?;
        Ok(winners)
    }

    fn notify(&self, runtime: &mut Runtime, event: HookEvent<'_>) -> StepResult {
        let hook = event.hook();
        match event {
            HookEvent::Start | HookEvent::End => self.announce(hook, runtime, &[game()]),
            HookEvent::Turn(player) | HookEvent::Pass(player) => {
                self.announce(hook, runtime, &[game(), seat(player)])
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
        let (mut advice, arguments) = (None, |_: &_| [game(), seat(player), labels(moves)]);
        let read = |returned| advice::read_move(&returned, moves).map(Some);
        self.refine(Hook::BotMove, runtime, &mut advice, arguments, read).map_err(into_fault)?;
        Ok(advice)
    }

    fn bot_choose(
        &self,
        runtime: &mut Runtime,
        question: &Question,
    ) -> Result<Option<Vec<usize>>, Diagnostic> {
        let choices =
            || Dynamic::from_array(question.choices.iter().map(api::choice_value).collect());
        let arguments = |_: &_| [game(), seat(question.player), (&question.text).into(), choices()];
        let (mut picked, read) = (None, |it| advice::read_answer(&it, question).map(Some));
        self.refine(Hook::BotChoose, runtime, &mut picked, arguments, read).map_err(into_fault)?;
        Ok(picked)
    }

    fn hide_secrets(&self, script: &mut ScriptState, seat: Player, secrets: Secrets) {
        DataStore::hide_secrets(script, seat, secrets);
    }

    fn set_data(&self, runtime: &mut Runtime, entries: &[(String, Param)]) {
        for (key, value) in entries {
            // What a ruleset can write is within the limits, so it needn't be weighed.
            let value = Some((Rc::new(plain_value::from_param(value)), 0));
            DataStore::edit(&mut runtime.state.script, |data| {
                data.set(key.into(), value, PlayerSet::EVERYONE);
            });
        }
    }

    fn blame(&self, runtime: &Runtime, fault: Diagnostic) -> Diagnostic {
        let Some(hook) = runtime.state.script.last_steer else { return fault };
        let note = format!("the last hook to run was `{}`", hook.name());
        fault.at(&self.scripts.place_of(hook)).note(note)
    }
}
