//! The host's page: every table, what may be done to it, and a sheet of codes to print.

use maud::{Markup, html};

use super::frame::{self, TableCard, alerts, fish, icon, invitation, language_switch, sheet};
use crate::host::qr::QrCode;
use crate::host::room::{Overview, OverviewRow};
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

/// The link that opens a seat on a new device.
pub fn new_link(link: &str, language: Language) -> String {
    let markup = html! {
        p { (say!(language, "host-new-link")) }
        .invitation { (QrCode::of(link).to_svg()) p.link dir="ltr" { (link) } }
    };
    markup.into_string()
}
