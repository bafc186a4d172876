//! The languages that players read and type, each from a Fluent catalog inside the program.

mod common_words;
mod direction;
mod small_words;
mod speaker;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::text;
pub use direction::DirectionMarks;
pub use small_words::{SmallWords, WordList, items};
pub use speaker::Speaker;
pub(crate) use speaker::say;

macro_rules! catalogs {
    ($($tag:literal),+) => {
        [$(($tag, include_str!(concat!("catalogs/", $tag, ".ftl")))),+]
    };
}

/// Each language's tag and catalog, English first.
const CATALOGS: &[(&str, &str)] = &catalogs!["en", "es", "de", "fr", "he"];

/// The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

/// A value for each language, which is made when it is first wanted.
pub struct ByLanguage<T>([OnceLock<T>; CATALOGS.len()]);

impl<T> ByLanguage<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; CATALOGS.len()])
    }

    pub fn get_or_init(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        self.0[usize::from(language.0)].get_or_init(make)
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGS.len() as u8).map(Self)
    }

    /// The language of a tag or a locale, such as `es`, `es-MX` or `es_MX.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|known| text::same(known.tag(), language))
    }

    /// "`en` (English), `es` (Español) and so on", for a message about one that is unknown.
    pub fn listed() -> String {
        text::and(Self::all().map(|language| format!("`{}` ({})", language.tag(), language.name())))
    }

    pub fn tag(self) -> &'static str {
        CATALOGS[usize::from(self.0)].0
    }

    /// Its own name for itself.
    pub fn name(self) -> String {
        say!(self, "language-name")
    }

    /// As HTML's `dir` has it.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    fn is_right_to_left(self) -> bool {
        self.bundle(DirectionMarks::None).locales[0].character_direction()
            == CharacterDirection::RTL
    }

    /// The message with this id. The catalogs' tests make sure that it exists, and has its variables.
    pub fn format_with(self, marks: DirectionMarks, id: &str, variables: &FluentArgs) -> String {
        let is_marked = marks == DirectionMarks::WhereNeeded && self.is_right_to_left();
        let bundle = self.bundle(if is_marked { marks } else { DirectionMarks::None });
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(variables), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        if is_marked { direction::with_needed_marks(&words) } else { words.into_owned() }
    }

    fn bundle(self, marks: DirectionMarks) -> &'static FluentBundle<FluentResource> {
        static PLAIN: ByLanguage<FluentBundle<FluentResource>> = ByLanguage::new();
        static MARKED: ByLanguage<FluentBundle<FluentResource>> = ByLanguage::new();
        let bundles = if marks == DirectionMarks::None { &PLAIN } else { &MARKED };
        bundles.get_or_init(self, || {
            let (tag, source) = CATALOGS[usize::from(self.0)];
            let tag: LanguageIdentifier = tag.parse().expect("each catalog is named by a tag");
            let resource = FluentResource::try_new(source.to_owned());
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            bundle.set_use_isolating(marks == DirectionMarks::WhereNeeded);
            bundle.add_resource_overriding(resource.expect("the catalogs are tested"));
            bundle
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// A language that this release lacks is read as English.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of_tag(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
