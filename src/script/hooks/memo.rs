//! A cache of rule hooks' answers.
//!
//! A script keeps nothing between calls but `game.data`. So what a call does next follows from its
//! arguments and what it has read so far, and all its calls make a tree: a fact to read at each
//! fork, and an answer at each leaf. A Rhai call costs as much as twenty asks, and a fork far less
//! than one.
//!
//! Each mode of game has trees of its own, so nothing that a bot imagines is served to a real game.

use std::cell::RefCell;
use std::hash::Hash;
use std::mem::{Discriminant, discriminant};

use foldhash::HashMap;

use crate::game::{Hook, Mode, Runtime, Work};
use crate::script::data::fact::{Fact, Reading};
use crate::script::host::{Facts, Host};
use crate::script::sandbox::meter;

/// A memo that grows past about this starts again.
const MOST_BYTES: usize = 4 << 20;

/// This is about what a node and the branch to it take.
const NODE_BYTES: usize = 256;

/// A position in [`Forest::nodes`].
type NodeId = usize;

/// What a call starts from: the mode of the game, and the hook's arguments.
type Root<K> = (Discriminant<Mode>, K);

enum Node<V> {
    Read(Fact),
    /// The work is charged each time, so that a game's budget doesn't depend on what is remembered.
    Answer(V, Work),
}

/// One tree for each root.
struct Forest<K, V> {
    nodes: Vec<Node<V>>,
    roots: HashMap<Root<K>, NodeId>,
    branches: HashMap<(NodeId, Reading), NodeId>,
    bytes: usize,
}

impl<K, V> Default for Forest<K, V> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            roots: HashMap::default(),
            branches: HashMap::default(),
            bytes: 0,
        }
    }
}

impl<K: Hash + Eq, V> Forest<K, V> {
    /// Adds whatever is missing of the path from a root, by these facts, to a leaf.
    fn add_path(&mut self, root: Root<K>, facts: Facts, leaf: Node<V>) {
        let mut node_id = *self.roots.entry(root).or_insert(self.nodes.len());
        for (fact, reading) in facts {
            self.add_if_new(node_id, Node::Read(fact));
            node_id = *self.branches.entry((node_id, reading)).or_insert(self.nodes.len());
        }
        self.add_if_new(node_id, leaf);
    }

    fn add_if_new(&mut self, id: NodeId, node: Node<V>) {
        if id == self.nodes.len() {
            self.nodes.push(node);
            self.bytes += NODE_BYTES;
        }
    }
}

pub struct Memo<K, V> {
    hook: Hook,
    /// Estimates the bytes that the arguments and the answer take in lists and text of their own.
    bytes: fn(&K, &V) -> usize,
    forest: RefCell<Forest<K, V>>,
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn new(hook: Hook, bytes: fn(&K, &V) -> usize) -> Self {
        Self { hook, bytes, forest: RefCell::default() }
    }

    /// The answer that is remembered, or else the one that `call` gives.
    pub fn answer<E>(
        &self,
        host: &Host,
        runtime: &mut Runtime,
        arguments: K,
        call: impl FnOnce(&mut Runtime) -> Result<V, E>,
    ) -> Result<V, E> {
        #[cfg(test)]
        if IS_OFF.get() {
            return call(runtime);
        }
        let root = (discriminant(&runtime.mode), arguments);
        if let Some(answer) = self.recall(host, runtime, &root) {
            return Ok(answer);
        }
        let spent_before = runtime.budget.spent;
        let (answer, facts) = host.noting_facts(|| call(runtime));
        let answer = answer?;
        if let Some(facts) = facts {
            self.remember(root, facts, answer.clone(), runtime.budget.spent - spent_before);
        }
        Ok(answer)
    }

    fn recall(&self, host: &Host, runtime: &mut Runtime, root: &Root<K>) -> Option<V> {
        let forest = self.forest.borrow();
        let mut node_id = *forest.roots.get(root)?;
        loop {
            match &forest.nodes[node_id] {
                Node::Read(fact) => {
                    runtime.note_read(fact.known_by(&runtime.state, host.setup()));
                    let reading = fact.reading(&runtime.state, host.setup())?;
                    node_id = *forest.branches.get(&(node_id, reading))?;
                }
                Node::Answer(answer, work) => {
                    let is_affordable = meter::try_charge(self.hook, runtime, *work);
                    return if is_affordable { Some(answer.clone()) } else { None };
                }
            }
        }
    }

    fn remember(&self, root: Root<K>, facts: Facts, answer: V, work: Work) {
        let mut forest = self.forest.borrow_mut();
        if forest.bytes > MOST_BYTES {
            *forest = Forest::default();
        }
        let (_mode, arguments) = &root;
        forest.bytes += (self.bytes)(arguments, &answer);
        forest.add_path(root, facts, Node::Answer(answer, work));
    }
}

#[cfg(test)]
thread_local! {
    static IS_OFF: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs every hook that `play` calls, with nothing remembered.
#[cfg(test)]
pub fn without_memo<T>(play: impl FnOnce() -> T) -> T {
    IS_OFF.set(true);
    let result = play();
    IS_OFF.set(false);
    result
}
