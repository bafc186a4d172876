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

use super::fact::{Fact, Reading};
use super::host::{Facts, Host};
use super::meter;
use crate::game::{Hook, Mode, Runtime, Work};

/// A memo that grows past about this starts again.
const MOST_BYTES: usize = 4 << 20;
const NODE_BYTES: usize = 256;

/// A position in [`Forest::nodes`].
type NodeId = usize;

/// What a call starts from: the mode of the game, and the hook's arguments.
type Root<K> = (Discriminant<Mode>, K);

enum Node<V> {
    Read(Fact),
    /// Its work is charged each time, so that a game's budget doesn't depend on what is remembered.
    Answer(V, Work),
}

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
        let mut at = *self.roots.entry(root).or_insert(self.nodes.len());
        for (fact, reading) in facts {
            self.add_if_new(at, Node::Read(fact));
            at = *self.branches.entry((at, reading)).or_insert(self.nodes.len());
        }
        self.add_if_new(at, leaf);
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
    /// About what the arguments and the answer take up in lists and text of their own.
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
        let mut at = *forest.roots.get(root)?;
        loop {
            match &forest.nodes[at] {
                Node::Read(fact) => {
                    runtime.note_read(fact.known_by(&runtime.state, host.setup()));
                    let reading = fact.reading(&runtime.state, host.setup())?;
                    at = *forest.branches.get(&(at, reading))?;
                }
                Node::Answer(answer, work) => {
                    return meter::try_charge(self.hook, runtime, *work).then(|| answer.clone());
                }
            }
        }
    }

    fn remember(&self, root: Root<K>, facts: Facts, answer: V, work: Work) {
        let mut forest = self.forest.borrow_mut();
        if forest.bytes > MOST_BYTES {
            *forest = Forest::default();
        }
        forest.bytes += (self.bytes)(&root.1, &answer);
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
