//! The color of a card's frame and band.

use crate::card::Value;

#[derive(Debug, Clone, Copy)]
pub struct Color(u32);

/// The first are given to families in turn, so neighbours differ.
const NAMED: [(&[&str], u32); 15] = [
    (&["teal"], 0x0b_7f_86),
    (&["red"], 0xd2_35_35),
    (&["yellow", "gold"], 0xf7_c6_2b),
    (&["blue"], 0x23_69_c8),
    (&["green"], 0x2f_85_3c),
    (&["orange"], 0xf7_93_2e),
    (&["purple", "violet"], 0x7d_47_b5),
    (&["pink"], 0xf5_96_bd),
    (&["brown"], 0x8a_5a_36),
    (&["cyan", "turquoise"], 0x56_c8_e8),
    (&["lime"], 0xa8_d1_45),
    (&["magenta"], 0xb8_2a_82),
    (&["gray", "grey", "silver"], 0x6b_74_80),
    (&["black"], 0x22_26_2e),
    (&["white"], 0xe6_e6_e6),
];
const CHEERFUL: usize = 12;

impl Color {
    pub const NEUTRAL: Self = Self(NAMED[CHEERFUL].1);

    pub fn nth(index: usize) -> Self {
        Self(NAMED[index % CHEERFUL].1)
    }

    /// A color's name, such as "light blue", or `#rrggbb`.
    pub fn of(value: &Value) -> Option<Self> {
        let key = value.key();
        if let Some(hex) = key.strip_prefix('#').filter(|hex| hex.len() == 6) {
            return u32::from_str_radix(hex, 16).ok().map(Self);
        }
        let word = key.rsplit(' ').next()?;
        NAMED.iter().find(|(names, _)| names.contains(&word)).map(|(_, rgb)| Self(*rgb))
    }

    /// It, and an ink that can be read on it.
    pub fn css(self) -> String {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        let is_light = 3 * red + 6 * green + blue > 1450;
        format!("--color:#{:06x};--ink:{}", self.0, if is_light { "#22262e" } else { "#fff" })
    }
}
