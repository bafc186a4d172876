//! Finding the bits that are set in a word.
//!
//! A random bot picks the nth of its asks at every turn, which is why counting is done by tables.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each byte, the positions of its set bits, lowest first.
static POSITIONS: [[u8; 8]; 256] = {
    let mut positions = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let byte: usize = index / 8;
        let bit = index % 8;
        if byte >> bit & 1 != 0 {
            let set_below = (byte % (1 << bit)).count_ones() as usize;
            positions[byte][set_below] = bit as u8;
        }
        index += 1;
    }
    positions
};

/// The positions of the set bits, lowest first.
#[inline]
pub fn positions(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let position = word.trailing_zeros() as usize;
            word &= word - 1;
            position
        })
    })
}

/// The same across words, each with its index. It is far quicker than a `flat_map`.
#[inline]
pub fn positions_across(
    (mut index, mut word): (usize, u64),
    mut later: impl Iterator<Item = (usize, u64)> + Clone,
) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while word == 0 {
                (index, word) = later.next()?;
            }
            let position = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + position)
        },
    )
}

/// In each byte, how many bits are set in that byte and those below it.
#[inline]
fn running_counts(word: u64) -> u64 {
    let [ones, twos, fours] = [0x55, 0x33, 0x0f].map(|bits| bits * EACH_BYTE);
    let pairs = word - ((word >> 1) & ones);
    let nibbles = (pairs & twos) + ((pairs >> 2) & twos);
    ((nibbles + (nibbles >> 4)) & fours).wrapping_mul(EACH_BYTE)
}

/// As `count_ones`, in a form whose work [`nth`] can share.
#[inline]
pub fn count(word: u64) -> usize {
    (running_counts(word) >> 56) as usize
}

/// The position of the set bit that has `before` others below it. There must be one.
///
/// A bot's choice is random, so a branch on it would often be mispredicted. There is none.
#[inline]
pub fn nth(word: u64, before: usize) -> usize {
    let counts = running_counts(word);
    // A byte keeps its top bit through the subtraction only if its running count is above `before`.
    let top_bits = EACH_BYTE * 0x80;
    let bytes_reached = ((counts | top_bits) - (before as u64 + 1) * EACH_BYTE) & top_bits;
    let byte_start = bytes_reached.trailing_zeros() / 8 % 8 * 8;

    let byte = (word >> byte_start) as u8;
    let in_lower_bytes = (counts << 8 >> byte_start) as u8;
    let in_this_byte = (before - usize::from(in_lower_bytes)) % 8;
    byte_start as usize + usize::from(POSITIONS[usize::from(byte)][in_this_byte])
}

/// As [`count`], and quicker where the word is nearly always a single byte.
#[inline]
pub fn count_of_few(word: u64) -> usize {
    static COUNTS: [u8; 256] = {
        let mut counts = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    match COUNTS.get(word as usize) {
        Some(count) => usize::from(*count),
        None => count(word),
    }
}

/// As [`nth`], and quicker where the word is nearly always a single byte.
#[inline]
pub fn nth_of_few(word: u64, before: usize) -> usize {
    match POSITIONS.get(word as usize) {
        Some(positions) => usize::from(positions[before % 8]),
        None => nth(word, before),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_are_counted_from_the_lowest() {
        let word = 1 | 1 << 7 | 1 << 8 | 1 << 63;
        assert_eq!(positions(word).collect::<Vec<_>>(), [0, 7, 8, 63]);
        assert_eq!([0, 1, 2, 3].map(|before| nth(word, before)), [0, 7, 8, 63]);
        assert!((0..64).all(|before| nth(u64::MAX, before) == before));
        assert_eq!([0, word, u64::MAX].map(count), [0, 4, 64]);
    }
}
