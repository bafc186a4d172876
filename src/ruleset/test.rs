//! A ruleset's own `[[tests]]`, as they are written.

use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::Param;
use crate::rules::node::{Data, Entry, Mention, Node, gather};
use crate::text;

pub const KEYS: [&str; 12] = [
    "name", "with", "set", "hands", "pond", "books", "piles", "points", "data", "random", "moves",
    "expect",
];
pub const EXPECTATIONS: [&str; 15] = [
    "turn", "hands", "points", "books", "pond", "piles", "data", "shown", "moves", "phase", "deal",
    "over", "winners", "said", "refused",
];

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
    pub expect: Vec<(Expectation, Place)>,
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

fn mentions(node: &Node) -> Result<Vec<Mention>, Problems> {
    node.each(Node::mention)
}

fn books(node: &Node) -> Result<Vec<Vec<Mention>>, Problems> {
    node.each(|book| match book.data {
        Data::List(_) => book.at_least_one(Node::mention),
        _ => Err(book.wrong_type("a list of books, each a list of cards").into()),
    })
}

fn roll(node: &Node) -> Result<usize, Diagnostic> {
    node.count(0..=usize::MAX)
}

/// As the table would show it.
fn shown(node: &Node) -> Result<String, Diagnostic> {
    node.flag().map(|flag| flag.to_string()).or_else(|_| node.text())
}

fn by_name<T, E: Into<Problems>>(
    node: &Node,
    read: impl Fn(&Node) -> Result<T, E>,
) -> Result<ByName<T>, Problems> {
    gather(node.table()?.iter().map(|entry| read(&entry.value).map(|value| (entry.name(), value))))
}

impl Test {
    /// `number` counts from 1, and names a test that has no name.
    pub(super) fn read(node: &Node, number: usize) -> Result<Self, Problems> {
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
        gather(node.table()?.iter().map(|entry| test.take(entry)))?;
        let lacks = |message: &str, help: &str| {
            Err(Diagnostic::new(Code::BadTest, message).at(&node.place).help(help).into())
        };
        if test.hands.len() < 2 {
            return lacks(
                "this test needs the hands of at least two players",
                "add `hands = { Ann = [\"7C\"], Bob = [\"KH\"] }`",
            );
        }
        if test.expect.is_empty() {
            return lacks(
                "this test expects nothing, so it can't fail",
                &format!("add `expect`, with {}", text::or(EXPECTATIONS.map(text::quote))),
            );
        }
        Ok(test)
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Problems> {
        let node = &entry.value;
        match text::fold(&entry.key).as_str() {
            "name" => self.name = node.name()?,
            "with" => self.with = mentions(node)?,
            "set" => self.set = mentions(node)?,
            "hands" => self.hands = by_name(node, mentions)?,
            "pond" => self.pond = mentions(node)?,
            "books" => self.books = by_name(node, books)?,
            "piles" => self.piles = by_name(node, mentions)?,
            "points" => self.points = by_name(node, Node::integer)?,
            "data" => self.data = by_name(node, Param::read)?,
            "random" => self.random = node.each(roll)?,
            "moves" => self.moves = mentions(node)?,
            "expect" => self.expect = gather(node.table()?.iter().map(expectation))?,
            key if EXPECTATIONS.contains(&key) => {
                return Err(entry
                    .unknown(" in a test", format!("`{key}` belongs in `expect`"))
                    .into());
            }
            key => {
                return Err(entry
                    .unknown(" in a test", text::suggest(key, "keys of a test", KEYS))
                    .into());
            }
        }
        Ok(())
    }
}

fn expectation(entry: &Entry) -> Result<(Expectation, Place), Problems> {
    let node = &entry.value;
    let expectation = match text::fold(&entry.key).as_str() {
        "turn" => Expectation::Turn(node.mention()?),
        "hands" => Expectation::Hands(by_name(node, mentions)?),
        "points" => Expectation::Points(by_name(node, Node::integer)?),
        "books" => Expectation::Books(by_name(node, Node::integer)?),
        "pond" => Expectation::Pond(node.integer()?),
        "piles" => Expectation::Piles(by_name(node, mentions)?),
        "data" => Expectation::Data(by_name(node, Param::read)?),
        "shown" => Expectation::Shown(by_name(node, shown)?),
        "moves" => Expectation::Moves(mentions(node)?),
        "deal" => Expectation::Deal(node.integer()?),
        "phase" => Expectation::Phase(node.name()?),
        "over" => Expectation::Over(node.flag()?),
        "winners" => Expectation::Winners(mentions(node)?),
        "said" => Expectation::Said(mentions(node)?),
        "refused" => Expectation::Refused(node.flag()?),
        key => {
            return Err(entry
                .unknown(" in `expect`", text::suggest(key, "keys here", EXPECTATIONS))
                .into());
        }
    };
    Ok((expectation, node.place.clone()))
}
