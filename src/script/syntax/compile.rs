//! From a script's text to the tree that is linted, and the one that is run.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, Dynamic, Position, ScriptFuncDef};

use super::data_writes::{self, DataWrite};
use super::lexer::Offsets;
use super::parse::{Version, parse, word_at};
use super::tokens::{Step, Tokens};
use super::tree;
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::game::Hook;
use crate::script::sandbox::instrument::Instrumented;

/// The cache is emptied at this many scripts, which is more than the layers of one ruleset.
const MOST_CACHED: usize = 64;

/// A script's text, and the number under which it reports its coverage.
type CacheKey = (String, Option<usize>);

thread_local! {
    /// `check` sets a ruleset up many times. Each thread has a cache, since a tree can't be sent.
    static CACHE: RefCell<HashMap<CacheKey, Rc<Compiled>>> = RefCell::default();
}

/// What a script does with `game.data` at one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DataUse {
    /// Reads or sets one key.
    Key,
    /// Goes on into the value of one key.
    InsideKey,
    /// Calls a method of the whole map.
    Method,
}

pub struct Compiled {
    /// The tree of the text that the author wrote.
    pub ast: AST,
    /// The tree of the instrumented text.
    pub runnable: AST,
    pub instrumented: Instrumented,
    /// The uses of `game.data`, by position in the runnable tree. Any other reads or sets it whole.
    pub data_uses: foldhash::HashMap<Position, DataUse>,
    /// The keys that are written as `data.KEY`.
    pub data_keys: BTreeSet<String>,
    /// Where each hook may change a key, by position in the runnable tree.
    pub data_writes: HashMap<Hook, Vec<DataWrite>>,
    /// The names that it calls. A script can't call the API without writing the name.
    pub called: BTreeSet<String>,
    /// What the cases of its `switch`es may be. The tree keeps only their hashes.
    pub case_literals: Vec<Dynamic>,
    offsets: Offsets,
    runnable_offsets: Offsets,
    line_breaks: Vec<usize>,
}

impl Compiled {
    /// `covered_as` is for [`Instrumented::new`].
    pub fn of(source: &Arc<Source>, covered_as: Option<usize>) -> Result<Rc<Self>, Diagnostic> {
        let key = (source.text.clone(), covered_as);
        if let Some(known) = CACHE.with_borrow(|cache| cache.get(&key).cloned()) {
            return Ok(known);
        }
        let compiled = Rc::new(Self::new(source, covered_as)?);
        CACHE.with_borrow_mut(|cache| {
            if cache.len() >= MOST_CACHED {
                cache.clear();
            }
            cache.insert(key, Rc::clone(&compiled));
        });
        Ok(compiled)
    }

    fn new(source: &Arc<Source>, covered_as: Option<usize>) -> Result<Self, Diagnostic> {
        // A last line break ends a last comment, so that a bracket can be added after it.
        let text = format!("{}\n", source.text);
        let original = parse(source, &text, Version::Original)?;
        if !tree::is_walkable(&original.ast) {
            let problem = Diagnostic::new(Code::OverLimit, "its `switch`es are nested too deeply");
            return Err(problem.at(&word_at(source, 0)).help("move the inner ones to functions"));
        }
        let instrumented = Instrumented::new(&text, &original.ast, &original.tokens, covered_as);
        let runnable = parse(source, &instrumented.text, Version::Instrumented)?;

        let mut data_uses = foldhash::HashMap::default();
        let mut data_keys = BTreeSet::new();
        for (position, steps) in data_chains(&runnable.tokens) {
            let data_use = match steps[..] {
                [] => continue,
                [Step::Method(_), ..] => DataUse::Method,
                [_] => DataUse::Key,
                _ => DataUse::InsideKey,
            };
            data_uses.insert(position, data_use);
            if let Step::Property(key) = steps[0] {
                data_keys.insert(key.to_owned());
            }
        }
        Ok(Self {
            called: tree::called_names(&original.ast),
            case_literals: original.tokens.case_literals(),
            data_writes: data_writes::by_hook(&runnable.tokens),
            ast: original.ast,
            offsets: original.offsets,
            runnable: runnable.ast,
            runnable_offsets: runnable.offsets,
            instrumented,
            data_uses,
            data_keys,
            line_breaks: text.match_indices('\n').map(|(offset, _)| offset).collect(),
        })
    }

    /// The function that has a hook's name and its number of parameters.
    pub fn definition_of(&self, hook: Hook) -> Option<&Rc<ScriptFuncDef>> {
        self.ast.shared_lib().get_script_fn(hook.name(), hook.parameters().len())
    }

    /// Where a position of the author's tree is in their text.
    pub fn offset(&self, position: Position) -> Option<usize> {
        self.offsets.get(position)
    }

    /// Where a position of the runnable tree is in the author's text.
    pub fn offset_of_runnable(&self, position: Position) -> Option<usize> {
        Some(self.instrumented.original_offset(self.runnable_offsets.get(position)?))
    }

    /// The line of the author's text, from 1, that a position of the runnable tree is on.
    pub fn line_of_runnable(&self, position: Position) -> Option<usize> {
        let offset = self.offset_of_runnable(position)?;
        Some(self.line_breaks.partition_point(|line_break| *line_break < offset) + 1)
    }
}

/// Each mention of `data`, with the steps that follow it.
fn data_chains(tokens: &Tokens) -> impl Iterator<Item = (Position, Vec<Step<'_>>)> {
    let mentions = tokens.indices().filter(|index| tokens.name(*index) == Some("data"));
    mentions.map(|index| (tokens.position(index), tokens.chain(index).steps))
}
