//! How to play a ruleset, in plain sentences made from its keys.

mod phase;

use super::Theme;
use super::top_comment::{is_list_item, top_comment};
use crate::game::{HandSize, Hook, PrintSink, Setup};
use crate::rules::{DealRule, MatchEnd, Rules};
use crate::ruleset::{Ruleset, describe_sizes};
use crate::text::{self, count};
use phase::winning;

/// A ruleset's name and summary.
pub fn heading(ruleset: &Ruleset, theme: Theme) -> String {
    let title = theme.bold(&ruleset.title());
    match &ruleset.summary {
        Some(summary) => format!("{title} - {summary}"),
        None => title,
    }
}

/// The whole of the rules, for the table size of `setup`, wrapped for a terminal.
pub fn manual(ruleset: &Ruleset, setup: &Setup, theme: Theme, width: usize) -> String {
    let mut paragraphs = vec![heading(ruleset, theme)];
    for (heading, words) in sections(ruleset, setup) {
        let heading = theme.bold(&format!("{heading}."));
        let gap = if is_list_item(&words) { "\n" } else { " " };
        paragraphs.push(format!("{heading}{gap}{words}"));
    }
    let mut lines = Vec::new();
    for line in paragraphs.join("\n\n").lines() {
        let indent = if is_list_item(line) { "  " } else { "" };
        lines.push(text::wrap(line, width, indent));
    }
    lines.join("\n")
}

/// Each section of the rules, as its heading and its words.
pub fn sections(ruleset: &Ruleset, setup: &Setup) -> Vec<(String, String)> {
    let rules = &ruleset.rules;
    let has_pond = setup.cards_dealt() < setup.deck.len();
    let main_paragraphs = phase::paragraphs(&rules.main, rules, has_pond);

    let mut sections = vec![("Setting up".to_owned(), setting_up(ruleset, setup))];
    if let Some(teams) = rules.players.teams {
        sections.push(("Teams".to_owned(), team_play(teams)));
    }
    for paragraph in &main_paragraphs {
        sections.push((paragraph.heading.to_owned(), paragraph.words.clone()));
    }
    if rules.match_end.is_match() {
        sections.push(("The match".to_owned(), match_play(rules)));
    }
    for script in &ruleset.scripts {
        let file_name = script.name.rsplit('/').next().unwrap_or_default();
        let words = top_comment(&script.text, &rules.params)
            .unwrap_or_else(|| "Its script doesn't say what it does.".to_owned());
        sections.push((format!("House rule, which overrides the above ({file_name})"), words));
    }
    for (name, phase_rules) in &rules.phases {
        let differences: Vec<String> = phase::paragraphs(phase_rules, rules, has_pond)
            .into_iter()
            .filter(|paragraph| !main_paragraphs.contains(paragraph))
            .map(|paragraph| paragraph.words)
            .collect();
        if !differences.is_empty() {
            sections.push((format!("In the {name} phase"), differences.join(" ")));
        }
    }
    for variation in &ruleset.variations {
        if ruleset.has_on(&variation.name)
            && let Some(summary) = &variation.summary
        {
            sections.push((format!("With {}", variation.name), summary.clone()));
        }
    }
    sections
}

fn setting_up(ruleset: &Ruleset, setup: &Setup) -> String {
    let sizes = ruleset.table_sizes();
    let players = describe_sizes(&sizes);
    let mut deck = count(setup.deck.len(), "card");
    if has_hook(ruleset, Hook::Deck) && sizes.len() > 1 {
        deck = format!("{deck} for {} players", setup.players);
    }
    let mut sentences = vec![
        format!("For {players} players, with {deck}."),
        format!("Deal {}.", cards_dealt(ruleset, setup, &sizes)),
    ];

    let pond = &ruleset.rules.main.words.pond;
    if setup.hand_size == HandSize::All {
        sentences.push(format!("There is no {pond}."));
    } else {
        sentences.push(format!("The rest is the {pond}."));
    }
    if !ruleset.rules.piles.is_empty() {
        let piles = ruleset.rules.piles.iter();
        let piles =
            piles.map(|(name, facing)| format!("the {name} (face {})", <&str>::from(facing)));
        sentences.push(format!("Leave room for {}.", text::and(piles)));
    }
    sentences.push("The player on the dealer's left starts.".to_owned());
    sentences.join(" ")
}

fn has_hook(ruleset: &Ruleset, hook: Hook) -> bool {
    ruleset.interpreter(PrintSink::Off).is_ok_and(|scripts| scripts.defined().contains(hook))
}

/// "7 cards each", or the hand at each of the table sizes if the keys make it vary.
fn cards_dealt(ruleset: &Ruleset, setup: &Setup, sizes: &[usize]) -> String {
    let HandSize::Each(hand_size) = setup.hand_size else {
        return "the whole deck, so hands may differ by a card".to_owned();
    };
    let hand = count(hand_size, "card");
    if has_hook(ruleset, Hook::DealSize) {
        return format!("{hand} each for {} players", setup.players);
    }
    let DealRule::ByTableSize(by_size) = &ruleset.rules.deal else {
        return format!("{hand} each");
    };
    let hand_size_for =
        |players: usize| by_size.range(..=players).next_back().map_or(0, |(_, cards)| *cards);
    let mut deals = Vec::new();
    for alike in sizes.chunk_by(|a, b| hand_size_for(*a) == hand_size_for(*b)) {
        let hand = count(hand_size_for(alike[0]), "card");
        deals.push(format!("{hand} each to {} players", describe_sizes(alike)));
    }
    text::and(deals)
}

fn team_play(teams: usize) -> String {
    format!(
        "Play in {teams} equal teams, seated alternately. Teammates add up their points, and win together."
    )
}

fn match_play(rules: &Rules) -> String {
    let MatchEnd { points, deals } = rules.match_end;
    let mut endings = Vec::new();
    if let Some(points) = points {
        let side = if rules.players.teams.is_some() { "a team" } else { "someone" };
        endings.push(format!("a deal ends with {side} on {} or more", count(points, "point")));
    }
    if let Some(deals) = deals {
        endings.push(format!("you have played {}", count(deals, "deal")));
    }
    format!(
        "After each deal, gather and shuffle all the cards, and the deal moves left. Points carry over, until {}. {}",
        text::or(endings),
        winning(&rules.main, rules)
    )
}
