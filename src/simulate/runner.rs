//! Sharing a plan's games among threads, with the same results on any number of them.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::{Plan, Tally};
use crate::bot::Level;
use crate::diagnostic::Problems;
use crate::game::{Mode, PrintSink};
use crate::{record, script};

/// A thread writes its log once it holds this much, so memory doesn't grow with a batch's games.
const LOG_BUFFER_BYTES: usize = 1 << 20;

/// More threads than this, and than there are cores, would only use up memory.
const MANY_THREADS: usize = 64;

pub fn all_cores() -> NonZero<usize> {
    thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

#[derive(Debug)]
pub enum Failure {
    Ruleset(Problems),
    Log(io::Error),
    Threads(io::Error),
}

/// How a plan is carried out. None of it changes the results.
pub struct Runner<'a> {
    pub threads: NonZero<usize>,
    pub print_sink: PrintSink,
    pub log: Option<&'a mut (dyn Write + Send)>,
    /// Called with the number of games finished since the last call.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// The log, and the number of the first game that isn't in it yet.
struct Log<'a> {
    out: &'a mut (dyn Write + Send),
    next_game: u64,
}

struct Shared<'a> {
    plan: &'a Plan<'a>,
    batch: u64,
    next_game: AtomicU64,
    /// The first game known to fail. Earlier ones are still played, in case one of them fails too.
    failed_game: AtomicU64,
    print_sink: PrintSink,
    log: Option<Mutex<Log<'a>>>,
    log_moved: Condvar,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl Runner<'_> {
    pub fn quiet(threads: NonZero<usize>) -> Self {
        Self { threads, print_sink: PrintSink::Off, log: None, progress: &|_| {} }
    }

    pub fn run(&mut self, plan: &Plan) -> Result<Tally, Failure> {
        let binding = plan.binding().map_err(Failure::Ruleset)?;
        if let Some(out) = &mut self.log {
            let mut header = Vec::new();
            record::write_header(&mut header, plan.ruleset, &binding.setup);
            out.write_all(&header).map_err(Failure::Log)?;
        }
        let (first, games) = (plan.games.start, plan.len());
        let is_quick = plan.ruleset.scripts.is_empty() && self.log.is_none();
        let threads = self.threads.get().min(all_cores().get().max(MANY_THREADS));
        let threads = (threads as u64).min(games).max(1);
        let shared = Shared {
            plan,
            batch: (games / threads / 8).clamp(1, if is_quick { 512 } else { 16 }),
            next_game: first.into(),
            failed_game: u64::MAX.into(),
            print_sink: self.print_sink,
            log: self.log.as_mut().map(|out| Mutex::new(Log { out: &mut **out, next_game: first })),
            log_moved: Condvar::new(),
            progress: self.progress,
        };
        let results = thread::scope(|scope| {
            let spawn = || {
                thread::Builder::new()
                    .stack_size(script::STACK_BYTES)
                    .spawn_scoped(scope, || shared.work())
            };
            // The work gets done on however many threads the system grants.
            let mut workers = vec![spawn().map_err(Failure::Threads)?];
            workers.extend((1..threads).map_while(|_| spawn().ok()));
            let joined = workers.into_iter().map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            Ok(joined.collect::<Vec<_>>())
        })?;

        let mut total = Tally::new(plan.bots.len());
        let mut failures = Vec::new();
        for result in results {
            match result {
                Ok(tally) => total = total.merge(&tally),
                Err(failure) => failures.push(failure),
            }
        }
        failures
            .into_iter()
            .min_by_key(|(game, _)| *game)
            .map_or(Ok(total), |(_, failure)| Err(failure))
    }
}

impl<'a> Shared<'a> {
    /// The error has the number of the game that failed.
    fn work(&self) -> Result<Tally, (u64, Failure)> {
        self.play_batches().inspect_err(|(game, _)| {
            self.failed_game.fetch_min(*game, Relaxed);
            // Taking the lock first means that no waiter can miss the notification.
            drop(self.lock_log());
            self.log_moved.notify_all();
        })
    }

    fn play_batches(&self) -> Result<Tally, (u64, Failure)> {
        let plan = self.plan;
        let mode = if self.log.is_some() { Mode::Unattended } else { Level::mode(&plan.bots) };
        let mut table = plan
            .card_table(mode, self.print_sink)
            .map_err(|problems| (0, Failure::Ruleset(problems)))?;
        let (mut tally, mut lines) = (Tally::new(plan.bots.len()), Vec::new());
        while let Some(batch) = self.take_batch() {
            let mut unwritten = batch.start;
            for number in
                batch.clone().take_while(|number| *number < self.failed_game.load(Relaxed))
            {
                let played = table.play(number);
                if let Ok((game, trace)) = &played {
                    tally.count(game, trace);
                    if self.log.is_some() {
                        record::write_game(&mut lines, game);
                    }
                }
                if number + 1 == batch.end || played.is_err() || lines.len() > LOG_BUFFER_BYTES {
                    let done = unwritten..number + u64::from(played.is_ok());
                    unwritten = done.end;
                    self.write_log(done, &mut lines)
                        .map_err(|error| (number, Failure::Log(error)))?;
                }
                played.map_err(|fault| (number, Failure::Ruleset(fault.into())))?;
            }
            (self.progress)(batch.end - batch.start);
        }
        Ok(tally)
    }

    fn take_batch(&self) -> Option<Range<u64>> {
        let end = self.plan.games.end.min(self.failed_game.load(Relaxed));
        let after = |start: u64| start.saturating_add(self.batch).min(self.plan.games.end);
        let start = self
            .next_game
            .fetch_update(Relaxed, Relaxed, |start| (start < end).then(|| after(start)))
            .ok()?;
        Some(start..after(start))
    }

    fn lock_log(&self) -> Option<MutexGuard<'_, Log<'a>>> {
        self.log.as_ref().map(|log| log.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Waits until all earlier games are written, then writes these.
    fn write_log(&self, games: Range<u64>, lines: &mut Vec<u8>) -> io::Result<()> {
        let Some(log) = self.lock_log() else { return Ok(()) };
        let is_early = |log: &mut Log| {
            log.next_game < games.start && games.start <= self.failed_game.load(Relaxed)
        };
        let mut log =
            self.log_moved.wait_while(log, is_early).unwrap_or_else(PoisonError::into_inner);
        if log.next_game == games.start {
            log.out.write_all(lines)?;
            log.next_game = games.end;
            self.log_moved.notify_all();
        }
        lines.clear();
        Ok(())
    }
}
