//! The host's page: every table, what may be done to it, and a sheet of codes to print.

use maud::{Markup, html};

use super::frame::{self, TableCard, alerts, fish, icon, invitation, sheet};
use crate::host::qr::QrCode;
use crate::host::room::{Overview, OverviewRow};
use crate::host::wire::Status;
use crate::ruleset::Ruleset;
use crate::wording::PICTURES;

pub fn host(ruleset: &Ruleset, tables: &[TableCard]) -> String {
    let title = ruleset.title();
    let body = html! {
        header.bar {
            (fish())
            h1 dir="auto" { "Hosting " (title) }
            button #deal-all { (icon("🃏")) " Deal to all" }
            button #print { (icon("🖨️")) " Print the codes" }
        }
        (alerts())
        main #tables {
            @for (position, table) in tables.iter().enumerate() {
                section.panel data-table=(position) aria-labelledby={ "table-" (table.number) } {
                    h2 id={ "table-" (table.number) } {
                        a href=(table.code) target="_blank" { "Table " (table.number) }
                    }
                    p.printed dir="auto" { "Scan the code to play " (title) "." }
                    (invitation(table))
                    .standing {}
                }
            }
        }
        (sheet())
    };
    frame::page(&format!("Hosting {title}"), &["host.css"], Some("host.js"), &body)
}

/// How one table stands.
pub fn standing(overview: &Overview) -> String {
    let has_people = overview.rows.iter().any(|row| row.token.is_some());
    let state = match overview.status {
        Status::Lobby if has_people => "Waiting for the deal.",
        Status::Lobby => "Nobody has come yet.",
        Status::Playing => "Playing.",
        Status::Over => overview.ending.as_deref().unwrap_or_default(),
        Status::Fault => "A house rule has failed. The terminal says why.",
    };
    let standing = html! {
        p.state dir="auto" { (state) }
        ul { @for row in &overview.rows { (player(row)) } }
        @if has_people && overview.status != Status::Playing {
            button.primary data-order="deal" { "Deal" }
        }
    };
    standing.into_string()
}

fn player(row: &OverviewRow) -> Markup {
    let picture = row.picture.map_or("🤖", |picture| PICTURES[picture].0);
    let line = html! {
        (icon(picture))
        bdi.who { (row.name) }
        @if row.is_played_by_bot { span.tag { "bot" } }
        @if row.is_away { span.tag.away { "away" } }
        span.score {
            @if row.hands_won > 0 { span title="Hands won" { "🏆 " (row.hands_won) " " } }
            @if let Some(points) = row.points { span title="Points" { "⭐ " (points) } }
        }
    };
    html! {
        li.awaited[row.is_awaited] {
            @if row.token.is_some() {
                details data-name=(row.name) {
                    summary { (line) }
                    @if row.is_played_by_bot {
                        button data-order="hand-back" { "Hand back" }
                    } @else {
                        button data-order="hand-to-bot" { "Hand to a bot" }
                    }
                    button data-order="move" { "Move to a new device" }
                    button data-order="remove" data-confirm={ "Remove " (row.name) "?" } { "Remove" }
                }
            } @else {
                .summary { (line) }
            }
        }
    }
}

/// The link that opens a seat on a new device.
pub fn new_link(link: &str) -> String {
    let markup = html! {
        p { "Scan this on the new device. It opens the seat and its hand, so show it to nobody else." }
        .invitation { (QrCode::of(link).to_svg()) p.link { (link) } }
    };
    markup.into_string()
}
