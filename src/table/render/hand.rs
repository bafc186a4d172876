//! A hand, sorted and grouped to be read at a glance.

use crate::card::{Attribute, Card, CardSet, Group, Grouping, NAME, french};
use crate::game::Player;
use crate::phrase::Voice;
use crate::rules::MustHold;
use crate::text;

const HEADING: &str = "Your hand:";

/// What is plain to see on a French card, and so needs no label.
const ON_THE_FACE: [&str; 4] = [french::RANK, french::SUIT, french::COLOR, french::VALUE];

pub fn hand(voice: Voice, width: usize) -> String {
    let (deck, hand) = (&voice.view.setup().deck, voice.view.hand());
    let heading = voice.look.bold(HEADING);
    if hand.iter().next().is_none() {
        return format!("{heading} no cards");
    }
    if voice.hides_matches() {
        let cards = voice.card_items(&voice.arranged_cards(hand.iter()));
        return flow(&format!("{heading} "), [cards], width);
    }
    let grouping = grouping(voice);
    let held = |group: &Group| group.cards.iter().filter(|card| hand.contains(*card)).collect();
    let groups = grouping.iter().map(|(_, group)| (Some(group), held(group)));
    let strays = hand.iter().filter(|card| grouping.of(*card).is_none()).collect();
    let mut clusters: Vec<(Option<&Group>, Vec<Card>)> = groups.chain([(None, strays)]).collect();
    clusters.retain(|(_, cards)| !cards.is_empty());
    for (_, cards) in &mut clusters {
        cards.sort_by_key(|card| deck.named(&deck.name(*card).to_string()).first());
    }

    let is_french = deck.cards().any(|card| french::identify(deck.face(card)).is_some());
    let is_plain = |name: &String| {
        name == NAME || is_french && ON_THE_FACE.iter().any(|it| text::same(it, name))
    };
    if grouping.attributes.iter().all(is_plain) {
        let clusters = clusters.iter().map(|(_, cards)| voice.card_items(cards));
        return flow(&format!("{heading} "), clusters, width);
    }
    let label = |group: Option<&Group>| {
        let values = group.iter().flat_map(|group| &group.values).map(ToString::to_string);
        values.collect::<Vec<_>>().join(" ")
    };
    let widest = clusters.iter().map(|(group, _)| text::width(&label(*group))).max().unwrap_or(0);
    let rows = clusters.iter().map(|(group, cards)| {
        let label = voice.look.paint(voice.style_of(cards[0]).bold(), &label(*group));
        let lacking = group.map(|group| lacking(voice, group, &hand)).unwrap_or_default();
        let label = format!("  {}  ", text::pad(&label, widest.min(width / 3)));
        flow(&label, [voice.card_items(cards), lacking], width)
    });
    std::iter::once(heading).chain(rows).collect::<Vec<_>>().join("\n")
}

/// A player's name and cards in brief, if the viewer can see them.
pub fn open_hand(voice: Voice, player: Player, width: usize) -> Option<String> {
    let mut cards = voice.card_items(&voice.arranged_cards(voice.view.hand_of(player)?.iter()));
    if cards.is_empty() {
        cards.push("no cards".to_owned());
    }
    Some(flow(&voice.look.dim(&format!("    {}: ", voice.view.name(player))), [cards], width))
}

/// By the family that an ask must share, else by what an ask names, else by what makes a book.
fn grouping(voice: Voice) -> Grouping {
    let (deck, phase) = (&voice.view.setup().deck, voice.view.phase());
    let names = match &phase.rules.ask.must_hold {
        _ if !voice.has_asks() => &phase.books.attributes,
        MustHold::Sharing(family) => std::slice::from_ref(family),
        _ if phase.asks.attributes == [NAME] && phase.books.len() > 0 => &phase.books.attributes,
        _ => &phase.asks.attributes,
    };
    let attributes: Vec<&Attribute> = names.iter().filter_map(|it| deck.attribute(it)).collect();
    Grouping::new(deck, &attributes)
}

/// Where cards are asked for by name, the rest of the family: nobody knows a made-up deck by heart.
fn lacking(voice: Voice, family: &Group, hand: &CardSet) -> Vec<String> {
    let is_missing = |card: &Card| !hand.contains(*card) && !voice.view.out().contains(*card);
    let missing: Vec<Card> = family.cards.iter().filter(is_missing).collect();
    if voice.view.phase().asks.attributes != [NAME] || missing.is_empty() {
        return Vec::new();
    }
    let mut items = Voice { look: voice.look.without_color(), ..voice }.card_items(&missing);
    items[0].insert_str(0, "(need ");
    items[missing.len() - 1].push(')');
    items.iter().map(|item| voice.look.dim(item)).collect()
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
