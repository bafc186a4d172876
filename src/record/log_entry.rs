//! An event as a log has it. The names and fields here are promised for good.

use serde::Serialize;
use serde_json::json;

use crate::card::{Card, Value};
use crate::game::{
    Choice, DrawReason, End, Event, Game, Location, Picks, Player, Reply, Setup, Transfer,
    TransferReason,
};
use crate::rules::Say;

/// What an ask names: one value, or several together.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Named<'a> {
    One(&'a Value),
    Several(&'a [Value]),
}

pub type Names<'a> = Vec<&'a Value>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Entry<'a> {
    Deal {
        player: Option<Player>,
        cards: Names<'a>,
    },
    Ask {
        player: Player,
        target: Option<Player>,
        value: Named<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<&'a Value>,
        got_count: usize,
    },
    CancelAsk {
        player: Player,
    },
    Answer {
        player: Option<Player>,
        to: Option<Player>,
        cards: Names<'a>,
    },
    Draw {
        player: Option<Player>,
        cards: Names<'a>,
        reason: DrawReason,
    },
    Lucky {
        player: Player,
        cards: Names<'a>,
    },
    Book {
        player: Player,
        cards: Names<'a>,
        points: i64,
    },
    Pass {
        player: Player,
    },
    Move {
        player: Player,
        label: &'a str,
    },
    Choice {
        player: Player,
        question: &'a str,
        choice: serde_json::Value,
    },
    Quiz {
        player: Player,
        question: &'a str,
        text: Option<&'a str>,
        right: bool,
        answer: &'a str,
    },
    Give {
        player: Option<Player>,
        to: Option<Player>,
        cards: Names<'a>,
    },
    PutBack {
        player: Option<Player>,
        cards: Names<'a>,
    },
    Discard {
        player: Option<Player>,
        cards: Names<'a>,
    },
    TakeBack {
        player: Option<Player>,
        cards: Names<'a>,
    },
    GiveBook {
        player: Player,
        to: Player,
        points: i64,
    },
    Points {
        player: Player,
        points: i64,
    },
    Reveal {
        player: Option<Player>,
        cards: Names<'a>,
    },
    Say {
        to: Option<Player>,
        text: &'a str,
    },
    Phase {
        name: &'a str,
    },
    AddToBook {
        player: Option<Player>,
        to: Option<Player>,
        cards: Names<'a>,
    },
    Take {
        player: Option<Player>,
        pile: Option<&'a str>,
        cards: Names<'a>,
    },
    Put {
        player: Option<Player>,
        from: Option<&'a str>,
        pile: Option<&'a str>,
        under: bool,
        cards: Names<'a>,
    },
    Shuffle {
        pile: &'a str,
    },
    Show {
        to: Option<Player>,
        label: &'a str,
        value: Option<&'a str>,
    },
    Retire {
        player: Player,
    },
    Redeal {
        deal: usize,
        dealer: Player,
        scores: &'a [i64],
        deck: Names<'a>,
    },
}

pub fn names<'a>(setup: &'a Setup, cards: &[Card]) -> Names<'a> {
    cards.iter().map(|card| setup.deck.name(*card)).collect()
}

/// `later` are the events that follow it.
pub fn entry<'a>(game: &'a Game, event: &'a Event, later: &[Event]) -> Option<Entry<'a>> {
    let setup = &game.binding().setup;
    Some(match *event {
        Event::Asked { player, ask, phase } => {
            let phase = setup.phase(phase);
            let name = match phase.rules.ask.say {
                Say::Name => phase.asks[ask.value].values.first(),
                Say::Value => None,
            };
            let value = match &phase.wanted(ask.value).values[..] {
                [value] => Named::One(value),
                values => Named::Several(values),
            };
            Entry::Ask { player, target: ask.target, value, name, got_count: cards_got(later) }
        }
        Event::Canceled { player } => Entry::CancelAsk { player },
        Event::Transfer(ref transfer) => transfer_entry(game, transfer),
        Event::Lucky { player, ref cards } => Entry::Lucky { player, cards: names(setup, cards) },
        Event::Laid { player, ref cards, points, .. } => {
            Entry::Book { player, cards: names(setup, cards), points }
        }
        Event::Passed { player } => Entry::Pass { player },
        Event::Moved { player, ref label } => Entry::Move { player, label },
        Event::Chose { player, ref question, picks, ref picked } => {
            Entry::Choice { player, question, choice: answer(setup, picks, picked) }
        }
        Event::Quizzed { player, ref question, ref reply, is_right, ref solution } => {
            let text = reply.as_ref().map(Reply::as_str);
            Entry::Quiz { player, question, text, right: is_right, answer: solution }
        }
        Event::Shuffled { pile } => Entry::Shuffle { pile: setup.pile_name(pile) },
        Event::Shown { to, ref label, ref value } => {
            Entry::Show { to, label, value: value.as_deref() }
        }
        Event::Retired { player } => Entry::Retire { player },
        Event::Redealt { deal, dealer, ref points, ref deck } => {
            Entry::Redeal { deal, dealer, scores: points, deck: names(setup, game.uncover(deck)) }
        }
        Event::BookMoved { from, to, points, .. } => Entry::GiveBook { player: from, to, points },
        Event::Scored { player, points } => Entry::Points { player, points },
        Event::Revealed { holder, ref cards } => {
            Entry::Reveal { player: holder, cards: names(setup, cards) }
        }
        Event::Said { to, ref text } => Entry::Say { to, text },
        Event::PhaseStarted { phase } => Entry::Phase { name: &setup.phase(phase).name },
        Event::Ended { .. } => return None,
    })
}

fn transfer_entry<'a>(game: &'a Game, transfer: &Transfer) -> Entry<'a> {
    let setup = &game.binding().setup;
    let cards = names(setup, game.uncover(&transfer.cards));
    let giver = transfer.from.player();
    let taker = transfer.to.player();
    let pile = |location| match location {
        Location::Pile(pile) => Some(setup.pile_name(pile)),
        Location::Hand(_) | Location::Book(_) => None,
    };
    match transfer.why {
        TransferReason::Deal => Entry::Deal { player: taker, cards },
        TransferReason::Answer => Entry::Answer { player: giver, to: taker, cards },
        TransferReason::Draw(reason) => Entry::Draw { player: taker, cards, reason },
        TransferReason::Give | TransferReason::Contribute => {
            Entry::Give { player: giver, to: taker, cards }
        }
        TransferReason::AddToBook { owner } => {
            Entry::AddToBook { player: giver, to: Some(owner), cards }
        }
        TransferReason::Take => Entry::Take { player: taker, pile: pile(transfer.from), cards },
        TransferReason::Put(end) => Entry::Put {
            player: giver,
            from: pile(transfer.from),
            pile: pile(transfer.to),
            under: end == End::Bottom,
            cards,
        },
        TransferReason::PutBack => Entry::PutBack { player: giver, cards },
        TransferReason::Discard => Entry::Discard { player: giver, cards },
        TransferReason::TakeBack => Entry::TakeBack { player: taker, cards },
    }
}

/// A list for `choose_cards`, and null for an offer that was declined.
fn answer(setup: &Setup, picks: Picks, picked: &[Choice]) -> serde_json::Value {
    let mut picked = picked.iter().map(|choice| match choice {
        Choice::Text(label) => json!(label),
        Choice::Number(number) => json!(number),
        Choice::Card(card) => json!(setup.deck.name(*card)),
        Choice::Player(player) => json!(player),
    });
    match picks {
        Picks::One | Picks::Offer | Picks::Typed => picked.next().unwrap_or_default(),
        Picks::Cards { .. } => picked.collect(),
    }
}

/// The cards handed over before the next ask.
fn cards_got(later: &[Event]) -> usize {
    let of_this_ask = later.iter().take_while(|event| !matches!(event, Event::Asked { .. }));
    let handed_over = |event: &Event| match event {
        Event::Transfer(Transfer { why: TransferReason::Answer, cards, .. }) => cards.len(),
        _ => 0,
    };
    of_this_ask.map(handed_over).sum()
}
