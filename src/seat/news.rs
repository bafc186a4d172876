//! From a game's events to the messages that one seat gets.

use std::iter::Peekable;
use std::mem::discriminant;

use super::card::Cards;
use super::describer::Describer;
use super::message::{Answer, BookNoun, LaidBook, Message, Place};
use crate::card::Card;
use crate::game::{
    Choice, DrawReason, Event, EventIndex, Location, Picks, PileId, Player, Reply, Transfer,
    TransferReason,
};
use crate::rules::{Facing, PhaseRules};

impl Describer<'_> {
    pub fn news(self, since: EventIndex, until: EventIndex) -> Vec<Message> {
        let mut reporter = Reporter {
            describer: self,
            rules: &self.view.phase_at(since).rules,
            events: self.view.events_between(since, until).peekable(),
        };
        let mut news = Vec::new();
        while let Some(event) = reporter.events.next() {
            news.extend(reporter.message(event));
        }
        news
    }
}

struct Reporter<'a, E: Iterator> {
    describer: Describer<'a>,
    /// Those of the phase that play had reached.
    rules: &'a PhaseRules,
    /// Those that are still to be reported.
    events: Peekable<E>,
}

impl<'a, E: Iterator<Item = &'a Event>> Reporter<'a, E> {
    /// One message may take in the events that follow, too.
    fn message(&mut self, event: &'a Event) -> Option<Message> {
        let describer = self.describer;
        let setup = describer.view.setup();
        let translator = describer.translator();
        if let Some(phase) = event.phase_started() {
            self.rules = &setup.phase(phase).rules;
        }
        Some(match *event {
            Event::Asked { player, ask, phase } => {
                let phase = setup.phase(phase);
                let wanted = Box::new(describer.deck().wanted(phase, ask.value));
                let template = phase.rules.words.ask.as_ref().map(|ask| ask.translated(translator));
                Message::Asked { player, target: ask.target, wanted, template }
            }
            Event::Canceled { .. } => Message::Unanswered,
            Event::Transfer(ref transfer) => self.transfer(transfer)?,
            Event::Lucky { player, ref cards } => {
                Message::Lucky { player, cards: describer.cards(cards.iter().copied()) }
            }
            Event::Laid { player, ref cards, points, .. } => self.laid(player, cards, points),
            Event::Passed { player } => self.passed(player)?,
            Event::Moved { player, ref label } => {
                Message::Moved { player, label: describer.line(label) }
            }
            Event::Chose { player, ref question, picks, ref picked } => {
                let answer = self.answer(player, picks, picked);
                if self.is_told_by_script(player) {
                    return None;
                }
                Message::Chose { player, question: describer.line(question), answer }
            }
            Event::Quizzed { player, ref question, ref reply, is_right, .. } => {
                let typed = reply.as_ref().map_or("", Reply::as_str);
                // A right reply is kept in the ruleset's own words.
                let reply = if is_right { describer.line(typed) } else { typed.to_owned() };
                Message::Quizzed { player, question: describer.line(question), reply, is_right }
            }
            Event::Shuffled { pile } => Message::Shuffled { pile: self.pile_name(pile) },
            Event::BookMoved { from, to, .. } => {
                Message::BookMoved { from, to, noun: self.book_noun() }
            }
            Event::Scored { player, points } => Message::Scored { player, points },
            Event::Revealed { holder, ref cards } => {
                Message::Revealed { holder, cards: describer.cards(cards.iter().copied()) }
            }
            Event::Said { to, ref text } => Message::Said { to, text: describer.line(text) },
            Event::Retired { player } => Message::Retired { player },
            Event::Redealt { deal, dealer, ref points, .. } => {
                Message::Redealt { finished_deal: deal - 1, dealer, points: points.clone() }
            }
            Event::PhaseStarted { phase } => {
                Message::PhaseStarted { name: translator.text(&setup.phase(phase).name) }
            }
            Event::Ended { outcome } => Message::Ended(outcome.into()),
            // The view has the lines that are shown now.
            Event::Shown { .. } => return None,
        })
    }

    fn transfer(&self, transfer: &Transfer) -> Option<Message> {
        let view = self.describer.view;
        let count = transfer.cards.len();
        let cards = match (transfer.why, transfer.from) {
            (TransferReason::Answer, Location::Hand(player)) if count == 0 => {
                let words = self.describer.translator().text(&self.rules.words.miss);
                return Some(Message::Denied { player, words });
            }
            (TransferReason::Deal, _) if !view.is_open() || count == 0 => {
                // A seat hears only of its own deal, and sees the cards in its hand.
                if transfer.to.player() != view.viewer() {
                    return None;
                }
                Cards::Unseen(count)
            }
            _ => self.describer.hidden_cards(&transfer.cards),
        };
        let from = self.place(transfer.from);
        let to = self.place(transfer.to);
        Some(Message::Transfer { from, to, cards, why: transfer.why })
    }

    fn place(&self, location: Location) -> Place {
        match location {
            Location::Hand(player) => Place::Hand(player),
            Location::Pile(PileId::POND) => Place::Pond { name: self.pile_name(PileId::POND) },
            Location::Pile(pile) => Place::Pile {
                name: self.pile_name(pile),
                is_face_up: self.describer.view.setup().facing(pile) == Facing::Up,
            },
            Location::Book(_) => Place::Book { noun: self.book_noun().one },
        }
    }

    fn pile_name(&self, pile: PileId) -> String {
        self.describer.pile_name(pile, self.rules)
    }

    fn book_noun(&self) -> BookNoun {
        BookNoun::of(self.rules, self.describer.translator())
    }

    /// Whether the viewer's own answer needs no echo, since a script goes on to tell everyone of it.
    fn is_told_by_script(&mut self, chooser: Player) -> bool {
        self.describer.view.viewer() == Some(chooser)
            && matches!(self.events.peek(), Some(Event::Said { to: None, .. }))
    }

    /// Books that one player lays together make one message.
    fn laid(&mut self, player: Player, cards: &[Card], points: i64) -> Message {
        let mut books = vec![self.book(cards, points)];
        let is_theirs =
            |next: &&Event| matches!(next, Event::Laid { player: owner, .. } if *owner == player);
        while let Some(Event::Laid { cards, points, .. }) = self.events.next_if(is_theirs) {
            books.push(self.book(cards, *points));
        }
        Message::Laid { player, books, noun: self.book_noun() }
    }

    fn book(&self, cards: &[Card], points: i64) -> LaidBook {
        let phase = self.describer.view.phase();
        let asked_as = |card: &Card| phase.asks.of(*card);
        let first_value = cards.first().and_then(asked_as);
        let shared =
            first_value.filter(|value| cards.iter().all(|card| asked_as(card) == Some(*value)));
        LaidBook {
            cards: self.describer.cards_in_order(cards.iter().copied()),
            points,
            value: shared.map(|value| self.describer.wanted(value)),
        }
    }

    /// Someone who is out of cards is skipped without a word.
    fn passed(&mut self, player: Player) -> Option<Message> {
        let Some(Event::Transfer(next)) = self.events.peek() else { return None };
        (next.why == TransferReason::Draw(DrawReason::Pass)).then_some(Message::Passed { player })
    }

    fn answer(&mut self, player: Player, picks: Picks, picked: &[Choice]) -> Answer {
        let describer = self.describer;
        let describe = |choice| describer.choice(choice);
        match picks {
            Picks::Offer if picked.is_empty() => Answer::Declined,
            Picks::One if describer.view.viewer() == Some(player) => {
                let mut answers: Vec<_> = picked.iter().map(describe).collect();
                while let Some(more) = self.next_answer_like(player, picked) {
                    answers.extend(more.iter().map(|choice| describer.choice(choice)));
                }
                Answer::Picks(answers)
            }
            _ => Answer::List(picked.iter().map(describe).collect()),
        }
    }

    /// Takes the next event, if it is the same player's pick of the same kind of thing.
    fn next_answer_like(&mut self, player: Player, picked: &[Choice]) -> Option<&'a [Choice]> {
        let Event::Chose { player: chooser, picks: Picks::One, picked: more, .. } =
            *self.events.peek()?
        else {
            return None;
        };
        let kind = |choices: &[Choice]| choices.first().map(discriminant);
        if *chooser != player || kind(more) != kind(picked) {
            return None;
        }
        self.events.next();
        Some(more)
    }
}
