//! The whole screen: the players above, a scene in the middle, and large cards below.

use anstyle::Style;

use super::large_cards;
use super::picker::{self, Item, Picker};
use super::scene::{self, CARD_BACK, POND, STAR, picture_of};
use crate::game::Player;
use crate::language::say;
use crate::seat::{CardFace, Cards, Choice, Prompt};
use crate::text;
use crate::ui::render;
use crate::ui::render::tile::{self, Block, Border, Tile};
use crate::wording::{Narrator, Theme};

/// With more than so many, a row of marks ends in their number.
const MOST_MARKS: usize = 5;

/// Lines of piles, teams and scores beneath the players.
const MOST_DETAILS: usize = 3;

/// Lines of small pictures, for cards that aren't drawn large.
const MOST_BRIEF_LINES: usize = 3;

const MOST_NAME_COLUMNS: usize = 8;
const MOST_STORY_COLUMNS: usize = 60;

/// The blank lines between the parts of a page, and the line of keys.
const MARGIN_ROWS: usize = 4;

/// A scene keeps at least so many, so that the cards below it stay where they are.
const LEAST_SCENE_ROWS: usize = 3;

/// What the pictures of the news leave for its words and the hand.
const ROWS_BENEATH_PICTURES: usize = 6;

pub struct Page<'a> {
    pub narrator: Narrator<'a>,
    pub width: usize,
    pub height: usize,
}

/// A line of the table at the top of the page.
struct PlayerRow {
    who: String,
    cards: String,
    stars: String,
}

impl Page<'_> {
    /// While the viewer decides.
    pub fn turn(&self, picker: &Picker) -> Vec<String> {
        let view = self.narrator.view;
        let mut scene = match (&view.prompt, picker.ask()) {
            (Prompt::Question(question), _) => self.wrapped(&question.text),
            (_, Some(ask)) => {
                vec![scene::asking(view.turn, picker.target(), &ask.wanted, self.narrator.theme)]
            }
            (_, None) => vec![format!("{} ❓", picture_of(view.turn))],
        };
        // A large card has no room for all that is written on it.
        if let Some(card) = self.marked_card(picker).filter(|card| !card.details.is_empty()) {
            scene.extend(self.wrapped(&format!("{}{}", card.name, Theme::details(card))));
        }
        let blocks: Vec<Block> =
            (0..picker.items.len()).map(|position| self.item(picker, position)).collect();
        let mut cards = large_cards::row(&blocks, picker.position(), self.width);
        cards.extend(self.in_brief(self.cards_not_offered()));
        let arrows = if picker.targets.len() > 1 { "← → ↑ ↓" } else { "← →" };
        let keys = format!("{arrows}  {}", say!(self.narrator, "kids-keys"));
        self.assemble(Some(picker), scene, cards, &keys)
    }

    fn marked_card(&self, picker: &Picker) -> Option<&CardFace> {
        match (*picker.items.get(picker.position())?, &self.narrator.view.prompt) {
            (Item::Ask(option), Prompt::Turn { asks, .. }) => {
                asks[option].held.first().or(asks[option].relatives.first())
            }
            (Item::Choice(option), Prompt::Question(question)) => question.options[option].card(),
            _ => None,
        }
    }

    /// While the viewer types the answer to a quiz.
    pub fn quiz(&self, typed: &str) -> Vec<String> {
        let Narrator { view, theme } = self.narrator;
        let mut scene = self.wrapped(view.prompt.question().unwrap_or_default());
        scene.push(String::new());
        let line = self.wrapped(&format!("📝 {}_", text::printable(typed)));
        scene.extend(last(line, MOST_BRIEF_LINES).iter().map(|line| theme.bold(line)));
        self.assemble(None, scene, self.in_brief(view.own_cards()), &say!(theme, "kids-quiz-keys"))
    }

    /// A large card, with its key beneath it.
    fn item(&self, picker: &Picker, position: usize) -> Block {
        let theme = self.narrator.theme;
        let item = picker.items[position];
        let is_marked = position == picker.position();
        let key = picker::letter(position)
            .map(|letter| letter.to_ascii_uppercase().to_string())
            .unwrap_or_default();
        let caption = match item {
            Item::Choice(option) if picker.picked.contains(&option) => format!("✅ {key}"),
            _ if is_marked && picker.is_hinted => format!("💡 {key}"),
            _ if is_marked => format!("👆 {key}"),
            _ => theme.dim(&key),
        };
        let (tile, border) = large_cards::tile_of(item, self.narrator);
        let mut block =
            large_cards::draw(&tile, if is_marked { Border::Chosen } else { border }, theme);
        block.push(text::center(&caption, large_cards::WIDTH));
        block
    }

    /// The cards of the hand for which no large card stands.
    fn cards_not_offered(&self) -> Vec<&CardFace> {
        let view = self.narrator.view;
        let offered: Vec<&CardFace> = match &view.prompt {
            Prompt::Turn { asks, .. } => asks.iter().flat_map(|ask| &ask.held).collect(),
            Prompt::Question(question) => {
                question.options.iter().filter_map(Choice::card).collect()
            }
            _ => Vec::new(),
        };
        let mut rest: Vec<&CardFace> = view.own_cards().collect();
        for card in offered {
            if let Some(position) = rest.iter().position(|held| *held == card) {
                rest.remove(position);
            }
        }
        rest
    }

    /// What has happened, in pictures, and in words for whoever sits beside the child.
    pub fn news(&self, frame: usize) -> Vec<String> {
        let Narrator { view, theme } = self.narrator;
        let room = self.height.saturating_sub(self.players(None).len() + MARGIN_ROWS);
        let pictures: Vec<String> =
            view.news.iter().filter_map(|message| scene::line(message, theme, frame)).collect();
        let mut pictures = self.wrapped(&pictures.join("\n"));
        if 2 * pictures.len() + large_cards::HEIGHT + LEAST_SCENE_ROWS <= room {
            pictures = pictures.join("\n\n").lines().map(str::to_owned).collect();
        }
        let story = self.aside(&self.colorless().story().join(" "));

        // Of a long scene the end matters most, since it may say who has won. Words come before
        // pictures, since a script's own have no picture.
        let beneath = ROWS_BENEATH_PICTURES.max(story.len() + 2);
        let mut scene = last(pictures, room.saturating_sub(beneath).max(1));
        scene.push(String::new());
        scene.extend(last(story, room.saturating_sub(scene.len() + 1).max(1)));

        let cards = self.hand(room.saturating_sub(scene.len()));
        let keys = if matches!(view.prompt, Prompt::Over(_)) {
            say!(theme, "kids-again")
        } else {
            say!(theme, "kids-any-key")
        };
        self.assemble(None, scene, cards, &keys)
    }

    /// Large if it fits in so many rows, and otherwise in brief.
    fn hand(&self, rows: usize) -> Vec<String> {
        let Narrator { view, theme } = self.narrator;
        if view.own_cards().count() * large_cards::WIDTH > self.width || rows < large_cards::HEIGHT
        {
            return self.in_brief(view.own_cards());
        }
        let draw = |card| large_cards::draw(&Tile::of(card, theme), Border::Plain, theme);
        large_cards::row(&view.own_cards().map(draw).collect::<Vec<_>>(), 0, self.width)
    }

    /// With nobody's cards in sight.
    pub fn hand_over(&self, person: Player) -> Vec<String> {
        let scene = vec![
            format!("👉 {} 👈", picture_of(person)),
            say!(self.narrator.about(person), "kids-pass-to"),
        ];
        self.assemble(None, scene, Vec::new(), &say!(self.narrator, "kids-enter"))
    }

    pub fn leaving(&self) -> Vec<String> {
        let scene = vec!["👋 ❓".to_owned(), say!(self.narrator, "kids-leave")];
        self.assemble(None, scene, Vec::new(), &say!(self.narrator, "kids-leave-keys"))
    }

    pub fn test_of_memory(&self) -> Vec<String> {
        let mut scene = vec!["🧠".to_owned()];
        scene.extend(self.wrapped(&say!(self.narrator, "kids-memory")));
        self.assemble(None, scene, Vec::new(), &say!(self.narrator, "kids-any-key"))
    }

    /// What a hint recalls, where the rules hide the history. The view has the whole game's news.
    pub fn recollection(&self) -> Vec<String> {
        let room = self.height.saturating_sub(self.players(None).len() + MARGIN_ROWS);
        let scene = last(self.wrapped(&self.colorless().recollection().join(" ")), room.max(1));
        self.assemble(None, scene, Vec::new(), &say!(self.narrator, "kids-any-key"))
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
        let room = self.height.saturating_sub(players.len() + cards.len() + MARGIN_ROWS).max(1);
        scene.resize(scene.len().max(LEAST_SCENE_ROWS).min(room), String::new());
        let lines =
            [players, scene, cards, vec![self.narrator.theme.dim(keys)]].join(&String::new());
        let centered = |line: &String| text::center(line, self.width).trim_end().to_owned();
        last(lines.iter().map(centered).collect(), self.height)
    }

    /// A row each, of one width, then the pond and the details.
    fn players(&self, picker: Option<&Picker>) -> Vec<String> {
        let view = self.narrator.view;
        let longest_name =
            view.players.iter().map(|player| text::width(&player.name)).max().unwrap_or(0);
        let name_columns = longest_name.min(MOST_NAME_COLUMNS);
        let mut rows: Vec<PlayerRow> =
            view.seats().map(|seat| self.player(seat, name_columns, picker)).collect();
        if let Some(pond) = &view.pond {
            let cards = marks(CARD_BACK, pond.cards.len());
            rows.push(PlayerRow { who: format!("     {POND}"), cards, stars: String::new() });
        }

        // A row of marks ends in a space and up to two digits, and a star is two columns wide.
        let who_columns = text::width(&rows[0].who) + 1;
        let star_columns = 2 * MOST_MARKS + 3;
        let widest =
            rows.iter().map(|row| text::width(&row.cards)).fold(MOST_MARKS + 3, usize::max);
        let card_columns = widest.min(self.width.saturating_sub(who_columns + star_columns + 1));
        let line = |row: &PlayerRow| {
            let who = text::pad(&row.who, who_columns);
            let cards = text::pad(&tile::cut(&row.cards, card_columns), card_columns);
            format!("{who}{cards} {}", text::pad(&row.stars, star_columns))
        };
        let details = render::details(self.narrator, self.width).join("\n");
        let details = details.lines().take(MOST_DETAILS).map(|line| line.trim().to_owned());
        rows.iter().map(line).chain(details).collect()
    }

    fn player(&self, seat: Player, name_columns: usize, picker: Option<&Picker>) -> PlayerRow {
        let theme = self.narrator.theme;
        let player = self.narrator.view.player(seat);
        let may_be_asked = picker.is_some_and(|picker| picker.targets.contains(&seat));
        let key = if may_be_asked { picker::digit(seat).unwrap_or(' ') } else { ' ' };
        let name = text::pad(&tile::cut(&player.name, name_columns), name_columns);
        let who = if picker.is_some_and(|picker| picker.target() == Some(seat)) {
            format!(
                "👉 {key} {} {}",
                picture_of(seat),
                theme.paint(Style::new().bold().invert(), &name)
            )
        } else {
            format!("   {key} {} {name}", picture_of(seat))
        };
        let cards = match &player.hand {
            Cards::Seen(cards) if !self.narrator.is_you(seat) => cards
                .iter()
                .map(|card| scene::plain_card(card, theme))
                .collect::<Vec<_>>()
                .join(" "),
            hand => marks(CARD_BACK, hand.len()),
        };
        let stars = match usize::try_from(player.points) {
            Ok(points) => marks(STAR, points),
            Err(_) => player.points.to_string(),
        };
        PlayerRow { who, cards, stars }
    }

    fn in_brief<'c>(&self, cards: impl IntoIterator<Item = &'c CardFace>) -> Vec<String> {
        let pictures: Vec<String> =
            cards.into_iter().map(|card| scene::card(card, self.narrator.theme)).collect();
        let mut lines = self.wrapped(&pictures.join(" "));
        lines.truncate(MOST_BRIEF_LINES);
        lines
    }

    /// Words for whoever sits beside the child.
    fn aside(&self, words: &str) -> Vec<String> {
        let lines = text::wrap(words, self.width.min(MOST_STORY_COLUMNS), "");
        lines.lines().map(|line| self.narrator.theme.dim(line)).collect()
    }

    fn colorless(&self) -> Narrator<'_> {
        Narrator { theme: self.narrator.theme.without_color(), ..self.narrator }
    }

    fn wrapped(&self, words: &str) -> Vec<String> {
        text::wrap(words, self.width, "").lines().map(str::to_owned).collect()
    }
}

fn marks(mark: &str, count: usize) -> String {
    if count <= MOST_MARKS {
        mark.repeat(count)
    } else {
        format!("{} {count}", mark.repeat(MOST_MARKS))
    }
}

/// At most so many lines, from the end.
fn last(mut lines: Vec<String>, most: usize) -> Vec<String> {
    lines.split_off(lines.len().saturating_sub(most))
}
