//! What follows an ask: a miss, a book, an empty hand, and the rulings that are seldom needed.

use super::Writer;
use super::setting_up::hand_size;
use crate::card::{NAME, ROW};
use crate::game::Hook;
use crate::language::say;
use crate::rules::{BookSize, Draw, Lucky, MustHold, Paragraph, RefillTo, RefillWhen};
use crate::text;

impl Writer<'_> {
    pub(super) fn missing(self) -> Vec<String> {
        let rules = &self.phase.rules;
        if !self.has_asks() {
            return Vec::new();
        }
        let words = self.translator().text(&rules.words.miss);
        let next = <&str>::from(rules.turn.next);
        let mut sentences =
            vec![say!(self, "miss-say", whom = <&str>::from(rules.ask.who), words = words)];
        if !self.draws_on_miss() {
            sentences.push(say!(self, "miss-then", next = next));
            return sentences;
        }
        sentences.push(match rules.turn.draw {
            Draw::Cards(cards) => {
                let cards = say!(self, "unseen-cards", count = cards);
                say!(self, "miss-draw", cards = cards, pond = self.pond())
            }
            Draw::UntilFound => say!(self, "miss-draw-until", pond = self.pond()),
        });
        if rules.turn.lucky == Lucky::Never {
            sentences.push(say!(self, "miss-then", next = next));
        } else {
            let lucky = <&str>::from(rules.turn.lucky);
            sentences.push(say!(
                self,
                "miss-lucky",
                lucky = lucky,
                a_book = self.book().with_article
            ));
            sentences.push(say!(self, "miss-otherwise", next = next));
        }
        if !self.phase.ends_on_empty_pond {
            sentences.push(say!(self, "miss-no-pond", pond = self.pond()));
        }
        sentences
    }

    fn draws_on_miss(self) -> bool {
        self.game.has_pond() && self.phase.rules.turn.draw != Draw::Cards(0)
    }

    pub(super) fn scoring(self) -> Vec<String> {
        let rules = &self.phase.rules.book;
        if rules.size == BookSize::None {
            return Vec::new();
        }
        let mut sizes = self.phase.books.iter().map(|(group, _)| self.phase.book_size(group));
        let first_size = sizes.next().unwrap_or_default();
        let count = if sizes.all(|size| size == first_size) { first_size } else { 0 };
        let is_secret = self.deck().hides_matches() && rules.by == self.phase.rules.ask.by;
        let book = self.book();
        let attribute = self.attributes(&rules.by);
        let kind = match &rules.by[..] {
            [only] if text::same(only, NAME) => "identical",
            [only] if is_secret || text::same(only, ROW) => "match",
            _ if rules.size == BookSize::All && attribute == book.one => "itself",
            _ => "other",
        };
        let mut sentences = vec![
            say!(
                self,
                "book-is",
                kind = kind,
                count = count,
                attribute = attribute,
                a_book = book.with_article
            ),
            say!(self, "book-lay", facing = <&str>::from(rules.face)),
        ];
        if self.game.tables.iter().any(|table| hand_size(table) >= count) {
            sentences.push(say!(self, "book-at-deal"));
        }
        if !self.counts_only_books() && !self.game.hooks.contains(Hook::Points) {
            let points = self.point().count(self, rules.points);
            sentences.push(say!(self, "book-points", book = book.one, points = points));
        }
        sentences
    }

    pub(super) fn empty_hand(self) -> Vec<String> {
        let rules = &self.phase.rules;
        let mut sentences = Vec::new();
        if self.refills() {
            let when = <&str>::from(rules.refill.when);
            let below = self.phase.refill_below;
            sentences.push(say!(
                self,
                "refill-when",
                when = when,
                below = below,
                pond = self.pond()
            ));
            let count = match rules.refill.to {
                RefillTo::Cards(cards) => cards,
                RefillTo::Deal => self.only_hand_size().unwrap_or_default(),
            };
            sentences.push(say!(self, "refill-to", count = count));
        }
        if self.phase.ends_on_empty_hand {
            return sentences;
        }
        if !self.refills() && self.game.has_pond() {
            sentences.push(say!(self, "refill-none"));
        }
        if self.may_play_on_without_cards() {
            let may = match (rules.ask.empty_handed, rules.ask.empty_target) {
                _ if !self.has_asks() => "win",
                (true, true) => "both",
                (true, false) => "ask",
                (false, true) => "be-asked",
                (false, false) => "nothing",
            };
            sentences.push(say!(self, "without-cards", may = may));
        }
        sentences
    }

    fn only_hand_size(self) -> Option<usize> {
        let size = hand_size(self.game.setup);
        self.game.tables.iter().all(|table| hand_size(table) == size).then_some(size)
    }

    fn refills(self) -> bool {
        self.game.has_pond() && self.phase.refill_below > 0 && self.phase.refill_to > 0
    }

    fn may_play_on_without_cards(self) -> bool {
        let is_refilled_to_the_end = self.refills()
            && self.phase.rules.refill.when == RefillWhen::AtOnce
            && self.phase.ends_on_empty_pond;
        !self.phase.ends_on_empty_hand && !is_refilled_to_the_end
    }

    /// Each is left out along with the paragraph that it belongs to.
    pub(super) fn rare_rulings(self) -> String {
        let rules = &self.phase.rules;
        let mut sentences = Vec::new();
        if !self.has_asks() {
            return String::new();
        }
        if rules.manual.asking == Paragraph::Auto {
            if rules.ask.bluff {
                sentences.push(say!(self, "rare-bluff"));
            } else if self.may_want_what_nobody_has() {
                sentences.push(say!(self, "rare-none-left"));
            }
            if rules.ask.empty_target {
                sentences.push(say!(self, "rare-empty-target"));
            }
            if rules.ask.bluff || rules.ask.empty_target {
                sentences.push(say!(self, "rare-sure-miss"));
            }
        }
        if rules.manual.empty_hand == Paragraph::Auto && self.may_be_stuck() {
            sentences.push(if self.game.has_pond() {
                say!(self, "rare-stuck-draw")
            } else {
                say!(self, "rare-stuck")
            });
        }
        sentences.join(" ")
    }

    fn may_want_what_nobody_has(self) -> bool {
        self.phase.rules.ask.must_hold == MustHold::Nothing || !self.books_every_card()
    }

    /// Whether someone can hold cards and have no ask while play goes on.
    fn may_be_stuck(self) -> bool {
        let may_be_left_alone = self.game.has_pond()
            && !self.phase.ends_on_empty_hand
            && (!self.refills() || self.phase.rules.refill.when == RefillWhen::OwnTurn);
        let has_odd_cards =
            self.phase.rules.ask.must_hold != MustHold::Nothing && !self.books_every_card();
        may_be_left_alone || has_odd_cards
    }

    /// Whether the keys can lay every card in a book.
    pub(super) fn books_every_card(self) -> bool {
        let books = &self.phase.books;
        let is_whole = books
            .iter()
            .all(|(id, group)| group.cards.len().is_multiple_of(self.phase.book_size(id)));
        self.phase.rules.book.size != BookSize::None && books.ungrouped.len() == 0 && is_whole
    }
}
