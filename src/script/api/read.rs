//! What a script can read of the game.

use std::rc::Rc;

use rhai::{Dynamic, Engine};

use super::{BookHandle, GameHandle, arguments, card_list, cards, hosted, number, seat, seats};
use crate::card::Card;
use crate::game::{Player, State};
use crate::rules::TieBreak;
use crate::script::host::Host;
use crate::script::mistake::RhaiResult;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    let mut property = |name, read: fn(&Host, &State) -> Dynamic| {
        engine.register_get(
            name,
            hosted!(host, move |_: &mut GameHandle| read(&host, &host.state())),
        );
    };
    property("players", |_, state| seats(state.in_order()));
    property("dealer", |_, state| seat(state.dealer()));
    property("turn", |_, state| seat(state.turn()));
    property("next", |_, state| seat(state.next()));
    property("phase", |host, state| host.setup().phase(state.phase()).name.as_str().into());
    property("deck", |host, _| card_list(host.deck().cards()));
    property("pond_size", |_, state| number(state.pond_size()));
    property("leaders", |_, state| {
        let leaders = state.best(&[TieBreak::MostPoints]);
        seats(state.in_order().filter(|player| leaders.contains(*player)))
    });

    let mut of_player = |name, read: fn(&Host, Player) -> Dynamic| {
        engine.register_fn(
            name,
            hosted!(host, move |_: &mut GameHandle, player: Dynamic| -> RhaiResult<Dynamic> {
                Ok(read(&host, host.player(&player)?))
            }),
        );
    };
    of_player("hand", |host, player| card_list(host.hand(player).iter()));
    of_player("hand_size", |host, player| number(host.state().hand_size(player)));
    of_player("points", |host, player| host.state().points(player).into());
    of_player("name", |host, player| host.name(player).into());
    of_player("left", |host, player| seat(player.after(1, host.setup().players)));
    of_player("right", |host, player| {
        seat(player.after(host.setup().players - 1, host.setup().players))
    });
    of_player("books", |host, player| {
        host.state()
            .books(player)
            .map(|book| BookHandle::of(player, book.cards, Some(book.points)))
            .collect()
    });

    let mut of_count = |name, read: fn(usize) -> Dynamic| {
        let query = hosted!(host, move |_: &mut GameHandle,
                                        player: Dynamic,
                                        attribute: Dynamic,
                                        value: Dynamic| {
            count(&host, &player, &attribute, &value).map(read)
        });
        engine.register_fn(name, query);
    };
    of_count("count", number);
    of_count("holds", |count| (count > 0).into());

    engine.register_fn(
        "holder",
        hosted!(host, move |_: &mut GameHandle, card: Dynamic| -> RhaiResult<Dynamic> {
            Ok(host.state().holder(arguments::card(&card)?).map_or(Dynamic::UNIT, seat))
        }),
    );
}

fn count(host: &Host, player: &Dynamic, attribute: &Dynamic, value: &Dynamic) -> RhaiResult<usize> {
    let (player, attribute) = (host.player(player)?, host.attribute(attribute)?);
    let Some(wanted) = cards::find_value(attribute, value)? else { return Ok(0) };
    let is_wanted = |card: &Card| attribute.index_of(*card) == Some(wanted);
    Ok(host.hand(player).iter().filter(is_wanted).count())
}
