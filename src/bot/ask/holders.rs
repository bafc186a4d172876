//! How the sharp and the casual bot play under ordinary rules.
//!
//! There, an ask shows that the asker holds the value, an answer leaves the target none of it, and
//! every hit is welcome. So it is enough to remember who holds each value, which is far less work than
//! to follow every card.

use smallvec::SmallVec;

use crate::bot::belief::Memory;
use crate::bot::book_values::is_every_book_welcome;
use crate::card::GroupId;
use crate::game::{
    Ask, Event, EventIndex, Location, Menu, Phase, Player, PlayerSet, Rng, Transfer,
    TransferReason, View,
};
use crate::rules::{MustHold, Say, Who};

#[derive(Debug)]
pub struct Holders {
    me: Player,
    memory: Memory,
    /// For each value, the players who are known to hold some.
    by_value: Vec<PlayerSet>,
    /// The value that anyone last asked for.
    last_value: GroupId,
    /// The bot's own last ask, for as long as its target has had no card since.
    sure_miss: Option<Ask>,
    /// The first event that hasn't been heard yet.
    next_event: EventIndex,
}

impl Holders {
    /// Whether the rules are ordinary ones.
    #[inline]
    pub fn are_enough(view: View) -> bool {
        let ask = &view.phase().rules.ask;
        !view.has_scripts()
            && ask.must_hold == MustHold::Named
            && ask.say != Say::Name
            && ask.who != Who::Everyone
            && ask.give.is_none()
            && is_every_book_welcome(view)
    }

    pub fn new(view: View, me: Player, memory: Memory) -> Self {
        Self {
            me,
            memory,
            by_value: vec![PlayerSet::NOBODY; view.phase().asks.len()],
            last_value: GroupId::default(),
            sure_miss: None,
            next_event: EventIndex::default(),
        }
    }

    /// One of the sure hits, or else any ask that isn't a sure miss.
    pub fn choose(&mut self, view: View, menu: &Menu, rng: &mut Rng) -> Ask {
        for event in view.events_since(self.next_event) {
            self.hear(view.phase(), event);
        }
        self.next_event = view.event_index();

        let mut sure_hits: SmallVec<[Ask; 8]> = SmallVec::new();
        for value in menu.values() {
            let holders = self.by_value[value.index()].among(menu.players());
            sure_hits.extend(holders.iter().map(|holder| Ask { target: Some(holder), value }));
        }
        if !sure_hits.is_empty() {
            return sure_hits[rng.below(sure_hits.len())];
        }
        loop {
            let ask = menu.random_ask(rng);
            if Some(ask) != self.sure_miss || menu.len() == 1 {
                return ask;
            }
        }
    }

    #[inline]
    fn hear(&mut self, phase: &Phase, event: &Event) {
        match *event {
            Event::Asked { player, ask, .. } => {
                self.last_value = ask.value;
                self.note_holder(player, ask.value);
                if player == self.me {
                    self.sure_miss = Some(ask);
                }
            }
            Event::Transfer(Transfer { from, to: Location::Hand(receiver), ref cards, why }) => {
                if cards.len() == 0 {
                    return;
                }
                self.sure_miss.take_if(|ask| ask.target == Some(receiver));
                if let (TransferReason::Answer, Location::Hand(giver)) = (why, from) {
                    self.forget_holder(giver, self.last_value);
                    self.note_holder(receiver, self.last_value);
                }
            }
            Event::Lucky { player, ref cards } => {
                for value in cards.iter().filter_map(|card| phase.asks.of(*card)) {
                    self.note_holder(player, value);
                }
            }
            Event::Laid { player, ref cards, .. } => {
                for value in cards.iter().filter_map(|card| phase.asks.of(*card)) {
                    self.forget_holder(player, value);
                }
            }
            Event::Redealt { .. } => {
                self.by_value.fill(PlayerSet::NOBODY);
                self.sure_miss = None;
            }
            _ => {}
        }
    }

    #[inline]
    fn note_holder(&mut self, player: Player, value: GroupId) {
        if self.memory.roll_to_remember() {
            self.by_value[value.index()] = self.by_value[value.index()].with(player);
        }
    }

    #[inline]
    fn forget_holder(&mut self, player: Player, value: GroupId) {
        self.by_value[value.index()] = self.by_value[value.index()].without(player);
    }
}
