//! Which blocks of its scripts a ruleset has run, over any number of games.

use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::Engine;

use super::compile::Compiled;
use super::host::Host;
use crate::diagnostic::{Diagnostic, Place, Source};

/// What a mark's own call takes, which isn't the author's.
const MARK_OPERATIONS: u64 = 5;

/// A copy adds to the same record.
#[derive(Debug, Clone, Default)]
pub struct Coverage(Arc<Mutex<Vec<Script>>>);

#[derive(Debug)]
struct Script {
    source: Arc<Source>,
    /// The bytes of each block, and whether it has run.
    blocks: Vec<(std::ops::Range<usize>, bool)>,
}

impl Coverage {
    fn scripts(&self) -> MutexGuard<'_, Vec<Script>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The script with a mark in each block, or without if that takes it past a limit.
    pub(super) fn compile(&self, source: &Arc<Source>) -> Result<Rc<Compiled>, Diagnostic> {
        let mut scripts = self.scripts();
        let known = scripts.iter().position(|script| script.source == *source);
        let Ok(compiled) = Compiled::of(source, Some(known.unwrap_or(scripts.len()))) else {
            return Compiled::of(source, None);
        };
        if known.is_none() {
            let blocks = compiled.instrumented.blocks.iter();
            let blocks = blocks.map(|block| (block.head..block.body.end, false)).collect();
            scripts.push(Script { source: Arc::clone(source), blocks });
        }
        Ok(compiled)
    }

    pub(super) fn register(&self, engine: &mut Engine, host: &Rc<Host>) {
        let (coverage, host) = (self.clone(), Rc::clone(host));
        engine.register_fn("reach$", move |script: i64, block: i64| {
            host.meter.refund(MARK_OPERATIONS);
            let (Ok(script), Ok(block)) = (usize::try_from(script), usize::try_from(block)) else {
                return;
            };
            if host.is_real() {
                coverage.scripts()[script].blocks[block].1 = true;
            }
        });
    }

    /// Where each block that never ran begins, in its file, leaving out those inside another.
    pub fn unreached(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for Script { source, blocks } in self.scripts().iter() {
            let mut passed = 0;
            for (bytes, is_reached) in blocks {
                if !is_reached && bytes.start >= passed {
                    places.push(source.place(bytes.start..bytes.start).in_file());
                    passed = bytes.end;
                }
            }
        }
        places
    }
}
