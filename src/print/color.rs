//! The color of a card's frame and band.

use crate::card::Value;

#[derive(Debug, Clone, Copy)]
pub struct Color(u32);

/// Each color, with the words for it. They are ordered so that neighbors look different.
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

/// So many of the first of [`NAMED`] are given to families in turn. Gray comes next.
const FAMILY_COLORS: usize = 12;

/// Above this, out of 2,550, a color needs dark ink.
const MAX_BRIGHTNESS_FOR_WHITE_INK: u32 = 1450;

/// The commonest colors in Spanish, German, French and Hebrew.
const FOREIGN_NAMES: &str = "rojo azul verde amarillo naranja morado rosa marrón negro blanco gris \
    rot blau grün gelb lila braun schwarz weiß grau rouge bleu vert jaune rose marron noir blanc \
    אדום כחול ירוק צהוב כתום סגול ורוד חום שחור לבן אפור";

/// Whether a card's name is a color's, as `blue` and `dark blue` are. `Mr Brown` is not.
pub fn is_named_by(name: &Value) -> bool {
    let key = name.key();
    let word = key.trim_start_matches("light ").trim_start_matches("dark ");
    let word = word.split(" (").next().unwrap_or_default();
    NAMED.iter().any(|(names, _)| names.contains(&word))
        || FOREIGN_NAMES.split(' ').any(|known| known == word)
}

impl Color {
    pub const NEUTRAL: Self = Self(NAMED[FAMILY_COLORS].1);

    pub fn of_family(index: usize) -> Self {
        Self(NAMED[index % FAMILY_COLORS].1)
    }

    /// Reads a color's name, such as "light blue", or `#rrggbb`.
    pub fn of(value: &Value) -> Option<Self> {
        let key = value.key();
        if let Some(hex) = key.strip_prefix('#')
            && hex.len() == "rrggbb".len()
        {
            return u32::from_str_radix(hex, 16).ok().map(Self);
        }
        let last_word = key.rsplit(' ').next()?;
        let (_, rgb) = NAMED.iter().find(|(names, _)| names.contains(&last_word))?;
        Some(Self(*rgb))
    }

    /// CSS variables for the color, and for an ink that can be read on it.
    pub fn css(self) -> String {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        // The eye is most sensitive to green, and least to blue.
        let brightness = 3 * red + 6 * green + blue;
        let ink = if brightness > MAX_BRIGHTNESS_FOR_WHITE_INK { "#22262e" } else { "#fff" };
        format!("--color:#{:06x};--ink:{ink}", self.0)
    }
}
