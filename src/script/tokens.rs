//! A script as Rhai's parser saw it, token by token, with the extent of each bracket and chain.

use rhai::{Dynamic, Position, Token};

use super::lexer::Lexeme;

/// One step along `root.property[index].method()`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<'a> {
    Property(&'a str),
    Index,
    Method(&'a str),
}

/// Tokens are named by their index.
pub struct Tokens {
    /// The last is the end of the text.
    list: Vec<Lexeme>,
    /// For each token, the one after it and after all that it encloses.
    ends: Vec<usize>,
}

impl Tokens {
    /// `list` is from a text that parses.
    pub fn new(list: Vec<Lexeme>) -> Self {
        let mut ends: Vec<usize> = (1..=list.len()).collect();
        let mut open = Vec::new();
        for (index, lexeme) in list.iter().enumerate() {
            match lexeme.token {
                Token::LeftBrace
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket
                | Token::MapStart => open.push(index),
                Token::RightBrace | Token::RightParen | Token::RightBracket => {
                    ends[open.pop().unwrap_or(index)] = index + 1;
                }
                _ => {}
            }
        }
        Self { list, ends }
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.list.len()
    }

    pub fn get(&self, index: usize) -> &Token {
        self.list.get(index).map_or(&Token::EOF, |lexeme| &lexeme.token)
    }

    pub fn before(&self, index: usize, steps: usize) -> &Token {
        self.get(index.wrapping_sub(steps))
    }

    pub fn position(&self, index: usize) -> Position {
        self.list[index].position
    }

    /// In bytes. Past the last token, it is the end of the text.
    pub fn offset(&self, index: usize) -> usize {
        self.list[index.min(self.list.len() - 1)].offset
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        match self.get(index) {
            Token::Identifier(name) | Token::Reserved(name) => Some(name),
            _ => None,
        }
    }

    /// The text and the numbers that stand before a `switch`'s arrow, bar or guard.
    pub fn case_literals(&self) -> impl Iterator<Item = Dynamic> {
        let ends_case =
            |index| matches!(self.get(index), Token::DoubleArrow | Token::Pipe | Token::If);
        self.indices().filter(move |index| ends_case(index + 1)).filter_map(|index| {
            match self.get(index) {
                Token::StringConstant(words) => Some(words.as_str().into()),
                Token::IntegerConstant(number) => Some(Dynamic::from_int(*number)),
                _ => None,
            }
        })
    }

    pub fn resumes_text(&self, index: usize) -> bool {
        self.list[index].resumes_text
    }

    pub fn is_member(&self, index: usize) -> bool {
        matches!(self.before(index, 1), Token::Period | Token::Elvis)
    }

    /// The token after this one, or after the whole of the bracket or the text that it opens.
    pub fn end(&self, mut index: usize) -> usize {
        while matches!(self.get(index), Token::InterpolatedString(_)) {
            index = self.end(index + 1);
        }
        self.ends.get(index).copied().unwrap_or(index)
    }

    /// The steps that follow a token, and the token after them.
    pub fn chain(&self, root: usize) -> (Vec<Step<'_>>, usize) {
        let (mut steps, mut next) = (Vec::new(), root + 1);
        loop {
            let (step, last) = match (self.get(next), self.name(next + 1), self.get(next + 2)) {
                (Token::LeftBracket | Token::QuestionBracket, ..) => (Step::Index, next),
                (Token::Period | Token::Elvis, Some(name), Token::LeftParen | Token::Unit) => {
                    (Step::Method(name), next + 2)
                }
                (Token::Period | Token::Elvis, Some(name), _) => (Step::Property(name), next + 1),
                _ => return (steps, next),
            };
            steps.push(step);
            next = self.end(last);
        }
    }
}
