//! Sharing a plan's games among threads, with the same results on any number of them.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::plan::{CardTable, Plan};
use super::tally::Tally;
use crate::bot::Level;
use crate::diagnostic::Problems;
use crate::game::{Mode, PrintSink};
use crate::{record, script};

/// A thread writes its log once it holds this much, so memory doesn't grow with a batch's games.
const LOG_BUFFER_BYTES: usize = 1 << 20;

/// More threads than this, and than there are cores, would only use up memory.
const MANY_THREADS: usize = 64;

/// Each thread gets about this many batches, so that the threads finish close together.
const BATCHES_PER_THREAD: u64 = 8;

/// The most games in a batch. Games that run scripts or are logged are slow, and the rest are quick.
const LARGEST_QUICK_BATCH: u64 = 512;
const LARGEST_SLOW_BATCH: u64 = 16;

pub fn all_cores() -> NonZero<usize> {
    thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

#[derive(Debug)]
pub enum Failure {
    Ruleset(Problems),
    Log(io::Error),
    Threads(io::Error),
}

/// A failure, with the number of the game in which it was met.
struct FailedGame {
    number: u64,
    failure: Failure,
}

/// How a plan is carried out. None of it changes the results.
pub struct Runner<'a> {
    pub threads: NonZero<usize>,
    pub print_sink: PrintSink,
    pub log: Option<&'a mut (dyn Write + Send)>,
    /// This is called with the number of games finished since the last call.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// The log, and the number of the first game that isn't in it yet.
struct OrderedLog<'a> {
    out: &'a mut (dyn Write + Send),
    next_game: u64,
}

/// What the threads share. Each takes a batch of games at a time, until none is left.
struct SharedRun<'a> {
    plan: &'a Plan<'a>,
    batch_size: u64,
    /// The first game that no thread has taken.
    next_game: AtomicU64,
    /// The first game known to fail. Earlier ones are still played, in case one of them fails too.
    failed_game: AtomicU64,
    print_sink: PrintSink,
    log: Option<Mutex<OrderedLog<'a>>>,
    /// This wakes the threads that are waiting for their turn to write.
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
        let most_threads = all_cores().get().max(MANY_THREADS);
        let threads = (self.threads.get().min(most_threads) as u64).min(plan.len()).max(1);
        let is_quick = plan.ruleset.scripts.is_empty() && self.log.is_none();
        let largest_batch = if is_quick { LARGEST_QUICK_BATCH } else { LARGEST_SLOW_BATCH };
        let first_game = plan.games.start;
        let log =
            self.log.as_mut().map(|out| OrderedLog { out: &mut **out, next_game: first_game });
        let shared = SharedRun {
            plan,
            batch_size: (plan.len() / threads / BATCHES_PER_THREAD).clamp(1, largest_batch),
            next_game: first_game.into(),
            failed_game: u64::MAX.into(),
            print_sink: self.print_sink,
            log: log.map(Mutex::new),
            log_moved: Condvar::new(),
            progress: self.progress,
        };

        let mut total = Tally::new(plan.bots.len());
        let mut failures = Vec::new();
        for result in shared.work_on_threads(threads).map_err(Failure::Threads)? {
            match result {
                Ok(tally) => total = total.merge(&tally),
                Err(failed) => failures.push(failed),
            }
        }
        match failures.into_iter().min_by_key(|failed| failed.number) {
            Some(earliest) => Err(earliest.failure),
            None => Ok(total),
        }
    }
}

impl<'a> SharedRun<'a> {
    /// The work gets done on however many threads the system grants, so long as that is one.
    fn work_on_threads(&self, threads: u64) -> io::Result<Vec<Result<Tally, FailedGame>>> {
        thread::scope(|scope| {
            let spawn = || {
                let builder = thread::Builder::new().stack_size(script::STACK_BYTES);
                builder.spawn_scoped(scope, || self.work())
            };
            let mut workers = vec![spawn()?];
            for _ in 1..threads {
                let Ok(worker) = spawn() else { break };
                workers.push(worker);
            }
            let results = workers.into_iter().map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            Ok(results.collect())
        })
    }

    /// Does one thread's work. If that fails, the other threads are told.
    fn work(&self) -> Result<Tally, FailedGame> {
        let result = self.play_batches();
        if let Err(failed) = &result {
            self.failed_game.fetch_min(failed.number, Relaxed);
            // Taking the lock first means that no waiter can miss the notification.
            drop(self.lock_log());
            self.log_moved.notify_all();
        }
        result
    }

    fn play_batches(&self) -> Result<Tally, FailedGame> {
        let plan = self.plan;
        let mode = if self.log.is_some() { Mode::Unattended } else { Level::mode(&plan.bots) };
        let mut table = plan
            .card_table(mode, self.print_sink)
            .map_err(|problems| FailedGame { number: 0, failure: Failure::Ruleset(problems) })?;
        let mut tally = Tally::new(plan.bots.len());
        let mut lines = Vec::new();
        while let Some(batch) = self.take_batch() {
            self.play_batch(&batch, &mut table, &mut tally, &mut lines)?;
            (self.progress)(batch.end - batch.start);
        }
        Ok(tally)
    }

    /// `lines` holds the log of the games that have been played but not yet written.
    fn play_batch(
        &self,
        batch: &Range<u64>,
        table: &mut CardTable,
        tally: &mut Tally,
        lines: &mut Vec<u8>,
    ) -> Result<(), FailedGame> {
        let mut first_unwritten = batch.start;
        for number in batch.clone() {
            if number >= self.failed_game.load(Relaxed) {
                break;
            }
            let log_failure = |error| FailedGame { number, failure: Failure::Log(error) };
            let (game, trace) = match table.play(number) {
                Ok(played) => played,
                Err(fault) => {
                    self.write_log(first_unwritten..number, lines).map_err(log_failure)?;
                    return Err(FailedGame { number, failure: Failure::Ruleset(fault.into()) });
                }
            };
            tally.count(game, trace);
            if self.log.is_some() {
                record::write_game(lines, game);
            }
            let next = number + 1;
            if next == batch.end || lines.len() > LOG_BUFFER_BYTES {
                self.write_log(first_unwritten..next, lines).map_err(log_failure)?;
                first_unwritten = next;
            }
        }
        Ok(())
    }

    /// None once every game has been taken, or all that come before a failed one.
    fn take_batch(&self) -> Option<Range<u64>> {
        let limit = self.plan.games.end.min(self.failed_game.load(Relaxed));
        let end_of = |start: u64| start.saturating_add(self.batch_size).min(self.plan.games.end);
        let advance = |start| if start < limit { Some(end_of(start)) } else { None };
        let start = self.next_game.fetch_update(Relaxed, Relaxed, advance).ok()?;
        Some(start..end_of(start))
    }

    fn lock_log(&self) -> Option<MutexGuard<'_, OrderedLog<'a>>> {
        self.log.as_ref().map(|log| log.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Waits until all earlier games are written, then writes these. If an earlier game has
    /// failed, these are dropped.
    fn write_log(&self, games: Range<u64>, lines: &mut Vec<u8>) -> io::Result<()> {
        let Some(log) = self.lock_log() else { return Ok(()) };
        let is_early = |log: &mut OrderedLog| {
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
