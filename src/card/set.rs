//! Sets of cards, as bits.
//!
//! A [`CardSet`] has room for the largest deck, but the turn loop only ever meets one through a
//! [`Mask`], which visits just the words that it has cards in. A small deck pays for one word.

use super::{Card, MAX_CARDS, Parts, bits};

const WORDS: usize = MAX_CARDS / 64;

fn locate(card: Card) -> (usize, u64) {
    (card.index() / 64 % WORDS, 1 << (card.index() % 64))
}

#[inline]
fn cards_in(word: usize, bits: u64) -> impl Iterator<Item = Card> {
    bits::positions(bits).map(move |bit| Card::new(word * 64 + bit))
}

/// A set that changes, such as a hand.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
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

    pub fn insert_all(&mut self, cards: &Mask) {
        cards.fold((), |(), word| self.0[usize::from(word.index)] |= word.bits);
    }

    pub fn remove_all(&mut self, cards: &Mask) {
        cards.fold((), |(), word| self.0[usize::from(word.index)] &= !word.bits);
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (ours, theirs)| shared | ours & theirs) != 0
    }

    pub fn union(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, bits)| *word |= bits);
        self
    }

    /// In declared order.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.0.iter().enumerate().flat_map(|(word, bits)| cards_in(word, *bits))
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

#[derive(Debug, Clone, Copy, Default)]
struct Word {
    index: u8,
    bits: u64,
}

impl Word {
    fn of(self, set: &CardSet) -> u64 {
        set.0[usize::from(self.index) % WORDS] & self.bits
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

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        let meets = |word: Word| {
            other.fold(false, |met, it| met || it.index == word.index && it.bits & word.bits != 0)
        };
        self.fold(false, |met, word| met || meets(word))
    }

    /// Quicker than going through [`Self::iter`].
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Card)) {
        self.fold((), |(), word| cards_in(word.index.into(), word.bits).for_each(&mut visit));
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

    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.0.iter().flat_map(|word| cards_in(word.index.into(), word.bits))
    }
}

impl FromIterator<Card> for Mask {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let CardSet(all) = cards.into_iter().collect();
        let words = (0..).zip(all).map(|(index, bits)| Word { index, bits });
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
