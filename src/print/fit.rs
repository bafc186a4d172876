//! Choosing a size of type at which text fits its box.
//!
//! The page has no script and brings no font, so widths are guessed here, and on the wide side.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// This must agree with `card.css`.
const LINE_HEIGHT: f32 = 1.2;

/// The width of a space, in ems.
const SPACE: f32 = 0.3;

/// A word of more ems than this is broken, into lines of about half as many.
const MAX_UNBROKEN_WORD: f32 = 16.0;

/// Each size that is tried is this fraction of the one before.
const SHRINK_STEP: f32 = 0.96;

/// A word that exactly fills a line mustn't be broken because of a rounding error.
const ROUNDING_MARGIN: f32 = 1.001;

/// The space that a text has to fit. The measures may be in any one unit.
#[derive(Debug, Clone, Copy)]
pub struct TextBox {
    pub width: f32,
    pub height: f32,
    /// The size of type for a short text.
    pub max_size: f32,
}

/// A run of characters after which a line may break. Its measures are in ems.
struct Word {
    width: f32,
    space_before: f32,
}

impl TextBox {
    /// The largest size at which the paragraphs fit, each starting on a new line.
    pub fn font_size<S: AsRef<str>>(self, paragraphs: &[S]) -> f32 {
        let paragraphs: Vec<Vec<Word>> =
            paragraphs.iter().map(|paragraph| words(paragraph.as_ref())).collect();
        let widest = paragraphs.iter().flatten().map(|word| word.width).fold(0.0, f32::max);
        let min_line_width =
            if widest > MAX_UNBROKEN_WORD { MAX_UNBROKEN_WORD / 2.0 } else { widest };
        self.shrunk_to_fit(&paragraphs, self.max_size.min(self.width / min_line_width))
    }

    /// The largest size at which a text fits, if its long words are broken rather than shrunk.
    pub fn font_size_with_breaks(self, text: &str) -> f32 {
        self.shrunk_to_fit(&[words(text)], self.max_size)
    }

    fn shrunk_to_fit(self, paragraphs: &[Vec<Word>], mut size: f32) -> f32 {
        let height_at = |size: f32| {
            let lines = paragraphs.iter().map(|words| count_lines(words, self.width / size));
            lines.sum::<f32>() * size * LINE_HEIGHT
        };
        while height_at(size) > self.height {
            size *= SHRINK_STEP;
        }
        size
    }
}

fn count_lines(words: &[Word], line_width: f32) -> f32 {
    // A word that is broken leaves up to a letter's room, which is one em, on each line.
    let broken_line_width = (line_width - 1.0).max(1.0);
    let mut lines = 1.0;
    let mut used = 0.0;
    for word in words {
        if used > 0.0 && used + word.space_before + word.width > line_width {
            lines += 1.0;
            used = 0.0;
        }
        let gap = if used > 0.0 { word.space_before } else { 0.0 };
        used += word.width + gap;
        while used > line_width * ROUNDING_MARGIN {
            lines += 1.0;
            used -= broken_line_width;
        }
    }
    lines
}

/// Chinese and Japanese have no spaces, and may break after any character. Two are kept together,
/// which allows for the marks that may not start a line.
fn words(paragraph: &str) -> Vec<Word> {
    const IDEOGRAPHS_PER_WORD: usize = 2;
    let mut words = Vec::new();
    for between_spaces in paragraph.split(' ') {
        let mut word = Word { width: 0.0, space_before: SPACE };
        let mut ideographs = 0;
        for c in between_spaces.chars() {
            word.width += width_in_ems(c);
            if is_chinese_or_japanese(c) {
                ideographs += 1;
            }
            if ideographs == IDEOGRAPHS_PER_WORD {
                words.push(word);
                word = Word { width: 0.0, space_before: 0.0 };
                ideographs = 0;
            }
        }
        words.push(word);
    }
    words
}

fn is_chinese_or_japanese(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{9fff}')
}

/// The width of a character in bold sans-serif type.
fn width_in_ems(c: char) -> f32 {
    let is_accented = matches!(c, 'À'..='ž' | 'Ḁ'..='ỹ');
    let unaccented = if is_accented { c.nfd().next().unwrap_or(c) } else { c };
    match unaccented {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '!' => 0.34,
        'I' | 'f' | 'r' | 't' | '(' | ')' | '-' | '/' => 0.47,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.02,
        'A'..='Z' | '&' => 0.8,
        ' '..='~' | 'ß' => 0.64,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'φ' | 'ψ' | 'ω' => 1.05,
        'ά'..='ώ' | 'а'..='џ' | 'א'..='ת' => 0.74,
        // Chinese, Japanese and Korean characters are square.
        '\u{3000}'..='\u{d7ff}' => 1.03,
        // This selector widens the narrow character before it into an emoji.
        '\u{fe0f}' => 0.7,
        other => {
            let is_arabic_thai_or_lao =
                matches!(other, '\u{600}'..='\u{6ff}' | '\u{e00}'..='\u{eff}');
            match text::width(other.encode_utf8(&mut [0; 4])) {
                0 => 0.0,
                1 if is_arabic_thai_or_lao => 0.85,
                _ => 1.3,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: TextBox = TextBox { width: 80.0, height: 60.0, max_size: 20.0 };

    #[test]
    fn a_short_name_is_as_large_as_allowed_and_a_word_stays_whole() {
        assert!(BOX.font_size(&["cat"]) >= BOX.max_size);
        // Twelve letters, most of them over half an em wide.
        assert!((8.0..13.0).contains(&BOX.font_size(&["hippopotamus"])));
        assert!(BOX.font_size(&["WWWWWWWW"]) < BOX.font_size(&["iiiiiiii"]));
    }

    #[test]
    fn square_characters_take_no_more_than_the_area() {
        for count in [5_u16, 50, 1000] {
            let size = BOX.font_size(&["魚".repeat(count.into())]);
            let share = f32::from(count) * size * size * LINE_HEIGHT / (BOX.width * BOX.height);
            assert!((0.3..=1.0).contains(&share), "{count} take {share}");
        }
    }
}
