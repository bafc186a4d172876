//! Filling lines with runs of words that should stay together.

use crate::text;

/// Lines that start after `lead`. A cluster is split only if no line could hold it, and a card's name
/// likewise.
pub fn flow(lead: &str, clusters: impl IntoIterator<Item = Vec<String>>, width: usize) -> String {
    let indent = " ".repeat(text::width(lead).min(width / 2));
    let fits = |line: &str, more: &str| text::width(line) + text::width(more) <= width;
    let mut lines = Vec::new();
    let mut line = lead.to_owned();
    let mut gap = "";
    for cluster in clusters.into_iter().filter(|cluster| !cluster.is_empty()) {
        let whole = cluster.join(" ");
        let pieces = if fits(&indent, &whole) { vec![whole] } else { cluster };
        for piece in pieces {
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
