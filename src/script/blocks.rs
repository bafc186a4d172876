//! The parts of a script that may or may not run: functions, branches, loops, arms and closures.

use std::collections::HashSet;
use std::ops::Range;

use rhai::{AST, ASTNode, Expr, Position, Token};

use super::syntax;
use super::tokens::Tokens;

#[derive(Debug, Clone)]
pub struct Block {
    /// The offset of what opens it: its `fn`, brace, arrow or bar.
    pub head: usize,
    /// The bytes of its statements.
    pub body: Range<usize>,
    /// An arm or a closure may be one statement without them.
    pub has_braces: bool,
}

/// Those that aren't empty, each before any that it encloses.
pub fn blocks(ast: &AST, tokens: &Tokens) -> Vec<Block> {
    let mut constants = HashSet::new();
    syntax::walk(ast, &mut |node| {
        if let ASTNode::Expr(Expr::DynamicConstant(_, at)) = node {
            constants.insert(*at);
        }
    });
    let finder = Finder { tokens, constants };
    let (mut blocks, mut function) = (Vec::new(), None);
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
        blocks.extend(body.map(|body| Block {
            head: tokens.offset(head),
            body,
            has_braces: *tokens.get(index) == Token::LeftBrace,
        }));
    }
    blocks
}

struct Finder<'a> {
    tokens: &'a Tokens,
    /// A closure is among them, at its first bar.
    constants: HashSet<Position>,
}

impl Finder<'_> {
    /// The bytes inside a brace, if they are statements.
    fn braced(&self, brace: usize) -> Option<Range<usize>> {
        let (tokens, last) = (self.tokens, self.tokens.end(brace) - 1);
        let inside = std::iter::successors(Some(brace + 1), |at| Some(tokens.end(*at)));
        let is_switch =
            inside.take_while(|at| *at < last).any(|at| *tokens.get(at) == Token::DoubleArrow);
        let is_in_text = matches!(tokens.before(brace, 1), Token::InterpolatedString(_));
        (last > brace + 1 && !is_switch && !is_in_text)
            .then(|| tokens.offset(brace) + 1..tokens.offset(last))
    }

    /// The bytes of the statement that starts here, unless it has braces of its own to stand for it.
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
        (end > start).then(|| tokens.offset(start)..tokens.offset(end))
    }

    /// The token after the parameters, if a closure starts here.
    fn closure_body(&self, index: usize) -> Option<usize> {
        let tokens = self.tokens;
        let is_bar = |at: &usize| matches!(tokens.get(*at), Token::Pipe | Token::Or);
        if !is_bar(&index) || !self.constants.contains(&tokens.position(index)) {
            return None;
        }
        let first = if *tokens.get(index) == Token::Or { index } else { index + 1 };
        (first..tokens.indices().end).find(is_bar).map(|last| last + 1)
    }
}
