//! The game that `--columns` and `--game` ask for.

use super::corrections::{Corrections, GameKind};
use super::families::{self, ANY_SIZE, Families};
use super::game::{self, Game};
use super::header::is_capitalized;
use super::roles::{Role, Table};
use crate::deck::families::members;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::text::{self, count, quote};

const ONE_COLUMN_HELP: &str =
    "if something stands between the words of a line, give it as `--separator`";

/// What isn't asked for is guessed.
pub fn game(table: &Table, corrections: &Corrections) -> Result<Game, Diagnostic> {
    let refusal = |flag: &str, value: &str, message: String, help: &str| {
        Diagnostic::new(Code::BadDeck, message).at(&Place::argument(flag, value)).help(help)
    };
    let bad_columns =
        |message, help: &str| refusal("--columns", &corrections.columns.join(","), message, help);
    let mut columns = Vec::new();
    for written in &corrections.columns {
        match find_column(table, written) {
            Ok(column) if columns.contains(&column) => {
                return Err(bad_columns(
                    format!("{} is named twice", quote(written)),
                    "name each column once",
                ));
            }
            Ok(column) if table.roles[column] == Role::Empty => {
                return Err(bad_columns(
                    format!("the column {} is empty", quote(written)),
                    "name another",
                ));
            }
            Ok(column) => columns.push(column),
            Err(help) => {
                return Err(bad_columns(
                    format!("the list has no column {}", quote(written)),
                    &help,
                ));
            }
        }
    }

    match (corrections.game, &columns[..]) {
        (None, []) => Ok(game::likeliest(table)),
        (Some(GameKind::Pairs), []) => Ok(Game::Pairs(game::name_column(table))),
        (None | Some(GameKind::Pairs), [only]) => Ok(Game::Pairs(*only)),
        (Some(GameKind::Pairs), _) => {
            Err(bad_columns("pairs are played from one column".to_owned(), "name one, or leave out `--game`"))
        }
        (Some(GameKind::Matches), []) => game::best_matches(table).map(Game::Matches).ok_or_else(|| {
            let message = "matches need two columns, and the list has one".to_owned();
            refusal("--game", "matches", message, ONE_COLUMN_HELP)
        }),
        (Some(GameKind::Matches), [_]) => {
            Err(bad_columns("matches need two columns".to_owned(), "name two, as in `--columns 1,2`"))
        }
        (None | Some(GameKind::Matches), _) => Ok(Game::Matches(columns)),
        (Some(GameKind::Families), _) => any_families(table, &columns).ok_or_else(|| {
            let message = format!("the list has no families{}", why_no_families(table, &columns));
            let help = "give each word its family in a second column, or write each family on a line, \
                        as in `Fruit: apple, pear, plum`";
            refusal("--game", "families", message, help)
        }),
    }
}

/// The column with this heading, or else this number or letter. The error is advice.
fn find_column(table: &Table, written: &str) -> Result<usize, String> {
    let headings = table.listing.header.map(|header| &header.cells[..]).unwrap_or_default();
    let width = table.roles.len();
    let numbered = || {
        let position = match written.trim().as_bytes() {
            [letter @ b'A'..=b'Z'] => usize::from(letter - b'A'),
            _ => written.trim().parse::<usize>().ok()?.checked_sub(1)?,
        };
        (position < width).then_some(position)
    };
    headings.iter().position(|heading| text::same(heading, written)).or_else(numbered).ok_or_else(
        || match table.listing.header {
            _ if width == 1 => format!("it has one column; {ONE_COLUMN_HELP}"),
            Some(header) => text::suggest(written, "headings", header.filled()),
            None => {
                format!("it has no headings, so give the numbers of its {}", count(width, "column"))
            }
        },
    )
}

fn any_families(table: &Table, columns: &[usize]) -> Option<Game> {
    let sorted_by = |name, family| families::of_column(table, name, family, &ANY_SIZE);
    let found = match *columns {
        [] => {
            let by_column = || {
                families::declared(table)
                    .or_else(|| families::likeliest(table, families::USUAL_SIZES))
                    .or_else(|| families::likeliest(table, ANY_SIZE))
            };
            return families::side_by_side(table)
                .or_else(|| by_column().map(Game::Families))
                .or_else(|| any_side_by_side(table));
        }
        [only] => {
            let others =
                || families::filled_columns(table).into_iter().filter(move |other| *other != only);
            others().find_map(|other| sorted_by(only, other).or_else(|| sorted_by(other, only)))
        }
        [one, other] => {
            let mut by_variety = [one, other];
            by_variety.sort_by_key(|column| table.distinct(*column));
            let [family, name] = by_variety;
            sorted_by(name, family).or_else(|| match families::side_by_side(table)? {
                Game::Families(Families::InColumns(_)) => {
                    Some(Families::InColumns(columns.to_vec()))
                }
                Game::Families(others) => Some(others),
                _ => None,
            })
        }
        _ => Some(Families::InColumns(columns.to_vec())),
    };
    found.map(Game::Families)
}

/// A short table of words with a header has a family in each column. In any other, each row belongs
/// together, as a verb's forms do.
fn any_side_by_side(table: &Table) -> Option<Game> {
    let columns = families::filled_columns(table);
    let rows = &table.listing.rows;
    // Two columns under headings such as `English` are a vocabulary, whatever their length.
    let may_be_families =
        columns.len() > 2 || columns.len() == 2 && table.headings.iter().all(Option::is_none);
    if table.first(Role::Category).is_some() {
        None
    } else if table.listing.header.is_some()
        && may_be_families
        && families::USUAL_SIZES.contains(&rows.len())
    {
        Some(Game::Families(Families::InColumns(columns)))
    } else if rows.iter().all(|row| members(row).len() < 2) {
        None
    } else if columns.len() == 2 || rows.iter().all(|row| is_capitalized(row.cell(columns[0]))) {
        Some(Game::Families(Families::InRows))
    } else {
        Some(Game::Matches(columns))
    }
}

fn why_no_families(table: &Table, columns: &[usize]) -> String {
    let family = table.first(Role::Category).or(columns.last().copied());
    let misfit = family.and_then(|family| families::misfit(table, family, &ANY_SIZE));
    misfit.map(|misfit| format!(": {misfit}")).unwrap_or_default()
}
