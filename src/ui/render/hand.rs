//! A hand as a list, in words or as drawn cards.

use super::drawn_hand;
use super::flow::flow;
use super::tile::Tile;
use crate::game::Player;
use crate::language::{Speaker, say};
use crate::seat::{CardFace, Cards, Cluster};
use crate::text;
use crate::wording::{Narrator, TableStyle, Theme};

/// Drawn cards that would take more lines than this give way to text, unless they were asked for.
const MOST_LINES: usize = 13;

pub fn hand(narrator: Narrator, width: usize) -> String {
    let theme = narrator.theme;
    let clusters = &narrator.view.hand.iter().map(without_label_in_names).collect::<Vec<_>>();
    let heading = theme.bold(&say!(theme, "hand-heading"));
    match theme.style {
        _ if clusters.is_empty() => format!("{heading} {}", say!(theme, "hand-empty")),
        TableStyle::Text => listed(clusters, theme, width),
        TableStyle::Spoken => text::wrap(&spoken(clusters, theme), width, ""),
        TableStyle::Cards | TableStyle::CardsIfTheyFit => {
            let lines = drawn(clusters, theme, width);
            if lines.len() > MOST_LINES && theme.style == TableStyle::CardsIfTheyFit {
                return listed(clusters, theme, width);
            }
            format!("{heading}\n{}", lines.join("\n"))
        }
    }
}

/// Under the label "Baker", the card `Father (Baker)` is just "Father".
fn without_label_in_names(cluster: &Cluster) -> Cluster {
    let mut cluster = cluster.clone();
    let Some(label) = &cluster.label else { return cluster };
    let suffix = format!(" ({label})");
    for card in cluster.cards.iter_mut().chain(&mut cluster.lacking) {
        if let Some(member) = card.name.strip_suffix(&suffix) {
            card.name = member.to_owned();
        }
    }
    cluster
}

fn listed(clusters: &[Cluster], theme: Theme, width: usize) -> String {
    let heading = theme.bold(&say!(theme, "hand-heading"));
    let labels = clusters.iter().filter_map(|cluster| cluster.label.as_deref());
    let Some(widest_label) = labels.map(text::width).max() else {
        let clusters = clusters.iter().map(|cluster| pictured(&cluster.cards, theme));
        return flow(&format!("{heading} "), clusters, width);
    };
    let mut rows = vec![heading];
    for cluster in clusters {
        let label = text::pad(&label(cluster, theme), widest_label.min(width / 3));
        rows.push(flow(
            &format!("  {label}  "),
            [pictured(&cluster.cards, theme), needs(cluster, theme)],
            width,
        ));
    }
    rows.join("\n")
}

/// The items of a list, each after its picture if it has one.
fn pictured(cards: &[CardFace], theme: Theme) -> Vec<String> {
    let item = |card: &CardFace| {
        let picture = theme.picture(card).map(|picture| format!("{picture} ")).unwrap_or_default();
        format!("{picture}{}{}", theme.card(card), Theme::details(card))
    };
    theme.as_list(cards, item)
}

fn spoken(clusters: &[Cluster], theme: Theme) -> String {
    let size: usize = clusters.iter().map(|cluster| cluster.cards.len()).sum();
    let mut sentences = vec![say!(theme, "hand-size", cards = theme.count_cards(size))];
    for Cluster { label, cards, lacking } in clusters {
        if let Some(label) = label {
            sentences.push(format!("{}:", text::capitalize(label)));
        }
        sentences.push(format!("{}.", text::capitalize(&theme.listing(cards))));
        for card in cards.iter().filter(|card| !card.details.is_empty()) {
            sentences.push(format!("{}{}.", theme.card(card), Theme::details(card)));
        }
        if !lacking.is_empty() {
            sentences.push(say!(theme, "hand-needs", cards = theme.cards(lacking)));
        }
    }
    sentences.join(" ")
}

fn drawn(clusters: &[Cluster], theme: Theme, width: usize) -> Vec<String> {
    let tiles: Vec<Vec<Tile>> = clusters.iter().map(|cluster| tiles(cluster, theme)).collect();
    let mut lines = drawn_hand::draw(&tiles, theme, width);
    for cluster in clusters.iter().filter(|cluster| !cluster.lacking.is_empty()) {
        let row = flow(&format!("{} ", label(cluster, theme)), [needs(cluster, theme)], width);
        lines.extend(row.lines().map(str::to_owned));
    }
    lines
}

/// The cluster's label goes on its cards, unless it gets a line of its own beneath them.
fn tiles(cluster: &Cluster, theme: Theme) -> Vec<Tile> {
    let tile = |card: &CardFace| {
        let mut tile = Tile::of(card, theme);
        if card.french.is_none() && cluster.lacking.is_empty() {
            tile.kind.clone_from(&cluster.label);
        }
        tile
    };
    cluster.cards.iter().map(tile).collect()
}

fn label(cluster: &Cluster, theme: Theme) -> String {
    let style = Theme::style_of(cluster.cards[0].color.as_ref()).bold();
    theme.paint(style, cluster.label.as_deref().unwrap_or_default())
}

/// "(need Father, Son)", as items that a line may break between.
fn needs(cluster: &Cluster, theme: Theme) -> Vec<String> {
    if cluster.lacking.is_empty() {
        return Vec::new();
    }
    let list = theme.without_color().card_items(&cluster.lacking).join("\n");
    say!(theme, "hand-needs-briefly", list = list).lines().map(|item| theme.dim(item)).collect()
}

/// A player's name and cards in brief, if the viewer can see them.
pub fn open_hand(narrator: Narrator, player: Player, width: usize) -> Option<String> {
    let Cards::Seen(cards) = &narrator.view.player(player).hand else { return None };
    let items = if cards.is_empty() {
        vec![say!(narrator, "hand-empty")]
    } else {
        narrator.theme.card_items(cards)
    };
    let lead = narrator.theme.dim(&format!("    {}: ", narrator.view.name(player)));
    Some(flow(&lead, [items], width))
}

/// The same for each of these players who has cards.
pub fn open_hands(
    narrator: Narrator,
    players: impl Iterator<Item = Player>,
    width: usize,
) -> Vec<String> {
    let holders = players.filter(|player| narrator.view.player(*player).hand.len() > 0);
    holders.filter_map(|player| open_hand(narrator, player, width)).collect()
}
