//! A ruleset's own `[[tests]]`, as they are written.

use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::node::{Data, Entry, Mention, Node, gather};
use crate::rules::{KeyShape, Param, Parser, Shape, flag, integer, non_blank_text};
use crate::text;

/// Something for each of some players, piles, keys or labels.
pub type ByName<T> = Vec<(Mention, T)>;

#[derive(Debug, Clone)]
pub struct Test {
    pub name: String,
    pub place: Place,
    pub with: Vec<Mention>,
    pub set: Vec<Mention>,
    /// The first plays first, and the last is the dealer.
    pub hands: ByName<Vec<Mention>>,
    /// Top first.
    pub pond: Vec<Mention>,
    pub books: ByName<Vec<Vec<Mention>>>,
    pub piles: ByName<Vec<Mention>>,
    pub points: ByName<i64>,
    pub data: ByName<Param>,
    pub random: Vec<usize>,
    pub moves: Vec<Mention>,
    pub expect: Expectations,
}

#[derive(Debug, Clone)]
pub enum Expectation {
    Turn(Mention),
    Hands(ByName<Vec<Mention>>),
    Points(ByName<i64>),
    Books(ByName<i64>),
    Pond(i64),
    Piles(ByName<Vec<Mention>>),
    Data(ByName<Param>),
    Shown(ByName<String>),
    Moves(Vec<Mention>),
    Phase(String),
    Deal(i64),
    Over(bool),
    Winners(Vec<Mention>),
    Said(Vec<Mention>),
    Refused(bool),
}

/// A key, and how to read its value into a `T`.
struct Declaration<T> {
    key: KeyShape,
    read_into: Box<ReadInto<T>>,
}

type ReadInto<T> = dyn Fn(&Node, &mut T) -> Result<(), Problems>;

type Expectations = Vec<(Expectation, Place)>;

/// The one declaration of each key of a test.
#[rustfmt::skip]
fn test_declarations() -> Vec<Declaration<Test>> {
    vec![
        field("name", "What the test shows", non_blank_text(), |test| &mut test.name),
        field("with", "Like `--with`", mentions(), |test| &mut test.with),
        field("set", "Like `--set`", mentions(), |test| &mut test.set),
        field("hands", "Cards by player. The first plays first", by_name(mentions()),
            |test| &mut test.hands),
        field("pond", "Its cards, from the top", mentions(), |test| &mut test.pond),
        field("books", "Books by player, each a list of cards", by_name(books()),
            |test| &mut test.books),
        field("piles", "Cards by pile, from the top", by_name(mentions()), |test| &mut test.piles),
        field("points", "A number by player", by_name(integer()), |test| &mut test.points),
        field("data", "Keys of `game.data`", by_name(param()), |test| &mut test.data),
        field("random", "The first results of `game.random`", roll().list(),
            |test| &mut test.random),
        field("moves", "What the players would type", mentions(), |test| &mut test.moves),
        field("expect", "How the game should stand after the moves", expectations(),
            |test| &mut test.expect),
    ]
}

/// The one declaration of each key of `expect`.
fn expectation_declarations() -> Vec<Declaration<Expectations>> {
    use Expectation::{
        Books, Data, Deal, Hands, Moves, Over, Phase, Piles, Points, Pond, Refused, Said, Shown,
        Turn, Winners,
    };
    vec![
        expect("turn", "The player whose turn it is", mention(), Turn),
        expect("hands", "Cards by player, in any order", by_name(mentions()), Hands),
        expect("points", "A number by player", by_name(integer()), Points),
        expect("books", "A count by player", by_name(integer()), Books),
        expect("pond", "A count", integer(), Pond),
        expect("piles", "Cards by pile, from the top", by_name(mentions()), Piles),
        expect("data", "Values by key of `game.data`", by_name(param()), Data),
        expect("shown", "Text by label, as the awaited player sees it", by_name(shown()), Shown),
        expect("moves", "Exactly the script's moves that are on offer", mentions(), Moves),
        expect("phase", "Its name", non_blank_text(), Phase),
        expect("deal", "Which deal of the match it is", integer(), Deal),
        expect("over", "Whether the game is over", flag(), Over),
        expect("winners", "A list of players", mentions(), Winners),
        expect("said", "Part of something that a script said or told", mentions(), Said),
        expect("refused", "Whether the last move is understood, but illegal", flag(), Refused),
    ]
}

pub fn test_keys() -> Vec<KeyShape> {
    test_declarations().into_iter().map(|declaration| declaration.key).collect()
}

pub fn expectation_keys() -> Vec<KeyShape> {
    expectation_declarations().into_iter().map(|declaration| declaration.key).collect()
}

/// Declares a key whose value fills a field of the test.
fn field<T: 'static>(
    name: &'static str,
    description: &'static str,
    parser: Parser<T>,
    field_of: fn(&mut Test) -> &mut T,
) -> Declaration<Test> {
    let Parser { shape, read } = parser;
    let read_into = move |node: &Node, test: &mut Test| {
        *field_of(test) = read(node)?;
        Ok(())
    };
    Declaration { key: KeyShape { name, description, shape }, read_into: Box::new(read_into) }
}

/// Declares a key whose value becomes an expectation.
fn expect<T: 'static>(
    name: &'static str,
    description: &'static str,
    parser: Parser<T>,
    variant: fn(T) -> Expectation,
) -> Declaration<Expectations> {
    let Parser { shape, read } = parser;
    let read_into = move |node: &Node, expectations: &mut Expectations| {
        expectations.push((variant(read(node)?), node.place.clone()));
        Ok(())
    };
    Declaration { key: KeyShape { name, description, shape }, read_into: Box::new(read_into) }
}

/// Reads each entry of a table as it is declared. `unknown` gives the problem with one that isn't.
fn read_table<T>(
    table: &Node,
    declarations: &[Declaration<T>],
    target: &mut T,
    unknown: fn(&Entry) -> Diagnostic,
) -> Result<(), Problems> {
    let mut problems = Problems::default();
    for entry in table.table()? {
        let name = text::fold(&entry.key);
        if let Some(declaration) = declarations.iter().find(|known| known.key.name == name) {
            problems.ok_or_record((declaration.read_into)(&entry.value, target));
        } else {
            problems.push(unknown(entry));
        }
    }
    problems.into_result(())
}

fn mention() -> Parser<Mention> {
    Parser::new(Shape::Text, Node::mention)
}

fn mentions() -> Parser<Vec<Mention>> {
    mention().list()
}

fn param() -> Parser<Param> {
    Parser::new(Shape::Param, Param::read)
}

fn books() -> Parser<Vec<Vec<Mention>>> {
    Parser::new(Shape::Text.array().array(), |node| {
        node.each(|book| match book.data {
            Data::List(_) => book.at_least_one(Node::mention),
            _ => Err(book.wrong_type("a list of books, each a list of cards").into()),
        })
    })
}

fn roll() -> Parser<usize> {
    Parser::new(Shape::Integer, |node| node.count(0..=usize::MAX))
}

/// A value as the table would show it.
fn shown() -> Parser<String> {
    Parser::new(Shape::AnyOf(vec![Shape::Text, Shape::Flag]), |node| match node.data {
        Data::Flag(flag) => Ok(flag.to_string()),
        _ => node.text(),
    })
}

fn by_name<T: 'static>(parser: Parser<T>) -> Parser<ByName<T>> {
    let Parser { shape, read } = parser;
    Parser::new(Shape::table(Shape::Text, shape), move |node| {
        let read_entry =
            |entry: &Entry| read(&entry.value).map(|value| (entry.key_mention(), value));
        gather(node.table()?.iter().map(read_entry))
    })
}

fn expectations() -> Parser<Expectations> {
    Parser::new(Shape::Keys(expectation_keys()), |node| {
        let mut expectations = Vec::new();
        read_table(node, &expectation_declarations(), &mut expectations, unknown_in_expect)?;
        Ok::<_, Problems>(expectations)
    })
}

impl Test {
    /// `number` counts from 1, and names a test that has no name.
    pub fn read(node: &Node, number: usize) -> Result<Self, Problems> {
        let mut test = Self {
            name: format!("number {number}"),
            place: node.place.clone(),
            with: Vec::new(),
            set: Vec::new(),
            hands: Vec::new(),
            pond: Vec::new(),
            books: Vec::new(),
            piles: Vec::new(),
            points: Vec::new(),
            data: Vec::new(),
            random: Vec::new(),
            moves: Vec::new(),
            expect: Vec::new(),
        };
        read_table(node, &test_declarations(), &mut test, unknown_in_test)?;

        let incomplete = |message: &str, help: &str| {
            Diagnostic::new(Code::BadTest, message).at(&node.place).help(help)
        };
        if test.hands.is_empty() {
            let help = "add `hands = { Ann = [\"7C\"], Bob = [\"KH\"] }`";
            return Err(incomplete("this test needs the players' hands", help).into());
        }
        if test.expect.is_empty() {
            let keys = text::or(names(expectation_keys()).map(text::quote));
            let help = format!("add `expect`, with {keys}");
            return Err(incomplete("this test expects nothing, so it can't fail", &help).into());
        }
        Ok(test)
    }
}

fn names(keys: Vec<KeyShape>) -> impl Iterator<Item = &'static str> {
    keys.into_iter().map(|key| key.name)
}

fn unknown_in_test(entry: &Entry) -> Diagnostic {
    let name = text::fold(&entry.key);
    let help = if names(expectation_keys()).any(|known| known == name) {
        format!("`{name}` belongs in `expect`")
    } else {
        text::suggest(&name, "keys of a test", names(test_keys()))
    };
    entry.unknown(" in a test", help)
}

fn unknown_in_expect(entry: &Entry) -> Diagnostic {
    let help = text::suggest(&text::fold(&entry.key), "keys here", names(expectation_keys()));
    entry.unknown(" in `expect`", help)
}
