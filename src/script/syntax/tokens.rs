//! A script as Rhai's parser saw it, token by token, with the extent of each bracket and chain.

use rhai::{Dynamic, Position, Token};

use super::lexer::Lexeme;

/// One step along `root.property[index].method()`.
///
/// The syntax tree has chains too, in `chain.rs`. But the tree doesn't say where an expression
/// ends, which must be known to insert text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<'a> {
    Property(&'a str),
    Index,
    Method(&'a str),
}

/// What follows the root of a chain.
pub struct TokenChain<'a> {
    pub steps: Vec<Step<'a>>,
    /// The index of the token after the last step.
    pub end: usize,
}

/// A script's tokens, each of which is known by its index.
pub struct Tokens {
    /// The last is the end of the text.
    list: Vec<Lexeme>,
    /// For each token, the one after it and after all that it encloses.
    ends: Vec<usize>,
}

impl Tokens {
    /// `list` must be from a text that parses, so that its brackets match.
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
                    let opener = open.pop().unwrap_or(index);
                    ends[opener] = index + 1;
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

    /// The token so many places before this one. Before the first, it is the end of the text.
    pub fn before(&self, index: usize, steps: usize) -> &Token {
        self.get(index.wrapping_sub(steps))
    }

    pub fn position(&self, index: usize) -> Position {
        self.list[index].position
    }

    /// The byte at which a token starts. Past the last token, it is the end of the text.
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
    pub fn case_literals(&self) -> Vec<Dynamic> {
        let mut literals = Vec::new();
        for index in self.indices() {
            if !matches!(self.get(index + 1), Token::DoubleArrow | Token::Pipe | Token::If) {
                continue;
            }
            match self.get(index) {
                Token::StringConstant(words) => literals.push(words.as_str().into()),
                Token::IntegerConstant(number) => literals.push(Dynamic::from_int(*number)),
                _ => {}
            }
        }
        literals
    }

    pub fn resumes_text(&self, index: usize) -> bool {
        self.list[index].resumes_text
    }

    /// Whether a token is `|` or `||`, either of which may start a closure.
    pub fn is_bar(&self, index: usize) -> bool {
        matches!(self.get(index), Token::Pipe | Token::Or)
    }

    /// Whether a token comes after a dot.
    pub fn is_member(&self, index: usize) -> bool {
        matches!(self.before(index, 1), Token::Period | Token::Elvis)
    }

    /// The name of the function whose arguments start at this token, unless it is called with a
    /// dot.
    pub fn function_before(&self, index: usize) -> Option<&str> {
        let function = index.checked_sub(2)?;
        if *self.get(function + 1) != Token::LeftParen || self.is_member(function) {
            return None;
        }
        self.name(function)
    }

    /// The token after this one, or after the whole of the bracket or the text that it opens.
    pub fn end(&self, mut index: usize) -> usize {
        while matches!(self.get(index), Token::InterpolatedString(_)) {
            index = self.end(index + 1);
        }
        self.ends.get(index).copied().unwrap_or(index)
    }

    /// The chain that starts at a token.
    pub fn chain(&self, root: usize) -> TokenChain<'_> {
        let mut steps = Vec::new();
        let mut next = root + 1;
        loop {
            let (step, last) = match (self.get(next), self.name(next + 1), self.get(next + 2)) {
                (Token::LeftBracket | Token::QuestionBracket, ..) => (Step::Index, next),
                (Token::Period | Token::Elvis, Some(name), Token::LeftParen | Token::Unit) => {
                    (Step::Method(name), next + 2)
                }
                (Token::Period | Token::Elvis, Some(name), _) => (Step::Property(name), next + 1),
                _ => return TokenChain { steps, end: next },
            };
            steps.push(step);
            next = self.end(last);
        }
    }
}
