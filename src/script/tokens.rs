//! A script as Rhai's parser saw it, token by token, with the extent of each bracket and chain.

use rhai::{Position, Token};

/// One step along `root.property[index].method()`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<'a> {
    Property(&'a str),
    Index,
    Method(&'a str),
}

/// Tokens are named by their index.
pub struct Tokens {
    list: Vec<(Token, Position)>,
    offsets: Vec<usize>,
    /// For each token, the one after it and after all that it encloses.
    ends: Vec<usize>,
}

impl Tokens {
    /// `list` is from a parse of `text` that succeeded.
    pub fn new(text: &str, list: Vec<(Token, Position)>) -> Self {
        let (mut chars, mut here) = (text.char_indices().peekable(), (1, 1));
        let offset_of = |(_, position): &(Token, Position)| {
            let wanted = (position.line().unwrap_or(0), position.position().unwrap_or(0));
            while let Some((_, passed)) = chars.next_if(|_| here < wanted) {
                here = if passed == '\n' { (here.0 + 1, 1) } else { (here.0, here.1 + 1) };
            }
            chars.peek().map_or(text.len(), |(offset, _)| *offset)
        };
        let offsets = list.iter().map(offset_of).chain([text.len()]).collect();

        let (mut ends, mut open): (Vec<usize>, _) = ((1..=list.len()).collect(), Vec::new());
        for (index, (token, _)) in list.iter().enumerate() {
            match token {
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
        Self { list, offsets, ends }
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.list.len()
    }

    pub fn get(&self, index: usize) -> &Token {
        self.list.get(index).map_or(&Token::EOF, |(token, _)| token)
    }

    pub fn before(&self, index: usize, steps: usize) -> &Token {
        self.get(index.wrapping_sub(steps))
    }

    pub fn position(&self, index: usize) -> Position {
        self.list[index].1
    }

    /// In bytes. Past the last token, it is the end of the text.
    pub fn offset(&self, index: usize) -> usize {
        self.offsets[index.min(self.list.len())]
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        match self.get(index) {
            Token::Identifier(name) | Token::Reserved(name) => Some(name),
            _ => None,
        }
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
