//! What is said before a hand and after it.

use crate::table::{NoMove, Summary};
use crate::text::count;
use crate::wording::{self, Narrator};

pub fn introduction(summary: &Summary, narrator: Narrator) -> String {
    let deals = narrator.subject_verb(summary.dealer, "deal");
    if summary.hand > 1 {
        let title = narrator.theme.bold(&summary.ruleset.title());
        return format!("\n{title}, {} {}. {deals}.", narrator.hand_or_match(), summary.hand);
    }
    let heading = wording::heading(summary.ruleset, narrator.theme);
    let players = count(narrator.view.players.len(), "player");
    let seed = summary.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    format!("{heading}\n{players}{seed}. {deals}.")
}

pub fn why_no_move(cause: NoMove, narrator: Narrator) -> String {
    let hand = narrator.hand_or_match();
    let why = match cause {
        NoMove::BotsPlayedItOut { asks_again_after_hit } => {
            let since =
                if asks_again_after_hit { ", since whoever gets a card asks again" } else { "" };
            return format!(
                "This {hand} ended before your turn came. The bots played it out{since}."
            );
        }
        NoMove::AllBookedAtDeal => {
            format!("every card made a {} as it was dealt", narrator.view.rules.book.one)
        }
        NoMove::HandEmptyAtDeal(player) => {
            format!("{} had no cards left after the deal, which ends play", narrator.whom(player))
        }
        NoMove::HouseRule => "the house rule ended it, or left nobody a move".to_owned(),
        NoMove::NothingToAskFor => "the deal left nobody anything to ask for".to_owned(),
    };
    format!("This {hand} ended before anyone could move: {why}.")
}

pub fn hands_won(summary: &Summary, narrator: Narrator) -> String {
    let tally = narrator.view.seats().zip(&summary.hands_won);
    let scores: Vec<String> =
        tally.map(|(player, won)| format!("{} {won}", narrator.whom(player))).collect();
    let hands = if narrator.view.in_match.is_some() { "Matches" } else { "Hands" };
    format!("{hands} won: {}.", scores.join(", "))
}
