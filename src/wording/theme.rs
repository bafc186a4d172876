//! The language of a screen, and the colors, symbols and pictures that it may use. The text is
//! complete without those.

use anstyle::{Ansi256Color, AnsiColor, Color, RgbColor, Style};
use fluent_bundle::FluentArgs;

use crate::card::Value;
use crate::language::{DirectionMarks, Language, Speaker};

/// How the table is laid out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum TableStyle {
    Cards,
    /// Cards while the hand fits on the screen, and otherwise text.
    CardsIfTheyFit,
    #[default]
    Text,
    /// For a screen reader: cards in words, and no columns.
    Spoken,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Theme {
    pub language: Language,
    pub marks: DirectionMarks,
    pub color: bool,
    /// Whether suit symbols, and lines for drawing, may be used.
    pub symbols: bool,
    /// Whether the cards' `print` pictures are shown.
    pub pictures: bool,
    pub style: TableStyle,
}

impl Speaker for Theme {
    fn format(self, id: &str, variables: FluentArgs) -> String {
        self.language.format_with(self.marks, id, &variables)
    }
}

impl Theme {
    pub fn plain(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// For a browser, on the screen or on paper.
    pub fn of_page(language: Language) -> Self {
        Self {
            symbols: true,
            pictures: true,
            marks: DirectionMarks::WhereNeeded,
            ..Self::plain(language)
        }
    }

    /// For a screen reader or a voice.
    pub fn spoken(language: Language) -> Self {
        Self { style: TableStyle::Spoken, ..Self::plain(language) }
    }

    pub fn without_color(self) -> Self {
        Self { color: false, ..self }
    }

    pub fn is_spoken(self) -> bool {
        self.style == TableStyle::Spoken
    }

    pub fn paint(self, style: Style, words: &str) -> String {
        if self.color { format!("{style}{words}{style:#}") } else { words.to_owned() }
    }

    pub fn bold(self, words: &str) -> String {
        self.paint(Style::new().bold(), words)
    }

    pub fn dim(self, words: &str) -> String {
        self.paint(Style::new().dimmed(), words)
    }
}

/// A shade that can be read on white and on black. Black and white themselves are left as the
/// terminal's own, since one of them is its background.
pub(super) fn color(value: &Value) -> Option<Color> {
    let key = value.key();
    if let Some(hex) = key.strip_prefix('#')
        && hex.len() == "rrggbb".len()
    {
        let [_, rgb @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
        return Some(readable(rgb).into());
    }
    let last_word = key.rsplit(' ').next()?;
    let palette_index = match last_word {
        "red" => return Some(AnsiColor::Red.into()),
        "green" => 28,
        "yellow" | "gold" => 136,
        "blue" => 33,
        "purple" | "violet" | "magenta" => 135,
        "cyan" | "teal" | "turquoise" => 30,
        "gray" | "grey" | "silver" => 244,
        "orange" => 166,
        "pink" => 168,
        "brown" => 137,
        _ => return None,
    };
    Some(Ansi256Color(palette_index).into())
}

/// The color, darkened or lightened until its contrast with both black and white is at least 3 to 1.
fn readable(mut rgb: [u8; 3]) -> RgbColor {
    const MAX_LUMINANCE: f64 = 0.28;
    const MIN_LUMINANCE: f64 = 0.11;
    // Each step goes one part in so many of the way to black, or to white.
    const DARKENING_PARTS: u8 = 16;
    const LIGHTENING_PARTS: u8 = 32;

    while luminance(rgb) > MAX_LUMINANCE {
        rgb = rgb.map(|channel| channel - channel.div_ceil(DARKENING_PARTS));
    }
    while luminance(rgb) < MIN_LUMINANCE {
        rgb = rgb.map(|channel| channel + (u8::MAX - channel).div_ceil(LIGHTENING_PARTS));
    }
    let [red, green, blue] = rgb;
    RgbColor(red, green, blue)
}

/// How bright the color looks, from 0 to 1, with the weights that sRGB gives its channels.
fn luminance(rgb: [u8; 3]) -> f64 {
    const GAMMA: f64 = 2.2;
    let [red, green, blue] =
        rgb.map(|channel| (f64::from(channel) / f64::from(u8::MAX)).powf(GAMMA));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shade_can_be_read_on_black_and_on_white() {
        let cube = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
        let names =
            "green yellow blue purple cyan gray orange pink brown #ffffff #000000 #ffff00 #0000ff";
        for name in names.split(' ') {
            let rgb = match color(&Value::text(name)).unwrap() {
                Color::Rgb(RgbColor(red, green, blue)) => [red, green, blue],
                Color::Ansi256(Ansi256Color(gray @ 232..)) => [8 + 10 * (gray - 232); 3],
                Color::Ansi256(Ansi256Color(index)) => {
                    let in_cube = index - 16;
                    [in_cube / 36, in_cube / 6 % 6, in_cube % 6].map(cube)
                }
                Color::Ansi(_) => panic!("{name} depends on the terminal's theme"),
            };
            let light = luminance(rgb) + 0.05;
            assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0, "{name}");
        }
    }
}
