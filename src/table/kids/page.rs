//! The whole screen: the players above, a scene in the middle, and large cards below.

use std::fmt::Display;

use anstyle::Style;

use super::picker::{self, Item, Picker};
use super::scene::{self, CARD_BACK, POND, STAR, picture_of};
use crate::card::{Card, CardSet, GroupId};
use crate::game::{Choice, EventIndex, Picks, Player};
use crate::table::render;
use crate::table::render::tile::{self, Block, Border, Tile};
use crate::text;
use crate::wording::{Narrator, typed_value};

/// Inside a large card.
const COLUMNS: usize = 8;
const ROWS: usize = 5;

/// With more than so many, a row of marks ends in their number.
const MOST_MARKS: usize = 5;

/// Lines of piles, teams and scores beneath the players.
const MOST_DETAILS: usize = 3;

fn marks(mark: &str, count: impl TryInto<usize> + Display + Copy) -> String {
    match count.try_into() {
        Ok(count @ ..=MOST_MARKS) => mark.repeat(count),
        Ok(_) => format!("{} {count}", mark.repeat(MOST_MARKS)),
        Err(_) => count.to_string(),
    }
}

pub struct Page<'a> {
    pub narrator: Narrator<'a>,
    pub width: usize,
    pub height: usize,
}

impl Page<'_> {
    /// While the viewer decides.
    pub fn turn(&self, picker: &Picker) -> Vec<String> {
        let (narrator, view) = (self.narrator, self.narrator.view);
        let scene = match (view.question(), picker.item()) {
            (Some(question), _) => text::wrap(&question.text, self.width, ""),
            (None, Some(Item::Value(value))) => scene::asking(
                view.turn(),
                picker.target(),
                &scene::value(narrator, view.phase(), value),
            ),
            _ => format!("{} ❓", picture_of(view.turn())),
        };
        let mut rest = view.hand();
        let mut block = |(at, item): (usize, &Item)| {
            let (tile, border) = self.tile(*item, &mut rest);
            let is_picked = matches!(item, Item::Choice(it) if picker.picked.contains(it));
            let is_chosen = at == picker.position();
            let key = picker::letter(at)
                .map(|it| it.to_ascii_uppercase().to_string())
                .unwrap_or_default();
            let mark = match (is_chosen, is_picked) {
                (_, true) => format!("✅ {key}"),
                (true, _) if picker.is_hinted => format!("💡 {key}"),
                (true, _) => format!("👆 {key}"),
                _ => narrator.theme.dim(&key),
            };
            let mut block = self.large(&tile, if is_chosen { Border::Chosen } else { border });
            block.push(text::center(&mark, COLUMNS + 2));
            block
        };
        let blocks: Vec<Block> = picker.items.iter().enumerate().map(&mut block).collect();
        let mut cards = self.row(&blocks, picker.position());
        cards.extend(self.in_brief(&rest));
        let arrows = if picker.targets.len() > 1 { "← → ↑ ↓" } else { "← →" };
        self.assemble(
            Some(picker),
            scene.lines().map(str::to_owned).collect(),
            cards,
            &format!("{arrows}  ⏎ Enter   ? hint   Q quit"),
        )
    }

    /// What has happened, in pictures, and in words for whoever sits beside the child.
    pub fn news(&self, since: EventIndex, frame: usize) -> Vec<String> {
        let (narrator, view) = (self.narrator, self.narrator.view);
        let pictures = view.events_since(since).filter_map(|it| scene::line(narrator, it, frame));
        let pictures = text::wrap(&pictures.collect::<Vec<_>>().join("\n"), self.width, "");
        let mut scene: Vec<String> = pictures.lines().map(str::to_owned).collect();
        let above = self.players(None).len();
        if 2 * scene.len() + above + ROWS + 9 <= self.height {
            scene = scene.join("\n\n").lines().map(str::to_owned).collect();
        }
        // Of a long scene, the end matters most: it may say who has won.
        scene.drain(..scene.len().saturating_sub(self.height.saturating_sub(above + 10).max(1)));
        let story =
            Narrator { theme: narrator.theme.without_color(), ..narrator }.story(since).join(" ");
        scene.push(String::new());
        scene.extend(
            text::wrap(&story, self.width.min(60), "").lines().map(|line| narrator.theme.dim(line)),
        );
        let hand = narrator.arranged_cards(view.hand().iter());
        let blocks: Vec<Block> =
            hand.iter().map(|it| self.large(&Tile::of(narrator, *it), Border::Plain)).collect();
        let room = self.height.saturating_sub(above + scene.len() + 4);
        let fits = blocks.len() * (COLUMNS + 2) <= self.width && room >= ROWS + 2;
        let cards = if fits { self.row(&blocks, 0) } else { self.in_brief(&view.hand()) };
        self.assemble(
            None,
            scene,
            cards,
            if view.outcome().is_some() { "⏎ Enter: again   Q quit" } else { "⏎ any key" },
        )
    }

    /// With nobody's cards in sight.
    pub fn hand_over(&self, person: Player) -> Vec<String> {
        let scene = vec![
            format!("👉 {} 👈", picture_of(person)),
            format!("Pass to {}.", self.narrator.view.name(person)),
        ];
        self.assemble(None, scene, Vec::new(), "⏎ Enter")
    }

    /// If the screen is too short, the scene loses its end, and then the players their top.
    fn assemble(
        &self,
        picker: Option<&Picker>,
        mut scene: Vec<String>,
        cards: Vec<String>,
        keys: &str,
    ) -> Vec<String> {
        let players = self.players(picker);
        let room = self.height.saturating_sub(players.len() + cards.len() + 4).max(1);
        scene.truncate(room);
        scene.resize(scene.len().max(room.min(3)), String::new());
        let blank = || [String::new()];
        let centered = |line: String| text::center(&line, self.width).trim_end().to_owned();
        let lines = players.into_iter().chain(blank()).chain(scene).chain(blank()).chain(cards);
        let lines: Vec<String> =
            lines.chain(blank()).chain([self.narrator.theme.dim(keys)]).map(centered).collect();
        lines[lines.len().saturating_sub(self.height)..].to_vec()
    }

    /// A row each, of one width, and the pond.
    fn players(&self, picker: Option<&Picker>) -> Vec<String> {
        let (narrator, view) = (self.narrator, self.narrator.view);
        let name_width =
            view.players().map(|it| text::width(view.name(it))).max().unwrap_or(0).min(8);
        let cells = |player: Player| {
            let is_target = picker.is_some_and(|it| it.target() == Some(player));
            let key = picker::digit(player)
                .filter(|_| picker.is_some_and(|it| it.targets.contains(&player)));
            let name = text::pad(&tile::cut(view.name(player), name_width), name_width);
            let name = if is_target {
                narrator.theme.paint(Style::new().bold().invert(), &name)
            } else {
                name
            };
            let cards = match view.hand_of(player).filter(|_| !narrator.is_you(player)) {
                Some(hand) => {
                    hand.iter().map(|it| scene::card(narrator, it)).collect::<Vec<_>>().join(" ")
                }
                None => marks(CARD_BACK, view.hand_size(player)),
            };
            let lead = format!(
                "{} {} {} {name}",
                if is_target { "👉" } else { "  " },
                key.unwrap_or(' '),
                picture_of(player)
            );
            [lead, cards, marks(STAR, view.points(player))]
        };
        let mut rows: Vec<[String; 3]> = view.players().map(cells).collect();
        if view.setup().cards_dealt() < view.setup().deck.len() {
            let pond = marks(CARD_BACK, view.pond_size());
            rows.push([format!("     {POND}"), pond, String::new()]);
        }
        let (lead, books) = (name_width + 9, 2 * MOST_MARKS + 3);
        let widest = rows.iter().map(|row| text::width(&row[1])).max().unwrap_or(0);
        let cards = widest.max(MOST_MARKS + 3).min(self.width.saturating_sub(lead + books + 1));
        let row = |[who, held, laid]: &[String; 3]| {
            let line = format!(
                "{}{} {laid}",
                text::pad(who, lead),
                text::pad(&tile::cut(held, cards), cards)
            );
            text::pad(&line, lead + cards + 1 + books)
        };
        let details = render::details(narrator, self.width).join("\n");
        let details = details.lines().take(MOST_DETAILS).map(|line| line.trim().to_owned());
        rows.iter().map(row).chain(details).collect()
    }

    /// The cards of the hand that it stands for are taken out of `rest`.
    fn tile(&self, item: Item, rest: &mut CardSet) -> (Tile, Border) {
        let (narrator, view) = (self.narrator, self.narrator.view);
        let plain = |picture: &str, name: &str| Tile {
            picture: Some(picture.to_owned()),
            name: name.to_owned(),
            ..Tile::default()
        };
        let choice = |at: usize| view.question().map(|question| &question.choices[at]);
        let tile = match item {
            Item::Value(value) => return self.asked_for(value, rest),
            Item::Move(index) => plain("✨", &view.moves()[index]),
            Item::Choice(at) => match choice(at) {
                Some(Choice::Card(card)) => {
                    rest.remove(*card);
                    Tile::of(narrator, *card)
                }
                Some(Choice::Player(player)) => plain(picture_of(*player), view.name(*player)),
                other => Tile {
                    name: other.map(|it| narrator.choice(it)).unwrap_or_default(),
                    ..Tile::default()
                },
            },
            Item::Done if view.question().is_some_and(|it| it.picks == Picks::Offer) => {
                plain("✋", "pass")
            }
            Item::Done => plain("✋", "done"),
        };
        (tile, Border::Plain)
    }

    fn asked_for(&self, value: GroupId, rest: &mut CardSet) -> (Tile, Border) {
        let (narrator, phase) = (self.narrator, self.narrator.view.phase());
        let (held, lacking): (Vec<Card>, Vec<Card>) =
            phase.asks[value].cards.iter().partition(|it| rest.contains(*it));
        rest.remove_all(&phase.asks[value].cards);
        let mut tile =
            Tile::of(narrator, held.iter().chain(&lacking).copied().next().unwrap_or(Card::new(0)));
        if let (Some((_, suits)), [_, ..]) = (&mut tile.index, &held[..]) {
            *suits = held.iter().filter_map(|it| Some(Tile::of(narrator, *it).index?.1)).collect();
        } else if held.len() > 1 {
            tile.picture = tile
                .picture
                .map(|_| held.iter().take(3).filter_map(|it| narrator.picture(*it)).collect());
            tile.kind = Some(format!("×{}", held.len()));
        }
        tile.name = text::of_steady_width(&typed_value(phase, value));
        (tile, if held.is_empty() { Border::Dashed } else { Border::Plain })
    }

    fn large(&self, tile: &Tile, border: Border) -> Block {
        let center = |line: &str| text::center(line, COLUMNS);
        let mut inside = vec![String::new(); ROWS];
        if let Some((rank, suits)) = &tile.index {
            (inside[0], inside[2], inside[4]) =
                (rank.clone(), center(suits), format!("{rank:>COLUMNS$}"));
        } else {
            let mut name = tile.name_lines(COLUMNS);
            name.extend(tile.kind.clone());
            let lines: Vec<String> = match (&tile.picture, name.len()) {
                (Some(picture), ..=2) => {
                    [picture.clone(), String::new()].into_iter().chain(name).collect()
                }
                (picture, _) => picture.clone().into_iter().chain(name).collect(),
            };
            let top = ROWS.saturating_sub(lines.len()) / 2;
            inside[top..].iter_mut().zip(lines).for_each(|(row, line)| *row = center(&line));
        }
        let block = tile::frame(&inside, COLUMNS, border, self.narrator.theme);
        let style = if border == Border::Chosen { tile.style.bold() } else { tile.style };
        Tile { style, ..Tile::default() }.paint(&block, self.narrator.theme)
    }

    /// As many as fit, among them the one at `position`, with a mark where there are more.
    fn row(&self, blocks: &[Block], position: usize) -> Vec<String> {
        let fits = |gap: &&str| blocks.len() * (COLUMNS + 2 + gap.len()) <= self.width;
        if let Some(gap) = [" ", ""].into_iter().find(fits) {
            return tile::side_by_side(blocks, gap);
        }
        let room = (self.width.saturating_sub(4) / (COLUMNS + 2)).max(1);
        let start = (position / room * room).min(blocks.len().saturating_sub(room));
        let end = (start + room).min(blocks.len());
        let mut lines = tile::side_by_side(&blocks[start..end], "");
        let [before, after] = [(start > 0, "‹"), (end < blocks.len(), "›")]
            .map(|(is_more, it)| if is_more { it } else { " " });
        for (at, line) in lines.iter_mut().enumerate() {
            *line = if at == ROWS / 2 + 1 {
                format!("{before} {line} {after}")
            } else {
                format!("  {line}  ")
            };
        }
        lines
    }

    fn in_brief(&self, cards: &CardSet) -> Vec<String> {
        let cards = self.narrator.arranged_cards(cards.iter());
        let pictures: Vec<String> =
            cards.iter().map(|it| scene::cards(self.narrator, &[*it])).collect();
        text::wrap(&pictures.join(" "), self.width, "").lines().take(3).map(str::to_owned).collect()
    }
}
