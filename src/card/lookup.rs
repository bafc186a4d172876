//! Adding up what each card of a hand contributes, eight cards at a time.

use std::marker::PhantomData;

use super::{CardSet, Mask, Parts};

/// A word of bits for each card, with the total for any eight cards worked out beforehand.
///
/// It takes a few steps for each 64 cards of the deck, however many are held, and none of them
/// depends on which: there is no branch to mispredict.
#[derive(Debug, Clone, Default)]
pub struct Lookup<C> {
    blocks: Parts<Block>,
    combine: PhantomData<C>,
}

#[derive(Debug, Clone)]
struct Block {
    /// Which of a set's words of 64 cards this is for.
    word: usize,
    /// For each byte of that word of cards, and each way that its eight can be present.
    totals: Box<[[u64; 256]; 8]>,
}

impl Default for Block {
    fn default() -> Self {
        Self { word: 0, totals: Box::new([[0; 256]; 8]) }
    }
}

/// How contributions make a total. Zero must add nothing.
pub trait Combine {
    fn combine(a: u64, b: u64) -> u64;
}

#[derive(Debug, Clone, Default)]
pub struct Union;

#[derive(Debug, Clone, Default)]
pub struct Sum;

impl Combine for Union {
    fn combine(a: u64, b: u64) -> u64 {
        a | b
    }
}

impl Combine for Sum {
    fn combine(a: u64, b: u64) -> u64 {
        a + b
    }
}

impl<C: Combine> Lookup<C> {
    /// Each of a mask's cards contributes the bit that comes with the mask.
    pub fn new<'a>(masks: impl Iterator<Item = (usize, &'a Mask)>) -> Self {
        let mut by_card = [[0; 64]; CardSet::WORDS];
        for (bit, mask) in masks {
            for card in mask.iter() {
                by_card[card.index() / 64][card.index() % 64] |= 1 << bit;
            }
        }
        let used = by_card.iter().enumerate().filter(|(_, cards)| **cards != [0; 64]);
        Self {
            blocks: used.map(|(word, cards)| Self::block(word, cards)).collect(),
            combine: PhantomData,
        }
    }

    fn block(word: usize, by_card: &[u64; 64]) -> Block {
        let mut block = Block { word, ..Block::default() };
        for (totals, by_card) in block.totals.iter_mut().zip(by_card.chunks(8)) {
            for present in 1..256_usize {
                // The total without the lowest card is known by now, since that is a smaller number.
                let lowest = present.trailing_zeros() as usize;
                let others = present & (present - 1);
                totals[present] = C::combine(totals[others], by_card[lowest]);
            }
        }
        block
    }

    /// The total for a set, of which `cards` gives each word.
    #[inline(always)]
    pub fn of(&self, cards: impl Fn(usize) -> u64) -> u64 {
        self.blocks.fold(0, |mut total, Block { word, totals }| {
            let mut present = cards(*word);
            for totals in totals.iter() {
                total = C::combine(total, totals[usize::from(present as u8)]);
                present >>= 8;
            }
            total
        })
    }
}
