//! A cache of rule hooks' answers.
//!
//! A script keeps nothing between calls but `game.data`. So what a call does next follows from its
//! arguments and what it has read so far, and all its calls make a tree: a fact to read at each fork,
//! and an answer at each leaf. A Rhai call costs as much as twenty asks, and a fork far less than one.

use std::cell::RefCell;
use std::hash::Hash;

use foldhash::HashMap;

use super::fact::{Fact, Reading};
use super::host::Host;
use super::meter;
use crate::game::{Board, Hook, Work};

/// A memo that grows past about this starts again.
const MOST_BYTES: usize = 2 << 20;
const NODE_BYTES: usize = 128;

/// A position in [`Tree::nodes`].
type NodeId = u32;

enum Node<V> {
    Read(Fact),
    /// Its work is charged each time, so that a game's budget doesn't depend on what is remembered.
    Answer(V, Work),
}

struct Tree<K, V> {
    nodes: Vec<Node<V>>,
    roots: HashMap<K, NodeId>,
    branches: HashMap<(NodeId, Reading), NodeId>,
    bytes: usize,
}

impl<K, V> Default for Tree<K, V> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            roots: HashMap::default(),
            branches: HashMap::default(),
            bytes: 0,
        }
    }
}

pub struct Memo<K, V> {
    hook: Hook,
    /// About what the arguments and the answer take up in lists and text of their own.
    bytes: fn(&K, &V) -> usize,
    tree: RefCell<Tree<K, V>>,
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn new(hook: Hook, bytes: fn(&K, &V) -> usize) -> Self {
        Self { hook, bytes, tree: RefCell::default() }
    }

    #[inline]
    pub fn answer<E>(
        &self,
        host: &Host,
        board: &mut Board,
        arguments: K,
        call: impl FnOnce(&mut Board) -> Result<V, E>,
    ) -> Result<V, E> {
        if let Some(answer) = self.recall(host, board, &arguments) {
            return Ok(answer);
        }
        let spent = board.budget.spent;
        let (answer, facts) = host.noting_facts(|| call(board));
        let answer = answer?;
        if let Some(facts) = facts {
            self.remember(arguments, facts, answer.clone(), board.budget.spent - spent);
        }
        Ok(answer)
    }

    #[inline]
    fn recall(&self, host: &Host, board: &mut Board, arguments: &K) -> Option<V> {
        let tree = self.tree.borrow();
        let mut at = *tree.roots.get(arguments)?;
        loop {
            match &tree.nodes[at as usize] {
                Node::Read(fact) => {
                    at = *tree.branches.get(&(at, fact.read(&board.state, host.setup())?))?;
                }
                Node::Answer(answer, work) => {
                    return meter::try_charge(self.hook, board, *work).then(|| answer.clone());
                }
            }
        }
    }

    fn remember(
        &self,
        arguments: K,
        facts: impl IntoIterator<Item = (Fact, Reading)>,
        answer: V,
        work: Work,
    ) {
        let tree = &mut *self.tree.borrow_mut();
        if tree.bytes > MOST_BYTES {
            *tree = Tree::default();
        }
        tree.bytes += (self.bytes)(&arguments, &answer);
        let unmade = |nodes: &Vec<_>| nodes.len() as NodeId;
        let mut at = *tree.roots.entry(arguments).or_insert(unmade(&tree.nodes));
        for (fact, reading) in facts {
            if at == unmade(&tree.nodes) {
                tree.nodes.push(Node::Read(fact));
                tree.bytes += NODE_BYTES;
            }
            at = *tree.branches.entry((at, reading)).or_insert(unmade(&tree.nodes));
        }
        if at == unmade(&tree.nodes) {
            tree.nodes.push(Node::Answer(answer, work));
            tree.bytes += NODE_BYTES;
        }
    }
}
