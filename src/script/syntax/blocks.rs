//! The parts of a script that may or may not run: functions, branches, loops, arms and closures.

use std::collections::HashSet;
use std::ops::Range;

use rhai::{AST, ASTNode, Expr, Position, Token};

use super::tokens::Tokens;
use super::tree;

#[derive(Debug, Clone)]
pub struct Block {
    /// The offset of what opens it: its `fn`, brace, arrow or bar.
    pub head: usize,
    /// The bytes of its statements.
    pub body: Range<usize>,
    /// An arm or a closure may be a single statement without braces.
    pub has_braces: bool,
}

/// The blocks that aren't empty. Each comes before any that it encloses.
pub fn blocks(ast: &AST, tokens: &Tokens) -> Vec<Block> {
    let mut constants = HashSet::new();
    tree::walk(ast, &mut |node| {
        if let ASTNode::Expr(Expr::DynamicConstant(_, at)) = node {
            constants.insert(*at);
        }
    });
    let finder = Finder { tokens, constants };
    let mut blocks = Vec::new();
    // The `fn` whose opening brace is still to come.
    let mut function = None;
    for index in tokens.indices() {
        let (head, body) = match tokens.get(index) {
            Token::Fn => {
                function = Some(index);
                continue;
            }
            Token::LeftBrace => (function.take().unwrap_or(index), finder.braced(index)),
            Token::DoubleArrow => (index, finder.bare(index + 1)),
            _ => (index, finder.closure_body(index).and_then(|start| finder.bare(start))),
        };
        if let Some(body) = body {
            let has_braces = *tokens.get(index) == Token::LeftBrace;
            blocks.push(Block { head: tokens.offset(head), body, has_braces });
        }
    }
    blocks
}

struct Finder<'a> {
    tokens: &'a Tokens,
    /// Where the tree has constants. A closure is one, at the position of its first bar.
    constants: HashSet<Position>,
}

impl Finder<'_> {
    /// The bytes inside a brace, if they are statements.
    fn braced(&self, brace: usize) -> Option<Range<usize>> {
        let tokens = self.tokens;
        let closing = tokens.end(brace) - 1;
        let is_empty = closing <= brace + 1;
        let is_in_text = matches!(tokens.before(brace, 1), Token::InterpolatedString(_));
        if is_empty || is_in_text || self.has_arms(brace + 1..closing) {
            return None;
        }
        Some(tokens.offset(brace) + 1..tokens.offset(closing))
    }

    /// Whether these tokens are the arms of a `switch`.
    fn has_arms(&self, inside: Range<usize>) -> bool {
        let mut index = inside.start;
        while index < inside.end {
            if *self.tokens.get(index) == Token::DoubleArrow {
                return true;
            }
            index = self.tokens.end(index);
        }
        false
    }

    /// The bytes of the statement that starts here, unless it has braces of its own to stand for
    /// it.
    fn bare(&self, start: usize) -> Option<Range<usize>> {
        use Token::{Comma, EOF, RightBrace, RightBracket, RightParen, SemiColon};
        use Token::{Do, For, If, LeftBrace, Loop, Switch, While};

        let tokens = self.tokens;
        if matches!(tokens.get(start), LeftBrace | If | Switch | While | Loop | For | Do) {
            return None;
        }
        let mut end = start;
        while !matches!(
            tokens.get(end),
            Comma | SemiColon | RightParen | RightBracket | RightBrace | EOF
        ) {
            end = self.closure_body(end).unwrap_or_else(|| tokens.end(end));
        }
        if end == start {
            return None;
        }
        Some(tokens.offset(start)..tokens.offset(end))
    }

    /// The token after the parameters, if a closure starts here.
    fn closure_body(&self, index: usize) -> Option<usize> {
        let tokens = self.tokens;
        if !tokens.is_bar(index) || !self.constants.contains(&tokens.position(index)) {
            return None;
        }
        if *tokens.get(index) == Token::Or {
            return Some(index + 1);
        }
        let closing_bar = (index + 1..tokens.indices().end).find(|later| tokens.is_bar(*later))?;
        Some(closing_bar + 1)
    }
}
