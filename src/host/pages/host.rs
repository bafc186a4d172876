//! The host's page: every table, what may be done to it, and a sheet of codes to print.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use maud::{Markup, html};

use super::frame::{self, TableCard, alerts, fish, icon, invitation, language_switch, sheet};
use crate::host::qr::QrCode;
use crate::host::room::{Mistake, Overview, OverviewRow};
use crate::host::wire::Status;
use crate::language::{Language, say};
use crate::ruleset::Ruleset;
use crate::seat::Prompt;
use crate::wording::{self, Narrator, PICTURES, Theme};

pub fn host(ruleset: &Ruleset, tables: &[TableCard], language: Language) -> String {
    let theme = Theme::of_page(language);
    let title = wording::title(ruleset, theme);
    let heading = say!(theme, "host-title", title = &title);
    let body = html! {
        header.bar {
            (fish())
            h1 dir="auto" { (heading) }
            button #deal-all { (icon("🃏")) " " (say!(theme, "host-deal-all")) }
            button #print { (icon("🖨️")) " " (say!(theme, "host-print")) }
            (language_switch(language))
        }
        (alerts(theme))
        main #tables {
            @for (position, table) in tables.iter().enumerate() {
                section.panel data-table=(position) aria-labelledby={ "table-" (table.number) } {
                    h2 id={ "table-" (table.number) } {
                        a href=(table.code) target="_blank" { (say!(theme, "page-table", number = table.number)) }
                    }
                    p.printed dir="auto" { (say!(theme, "host-scan", title = &title)) }
                    (invitation(table))
                    .standing {}
                }
            }
        }
        div #missed {}
        (sheet(theme))
    };
    frame::page(language, &heading, &["host.css"], Some("host.js"), &body)
}

/// How one table stands.
pub fn standing(overview: &Overview, language: Language) -> String {
    let theme = Theme::of_page(language);
    let has_people = overview.rows.iter().any(|row| row.token.is_some());
    let state = match overview.status {
        Status::Lobby if has_people => say!(theme, "host-waiting"),
        Status::Lobby => say!(theme, "host-empty"),
        Status::Playing => say!(theme, "host-playing"),
        Status::Over => ending(overview, theme).unwrap_or_default(),
        Status::Fault => say!(theme, "host-fault"),
    };
    let standing = html! {
        p.state dir="auto" { (state) }
        ul { @for row in &overview.rows { (player(row, theme)) } }
        @if has_people && overview.status != Status::Playing {
            button.primary data-order="deal" { (say!(theme, "page-deal")) }
        }
    };
    standing.into_string()
}

fn ending(overview: &Overview, theme: Theme) -> Option<String> {
    let view = overview.last_view.as_deref()?;
    let Prompt::Over(ending) = &view.prompt else { return None };
    Some(Narrator { view, theme }.ending(ending))
}

fn player(row: &OverviewRow, theme: Theme) -> Markup {
    let picture = row.picture.map_or("🤖", |picture| PICTURES[picture].0);
    let line = html! {
        (icon(picture))
        bdi.who { (row.name) }
        @if row.is_played_by_bot { span.tag { (say!(theme, "page-bot")) } }
        @if row.is_away { span.tag.away { (say!(theme, "page-away")) } }
        span.score {
            @if row.hands_won > 0 { span title=(say!(theme, "host-hands-won")) { "🏆 " (row.hands_won) " " } }
            @if let Some(points) = row.points { span title=(say!(theme, "host-points")) { "⭐ " (points) } }
        }
    };
    html! {
        li.awaited[row.is_awaited] {
            @if row.token.is_some() {
                details data-name=(row.name) {
                    summary { (line) }
                    @if row.is_played_by_bot {
                        button data-order="hand-back" { (say!(theme, "host-hand-back")) }
                    } @else {
                        button data-order="hand-to-bot" { (say!(theme, "host-hand-to-bot")) }
                    }
                    button data-order="move" { (say!(theme, "host-move")) }
                    button data-order="remove" data-confirm=(say!(theme, "host-confirm-remove", player = &row.name, who = "other")) { (say!(theme, "host-remove")) }
                }
            } @else {
                .summary { (line) }
            }
        }
    }
}

/// The quizzes that the whole class has got wrong, the most often missed first.
pub fn missed(mistakes: &[Mistake], language: Language) -> String {
    if mistakes.is_empty() {
        return String::new();
    }
    let theme = Theme::of_page(language);
    let mut by_quiz: IndexMap<(&str, &str), Vec<&Mistake>> = IndexMap::new();
    for mistake in mistakes {
        by_quiz.entry((&mistake.quiz.question, &mistake.quiz.solution)).or_default().push(mistake);
    }
    by_quiz.sort_by_cached_key(|_, mistakes| Reverse(mistakes.len()));
    let markup = html! {
        section.panel {
            h2 { (icon("📝")) " " (say!(theme, "host-missed")) }
            table {
                tr {
                    th { (say!(theme, "host-missed-question")) }
                    th { (say!(theme, "host-missed-answer")) }
                    th { (say!(theme, "host-missed-times")) }
                    th { (say!(theme, "host-missed-replies")) }
                }
                @for ((question, solution), mistakes) in &by_quiz {
                    tr {
                        td { bdi { (question) } }
                        td { strong { bdi { (solution) } } }
                        td { (mistakes.len()) }
                        td { (replies(mistakes)) }
                    }
                }
            }
        }
    };
    markup.into_string()
}

fn replies(mistakes: &[&Mistake]) -> Markup {
    let distinct: IndexSet<(&String, &String)> =
        mistakes.iter().map(|mistake| (&mistake.name, &mistake.quiz.reply)).collect();
    html! {
        @for (name, reply) in distinct {
            p { bdi.tag { (name) } " " bdi { @if reply.is_empty() { "—" } @else { (reply) } } }
        }
    }
}

/// The link that opens a seat on a new device.
pub fn new_link(link: &str, language: Language) -> String {
    let markup = html! {
        p { (say!(language, "host-new-link")) }
        .invitation { (QrCode::of(link).to_svg()) p.link dir="ltr" { (link) } }
    };
    markup.into_string()
}
