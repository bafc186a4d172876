//! Telling a list's author what will be played, what won't, and how to change that.

use super::corrections::{Corrections, GameKind};
use super::families::{self, Families};
use super::game::{self, Game};
use super::plan::Plan;
use super::roles::{Role, Table};
use super::vocabulary::Heading;
use crate::card::{self, FAMILY, IMAGE, ROW};
use crate::deck::row_reader::ListedCard;
use crate::file::DeckFormat;
use crate::rules::{Clutter, Separator, SheetLayout};
use crate::text::{self, quote};

const MAX_EXAMPLE_CHARS: usize = 40;
const MOST_CARDS_SHOWN: usize = 8;
const MOST_COLUMNS_NAMED: usize = 20;

/// In clauses.
#[derive(Default)]
pub struct Note {
    /// What is played, and what was taken for granted.
    pub played: Vec<String>,
    /// What becomes of the other columns.
    pub columns: Vec<String>,
    /// The option that is likeliest to be wanted, if there is one.
    pub option: Option<Corrections>,
}

/// What a note is about.
pub struct Subject<'a> {
    pub table: &'a Table<'a>,
    pub game: &'a Game,
    pub plan: &'a Plan,
    pub layout: &'a SheetLayout,
    pub format: DeckFormat,
}

impl Subject<'_> {
    /// `books` is how many are played, in words, and `cards` are theirs.
    pub fn note(&self, books: &str, cards: &[ListedCard]) -> Note {
        let mut played =
            vec![format!("read {books} {}, such as {}", self.source(), self.example(cards))];
        let first = quote(cards[0].face.name());
        played.extend(match self.table.listing.header {
            _ if self.format == DeckFormat::Folder => None,
            Some(header) if self.table.roles.len() == 1 => Some(format!(
                "took row {}, {}, as the header",
                header.place.line(),
                quote(header.cell(0))
            )),
            Some(header) => Some(format!("took row {} as the header", header.place.line())),
            None => Some(format!("found no header, so {first} is a card")),
        });
        if let Separator::Mark(mark) = &self.layout.separator {
            played.push(format!("cut each line at {}", quote(mark)));
        }
        if self.table.roles.len() == 1 && self.table.is_mostly(0, |cell| cell.contains(' ')) {
            played.push("took each line whole, though `--separator` can cut it in two".to_owned());
        }
        if self.layout.ignores(Clutter::Numbering) {
            played.push("left out the numbering".to_owned());
        }
        if self.layout.ignores(Clutter::Markup) {
            played.push("left out any markup and sounds".to_owned());
        }
        Note { played, columns: self.columns(), option: self.likeliest_option() }
    }

    fn label(&self, column: usize) -> String {
        self.table.listing.label(column)
    }

    /// What the books are and where they are from, as in "names from column 1".
    fn source(&self) -> String {
        match self.game {
            Game::Families(Families::Named { name, family, .. }) => {
                format!(
                    "families from {}, with members from {}",
                    self.label(*family),
                    self.label(*name)
                )
            }
            Game::Families(Families::InColumns(_)) => "families, one from each column".to_owned(),
            Game::Families(Families::InRows) => "families, one from each row".to_owned(),
            Game::Matches(columns) => {
                let labels: Vec<String> =
                    columns.iter().map(|column| self.label(*column)).collect();
                format!("matches of {} with {}", labels[0], text::and(&labels[1..]))
            }
            Game::Pairs(name) => format!("names from {} to make pairs", self.label(*name)),
        }
    }

    /// The first book.
    fn example(&self, cards: &[ListedCard]) -> String {
        let first = &cards[0].face;
        let names_sharing = |attribute: &str| {
            let book = cards.iter().filter(|card| card.face.get(attribute) == first.get(attribute));
            book.map(shown_name).collect::<Vec<_>>()
        };
        match self.game {
            Game::Families(_) => {
                let family = first.get(FAMILY).map(ToString::to_string).unwrap_or_default();
                let members = text::some_of(names_sharing(FAMILY), MOST_CARDS_SHOWN);
                format!("{}: {members}", text::shorten(&family, MAX_EXAMPLE_CHARS))
            }
            Game::Matches(columns) => {
                let names = names_sharing(ROW).into_iter().cycle();
                names.take(columns.len()).collect::<Vec<_>>().join(" ↔ ")
            }
            Game::Pairs(_) => format!("{0} ↔ {0}", shown_name(&cards[0])),
        }
    }

    fn columns(&self) -> Vec<String> {
        let mut clauses = Vec::new();
        for card in &self.plan.cards {
            let (_, word) = card[0];
            for (_, companion) in &card[1..] {
                clauses.push(format!(
                    "put {} on the cards of {}",
                    self.label(*companion),
                    self.label(word)
                ));
            }
            if card[0].0 == IMAGE {
                clauses.push(
                    "pictures show with `gofish host` and `gofish print`, but not at the prompt"
                        .to_owned(),
                );
            }
        }
        let (missing, others): (Vec<usize>, Vec<usize>) = self
            .left_out()
            .into_iter()
            .partition(|column| self.table.roles[*column] == Role::MissingImages);
        if !others.is_empty() {
            let labels = others.into_iter().map(|column| self.label(column));
            clauses.push(format!("left out {}", text::some_of(labels, MOST_COLUMNS_NAMED)));
        }
        for column in missing {
            let path = quote(self.table.filled(column).next().unwrap_or_default());
            clauses.push(format!(
                "left out {}, as its pictures aren't there, such as {path}",
                self.label(column)
            ));
        }
        let family =
            self.table.headings.iter().position(|heading| *heading == Some(Heading::Family));
        if !matches!(self.game, Game::Families(_))
            && let Some(misfit) = family
                .and_then(|family| families::misfit(self.table, family, &families::DECLARED_SIZES))
        {
            clauses.push(format!("made no families, as {misfit}"));
        }
        clauses
    }

    fn left_out(&self) -> Vec<usize> {
        let mut columns = families::filled_columns(self.table);
        columns.retain(|column| !self.plan.uses(*column) && !self.plan.cards.is_empty());
        columns
    }

    fn likeliest_option(&self) -> Option<Corrections> {
        let game_option = |game| Corrections { game: Some(game), ..Corrections::default() };
        let columns_option = |columns: &[usize]| {
            let written = columns.iter().map(|column| match self.table.listing.heading(*column) {
                Some(heading) if !heading.contains(',') => heading.to_owned(),
                _ => (column + 1).to_string(),
            });
            Corrections { columns: written.collect(), ..Corrections::default() }
        };
        let word = game::name_column(self.table);
        let is_unplayed = |column: &usize| {
            *column != word && self.plan.cards.iter().all(|card| card[0].1 != *column)
        };
        let unplayed = |role| self.table.with_role(role).into_iter().find(is_unplayed);
        let other_word =
            [Role::Word, Role::Supplement, Role::Reading].into_iter().find_map(unplayed);
        let could_be_families = families::likeliest(self.table, families::USUAL_SIZES).is_some();
        let option = match (self.game, other_word) {
            (Game::Families(Families::Named { .. }), Some(other)) => columns_option(&[word, other]),
            (Game::Families(Families::Named { .. }), None) => game_option(GameKind::Pairs),
            (Game::Families(_), _) => game_option(GameKind::Matches),
            _ if could_be_families => game_option(GameKind::Families),
            (_, Some(other)) => columns_option(&[word, other]),
            (Game::Matches(_), None)
                if matches!(self.layout.separator, Separator::Mark(_) | Separator::Lines) =>
            {
                Corrections {
                    separator: Some(Separator::NONE.name().to_owned()),
                    ..Corrections::default()
                }
            }
            (Game::Matches(_), None) => game_option(GameKind::Pairs),
            (Game::Pairs(_), None) => columns_option(&[
                word,
                unplayed(Role::Number).or_else(|| unplayed(Role::Category))?,
            ]),
        };
        Some(option)
    }
}

/// A card that is only a picture is shown as its file.
fn shown_name(card: &ListedCard) -> String {
    let name = card.face.name().to_string();
    let image = card.face.get(IMAGE).filter(|_| card::is_picture_name(&name));
    text::shorten(&image.map_or(name, ToString::to_string), MAX_EXAMPLE_CHARS)
}
