//! The variables in scope, and whether each is read after it was last edited.

use std::collections::{BTreeSet, HashMap};

use rhai::{ASTNode, Dynamic, Expr, Position, Stmt};

use super::kind::Kind;
use crate::script::program::Program;
use crate::script::syntax::Chain;

/// Where a variable's value came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It was made on the spot.
    Fresh,
    /// A `let` took it from somewhere else.
    Copied,
    Argument,
    /// The argument that a rule hook is to refine.
    Answer,
    LoopItem,
    /// A closure has it, so there is no telling when it is read.
    Shared,
}

impl Origin {
    /// For the value of a `let`.
    pub fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Coalesce(all, _) if all.iter().any(|it| Self::of(it) == Self::Copied) => {
                Self::Copied
            }
            _ => Chain::of(expr).root_variable().map_or(Self::Fresh, |_| Self::Copied),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Edit {
    InPlace(Position),
    /// By a `retain` whose result is used.
    Retain(Position),
}

pub struct Variable {
    pub name: String,
    pub kind: Kind,
    pub origin: Origin,
    /// The attribute whose value it holds, if that is known.
    pub attribute: Option<String>,
    /// Whether it was declared with text, whatever has been assigned to it since.
    pub began_as_text: bool,
    /// Its keys, and those of the maps in it, if it is a `const` map.
    pub constant: Option<Dynamic>,
    /// Whether it is the item or the counter of a `for`.
    pub belongs_to_loop: bool,
    /// The loop variable that a closure in it has captured.
    pub captures: Option<String>,
    last_read: usize,
    /// With the time after which a read would see it.
    edit: Option<(Edit, usize)>,
}

impl Variable {
    pub fn unread_edit(&self) -> Option<Edit> {
        let (edit, time) = self.edit.filter(|_| self.origin != Origin::Shared)?;
        (self.last_read <= time).then_some(edit)
    }
}

#[derive(Default)]
pub struct Scope {
    pub constants: HashMap<String, Kind>,
    variables: Vec<Variable>,
    /// Positions in `variables`, the innermost last.
    by_name: HashMap<String, Vec<usize>>,
    /// For each open loop, the depth and the time at which it began.
    loops: Vec<(usize, usize)>,
    /// Variables that are assigned to, whose kind may therefore change.
    reassigned: BTreeSet<String>,
    /// Counts reads.
    time: usize,
}

impl Scope {
    pub fn new(program: &Program) -> Self {
        let mut reassigned = BTreeSet::new();
        program.walk(|node| {
            if let ASTNode::Stmt(Stmt::Assignment(assignment)) = node
                && let Expr::Variable(variable, ..) = &assignment.1.lhs
            {
                reassigned.insert(variable.1.to_string());
            }
        });
        let kind = |name, value| if name == "params" { Kind::Params } else { Kind::of(value) };
        let constants =
            program.constants.iter().map(|(name, it)| (name.to_string(), kind(name, it)));
        Self { constants: constants.collect(), reassigned, ..Self::default() }
    }

    pub fn depth(&self) -> usize {
        self.variables.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().map(|variable| variable.name.as_str())
    }

    pub fn declare(
        &mut self,
        name: &str,
        kind: Kind,
        origin: Origin,
        attribute: Option<String>,
    ) -> &mut Variable {
        let is_stable = !self.reassigned.contains(name);
        self.by_name.entry(name.to_owned()).or_default().push(self.variables.len());
        self.variables.push_mut(Variable {
            name: name.to_owned(),
            began_as_text: kind == Kind::Text,
            kind: if is_stable { kind } else { Kind::Unknown },
            origin,
            attribute: attribute.filter(|_| is_stable),
            constant: None,
            belongs_to_loop: false,
            captures: None,
            last_read: 0,
            edit: None,
        })
    }

    pub fn is_declared_after(&self, name: &str, other: &str) -> bool {
        self.position(name) > self.position(other)
    }

    /// Removes the variables that were declared since the scope was this deep.
    pub fn close(&mut self, depth: usize) -> Vec<Variable> {
        let closed = self.variables.split_off(depth);
        for variable in &closed {
            self.by_name.get_mut(&variable.name).and_then(Vec::pop);
        }
        closed
    }

    pub fn begin_loop(&mut self) {
        self.loops.push((self.depth(), self.time));
    }

    pub fn end_loop(&mut self) {
        self.loops.pop();
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name)?.last().copied()
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.position(name).map(|at| &self.variables[at])
    }

    pub fn read(&mut self, name: &str) -> Option<&mut Variable> {
        let at = self.position(name)?;
        self.time += 1;
        self.variables[at].last_read = self.time;
        Some(&mut self.variables[at])
    }

    pub fn edit(&mut self, name: &str, edit: Edit) {
        let Some(at) = self.position(name) else { return };
        // In a loop, a read further up comes after the edit too, but it can't return an answer.
        let is_answer = self.variables[at].origin == Origin::Answer;
        let around = self.loops.iter().find(|(depth, _)| *depth > at && !is_answer);
        self.variables[at].edit = Some((edit, around.map_or(self.time, |(_, time)| *time)));
    }
}
