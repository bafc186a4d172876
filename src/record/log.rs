//! The JSON Lines that `--log` writes.

use std::path::Path;

use serde::Serialize;
use serde_json::{Map, json};

use crate::card::{Card, Value};
use crate::file;
use crate::game::{
    Choice, DrawReason, End, Event, Game, Location, Outcome, Picks, Player, Seed, Setup,
};
use crate::rules::Say;
use crate::ruleset::Ruleset;

const FORMAT: u32 = 1;

/// More than the header of the largest deck.
const MAX_HEADER_BYTES: u64 = 16 << 20;

/// What an ask names: one value, or several together.
#[derive(Serialize)]
#[serde(untagged)]
enum Named<'a> {
    One(&'a Value),
    Several(&'a [Value]),
}

type Names<'a> = Vec<&'a Value>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Entry<'a> {
    Deal {
        player: Player,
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
    Answer {
        player: Player,
        to: Player,
        cards: Names<'a>,
    },
    Draw {
        player: Player,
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
    Give {
        player: Player,
        to: Player,
        cards: Names<'a>,
    },
    PutBack {
        player: Player,
        cards: Names<'a>,
    },
    Discard {
        player: Player,
        cards: Names<'a>,
    },
    TakeBack {
        player: Player,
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
        player: Player,
        to: Player,
        cards: Names<'a>,
    },
    Take {
        player: Player,
        pile: &'a str,
        cards: Names<'a>,
    },
    Put {
        player: Option<Player>,
        from: Option<&'a str>,
        pile: &'a str,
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

#[derive(Serialize)]
struct Line<'a> {
    seed: Seed,
    dealer: Player,
    deck: Names<'a>,
    events: Vec<Entry<'a>>,
    scores: Vec<i64>,
    winners: Vec<Player>,
    stalled: bool,
}

fn write_line(out: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *out, line)
        .expect("a log line has only text keys, and memory takes any write");
    out.push(b'\n');
}

pub fn write_header(out: &mut Vec<u8>, ruleset: &Ruleset, setup: &Setup) {
    let deck = &setup.deck;
    let card = |card: Card| {
        let values =
            deck.attributes().filter_map(|it| Some((it.name.clone(), json!(it.of(card)?))));
        values.collect::<Map<_, _>>()
    };
    let header = json!({
        "format": FORMAT,
        "ruleset": ruleset.name,
        "players": setup.players,
        "with": ruleset.selection.with,
        "set": ruleset.selection.set,
        "cards": deck.cards().map(card).collect::<Vec<_>>(),
    });
    write_line(out, &header);
}

/// Whether the file starts with a log's header.
pub fn is_log(path: &Path) -> std::io::Result<bool> {
    let start = file::read(path, MAX_HEADER_BYTES)?;
    let line = start.split(|byte| *byte == b'\n').next().unwrap_or_default();
    Ok(serde_json::from_slice::<Map<_, _>>(line).is_ok_and(|header| {
        ["format", "ruleset", "players", "cards"].iter().all(|key| header.contains_key(*key))
    }))
}

/// The game must be over, and must have kept its events.
pub fn write_game(out: &mut Vec<u8>, game: &Game) {
    let (state, deal, events) = (game.state(), game.deal(), game.events());
    let line = Line {
        seed: deal.seed,
        dealer: deal.dealer,
        deck: names(game, &deal.pile),
        events: (0..events.len())
            .filter_map(|at| entry(game, &events[at], &events[at + 1..]))
            .collect(),
        scores: Player::all(state.players()).map(|player| state.points(player)).collect(),
        winners: game.outcome().map(Outcome::winners).unwrap_or_default().iter().collect(),
        stalled: game.outcome() == Some(Outcome::Stalled),
    };
    write_line(out, &line);
}

fn names<'a>(game: &'a Game, cards: &[Card]) -> Names<'a> {
    cards.iter().map(|card| game.binding().setup.deck.name(*card)).collect()
}

fn entry<'a>(game: &'a Game, event: &'a Event, later: &[Event]) -> Option<Entry<'a>> {
    let setup = &game.binding().setup;
    let open = |cards: &[Card]| names(game, cards);
    let hidden = |cards| open(game.uncover(cards));
    Some(match *event {
        Event::Dealt { player, ref cards } => Entry::Deal { player, cards: hidden(cards) },
        Event::Asked { player, ask, phase } => {
            let phase = setup.phase(phase);
            let name =
                phase.asks[ask.value].values.first().filter(|_| phase.rules.ask.say == Say::Name);
            let value = match &phase.wanted(ask.value).values[..] {
                [value] => Named::One(value),
                values => Named::Several(values),
            };
            Entry::Ask { player, target: ask.target, value, name, got_count: cards_got(later) }
        }
        Event::Answered { target, asker, ref cards } => {
            Entry::Answer { player: target, to: asker, cards: open(cards) }
        }
        Event::Drew { player, ref cards, reason } => {
            Entry::Draw { player, cards: hidden(cards), reason }
        }
        Event::Lucky { player, ref cards } => Entry::Lucky { player, cards: open(cards) },
        Event::Laid { player, ref cards, points, .. } => {
            Entry::Book { player, cards: open(cards), points }
        }
        Event::Passed { player } => Entry::Pass { player },
        Event::Moved { player, ref label } => Entry::Move { player, label },
        Event::Chose { player, ref question, picks, ref picked } => {
            Entry::Choice { player, question, choice: answer(setup, picks, picked) }
        }
        Event::Contributed { from, to, ref cards } => {
            Entry::Give { player: from, to, cards: open(cards) }
        }
        Event::AddedToBook { player, owner, ref cards, .. } => {
            Entry::AddToBook { player, to: owner, cards: open(cards) }
        }
        Event::Took { player, pile, ref cards } => {
            Entry::Take { player, pile: setup.pile_name(pile), cards: hidden(cards) }
        }
        Event::Put { from, pile, end, ref cards } => Entry::Put {
            player: from.player(),
            from: if let Location::Pile(from) = from { Some(setup.pile_name(from)) } else { None },
            pile: setup.pile_name(pile),
            under: end == End::Bottom,
            cards: hidden(cards),
        },
        Event::Shuffled { pile } => Entry::Shuffle { pile: setup.pile_name(pile) },
        Event::Shown { to, ref label, ref value } => {
            Entry::Show { to, label, value: value.as_deref() }
        }
        Event::Retired { player } => Entry::Retire { player },
        Event::Redealt { deal, dealer, ref points, ref deck } => {
            Entry::Redeal { deal, dealer, scores: points, deck: hidden(deck) }
        }
        Event::Gave { from, to, ref cards } => {
            Entry::Give { player: from, to, cards: hidden(cards) }
        }
        Event::PutBack { player, ref cards } => Entry::PutBack { player, cards: hidden(cards) },
        Event::Discarded { player, ref cards } => Entry::Discard { player, cards: open(cards) },
        Event::TookBack { player, ref cards } => Entry::TakeBack { player, cards: hidden(cards) },
        Event::BookMoved { from, to, points, .. } => Entry::GiveBook { player: from, to, points },
        Event::Scored { player, points } => Entry::Points { player, points },
        Event::Revealed { holder, ref cards } => {
            Entry::Reveal { player: holder, cards: open(cards) }
        }
        Event::Said { to, ref text } => Entry::Say { to, text },
        Event::PhaseStarted { phase } => Entry::Phase { name: &setup.phase(phase).name },
        Event::Ended { .. } => return None,
    })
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
        Picks::One | Picks::Offer => picked.next().unwrap_or_default(),
        Picks::Cards { .. } => picked.collect(),
    }
}

/// The cards handed over before the next ask.
fn cards_got(later: &[Event]) -> usize {
    let own = later.iter().take_while(|event| !matches!(event, Event::Asked { .. }));
    own.map(|event| if let Event::Answered { cards, .. } = event { cards.len() } else { 0 }).sum()
}
