//! Sets of cards, as bits.
//!
//! A [`CardSet`] has room for the largest deck, but the turn loop only ever meets one through a
//! [`Mask`], which visits just the words that it has cards in. A small deck pays for one word. A set
//! that grew on demand was measured, and slowed the loop by a branch at every use.

use super::{Card, MAX_CARDS, Parts, bits};

const WORDS: usize = MAX_CARDS / 64;

/// A card's word, and its bit in that word. The remainder spares callers a bounds check.
#[inline]
fn locate(card: Card) -> (usize, u64) {
    (card.index() / 64 % WORDS, 1 << (card.index() % 64))
}

#[inline]
fn cards_in(word: usize, bits: u64) -> impl Iterator<Item = Card> {
    bits::positions(bits).map(move |bit| Card::new(word * 64 + bit))
}

/// A set that changes, such as a hand.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct CardSet([u64; WORDS]);

impl CardSet {
    pub const WORDS: usize = WORDS;

    /// Sixty-four cards, as bits.
    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        self.0[index % WORDS]
    }

    pub fn contains(&self, card: Card) -> bool {
        let (word, bit) = locate(card);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, card: Card) {
        let (word, bit) = locate(card);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, card: Card) {
        let (word, bit) = locate(card);
        self.0[word] &= !bit;
    }

    #[inline]
    pub fn insert_all(&mut self, cards: &Mask) {
        cards.fold((), |(), word| self.0[usize::from(word.index) % WORDS] |= word.bits);
    }

    #[inline]
    pub fn remove_all(&mut self, cards: &Mask) {
        cards.fold((), |(), word| self.0[usize::from(word.index) % WORDS] &= !word.bits);
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (ours, theirs)| shared | ours & theirs) != 0
    }

    #[inline]
    pub fn insert_set(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours |= theirs;
        }
    }

    /// In declared order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        let [first, rest @ ..] = &self.0;
        let has_more = rest.iter().fold(0, |all, bits| all | bits) != 0;
        let rest: &[u64] = if has_more { rest } else { &[] };
        let later = (1..).zip(rest.iter().copied());
        bits::positions_across((0, *first), later).map(Card::new)
    }
}

impl Extend<Card> for CardSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.insert(card);
        }
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = Self::default();
        set.extend(cards);
        set
    }
}

/// Those of a mask's cards that are in one word of a set.
#[derive(Debug, Clone, Copy, Default)]
struct Word {
    index: u8,
    bits: u64,
}

impl Word {
    #[inline(always)]
    fn of(self, set: &CardSet) -> u64 {
        set.word(self.index.into()) & self.bits
    }
}

/// A set that is fixed for a game, such as "the sevens".
#[derive(Debug, Clone)]
pub struct Mask(Parts<Word>);

impl Mask {
    #[inline]
    fn fold<T>(&self, start: T, mut step: impl FnMut(T, Word) -> T) -> T {
        self.0.fold(start, |so_far, word| step(so_far, *word))
    }

    #[inline]
    pub fn contains(&self, card: Card) -> bool {
        let (index, bit) = locate(card);
        self.fold(false, |found, word| {
            found || usize::from(word.index) == index && word.bits & bit != 0
        })
    }

    #[inline]
    pub fn meets(&self, set: &CardSet) -> bool {
        self.fold(0, |found, word| found | word.of(set)) != 0
    }

    /// Whether some card of the mask is in neither set.
    #[inline]
    pub fn escapes(&self, a: &CardSet, b: &CardSet) -> bool {
        self.fold(0, |found, word| found | (word.bits ^ (word.of(a) | word.of(b)))) != 0
    }

    #[inline]
    pub fn count_in(&self, set: &CardSet) -> usize {
        self.fold(0, |count, word| count + word.of(set).count_ones() as usize)
    }

    /// One of the mask's cards that aren't in `set`, and how many those are. With none, any card.
    #[inline]
    pub fn outside(&self, set: &CardSet) -> (Card, usize) {
        self.fold((Card::new(0), 0), |(sample, count), word| {
            let bits = word.bits ^ word.of(set);
            let first = cards_in(word.index.into(), bits).next();
            (first.unwrap_or(sample), count + bits::count(bits))
        })
    }

    /// Appends the mask's cards that are in `set`, in declared order.
    #[inline]
    pub fn collect_in(&self, set: &CardSet, found: &mut Vec<Card>) {
        self.0.fold((), |(), word| {
            for card in cards_in(word.index.into(), word.of(set)) {
                found.push(card);
            }
        });
    }

    #[inline]
    pub fn is_single(&self) -> bool {
        let (first, rest) = self.0.split();
        first.bits.is_power_of_two() && rest.is_empty()
    }

    pub fn len(&self) -> usize {
        self.fold(0, |count, word| count + word.bits.count_ones() as usize)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        let (first, rest) = self.0.split();
        let later = rest.iter().map(|word| (word.index.into(), word.bits));
        bits::positions_across((first.index.into(), first.bits), later).map(Card::new)
    }
}

impl FromIterator<Card> for Mask {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let all: CardSet = cards.into_iter().collect();
        let words = (0..WORDS as u8).map(|index| Word { index, bits: all.word(index.into()) });
        Self(words.filter(|word| word.bits != 0).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_spans_words() {
        let mask: Mask = [1023, 3, 64, 700].map(Card::new).into_iter().collect();
        let hand: CardSet = [0, 64, 1023].map(Card::new).into_iter().collect();
        let out: CardSet = [3, 700].map(Card::new).into_iter().collect();
        let mut shared = Vec::new();
        mask.collect_in(&hand, &mut shared);

        assert_eq!(shared, [64, 1023].map(Card::new));
        assert_eq!((mask.len(), mask.count_in(&hand)), (4, 2));
        assert!(mask.escapes(&hand, &CardSet::default()));
        assert!(!mask.escapes(&hand, &out));
    }
}
