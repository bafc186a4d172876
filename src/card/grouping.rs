//! A deck sorted into piles by some of its attributes.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{Attribute, Card, Deck, Mask, Parts, Value, bits};

/// A group's position in its [`Grouping`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(u16);

impl GroupId {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Some of the groups of a [`Grouping`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GroupSet {
    /// Groups as bits: the first 64, which is all that most games have, and then the rest.
    first: u64,
    rest: Vec<u64>,
}

impl GroupSet {
    /// Replaces the set with a word of bits for each part.
    #[inline(always)]
    pub fn fill<T>(&mut self, parts: &Parts<T>, word_of: impl Fn(&T) -> u64) {
        let (first, rest) = parts.split();
        self.first = word_of(first);
        self.rest.clear();
        if !rest.is_empty() {
            std::hint::cold_path();
            self.rest.extend(rest.iter().map(word_of));
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first == 0 && self.rest.iter().all(|word| *word == 0)
    }

    #[inline]
    pub fn len(&self) -> usize {
        let rest = if self.rest.is_empty() { 0 } else { self.later().count() };
        bits::count(self.first) + rest
    }

    #[inline]
    pub fn contains(&self, group: GroupId) -> bool {
        let word = match group.index() / 64 {
            0 => self.first,
            at => self.rest.get(at - 1).copied().unwrap_or(0),
        };
        word >> (group.index() % 64) & 1 != 0
    }

    /// `index` is below [`Self::len`].
    #[inline]
    pub fn nth(&self, index: usize) -> GroupId {
        match index.checked_sub(bits::count(self.first)) {
            None => GroupId::new(bits::nth(self.first, index)),
            Some(index) => self.later().nth(index).unwrap_or_default(),
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = GroupId> {
        self.with_first_word(self.first)
    }

    /// The groups beyond the first 64.
    #[cold]
    fn later(&self) -> impl Iterator<Item = GroupId> {
        self.with_first_word(0)
    }

    #[inline]
    fn with_first_word(&self, first: u64) -> impl Iterator<Item = GroupId> {
        bits::positions_across((0, first), (1..).zip(self.rest.iter().copied())).map(GroupId::new)
    }
}

/// The cards that share some values: the sevens, or the red sevens.
#[derive(Debug, Clone)]
pub struct Group {
    /// One for each of the grouping's attributes.
    pub values: Vec<Value>,
    pub cards: Mask,
}

/// What can be asked for, or what can make a book.
#[derive(Debug, Clone)]
pub struct Grouping {
    pub attributes: Vec<String>,
    groups: Vec<Group>,
    pub ungrouped: Mask,
    by_card: Vec<Option<GroupId>>,
}

impl Grouping {
    /// Groups come in first-seen order. A card that lacks one of the attributes is in none, and so
    /// is every card when there are no attributes.
    pub fn new(deck: &Deck, attributes: &[&Attribute]) -> Self {
        Self::among(deck, attributes, |_| true)
    }

    /// The same, but of only some of the cards.
    pub fn among(deck: &Deck, attributes: &[&Attribute], is_in: impl Fn(Card) -> bool) -> Self {
        let mut piles: IndexMap<Vec<usize>, Vec<Card>> = IndexMap::new();
        let mut by_card = Vec::with_capacity(deck.len());
        for card in deck.cards() {
            let key: Option<Vec<usize>> =
                attributes.iter().map(|attribute| attribute.index_of(card)).collect();
            match key {
                Some(key) if !key.is_empty() && is_in(card) => {
                    let pile = piles.entry(key);
                    by_card.push(Some(GroupId::new(pile.index())));
                    pile.or_default().push(card);
                }
                _ => by_card.push(None),
            }
        }
        let groups = piles.into_values().map(|cards| Group {
            values: attributes
                .iter()
                .filter_map(|attribute| attribute.of(cards[0]).cloned())
                .collect(),
            cards: cards.into_iter().collect(),
        });
        let groups = groups.collect();
        let ungrouped = deck.cards().filter(|card| by_card[card.index()].is_none()).collect();
        let attributes = attributes.iter().map(|attribute| attribute.name.clone()).collect();
        Self { attributes, groups, ungrouped, by_card }
    }

    pub fn len(&self) -> usize {
        self.groups.len()
    }

    pub fn of(&self, card: Card) -> Option<GroupId> {
        self.by_card[card.index()]
    }

    /// Every card that shares a group with one of `cards`.
    pub fn around(&self, cards: &Mask) -> Mask {
        let groups: BTreeSet<GroupId> = cards.iter().filter_map(|card| self.of(card)).collect();
        groups.into_iter().flat_map(|group| self[group].cards.iter()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (GroupId, &Group)> {
        self.groups.iter().enumerate().map(|(index, group)| (GroupId::new(index), group))
    }
}

impl std::ops::Index<GroupId> for Grouping {
    type Output = Group;

    fn index(&self, id: GroupId) -> &Group {
        &self.groups[id.index()]
    }
}
