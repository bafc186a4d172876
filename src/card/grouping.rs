//! A deck sorted into piles by some of its attributes.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{Attribute, Card, CardSet, Deck, Mask, Value, bits};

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
    /// There are never more groups than cards.
    words: [u64; CardSet::WORDS],
    words_used: usize,
}

impl GroupSet {
    #[inline]
    pub fn clear(&mut self) {
        (self.words[0], self.words_used) = (0, 0);
    }

    /// Adds the next 64 groups, as bits.
    #[inline]
    pub fn push_word(&mut self, word: u64) {
        self.words[self.words_used % CardSet::WORDS] = word;
        self.words_used += 1;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words[0] == 0 && self.iter().next().is_none()
    }

    #[inline]
    pub fn len(&self) -> usize {
        let rest = self.words.get(1..self.words_used).unwrap_or_default();
        rest.iter().fold(bits::count(self.words[0]), |len, word| len + bits::count(*word))
    }

    #[inline]
    pub fn contains(&self, group: GroupId) -> bool {
        let (word, bit) = (group.index() / 64, group.index() % 64);
        word < self.words_used && self.words[word % CardSet::WORDS] >> bit & 1 != 0
    }

    /// `index` is below [`Self::len`].
    #[inline(always)]
    pub fn nth(&self, index: usize) -> GroupId {
        if index < bits::count(self.words[0]) {
            GroupId::new(bits::nth(self.words[0], index))
        } else {
            self.iter().nth(index).unwrap_or_default()
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = GroupId> {
        let words = self.words[..self.words_used].iter().enumerate();
        words.flat_map(|(at, word)| {
            bits::positions(*word).map(move |bit| GroupId::new(at * 64 + bit))
        })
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
    by_card: Vec<Option<GroupId>>,
}

impl Grouping {
    /// Groups come in first-seen order. A card that lacks one of the attributes is in none, and so
    /// is every card when there are no attributes.
    pub fn new(deck: &Deck, attributes: &[&Attribute]) -> Self {
        let mut piles: IndexMap<Vec<usize>, Vec<Card>> = IndexMap::new();
        let mut by_card = Vec::with_capacity(deck.len());
        for card in deck.cards() {
            let key: Option<Vec<usize>> = attributes.iter().map(|by| by.index_of(card)).collect();
            by_card.push(key.filter(|key| !key.is_empty()).map(|key| {
                let pile = piles.entry(key);
                let id = GroupId::new(pile.index());
                pile.or_default().push(card);
                id
            }));
        }
        let groups = piles.into_values().map(|cards| Group {
            values: attributes.iter().filter_map(|by| by.of(cards[0]).cloned()).collect(),
            cards: cards.into_iter().collect(),
        });
        let groups = groups.collect();
        Self { attributes: attributes.iter().map(|by| by.name.clone()).collect(), groups, by_card }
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
