//! The two things that the loop must know of a hand at every turn: what it may ask for, and whether
//! it holds a book. Both are read from tables.

use crate::card::{CardSet, Group, GroupId, GroupSet, Grouping, Lookup, Mask, Parts, Sum, Union};

const WORD_BITS: usize = u64::BITS as usize;

/// Up to 64 of the values that can be asked for, one to a bit.
#[derive(Debug, Clone, Default)]
struct Values {
    /// Those that need no card in the hand: all or none.
    free: u64,
    /// From some cards, to the values that holding them lets one ask for.
    permitted_by: Lookup<Union>,
    /// From some cards, to the values that would fetch one of them.
    naming: Lookup<Union>,
}

/// A counter for each of some groups that can make a book, packed side by side in one word.
#[derive(Debug, Clone, Default)]
struct Counters {
    first_group: GroupId,
    /// Each counter starts so that it reaches its top bit just when there is a book.
    head_starts: u64,
    counting: Lookup<Sum>,
}

#[derive(Debug, Clone)]
pub struct HandTables {
    values: Parts<Values>,
    counters: Parts<Counters>,
    /// A counter's width in bits is two to this power.
    counter_shift: u32,
    /// The top bit of each counter.
    top_bits: u64,
}

impl HandTables {
    /// For each ask, `wanted` has the cards that it fetches, and `required`, unless it is empty, those
    /// of which one must be held.
    pub fn new(
        wanted: &[&Mask],
        required: &[Mask],
        books: &Grouping,
        book_size: impl Fn(GroupId) -> usize,
    ) -> Self {
        let values = wanted.chunks(WORD_BITS).enumerate().map(|(part, wanted)| {
            let required_here = required.iter().skip(part * WORD_BITS).take(WORD_BITS);
            Values {
                free: if required.is_empty() { u64::MAX } else { 0 },
                permitted_by: Lookup::new(required_here.enumerate()),
                naming: Lookup::new(wanted.iter().copied().enumerate()),
            }
        });

        let books: Vec<(GroupId, &Group)> = books.iter().collect();
        let highest_count =
            books.iter().map(|(id, group)| group.cards.len().max(book_size(*id))).max();
        let width = counter_width(highest_count.unwrap_or(1));
        let top_bit = 1_u64 << (width - 1);
        let offsets = (0..WORD_BITS).step_by(width);
        let counters = books.chunks(WORD_BITS / width).map(|groups| {
            let mut head_starts = 0;
            let mut counted = Vec::new();
            for (offset, (id, group)) in offsets.clone().zip(groups) {
                head_starts += (top_bit - book_size(*id) as u64) << offset;
                counted.push((offset, &group.cards));
            }
            let (first_group, _) = groups[0];
            Counters { first_group, head_starts, counting: Lookup::new(counted.into_iter()) }
        });
        Self {
            values: values.collect(),
            counters: counters.collect(),
            counter_shift: width.ilog2(),
            top_bits: offsets.map(|offset| top_bit << offset).sum(),
        }
    }

    /// Replaces `askable` with the values for which the hand holds a required card, and of which
    /// some card is at large.
    #[inline(always)]
    pub fn list_askable(&self, hand: &CardSet, out: &CardSet, askable: &mut GroupSet) {
        askable.fill(
            &self.values,
            #[inline(always)]
            |values| {
                let permitted = values.free | values.permitted_by.of(|word| hand.word(word));
                permitted & values.naming.of(|word| !(hand.word(word) | out.word(word)))
            },
        );
    }

    /// The same, where whatever is held is known to be at large.
    #[inline(always)]
    pub fn list_held(&self, hand: &CardSet, askable: &mut GroupSet) {
        askable.fill(
            &self.values,
            #[inline(always)]
            |values| values.permitted_by.of(|word| hand.word(word)),
        );
    }

    /// Like [`Self::list_askable`], but with those of which no card is at large too.
    pub fn list_with_bluffs(&self, hand: &CardSet, askable: &mut GroupSet) {
        askable.fill(&self.values, |values| {
            (values.free | values.permitted_by.of(|word| hand.word(word)))
                & values.naming.of(|_| u64::MAX)
        });
    }

    /// The first group of which the hand holds a book.
    #[inline(always)]
    pub fn first_book(&self, hand: &CardSet) -> Option<GroupId> {
        self.counters.fold(
            None,
            #[inline(always)]
            |found, counters| {
                let counts = counters.head_starts + counters.counting.of(|word| hand.word(word));
                let full = counts & self.top_bits;
                let first = (full.trailing_zeros() >> self.counter_shift) as usize;
                found.or((full != 0).then(|| GroupId::new(counters.first_group.index() + first)))
            },
        )
    }
}

/// The bits of a counter that can reach `highest_count` below its top bit. It is a power of two, so
/// that counters fill a word exactly.
fn counter_width(highest_count: usize) -> usize {
    let bits = highest_count.next_power_of_two().ilog2() + 1;
    bits.next_power_of_two() as usize
}
