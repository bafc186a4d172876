//! Finding the bits that are set in a word.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each byte, the positions of its set bits, lowest first.
static POSITIONS: [[u8; 8]; 256] = {
    let mut positions = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 != 0 {
            positions[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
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
    let (counts, tops) = (running_counts(word), EACH_BYTE * 0x80);
    let is_reached = ((counts | tops) - (before as u64 + 1) * EACH_BYTE) & tops;
    let start = is_reached.trailing_zeros() / 8 % 8 * 8;
    let (byte, passed) = ((word >> start) as u8, (counts << 8 >> start) as u8);
    start as usize + usize::from(POSITIONS[usize::from(byte)][(before - usize::from(passed)) % 8])
}

/// As [`count`], and quicker where the word is nearly always a single byte.
#[inline]
pub fn count_of_few(word: u64) -> usize {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    COUNTS.get(word as usize).map_or_else(|| count(word), |count| (*count).into())
}

/// As [`nth`], and quicker where the word is nearly always a single byte.
#[inline]
pub fn nth_of_few(word: u64, before: usize) -> usize {
    POSITIONS.get(word as usize).map_or_else(|| nth(word, before), |it| it[before % 8].into())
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
