//! Choosing a size of type at which text fits its box.
//!
//! The page has no script and brings no font, so widths are guessed here, and on the wide side.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// As in `style.css`.
const LINE_HEIGHT: f32 = 1.2;
const SPACE: f32 = 0.3;

/// A word of more ems than this is broken, into lines of about half as many.
const WIDEST_WHOLE: f32 = 16.0;

/// Room for text. The measures may be in any one unit.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub height: f32,
    /// The size of type for a short text.
    pub largest: f32,
}

/// What a line may break after, in ems.
struct Word {
    width: f32,
    space_before: f32,
}

impl Room {
    /// The largest size at which the paragraphs fit, each starting on a new line.
    pub fn fit<S: AsRef<str>>(self, paragraphs: &[S]) -> f32 {
        let paragraphs: Vec<Vec<Word>> = paragraphs.iter().map(|it| words(it.as_ref())).collect();
        let widest = paragraphs.iter().flatten().map(|word| word.width).fold(0.0, f32::max);
        let line = if widest > WIDEST_WHOLE { WIDEST_WHOLE / 2.0 } else { widest };
        let mut size = self.largest.min(self.width / line);
        let height = |size: f32| {
            let lines = paragraphs.iter().map(|words| lines(words, self.width / size));
            lines.sum::<f32>() * size * LINE_HEIGHT
        };
        while height(size) > self.height {
            size *= 0.96;
        }
        size
    }
}

fn lines(words: &[Word], width: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for word in words {
        if used > 0.0 && used + word.space_before + word.width > width {
            (lines, used) = (lines + 1.0, 0.0);
        }
        used += word.width + if used > 0.0 { word.space_before } else { 0.0 };
        // A word that is broken leaves up to a letter's room on each line.
        while used > width * 1.001 {
            (lines, used) = (lines + 1.0, used - (width - 1.0).max(1.0));
        }
    }
    lines
}

/// Chinese and Japanese have no spaces, and may break after any character. Two are kept together,
/// which allows for the marks that may not start a line.
fn words(paragraph: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for word in paragraph.split(' ') {
        let (mut width, mut space_before, mut ideographs) = (0.0, SPACE, 0);
        for c in word.chars() {
            width += em(c);
            ideographs += usize::from(matches!(c, '\u{3000}'..='\u{9fff}'));
            if ideographs == 2 {
                words.push(Word { width, space_before });
                (width, space_before, ideographs) = (0.0, 0.0, 0);
            }
        }
        words.push(Word { width, space_before });
    }
    words
}

/// The width of a character in bold sans-serif type.
fn em(c: char) -> f32 {
    let is_accented = matches!(c, 'À'..='ž' | 'Ḁ'..='ỹ');
    match if is_accented { c.nfd().next().unwrap_or(c) } else { c } {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '!' => 0.34,
        'I' | 'f' | 'r' | 't' | '(' | ')' | '-' | '/' => 0.47,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.02,
        'A'..='Z' | '&' => 0.8,
        ' '..='~' | 'ß' => 0.64,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'φ' | 'ψ' | 'ω' => 1.05,
        'ά'..='ώ' | 'а'..='џ' | 'א'..='ת' => 0.74,
        '\u{3000}'..='\u{d7ff}' => 1.03,
        // It makes an emoji of the narrow character before it.
        '\u{fe0f}' => 0.7,
        c => match text::width(c.encode_utf8(&mut [0; 4])) {
            0 => 0.0,
            1 if matches!(c, '\u{600}'..='\u{6ff}' | '\u{e00}'..='\u{eff}') => 0.85,
            _ => 1.3,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Room = Room { width: 80.0, height: 60.0, largest: 20.0 };

    #[test]
    fn a_short_name_is_as_large_as_allowed_and_a_word_stays_whole() {
        assert!(ROOM.fit(&["cat"]) >= ROOM.largest);
        // Twelve letters, most of them over half an em wide.
        assert!((8.0..13.0).contains(&ROOM.fit(&["hippopotamus"])));
        assert!(ROOM.fit(&["WWWWWWWW"]) < ROOM.fit(&["iiiiiiii"]));
    }

    #[test]
    fn square_characters_take_no_more_than_the_area() {
        for count in [5_u16, 50, 1000] {
            let size = ROOM.fit(&["魚".repeat(count.into())]);
            let share = f32::from(count) * size * size * LINE_HEIGHT / (ROOM.width * ROOM.height);
            assert!((0.3..=1.0).contains(&share), "{count} take {share}");
        }
    }
}
