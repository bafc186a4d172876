//! Finding the bits that are set in a word.

/// For each byte, the positions of its set bits, lowest first, and how many there are.
const BYTES: [([u8; 8], u8); 256] = {
    let mut bytes = [([0; 8], 0); 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 != 0 {
            let (positions, count) = &mut bytes[byte];
            positions[*count as usize] = bit as u8;
            *count += 1;
        }
        index += 1;
    }
    bytes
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

/// The position of the set bit that has `before` others below it, or else how many are still to
/// be passed in later words.
#[inline]
pub fn nth(mut word: u64, mut before: usize) -> Result<usize, usize> {
    let mut offset = 0;
    while word != 0 {
        let (positions, count) = &BYTES[usize::from(word as u8)];
        if before < usize::from(*count) {
            return Ok(offset + usize::from(positions[before % 8]));
        }
        before -= usize::from(*count);
        word >>= 8;
        offset += 8;
    }
    Err(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_are_counted_from_the_lowest() {
        let word = 1 | 1 << 7 | 1 << 8 | 1 << 63;
        assert_eq!(positions(word).collect::<Vec<_>>(), [0, 7, 8, 63]);
        assert_eq!([0, 1, 2, 3, 6].map(|n| nth(word, n)), [Ok(0), Ok(7), Ok(8), Ok(63), Err(2)]);
    }
}
