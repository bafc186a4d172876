//! A table's page, with an empty place for all that its script draws.

use maud::{Markup, html};

use super::frame::{self, TableCard, alerts, fish, icon, invitation, language_switch, sheet};
use crate::game::Reply;
use crate::host::shared::Shared;
use crate::language::{Language, say};
use crate::print;
use crate::table::MAX_NAME_WIDTH;
use crate::wording::{self, PICTURES, Theme};

pub fn table(shared: &Shared, table: &TableCard, language: Language) -> String {
    let theme = Theme::of_page(language);
    let mut title = wording::title(&shared.ruleset, theme);
    if shared.settings.links.tables.len() > 1 {
        title = format!("{} · {title}", say!(theme, "page-table", number = table.number));
    }
    let body = html! {
        div #app .kids[shared.settings.kids] {
            header.bar {
                (fish())
                h1 dir="auto" { (title) }
                (menu(theme))
            }
            (alerts(theme))
            main {
                (lobby(wording::summary(&shared.ruleset, theme), table, theme))
                (game(table, theme))
            }
        }
        div #effects aria-hidden="true" {}
        div #announcer .unseen role="log" aria-live="polite" {}
        (sheet(theme))
        template #invitation { (invitation(table)) }
        template #back { (print::plain_back()) }
        (words(theme))
    };
    frame::page(language, &title, &["table.css"], Some("table.js"), &body)
}

fn menu(theme: Theme) -> Markup {
    html! {
        nav aria-label=(say!(theme, "page-menu")) {
            button #voice .round aria-label=(say!(theme, "page-voice")) title=(say!(theme, "page-voice")) aria-pressed="false" {}
            button #history .round aria-label=(say!(theme, "page-history")) title=(say!(theme, "page-history")) { "📜" }
            button #rules .round aria-label=(say!(theme, "page-rules")) title=(say!(theme, "page-rules")) { "📖" }
            button #invite .round aria-label=(say!(theme, "page-invite")) title=(say!(theme, "page-invite")) { "👋" }
            (language_switch(theme.language))
        }
    }
}

fn lobby(summary: Option<String>, table: &TableCard, theme: Theme) -> Markup {
    html! {
        section #lobby hidden {
            form #join .panel {
                h2 { (say!(theme, "page-take-seat")) }
                label for="name" { (say!(theme, "page-your-name")) }
                input #name required maxlength=(MAX_NAME_WIDTH) autocomplete="given-name" dir="auto"
                    enterkeyhint="go";
                fieldset #pictures {
                    legend { (say!(theme, "page-your-picture")) }
                    @for (position, (picture, name)) in PICTURES.iter().enumerate() {
                        label {
                            input.unseen type="radio" name="picture" value=(position) aria-label=(say!(theme, "picture", picture = *name));
                            span aria-hidden="true" { (picture) }
                        }
                    }
                }
                button.primary { (icon("🪑")) " " (say!(theme, "page-sit-down")) }
                button #watch type="button" { (say!(theme, "page-watch")) }
            }
            div #gathering .panel {
                h2 #lobby-headline {}
                @if let Some(summary) = summary { p.summary dir="auto" { (summary) } }
                ul #guests aria-label=(say!(theme, "page-guests")) {}
                button #deal .primary { (icon("🃏")) " " (say!(theme, "page-deal")) }
                button #sit-down hidden { (icon("🪑")) " " (say!(theme, "page-take-seat")) }
                (invitation(table))
            }
        }
    }
}

fn game(table: &TableCard, theme: Theme) -> Markup {
    html! {
        section #game hidden {
            ul #players aria-label=(say!(theme, "page-players")) {}
            div #middle {
                div #water {
                    ul #piles aria-label=(say!(theme, "page-piles")) {}
                    div #stage aria-hidden="true" {}
                    p #story dir="auto" {}
                    ul #lines {}
                }
            }
            div #turn {
                div #lead { div #me {} h2 #headline dir="auto" tabindex="-1" {} }
                p #advice dir="auto" hidden {}
                div #options role="group" aria-labelledby="headline" {}
                form #quiz hidden {
                    // The phone mustn't supply the word, or correct its spelling.
                    input #typed aria-labelledby="headline" dir="auto" maxlength=(Reply::MAX_CHARS) enterkeyhint="send"
                        autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false" required;
                    button.primary { (icon("👍")) " " (say!(theme, "page-done")) }
                }
                div #actions {
                    button #give-up hidden { (icon("🤷")) " " (say!(theme, "page-no-reply")) }
                    button #hint .round aria-label=(say!(theme, "page-hint")) title=(say!(theme, "page-hint")) hidden { "💡" }
                    button #decline hidden { (icon("🚫")) " " (say!(theme, "page-none")) }
                    button #confirm .primary hidden {}
                    button #reply .primary hidden {}
                    button #stand-in hidden { (icon("🤖")) " " (say!(theme, "page-stand-in")) }
                    button #review title=(say!(theme, "page-review")) hidden { (icon("🔍")) " " (say!(theme, "page-review")) }
                    button #again .primary hidden { (icon("🔁")) " " (say!(theme, "page-again")) }
                    button #sit hidden { (icon("🪑")) " " (say!(theme, "page-join-next")) }
                }
                p #latecomers hidden {}
            }
            div #own { div #hand role="group" aria-label=(say!(theme, "page-hand")) {} }
            div #passing { (invitation(table)) }
        }
    }
}

/// The words that the script puts together with names and pictures.
fn words(theme: Theme) -> Markup {
    html! {
        div #words hidden
            data-ask=(say!(theme, "page-ask"))
            data-everyone=(say!(theme, "page-everyone"))
            data-done=(say!(theme, "page-done"))
            data-pick-card=(say!(theme, "page-pick-card"))
            data-pick-player=(say!(theme, "page-pick-player"))
            data-pick-wanted=(say!(theme, "page-pick-wanted"))
            data-hand-over=(say!(theme, "page-hand-over"))
            data-you=(say!(theme, "you"))
            data-bot=(say!(theme, "page-bot"))
            data-away=(say!(theme, "page-away"))
            data-out=(say!(theme, "page-out"))
            data-next-deal=(say!(theme, "page-next-deal"))
            data-full=(say!(theme, "denied-full"))
            data-nothing-yet=(say!(theme, "nothing-yet"))
            data-recalled=(say!(theme, "page-recalled"))
            data-unreachable=(say!(theme, "page-unreachable"))
        {}
    }
}
