//! A hand, sorted and grouped to be read at a glance.

use super::drawn_hand;
use super::tile::Tile;
use crate::card::{Attribute, Card, Group, Grouping, NAME, french};
use crate::game::Player;
use crate::rules::MustHold;
use crate::text;
use crate::wording::{Narrator, TableStyle};

const HEADING: &str = "Your hand:";

/// What is plain to see on a French card, and so needs no label.
const ON_THE_FACE: [&str; 4] = [french::RANK, french::SUIT, french::COLOR, french::VALUE];

/// Drawn cards that would take more lines than this give way to text, unless they were asked for.
const MOST_LINES: usize = 13;

/// Cards that belong together, and what they share unless that is plain to see.
struct Cluster {
    label: Option<String>,
    cards: Vec<Card>,
    /// Where cards are asked for by name, the rest of the family: nobody knows a made-up deck by heart.
    lacking: Vec<Card>,
}

pub fn hand(narrator: Narrator, width: usize) -> String {
    let (clusters, heading) = (clusters(narrator), narrator.theme.bold(HEADING));
    match narrator.theme.style {
        _ if clusters.is_empty() => format!("{heading} no cards"),
        TableStyle::Text => listed(narrator, &clusters, width),
        TableStyle::Spoken => text::wrap(&spoken(narrator, &clusters), width, ""),
        style => match drawn(narrator, &clusters, width) {
            lines if lines.len() > MOST_LINES && style == TableStyle::CardsIfTheyFit => {
                listed(narrator, &clusters, width)
            }
            lines => format!("{heading}\n{}", lines.join("\n")),
        },
    }
}

fn clusters(narrator: Narrator) -> Vec<Cluster> {
    let (deck, hand) = (&narrator.view.setup().deck, narrator.view.hand());
    let loose = |cards| Cluster { label: None, cards, lacking: Vec::new() };
    let mut clusters = if narrator.hides_matches() {
        vec![loose(narrator.arranged_cards(hand.iter()))]
    } else {
        let grouping = grouping(narrator);
        let is_french = deck.cards().any(|card| french::identify(deck.face(card)).is_some());
        let is_plain = |name: &String| {
            name == NAME || is_french && ON_THE_FACE.iter().any(|it| text::same(it, name))
        };
        let is_labelled = !grouping.attributes.iter().all(is_plain);
        let is_by_name = is_labelled && narrator.view.phase().asks.attributes == [NAME];
        let cluster = |(_, group): (_, &Group)| {
            let (mut cards, mut lacking): (Vec<_>, Vec<_>) =
                group.cards.iter().partition(|it| hand.contains(*it));
            cards.sort_by_key(|card| deck.named(&deck.name(*card).to_string()).first());
            lacking.retain(|card| is_by_name && !narrator.view.out().contains(*card));
            let values: Vec<String> = group.values.iter().map(ToString::to_string).collect();
            Cluster { label: is_labelled.then(|| values.join(" ")), cards, lacking }
        };
        let mut strays: Vec<Card> =
            grouping.ungrouped.iter().filter(|it| hand.contains(*it)).collect();
        strays.sort_by_key(|card| deck.named(&deck.name(*card).to_string()).first());
        grouping.iter().map(cluster).chain([loose(strays)]).collect()
    };
    clusters.retain(|cluster| !cluster.cards.is_empty());
    clusters
}

fn listed(narrator: Narrator, clusters: &[Cluster], width: usize) -> String {
    let heading = narrator.theme.bold(HEADING);
    let items = |cards: &[Card]| -> Vec<String> {
        let pictured = |(card, name): (&Card, String)| match narrator.picture(*card) {
            Some(picture) => format!("{picture} {name}"),
            None => name,
        };
        cards.iter().zip(narrator.card_items(cards)).map(pictured).collect()
    };
    let Some(widest) = clusters.iter().filter_map(|it| it.label.as_deref()).map(text::width).max()
    else {
        return flow(&format!("{heading} "), clusters.iter().map(|it| items(&it.cards)), width);
    };
    let rows = clusters.iter().map(|cluster| {
        let label = format!("  {}  ", text::pad(&label(narrator, cluster), widest.min(width / 3)));
        flow(&label, [items(&cluster.cards), needs(narrator, cluster)], width)
    });
    std::iter::once(heading.clone()).chain(rows).collect::<Vec<_>>().join("\n")
}

fn spoken(narrator: Narrator, clusters: &[Cluster]) -> String {
    let sentence = |Cluster { label, cards, lacking }: &Cluster| {
        let label = label
            .as_ref()
            .map(|label| format!("{}: ", text::capitalize(label)))
            .unwrap_or_default();
        let need = if lacking.is_empty() {
            String::new()
        } else {
            format!(" You need {}.", narrator.cards(lacking))
        };
        format!("{label}{}.{need}", text::capitalize(&narrator.cards(cards)))
    };
    let size = text::count(clusters.iter().map(|it| it.cards.len()).sum::<usize>(), "card");
    format!("Your hand has {size}. {}", clusters.iter().map(sentence).collect::<Vec<_>>().join(" "))
}

fn drawn(narrator: Narrator, clusters: &[Cluster], width: usize) -> Vec<String> {
    let tiles = |cluster: &Cluster| {
        let tile = |card: &Card| {
            let tile = Tile::of(narrator, *card);
            Tile {
                kind: cluster
                    .label
                    .clone()
                    .filter(|_| tile.index.is_none() && cluster.lacking.is_empty()),
                ..tile
            }
        };
        cluster.cards.iter().map(tile).collect()
    };
    let mut lines =
        drawn_hand::draw(&clusters.iter().map(tiles).collect::<Vec<_>>(), narrator.theme, width);
    for cluster in clusters.iter().filter(|it| !it.lacking.is_empty()) {
        let row =
            flow(&format!("{} ", label(narrator, cluster)), [needs(narrator, cluster)], width);
        lines.extend(row.lines().map(str::to_owned));
    }
    lines
}

fn label(narrator: Narrator, cluster: &Cluster) -> String {
    let style = narrator.style_of(cluster.cards[0]).bold();
    narrator.theme.paint(style, cluster.label.as_deref().unwrap_or_default())
}

fn needs(narrator: Narrator, cluster: &Cluster) -> Vec<String> {
    let mut items =
        Narrator { theme: narrator.theme.without_color(), ..narrator }.card_items(&cluster.lacking);
    items.first_mut().into_iter().for_each(|first| first.insert_str(0, "(need "));
    items.last_mut().into_iter().for_each(|last| last.push(')'));
    items.iter().map(|item| narrator.theme.dim(item)).collect()
}

/// A player's name and cards in brief, if the viewer can see them.
pub fn open_hand(narrator: Narrator, player: Player, width: usize) -> Option<String> {
    let mut cards =
        narrator.card_items(&narrator.arranged_cards(narrator.view.hand_of(player)?.iter()));
    if cards.is_empty() {
        cards.push("no cards".to_owned());
    }
    Some(flow(
        &narrator.theme.dim(&format!("    {}: ", narrator.view.name(player))),
        [cards],
        width,
    ))
}

/// The same for each of these players who has cards.
pub fn open_hands(
    narrator: Narrator,
    players: impl Iterator<Item = Player>,
    width: usize,
) -> Vec<String> {
    let holders = players.filter(|player| narrator.view.hand_size(*player) > 0);
    holders.filter_map(|player| open_hand(narrator, player, width)).collect()
}

/// By the family that an ask must share, else by what an ask names, else by what makes a book.
fn grouping(narrator: Narrator) -> Grouping {
    let (deck, phase) = (&narrator.view.setup().deck, narrator.view.phase());
    let names = match &phase.rules.ask.must_hold {
        _ if !narrator.has_asks() => &phase.books.attributes,
        MustHold::Sharing(family) => std::slice::from_ref(family),
        _ if phase.asks.attributes == [NAME] && phase.books.len() > 0 => &phase.books.attributes,
        _ => &phase.asks.attributes,
    };
    let attributes: Vec<&Attribute> = names.iter().filter_map(|it| deck.attribute(it)).collect();
    Grouping::new(deck, &attributes)
}

/// Lines that start after `lead`. A cluster is split only if no line could hold it, and a card's name
/// likewise.
pub fn flow(lead: &str, clusters: impl IntoIterator<Item = Vec<String>>, width: usize) -> String {
    let indent = " ".repeat(text::width(lead).min(width / 2));
    let fits = |line: &str, more: &str| text::width(line) + text::width(more) <= width;
    let (mut lines, mut line, mut gap) = (Vec::new(), lead.to_owned(), "");
    for cluster in clusters.into_iter().filter(|cluster| !cluster.is_empty()) {
        let whole = cluster.join(" ");
        for piece in if fits(&indent, &whole) { vec![whole] } else { cluster } {
            if !gap.is_empty() && !fits(&line, &format!("{gap}{piece}")) {
                lines.push(std::mem::replace(&mut line, indent.clone()));
                gap = "";
            }
            line.extend([gap, &piece]);
            gap = " ";
        }
        gap = "   ";
    }
    lines.push(line);
    let lines = lines.iter().map(|line| text::wrap(line, width, &indent));
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clusters(clusters: &[&[&str]]) -> Vec<Vec<String>> {
        clusters.iter().map(|cluster| cluster.iter().map(ToString::to_string).collect()).collect()
    }

    #[test]
    fn a_cluster_moves_to_the_next_line_whole() {
        let hand = clusters(&[&["2C", "2D"], &["7H"], &["KC", "KD"]]);
        assert_eq!(flow("> ", hand, 18), "> 2C 2D   7H\n  KC KD");
    }

    #[test]
    fn wide_characters_take_two_columns() {
        let hand = clusters(&[&["金魚金魚,", "金魚金魚,", "金魚"]]);
        assert_eq!(flow("> ", hand, 18), "> 金魚金魚,\n  金魚金魚, 金魚");
    }
}
