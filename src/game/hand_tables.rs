//! The two things that the loop must know of a hand at every turn: what it may ask for, and whether
//! it holds a book. Both are read from tables.

use crate::card::{CardSet, Group, GroupId, GroupSet, Grouping, Lookup, Mask, Parts, Sum, Union};

/// Up to 64 of the values that can be asked for, one to a bit.
#[derive(Debug, Clone, Default)]
struct Values {
    /// Those that need no card in the hand: all or none.
    free: u64,
    permitted_by: Lookup<Union>,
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
    /// A counter has two to this power of bits.
    counter_shift: u32,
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
        let values = wanted.chunks(64).enumerate().map(|(part, wanted)| Values {
            free: if required.is_empty() { u64::MAX } else { 0 },
            permitted_by: Lookup::new(required.iter().skip(part * 64).take(64).enumerate()),
            naming: Lookup::new(wanted.iter().copied().enumerate()),
        });

        let books: Vec<_> = books.iter().collect();
        let most = books.iter().map(|(id, group)| group.cards.len().max(book_size(*id))).max();
        let width =
            (most.unwrap_or(1).next_power_of_two().ilog2() + 1).next_power_of_two() as usize;
        let (top, starts) = (1_u64 << (width - 1), (0..64).step_by(width));
        let counters = books.chunks(64 / width).map(|groups: &[(GroupId, &Group)]| {
            let placed = || starts.clone().zip(groups);
            Counters {
                first_group: groups[0].0,
                head_starts: placed()
                    .map(|(bit, (id, _))| (top - book_size(*id) as u64) << bit)
                    .sum(),
                counting: Lookup::new(placed().map(|(bit, (_, group))| (bit, &group.cards))),
            }
        });
        Self {
            values: values.collect(),
            counters: counters.collect(),
            counter_shift: width.ilog2(),
            top_bits: starts.map(|bit| top << bit).sum(),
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
