//! A script's tokens, each with its true place in the text.
//!
//! Rhai miscounts lines and columns after some strings, such as a raw one with a quote before a
//! line break. So its positions serve only as names for tokens, and the bytes are counted here.

use std::sync::Arc;

use rhai::{InputStream, Position, Token, TokenizeState};

use crate::diagnostic::Source;

pub struct Lexeme {
    pub token: Token,
    /// The position that Rhai's syntax tree and its errors give for it.
    pub position: Position,
    /// The byte at which it starts.
    pub offset: usize,
    /// Whether it is the rest of some text between backticks, after a `${...}`.
    pub resumes_text: bool,
}

/// The tokens up to the end of the text, or up to the first that is faulty.
pub fn lex(text: &str) -> Vec<Lexeme> {
    let mut stream = Stream { text, offset: 0 };
    let mut state = TokenizeState { include_comments: true, ..TokenizeState::default() };
    let mut cursor = Position::new(1, 0);
    let mut lexemes: Vec<Lexeme> = Vec::new();
    // For each open brace, whether it is that of a `${`, so that text goes on after it.
    let mut braces = Vec::new();
    loop {
        let resumes_text = state.is_within_text_terminated_by.is_some();
        let rest = if resumes_text { stream.rest() } else { stream.rest().trim_start() };
        let offset = text.len() - rest.len();
        let follows_operand = state.next_token_cannot_be_unary;
        let (token, position) = rhai::get_next_token(&mut stream, &mut state, &mut cursor);
        match token {
            Token::Comment(_) => {
                state.next_token_cannot_be_unary = follows_operand;
                continue;
            }
            Token::LeftBrace | Token::MapStart => {
                let previous = lexemes.last().map(|lexeme| &lexeme.token);
                braces.push(matches!(previous, Some(Token::InterpolatedString(_))));
            }
            Token::RightBrace => {
                let ends_interpolation = braces.pop() == Some(true);
                if ends_interpolation {
                    state.is_within_text_terminated_by = Some("`".into());
                }
            }
            _ => {}
        }
        let is_last = matches!(token, Token::EOF | Token::LexError(_)) || rest.is_empty();
        lexemes.push(Lexeme { token, position, offset, resumes_text });
        if is_last {
            return lexemes;
        }
    }
}

struct Stream<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Stream<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }
}

impl InputStream for Stream<'_> {
    fn unget(&mut self, letter: char) {
        self.offset -= letter.len_utf8();
    }

    fn get_next(&mut self) -> Option<char> {
        let letter = self.peek_next()?;
        self.offset += letter.len_utf8();
        Some(letter)
    }

    fn peek_next(&mut self) -> Option<char> {
        self.rest().chars().next()
    }
}

/// Turns Rhai's positions in one text into bytes.
pub struct Offsets(Vec<(Position, usize)>);

impl Offsets {
    pub fn of(lexemes: &[Lexeme]) -> Self {
        let placed = lexemes.iter().filter(|lexeme| !lexeme.position.is_none());
        Self(placed.map(|lexeme| (lexeme.position, lexeme.offset)).collect())
    }

    /// A position inside a token is taken for the token's start.
    pub fn get(&self, position: Position) -> Option<usize> {
        let later = self.0.partition_point(|(start, _)| *start <= position);
        let (_, offset) = self.0[..later].last()?;
        Some(*offset)
    }
}

/// The text that is written in the scripts, in pieces where it has a `${...}`.
pub fn text_literals(scripts: &[Arc<Source>]) -> Vec<String> {
    let lexemes = scripts.iter().flat_map(|script| lex(&script.text));
    let literals = lexemes.filter_map(|lexeme| match lexeme.token {
        Token::StringConstant(words) | Token::InterpolatedString(words) => Some(words.to_string()),
        _ => None,
    });
    literals.collect()
}
