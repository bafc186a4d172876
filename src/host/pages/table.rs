//! A table's page, with an empty place for all that its script draws.

use maud::{Markup, html};

use super::frame::{self, TableCard, alerts, fish, icon, invitation, sheet};
use crate::host::shared::Shared;
use crate::print;
use crate::table::MAX_NAME_WIDTH;
use crate::wording::PICTURES;

pub fn table(shared: &Shared, table: &TableCard) -> String {
    let mut title = shared.ruleset.title();
    if shared.settings.links.tables.len() > 1 {
        title = format!("Table {} · {title}", table.number);
    }
    let body = html! {
        div #app .kids[shared.settings.kids] {
            header.bar {
                (fish())
                h1 dir="auto" { (title) }
                (menu())
            }
            (alerts())
            main {
                (lobby(shared.ruleset.summary.as_deref(), table))
                (game(table))
            }
        }
        div #effects aria-hidden="true" {}
        div #announcer .unseen role="log" aria-live="polite" {}
        (sheet())
        template #invitation { (invitation(table)) }
        template #back { (print::plain_back()) }
        (words())
    };
    frame::page(&title, &["table.css"], Some("table.js"), &body)
}

fn menu() -> Markup {
    html! {
        nav aria-label="Table" {
            button #voice .round aria-label="Read aloud" title="Read aloud" aria-pressed="false" {}
            button #history .round aria-label="What has happened" title="What has happened" { "📜" }
            button #rules .round aria-label="Rules" title="Rules" { "📖" }
            button #invite .round aria-label="Invite someone" title="Invite someone" { "👋" }
        }
    }
}

fn lobby(summary: Option<&str>, table: &TableCard) -> Markup {
    html! {
        section #lobby hidden {
            form #join .panel {
                h2 { "Take a seat" }
                label for="name" { "Your name" }
                input #name required maxlength=(MAX_NAME_WIDTH) autocomplete="given-name" dir="auto"
                    enterkeyhint="go";
                fieldset #pictures {
                    legend { "Your picture" }
                    @for (position, (picture, name)) in PICTURES.iter().enumerate() {
                        label {
                            input.unseen type="radio" name="picture" value=(position) aria-label=(name);
                            span aria-hidden="true" { (picture) }
                        }
                    }
                }
                button.primary { (icon("🪑")) " Sit down" }
                button #watch type="button" { "Just watch" }
            }
            div #gathering .panel {
                h2 #lobby-headline {}
                @if let Some(summary) = summary { p.summary dir="auto" { (summary) } }
                ul #guests aria-label="At the table" {}
                button #deal .primary { (icon("🃏")) " Deal" }
                button #sit-down hidden { (icon("🪑")) " Take a seat" }
                (invitation(table))
            }
        }
    }
}

fn game(table: &TableCard) -> Markup {
    html! {
        section #game hidden {
            ul #players aria-label="Players" {}
            div #middle {
                div #water {
                    ul #piles aria-label="Piles" {}
                    div #stage aria-hidden="true" {}
                    p #story dir="auto" {}
                    ul #lines {}
                }
            }
            div #turn {
                div #lead { div #me {} h2 #headline dir="auto" tabindex="-1" {} }
                p #advice dir="auto" hidden {}
                div #options role="group" aria-labelledby="headline" {}
                div #actions {
                    button #hint .round aria-label="Hint" title="Hint" hidden { "💡" }
                    button #decline hidden { (icon("🚫")) " None" }
                    button #confirm .primary hidden {}
                    button #reply .primary hidden {}
                    button #stand-in hidden { (icon("🤖")) " Let a bot stand in" }
                    button #review title="Review" hidden { (icon("🔍")) " Review" }
                    button #again .primary hidden { (icon("🔁")) " Deal again" }
                    button #sit hidden { (icon("🪑")) " Join the next deal" }
                }
                p #latecomers hidden {}
            }
            div #own { div #hand role="group" aria-label="Your hand" {} }
            div #passing { (invitation(table)) }
        }
    }
}

/// The words that the script puts together with names and pictures.
fn words() -> Markup {
    html! {
        div #words hidden
            data-ask="Ask"
            data-everyone="everyone"
            data-done="Done"
            data-pick-card="Tap a card"
            data-pick-player="Tap a player"
            data-pick-wanted="Tap what to ask for"
            data-hand-over="Tap the card to hand it over."
            data-you="you"
            data-bot="bot"
            data-away="away"
            data-out="out"
            data-next-deal="In the next deal:"
            data-nothing-yet="Nothing has happened yet."
            data-recalled="What a hint recalls"
            data-unreachable="That didn't get through. Try again."
        {}
    }
}
