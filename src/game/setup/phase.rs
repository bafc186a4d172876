//! One phase's rules, with the deck sorted as they need it.

use std::cell::OnceCell;

use super::hand_tables::HandTables;
use crate::card::{Attribute, Deck, Group, GroupId, Grouping, Mask, NAME};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::rules::{BookSize, Ending, Key, MustHold, PhaseRules, RefillTo, Rules, Say, Who};
use crate::text::{self, quote};

/// Which books some cards go toward.
#[derive(Debug, Clone, Copy)]
pub enum Goal {
    NoBook,
    Book(GroupId),
    ManyBooks,
}

impl Goal {
    fn of(cards: &Mask, books: &Grouping) -> Self {
        let mut books = cards.iter().filter_map(|card| books.of(card));
        match books.next() {
            None => Self::NoBook,
            Some(first) if books.all(|book| book == first) => Self::Book(first),
            Some(_) => Self::ManyBooks,
        }
    }
}

/// One phase's rules, in the form that the turn loop reads.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, worked out once")]
pub struct Phase {
    pub name: String,
    pub rules: PhaseRules,
    /// What can be asked for, as it is spoken: a value, or under `ask.say = "name"` a card's name.
    pub asks: Grouping,
    /// The cards by `ask.by`. An ask fetches one of these groups.
    pub matches: Grouping,
    /// For each of `asks`, the one of `matches` that it fetches.
    match_of: Vec<GroupId>,
    /// What can make a book.
    pub books: Grouping,
    /// For each of `matches`, which of `books` its cards go toward.
    goals: Vec<Goal>,
    /// For each of `asks`, the cards of which the asker must hold one, if any must be held.
    required: Vec<Mask>,
    /// Made when first played, since most setups are only checked.
    tables: OnceCell<HandTables>,
    pub refill_to: usize,
    /// A hand with fewer cards than this is due a refill.
    pub refill_below: usize,
    pub ends_on_empty_hand: bool,
    pub ends_on_empty_pond: bool,
    /// Whether cards can be out of everyone's reach forever.
    pub may_strand_cards: bool,
    /// One asks for what one holds, and all such cards make a book. So unless a script has put
    /// some elsewhere, another of them is always at large.
    pub(in crate::game) books_what_is_asked: bool,
}

impl Phase {
    /// `dealt` is the size of the largest hand that is dealt.
    pub(super) fn new(
        name: &str,
        rules: &PhaseRules,
        whole_game: &Rules,
        deck: &Deck,
        dealt: usize,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mut group = |key: Key, names: &[String]| {
            let grouping = group_by(deck, names).map_err(|problem| {
                problem.at(rules.place(key)).and(rules.place(Key::DeckCards), "the cards")
            });
            problems.ok_or_record(grouping).unwrap_or_else(|| Grouping::new(deck, &[]))
        };
        let has_asks = rules.ask.who != Who::Nobody;
        let matches = group(Key::AskBy, if has_asks { &rules.ask.by } else { &[] });
        let asks = match (rules.ask.say, deck.attribute(NAME)) {
            (Say::Name, Some(name)) => {
                Grouping::among(deck, &[name], |card| matches.of(card).is_some())
            }
            _ => matches.clone(),
        };
        let match_of = |(_, ask): (_, &Group)| matches.of(ask.cards.iter().next()?);
        let match_of = asks.iter().filter_map(match_of).collect();
        let has_books = rules.book.size != BookSize::None;
        let books = group(Key::BookBy, if has_books { &rules.book.by } else { &[] });
        let goals = matches.iter().map(|(_, group)| Goal::of(&group.cards, &books)).collect();
        let named = || asks.iter().map(|(_, group)| &group.cards);
        let required = match &rules.ask.must_hold {
            MustHold::Nothing => Vec::new(),
            MustHold::Named => named().cloned().collect(),
            MustHold::Sharing(attribute) => {
                let families = group(Key::AskMustHold, std::slice::from_ref(attribute));
                named().map(|cards| families.around(cards)).collect()
            }
        };
        if let Some(template) = rules.words.ask.as_ref().filter(|_| has_asks) {
            let checked = template.check_against(deck, &asks);
            problems.ok_or_record(checked.map_err(|problem| problem.at(rules.place(Key::TextAsk))));
        }
        let refill_to = match rules.refill.to {
            RefillTo::Cards(count) => count,
            RefillTo::Deal => dealt,
        };
        let books_what_is_asked = rules.ask.must_hold == MustHold::Named
            && books.attributes == matches.attributes
            && books.iter().all(|(_, group)| is_one_book(group, rules.book.size));
        problems.into_result(Self {
            books_what_is_asked,
            name: name.to_owned(),
            asks,
            matches,
            match_of,
            books,
            goals,
            required,
            tables: OnceCell::new(),
            refill_to,
            refill_below: rules.refill.below.min(refill_to),
            ends_on_empty_hand: rules.end.when.contains(&Ending::HandEmpty),
            ends_on_empty_pond: rules.end.when.contains(&Ending::PondEmpty),
            may_strand_cards: whole_game.may_strand_cards(rules),
            rules: rules.clone(),
        })
    }

    /// Which of `matches` an ask fetches.
    #[inline]
    pub fn match_of(&self, ask: GroupId) -> GroupId {
        self.match_of[ask.index()]
    }

    /// The cards that an ask fetches.
    #[inline]
    pub fn wanted(&self, ask: GroupId) -> &Group {
        &self.matches[self.match_of(ask)]
    }

    /// Which books the cards that an ask fetches go toward.
    #[inline]
    pub fn goal(&self, ask: GroupId) -> Goal {
        self.goals[self.match_of(ask).index()]
    }

    /// The cards of which one must be held to ask for `value`, unless `ask.must_hold` is off.
    pub fn required(&self, value: GroupId) -> Option<&Mask> {
        self.required.get(value.index())
    }

    #[inline]
    pub(in crate::game) fn tables(&self) -> &HandTables {
        self.tables.get_or_init(|| {
            let wanted: Vec<&Mask> =
                self.asks.iter().map(|(id, _)| &self.wanted(id).cards).collect();
            HandTables::new(&wanted, &self.required, &self.books, |group| self.book_size(group))
        })
    }

    /// How many cards of this group make a book.
    #[inline]
    pub fn book_size(&self, group: GroupId) -> usize {
        match self.rules.book.size {
            BookSize::Cards(size) => size,
            BookSize::All | BookSize::None => self.books[group].cards.len(),
        }
    }
}

fn is_one_book(group: &Group, size: BookSize) -> bool {
    match size {
        BookSize::Cards(size) => group.cards.len() == size,
        BookSize::All => true,
        BookSize::None => false,
    }
}

fn group_by(deck: &Deck, names: &[String]) -> Result<Grouping, Diagnostic> {
    let find = |name: &String| {
        deck.attribute(name).ok_or_else(|| {
            let message = format!("no card has the attribute {}", quote(name));
            Diagnostic::new(Code::UnknownAttribute, message)
                .note("`ask.by`, `ask.must_hold` and `book.by` name attributes of the deck's cards")
                .help(deck.suggest_attribute(name))
        })
    };
    let attributes: Vec<&Attribute> = names.iter().map(find).collect::<Result<_, _>>()?;
    let grouping = Grouping::new(deck, &attributes);
    if grouping.len() == 0 && !names.is_empty() {
        let message = format!("no card has all of {}", text::and(names.iter().map(quote)));
        return Err(Diagnostic::new(Code::UnknownAttribute, message)
            .help("name attributes that one card has together"));
    }
    Ok(grouping)
}
