//! What is said before a hand and after it.

use crate::language::say;
use crate::table::{NoMove, Summary};
use crate::wording::{self, Narrator};

pub fn introduction(summary: &Summary, narrator: Narrator) -> String {
    let theme = narrator.theme;
    let deals = say!(narrator.about(summary.dealer), "story-deals");
    let title = wording::full_title(summary.ruleset, theme);
    if summary.hand > 1 {
        let title = theme.bold(&title);
        let game = narrator.hand_or_match();
        let which = say!(theme, "intro-next", title = title, game = game, number = summary.hand);
        return format!("\n{which} {deals}");
    }
    let count = narrator.view.players.len();
    let players = match summary.seed {
        Some(seed) => say!(theme, "intro-players-seed", count = count, seed = seed.to_string()),
        None => say!(theme, "intro-players", count = count),
    };
    format!("{}\n{players} {deals}", wording::heading(&title, summary.ruleset, theme))
}

pub fn why_no_move(cause: NoMove, narrator: Narrator) -> String {
    let game = narrator.hand_or_match();
    match cause {
        NoMove::BotsPlayedItOut { asks_again_after_hit: true } => {
            say!(narrator, "no-move-bots-again", game = game)
        }
        NoMove::BotsPlayedItOut { .. } => say!(narrator, "no-move-bots", game = game),
        NoMove::AllBookedAtDeal => {
            let books = &narrator.view.rules.book.with_article;
            say!(narrator, "no-move-all-laid", game = game, books = books)
        }
        NoMove::HandEmptyAtDeal(player) => {
            say!(narrator.about(player), "no-move-hand-empty", game = game)
        }
        NoMove::HouseRule => say!(narrator, "no-move-house-rule", game = game),
        NoMove::NothingToAskFor => say!(narrator, "no-move-no-ask", game = game),
    }
}

pub fn hands_won(summary: &Summary, narrator: Narrator) -> String {
    if narrator.view.has_one_side() {
        let won = summary.hands_won.iter().copied().max().unwrap_or_default();
        let lost = summary.hand.saturating_sub(won);
        return say!(narrator, "games-won-and-lost", won = won, lost = lost);
    }
    let tally = narrator.view.seats().zip(&summary.hands_won);
    let scores: Vec<String> =
        tally.map(|(player, won)| narrator.score(&[player], (*won).into())).collect();
    say!(narrator, "games-won", game = narrator.hand_or_match(), scores = scores.join(", "))
}
