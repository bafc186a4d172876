//! The variables in scope, and whether each is read after it was last edited.

use std::collections::{BTreeSet, HashMap};

use rhai::{ASTNode, Dynamic, Expr, Position, Stmt};

use crate::script::api::Kind;
use crate::script::program::Program;
use crate::script::syntax::chain::Chain;
use crate::script::syntax::tree;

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
    /// The origin of the value of a `let`.
    pub fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Coalesce(operands, _)
                if operands.iter().any(|operand| Self::of(operand) == Self::Copied) =>
            {
                Self::Copied
            }
            _ if Chain::of(expr).root_variable().is_some() => Self::Copied,
            _ => Self::Fresh,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Edit {
    InPlace(Position),
    /// An edit by a `retain` whose result is used.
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
    /// The time of its last read.
    last_read: usize,
    last_edit: Option<Edit>,
    /// A read after this time would see the last edit.
    edit_time: usize,
}

impl Variable {
    /// Its last edit, if no read can have seen it.
    pub fn unread_edit(&self) -> Option<Edit> {
        let may_be_read = self.origin == Origin::Shared || self.last_read > self.edit_time;
        if may_be_read { None } else { self.last_edit }
    }
}

/// The depth of the scope and the time at which a loop began.
struct LoopStart {
    depth: usize,
    time: usize,
}

#[derive(Default)]
pub struct Scope {
    pub constants: HashMap<String, Kind>,
    variables: Vec<Variable>,
    /// Positions in `variables`, the innermost last.
    by_name: HashMap<String, Vec<usize>>,
    /// The open loops, the outermost first.
    loops: Vec<LoopStart>,
    /// Variables that are assigned to, whose kind may therefore change.
    reassigned: BTreeSet<String>,
    /// The number of reads so far, which orders reads and edits.
    time: usize,
}

impl Scope {
    pub fn new(program: &Program) -> Self {
        let mut reassigned = BTreeSet::new();
        program.walk(|node| {
            let ASTNode::Stmt(Stmt::Assignment(assignment)) = node else { return };
            let (_operator, sides) = &**assignment;
            if let Some((name, _)) = tree::variable(&sides.lhs) {
                reassigned.insert(name.to_owned());
            }
        });
        let mut constants = HashMap::new();
        for (name, value) in program.constants.iter() {
            let kind = if name == "params" { Kind::Params } else { Kind::of(value) };
            constants.insert(name.to_string(), kind);
        }
        Self { constants, reassigned, ..Self::default() }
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
            attribute: if is_stable { attribute } else { None },
            constant: None,
            belongs_to_loop: false,
            captures: None,
            last_read: 0,
            last_edit: None,
            edit_time: 0,
        })
    }

    pub fn is_declared_after(&self, name: &str, other: &str) -> bool {
        self.position(name) > self.position(other)
    }

    /// Removes the variables that were declared since the scope was this deep.
    pub fn close(&mut self, depth: usize) -> Vec<Variable> {
        let closed = self.variables.split_off(depth);
        for variable in &closed {
            if let Some(positions) = self.by_name.get_mut(&variable.name) {
                positions.pop();
            }
        }
        closed
    }

    pub fn begin_loop(&mut self) {
        self.loops.push(LoopStart { depth: self.depth(), time: self.time });
    }

    pub fn end_loop(&mut self) {
        self.loops.pop();
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name)?.last().copied()
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.position(name).map(|position| &self.variables[position])
    }

    /// The variable that a chain starts from.
    pub fn root_of(&self, chain: &Chain) -> Option<&Variable> {
        self.get(chain.root_name()?)
    }

    /// Notes that a variable is read.
    pub fn read(&mut self, name: &str) -> Option<&mut Variable> {
        let position = self.position(name)?;
        self.time += 1;
        self.variables[position].last_read = self.time;
        Some(&mut self.variables[position])
    }

    /// Notes that a variable is edited.
    pub fn edit(&mut self, name: &str, edit: Edit) {
        let Some(position) = self.position(name) else { return };
        let variable = &mut self.variables[position];
        let enclosing_loop = self.loops.iter().find(|start| start.depth > position);
        variable.last_edit = Some(edit);
        // In a loop, a read further up comes after the edit too, but it can't return an answer.
        variable.edit_time = match enclosing_loop {
            Some(start) if variable.origin != Origin::Answer => start.time,
            _ => self.time,
        };
    }
}
