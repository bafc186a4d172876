//! What a script can do to the game.

use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, ImmutableString, NativeCallContext};

use super::{BookHandle, GameHandle, arguments, card_list, hosted, number};
use crate::card::Card;
use crate::diagnostic::Code;
use crate::game::{Board, Misplaced, Player};
use crate::script::host::Host;
use crate::script::mistake::{Mistake, RhaiResult};
use crate::text::{self, quote};

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_card_moves(engine, host);
    register_book_moves(engine, host);
    register_speech(engine, host);

    // A closure reads `game` as a constant copy of the handle, which only a pure setter may touch.
    let set_next = hosted!(host, move |_: &mut GameHandle, player: Dynamic| -> RhaiResult {
        host.change("next")?.set_next(host.player(&player)?);
        Ok(())
    });
    FuncRegistration::new_setter("next").with_purity(true).register_into_engine(engine, set_next);

    engine.register_fn(
        "add_points",
        hosted!(host, move |_: &mut GameHandle, player: Dynamic, points: Dynamic| -> RhaiResult {
            host.act("add_points", 0)?
                .add_points(host.player(&player)?, arguments::points(&points)?);
            Ok(())
        }),
    );
    engine.register_fn(
        "random",
        hosted!(host, move |_: &mut GameHandle, bound: Dynamic| -> RhaiResult<Dynamic> {
            let positive = arguments::count(&bound).ok().filter(|bound| *bound > 0);
            let bound = positive.ok_or_else(|| Mistake::expected("a number above 0", &bound))?;
            Ok(number(host.change("random")?.state.script.dice.below(bound)))
        }),
    );
    engine.register_fn(
        "start_phase",
        hosted!(host, move |_: &mut GameHandle, name: Dynamic| -> RhaiResult {
            let (setup, name) = (host.setup(), arguments::words(&name, "the name of a phase")?);
            let known = setup.phases().iter().map(|phase| phase.name.as_str());
            let phase = setup.find_phase(&name).ok_or_else(|| unknown_phase(&name, known))?;
            host.act("start_phase", 0)?.start_phase(phase);
            Ok(())
        }),
    );
}

pub fn unknown_phase<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Mistake {
    let help = text::suggest(name, "phases", known);
    Mistake::new(format!("there is no phase {}", quote(name)))
        .coded(Code::UnknownPhase)
        .help(format!("{help} (a ruleset defines one with `[phases.NAME]`)"))
}

fn register_card_moves(engine: &mut Engine, host: &Rc<Host>) {
    type Move = fn(&mut Board, Player, &[Card]) -> Result<(), Misplaced>;
    let moves: [(&str, Move); 3] =
        [("put_back", Board::put_back), ("discard", Board::discard), ("lay", Board::lay)];
    for (name, action) in moves {
        engine.register_fn(
            name,
            hosted!(host, move |_: &mut GameHandle, player: Dynamic, cards: Dynamic| {
                let player = host.player(&player)?;
                with_cards(&host, name, cards, |board, cards| action(board, player, cards))
            }),
        );
    }
    engine.register_fn(
        "give",
        hosted!(host, move |_: &mut GameHandle, from: Dynamic, to: Dynamic, cards: Dynamic| {
            let (from, to) = (host.player(&from)?, host.player(&to)?);
            with_cards(&host, "give", cards, |board, cards| board.give(from, to, cards))
        }),
    );
    engine.register_fn(
        "reveal",
        hosted!(host, move |_: &mut GameHandle, cards: Dynamic| {
            with_cards(&host, "reveal", cards, Board::reveal)
        }),
    );
    engine.register_fn(
        "draw",
        hosted!(host, move |_: &mut GameHandle,
                            player: Dynamic,
                            count: Dynamic|
              -> RhaiResult<Dynamic> {
            let (player, count) = (host.player(&player)?, arguments::count(&count)?);
            Ok(card_list(host.act("draw", 0)?.draw(player, count)))
        }),
    );
    engine.register_fn(
        "take_back",
        hosted!(host, move |_: &mut GameHandle, player: Dynamic| -> RhaiResult {
            host.act("take_back", 0)?.take_back(host.player(&player)?);
            Ok(())
        }),
    );
}

fn register_book_moves(engine: &mut Engine, host: &Rc<Host>) {
    let give_book =
        hosted!(host, move |_: &mut GameHandle, book: Dynamic, to: Dynamic| -> RhaiResult {
            let laid = book.read_lock::<BookHandle>();
            let laid =
                laid.ok_or_else(|| Mistake::expected("a book, as from `game.books(p)`", &book))?;
            let moved = host.act("give_book", 0)?.give_book(&laid.cards, host.player(&to)?);
            Ok(moved.map_err(|why| host.misplaced(why))?)
        });
    engine.register_fn("give_book", give_book);
}

fn with_cards(
    host: &Host,
    name: &str,
    cards: Dynamic,
    action: impl FnOnce(&mut Board, &[Card]) -> Result<(), Misplaced>,
) -> RhaiResult {
    let cards = arguments::cards(cards)?;
    let moved = action(&mut *host.act(name, size_of_val(&cards[..]))?, &cards);
    Ok(moved.map_err(|why| host.misplaced(why))?)
}

fn register_speech(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_fn(
        "say",
        hosted!(host, move |context: NativeCallContext, _: &mut GameHandle, line: Dynamic| {
            speak(&context, &host, None, line)
        }),
    );
    engine.register_fn(
        "tell",
        hosted!(host, move |context: NativeCallContext,
                            _: &mut GameHandle,
                            to: Dynamic,
                            line: Dynamic| {
            speak(&context, &host, Some(host.player(&to)?), line)
        }),
    );
}

fn speak(
    context: &NativeCallContext,
    host: &Host,
    to: Option<Player>,
    line: Dynamic,
) -> RhaiResult {
    let line = arguments::line(&context.call_native_fn::<ImmutableString>("to_string", (line,))?);
    host.act(if to.is_some() { "tell" } else { "say" }, line.len())?.say(to, line);
    Ok(())
}
