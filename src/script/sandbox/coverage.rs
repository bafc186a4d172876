//! Which blocks of its scripts a ruleset has run, over any number of games.

use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::Engine;

use super::inserted::Inserted;
use crate::diagnostic::{Diagnostic, Place, Source};
use crate::script::host::Host;
use crate::script::syntax::compile::Compiled;

/// The record of the blocks that have run. Its clones add to the same record.
#[derive(Debug, Clone, Default)]
pub struct Coverage(Arc<Mutex<Vec<Script>>>);

#[derive(Debug)]
struct Script {
    source: Arc<Source>,
    blocks: Vec<CoveredBlock>,
}

#[derive(Debug)]
struct CoveredBlock {
    bytes: std::ops::Range<usize>,
    has_run: bool,
}

impl Coverage {
    fn scripts(&self) -> MutexGuard<'_, Vec<Script>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The script with a mark in each block, or without if that takes it past a limit.
    pub(in crate::script) fn compile(
        &self,
        source: &Arc<Source>,
    ) -> Result<Rc<Compiled>, Diagnostic> {
        let mut scripts = self.scripts();
        let known = scripts.iter().position(|script| script.source == *source);
        let number = known.unwrap_or(scripts.len());
        let Ok(compiled) = Compiled::of(source, Some(number)) else {
            return Compiled::of(source, None);
        };
        if known.is_none() {
            let blocks = compiled.instrumented.blocks.iter();
            let blocks = blocks
                .map(|block| CoveredBlock { bytes: block.head..block.body.end, has_run: false })
                .collect();
            scripts.push(Script { source: Arc::clone(source), blocks });
        }
        Ok(compiled)
    }

    pub(in crate::script) fn register(&self, engine: &mut Engine, host: &Rc<Host>) {
        let coverage = self.clone();
        let host = Rc::clone(host);
        engine.register_fn("reach$", move |script: i64, block: i64| {
            host.meter.refund(Inserted::Reach);
            let (Ok(script), Ok(block)) = (usize::try_from(script), usize::try_from(block)) else {
                return;
            };
            if host.is_real() {
                coverage.scripts()[script].blocks[block].has_run = true;
            }
        });
    }

    /// Where each block that never ran begins, in its file, leaving out those inside another.
    pub fn unreached(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for Script { source, blocks } in self.scripts().iter() {
            let mut reported_until = 0;
            for CoveredBlock { bytes, has_run } in blocks {
                if !has_run && bytes.start >= reported_until {
                    places.push(source.place(bytes.start..bytes.start).in_file());
                    reported_until = bytes.end;
                }
            }
        }
        places
    }
}
