//! How to play a ruleset, as the lid of a box would tell it. Each paragraph is made from the keys,
//! unless the author has written their own.

mod asking;
mod cards_needed;
mod ending;
mod own_words;
mod setting_up;
mod turn;

use fluent_bundle::FluentArgs;

use super::{TableStyle, Theme, heading, title};
use crate::game::{Hook, Phase, PrintSink, Setup};
use crate::language::{Speaker, say};
use crate::rules::{Manual, Paragraph, Rules, Translator, Who};
use crate::ruleset::Ruleset;
use crate::seat::{BookNoun, DeckDescriber, PointNoun};
use crate::text;
use own_words::is_list_item;
pub use own_words::{own_paragraphs, unknown_params};

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Section {
    pub heading: String,
    /// A line for each paragraph, and for each item of a list.
    pub words: String,
}

/// The whole of the rules, wrapped for a terminal.
pub fn manual(ruleset: &Ruleset, setup: &Setup, theme: Theme, width: usize) -> String {
    let mut paragraphs = vec![heading(&title(ruleset, theme), ruleset, theme)];
    for Section { heading, words } in sections(ruleset, setup, theme) {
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

/// Where the deck depends on the size of the table, it is that of `setup`.
pub fn sections(ruleset: &Ruleset, setup: &Setup, theme: Theme) -> Vec<Section> {
    let game = Game::of(ruleset, setup);
    // Whoever reads the rules may not know that `7C` is a card.
    let theme = Theme { color: false, style: TableStyle::Spoken, ..theme };
    let writer = |phase| Writer { game: &game, phase, theme };
    let (main, later_phases) = setup.phases().split_first().expect("there is always a main phase");
    let main = writer(main);

    let mut sections = main.paragraphs();
    let house_rules = main.house_rules();
    for phase in later_phases {
        sections.extend(writer(phase).differences_from(&main.paragraphs()));
    }
    sections.extend(house_rules);
    sections.push(Section { heading: say!(main, "manual-rare"), words: main.rare_rulings() });
    sections.retain(|section| !section.words.is_empty());
    sections
}

/// What holds in every phase.
struct Game<'a> {
    ruleset: &'a Ruleset,
    setup: &'a Setup,
    /// One for each table size that can be dealt, from the smallest.
    tables: Vec<Setup>,
    hooks: enumset::EnumSet<Hook>,
}

impl<'a> Game<'a> {
    fn of(ruleset: &'a Ruleset, setup: &'a Setup) -> Self {
        let mut game = Self { ruleset, setup, tables: Vec::new(), hooks: enumset::EnumSet::new() };
        if let Ok(scripts) = ruleset.interpreter(PrintSink::Off) {
            game.tables = ruleset.setups(&scripts);
            game.hooks = scripts.defined();
        }
        if game.tables.is_empty() {
            game.tables.push(setup.clone());
        }
        game
    }

    fn has_pond(&self) -> bool {
        self.tables.iter().any(|table| table.cards_dealt() < table.deck.len())
    }

    /// Any script that has a part in play may add points.
    fn may_score_by_script(&self) -> bool {
        self.hooks.iter().any(Hook::is_of_play)
    }
}

/// Writes the paragraphs of one phase.
#[derive(Clone, Copy)]
struct Writer<'a> {
    game: &'a Game<'a>,
    phase: &'a Phase,
    theme: Theme,
}

impl Speaker for Writer<'_> {
    fn format(self, id: &str, variables: FluentArgs) -> String {
        self.theme.format(id, variables)
    }
}

impl<'a> Writer<'a> {
    /// Some may have no words.
    fn paragraphs(self) -> Vec<Section> {
        let Manual { aim, setup, asking, miss, scoring, empty_hand, end } =
            &self.phase.rules.manual;
        let section = |heading, paragraph: &Paragraph, write: fn(Self) -> Vec<String>| Section {
            heading,
            words: match paragraph {
                Paragraph::Auto => write(self).join(" "),
                Paragraph::Own(words) => self.own_words(words),
            },
        };
        let needed = if *setup == Paragraph::Auto { setup } else { &Paragraph::Own(String::new()) };
        vec![
            section(say!(self, "manual-aim"), aim, Self::aim),
            section(say!(self, "manual-need"), needed, Self::cards_needed),
            section(say!(self, "manual-setup"), setup, Self::setting_up),
            section(say!(self, "manual-turn"), asking, Self::asking),
            section(say!(self, "manual-miss"), miss, Self::missing),
            section(say!(self, "manual-scoring"), scoring, Self::scoring),
            section(say!(self, "manual-empty-hand"), empty_hand, Self::empty_hand),
            section(say!(self, "manual-end"), end, Self::ending),
        ]
    }

    fn differences_from(self, main: &[Section]) -> Option<Section> {
        let mut paragraphs = self.paragraphs();
        paragraphs.retain(|paragraph| !paragraph.words.is_empty() && !main.contains(paragraph));
        let words: Vec<String> = paragraphs.into_iter().map(|paragraph| paragraph.words).collect();
        let heading = say!(self, "manual-phase", phase = self.translator().text(&self.phase.name));
        (!words.is_empty()).then(|| Section { heading, words: words.join("\n\n") })
    }

    fn rules(self) -> &'a Rules {
        &self.game.ruleset.rules
    }

    fn deck(self) -> DeckDescriber<'a> {
        DeckDescriber::new(self.game.setup, self.phase, self.theme.language)
    }

    fn translator(self) -> Translator<'a> {
        self.deck().translator
    }

    fn book(self) -> BookNoun {
        BookNoun::of(&self.phase.rules, self.translator())
    }

    fn point(self) -> PointNoun {
        PointNoun::of(&self.phase.rules, self.translator())
    }

    /// Whether the game is only for one player.
    fn is_solitaire(self) -> bool {
        self.game.tables.iter().all(|table| table.players == 1)
    }

    /// Whether everyone wins or loses together, at every table size.
    fn has_one_side(self) -> bool {
        self.game.tables.iter().all(Setup::has_one_side)
    }

    /// Whether there can be an ask, which takes two players.
    fn has_asks(self) -> bool {
        self.phase.rules.ask.who != Who::Nobody && !self.is_solitaire()
    }

    fn pond(self) -> String {
        self.translator().text(&self.phase.rules.words.pond)
    }

    /// "color and rank".
    fn attributes(self, names: &[String]) -> String {
        let translator = self.translator();
        let translate = |name: &String| match translator.own(name) {
            Some(shown) => shown.to_owned(),
            None => translator.text(&text::fold(name)),
        };
        self.and(names.iter().map(translate))
    }

    /// "2", "2 to 10", or "2, 4 or 6".
    fn sizes(self, tables: &[Setup]) -> String {
        match tables {
            [first, _, .., last] if last.players - first.players + 1 == tables.len() => {
                say!(self, "number-range", least = first.players, most = last.players)
            }
            _ => self.or(tables.iter().map(|table| table.players)),
        }
    }
}
