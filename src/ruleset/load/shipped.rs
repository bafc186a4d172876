//! The rulesets and examples that are inside the program.

use crate::text;

/// The ruleset that is played, and extended, when no other is named.
pub const DEFAULT: &str = "standard";

/// What `--kids` deals instead.
pub const FOR_KIDS: &str = "animals";

/// The games, and then the examples by what they change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Collection {
    Games,
    SmallChanges,
    Scoring,
    Matching,
    Moves,
    AloneOrTogether,
    /// These show what the engine can do, and are nobody's pick to play.
    ForProgrammers,
}

#[derive(Debug, Clone, Copy)]
pub struct Shipped {
    pub name: &'static str,
    pub collection: Collection,
    pub toml: &'static str,
    pub rhai: Option<&'static str>,
    pub csv: Option<&'static str>,
}

/// Embeds each `NAME.toml` of a folder, and its `NAME.rhai` or `NAME.csv` if it is marked `+ rhai`
/// or `+ csv`.
macro_rules! shipped {
    ($($collection:ident in $folder:literal: $($name:literal $(+ $other:ident)?),*;)*) => {
        &[$($(Shipped {
            name: $name,
            collection: Collection::$collection,
            toml: include_str!(concat!("../../../", $folder, "/", $name, ".toml")),
            rhai: shipped!(@rhai $folder $name $($other)?),
            csv: shipped!(@csv $folder $name $($other)?),
        },)*)*]
    };
    (@rhai $folder:literal $name:literal rhai) => {
        Some(include_str!(concat!("../../../", $folder, "/", $name, ".rhai")))
    };
    (@csv $folder:literal $name:literal csv) => {
        Some(include_str!(concat!("../../../", $folder, "/", $name, ".csv")))
    };
    (@$kind:ident $folder:literal $name:literal $($other:ident)?) => { None };
}

pub const SHIPPED: &[Shipped] = shipped! {
    Games in "rulesets":
        "standard", "pairs", "easy", "hard", "second-round" + rhai, "gofilte" + rhai;
    SmallChanges in "examples/house-rules":
        "nine-cards", "australian", "authors", "ask-everyone", "draw-until";
    Scoring in "examples/house-rules":
        "rank-scoring" + rhai, "lay-off", "to-fifteen";
    Matching in "examples/house-rules":
        "animals", "color-pairs", "happy-families", "sight-words" + rhai, "tens" + rhai,
        "fractions", "spanish-animals" + csv, "quiz";
    Moves in "examples/house-rules":
        "market", "action-cards", "old-shark", "liar", "literature" + rhai, "trumps";
    AloneOrTogether in "examples/house-rules":
        "reef", "patience" + rhai;
    ForProgrammers in "examples/house-rules":
        "openspiel", "standard-in-rhai" + rhai;
};

/// Users may have had files of these names before the program did, and those must still be found.
const GIVING_WAY: [&str; 4] = ["quiz", "trumps", "reef", "patience"];

impl Shipped {
    /// Whether the name means a shipped ruleset even if the user has a file or a folder of that name.
    pub fn reserves(name: &str) -> bool {
        Self::named(name).is_some_and(|shipped| !GIVING_WAY.contains(&shipped.name))
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        SHIPPED.iter().find(|shipped| text::same(shipped.name, name))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        SHIPPED.iter().map(|shipped| shipped.name)
    }

    /// The text of `NAME.toml`, `NAME.rhai` or `NAME.csv`.
    pub fn file(name: &str) -> Option<&'static str> {
        match name.rsplit_once('.')? {
            (stem, "toml") => Some(Self::named(stem)?.toml),
            (stem, "rhai") => Self::named(stem)?.rhai,
            (stem, "csv") => Self::named(stem)?.csv,
            _ => None,
        }
    }
}
