//! What a game is called.

use super::theme::Theme;
use crate::language::{Speaker, say};
use crate::ruleset::Ruleset;
use crate::text;

/// The ruleset's name, with the variations that are stacked on it.
pub fn title(ruleset: &Ruleset, theme: Theme) -> String {
    title_with(ruleset, theme, &[])
}

/// The same with each `--set`, for whoever has just typed them.
pub fn full_title(ruleset: &Ruleset, theme: Theme) -> String {
    title_with(ruleset, theme, &ruleset.selection.set)
}

fn title_with(ruleset: &Ruleset, theme: Theme, settings: &[String]) -> String {
    let translator = ruleset.rules.translations.to(theme.language);
    let translate = |name: &str| translator.own(name).unwrap_or(name).to_owned();
    let mut extras: Vec<String> = ruleset.stacked_names().map(|name| translate(&name)).collect();
    extras.extend(settings.iter().map(|setting| text::printable(setting)));
    if extras.is_empty() {
        return translate(&ruleset.name);
    }
    say!(theme, "title-with", game = translate(&ruleset.name), extras = theme.and(extras))
}

pub fn summary(ruleset: &Ruleset, theme: Theme) -> Option<String> {
    Some(ruleset.rules.translations.to(theme.language).text(ruleset.summary.as_ref()?))
}

/// A title and the summary, on one line.
pub fn heading(title: &str, ruleset: &Ruleset, theme: Theme) -> String {
    let title = theme.bold(title);
    match summary(ruleset, theme) {
        Some(summary) => format!("{title} - {summary}"),
        None => title,
    }
}
