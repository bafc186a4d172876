//! The rooms' threads, and the way to reach a room from the server's.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Instant;

use tokio::sync::{oneshot, watch};

use super::Room;
use super::overview::Overview;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::shared::Shared;
use crate::host::store::StoreError;
use crate::host::wire::ViewRequest;
use crate::script::STACK_BYTES;

/// A script may run for seconds, so a table that has one gets a thread to itself. Other tables are
/// quick, and so many of them share one, since a thread takes more memory than a table does.
const UNSCRIPTED_ROOMS_PER_THREAD: usize = 32;

/// The most requests that may queue for each room of a thread that is busy.
const MAX_QUEUED_JOBS: usize = 256;

struct Job {
    /// Among those of its thread.
    room: usize,
    work: Box<dyn FnOnce(&mut Room) + Send>,
}

#[derive(Clone)]
pub struct RoomHandle {
    room: usize,
    jobs: SyncSender<Job>,
    /// It can be read even while the room is busy.
    overview: watch::Receiver<Overview>,
}

impl RoomHandle {
    /// Opens a room for each journal, and waits until they have read them.
    pub fn open_all(
        shared: &Arc<Shared>,
        journal_paths: Vec<Option<PathBuf>>,
    ) -> std::result::Result<Vec<Self>, StoreError> {
        let per_thread =
            if shared.ruleset.scripts.is_empty() { UNSCRIPTED_ROOMS_PER_THREAD } else { 1 };
        let numbered: Vec<(usize, Option<PathBuf>)> = (1..).zip(journal_paths).collect();
        let mut handles = Vec::new();
        for group in numbered.chunks(per_thread) {
            let (jobs, queue) = mpsc::sync_channel(MAX_QUEUED_JOBS * group.len());
            let overviews = start_thread(Arc::clone(shared), group.to_vec(), queue)?;
            let handle = |(room, overview)| Self { room, jobs: jobs.clone(), overview };
            handles.extend(overviews.into_iter().enumerate().map(handle));
        }
        Ok(handles)
    }

    /// Has the room do something, and waits for the result.
    pub async fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Room) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, result) = oneshot::channel();
        self.send(move |room| drop(reply.send(job(room))))?;
        result.await.unwrap_or(Err(Refusal::Busy))
    }

    /// A view as JSON, once it is due.
    pub async fn view(&self, request: ViewRequest) -> Result<Vec<u8>> {
        let (reply, result) = oneshot::channel();
        self.send(move |room| room.poll(request, reply))?;
        result.await.unwrap_or(Err(Refusal::Busy))
    }

    fn send(&self, work: impl FnOnce(&mut Room) + Send + 'static) -> Result {
        self.jobs.try_send(Job { room: self.room, work: Box::new(work) }).or(Err(Refusal::Busy))
    }

    pub fn overview(&self) -> Overview {
        self.overview.borrow().clone()
    }

    /// Whether the token opened a seat at the room's last revision.
    pub fn knows(&self, token: Token) -> bool {
        self.overview.borrow().rows.iter().any(|row| row.token == Some(token))
    }
}

/// `group` has each room's number and journal.
fn start_thread(
    shared: Arc<Shared>,
    group: Vec<(usize, Option<PathBuf>)>,
    queue: Receiver<Job>,
) -> std::result::Result<Vec<watch::Receiver<Overview>>, StoreError> {
    let (report, opened) = mpsc::channel();
    let run = move || {
        let ruleset = Rc::new(shared.ruleset.clone());
        let open = |(number, path)| {
            Room::open(Arc::clone(&shared), Rc::clone(&ruleset), number, path, Instant::now())
                .map(Running::new)
        };
        match group.into_iter().map(open).collect::<std::result::Result<Vec<_>, _>>() {
            Ok(rooms) => {
                report.send(Ok(rooms.iter().map(|room| room.overview.subscribe()).collect())).ok();
                serve(rooms, &queue);
            }
            Err(error) => drop(report.send(Err(error))),
        }
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(StoreError::NoThread)?;
    opened.recv().expect("the thread reports before it ends")
}

/// A room, with when it next has something to do.
struct Running {
    room: Room,
    due: Instant,
    overview: watch::Sender<Overview>,
    /// The revision that the overview is of.
    published: u64,
}

impl Running {
    fn new(room: Room) -> Self {
        let overview = watch::Sender::new(room.overview());
        Self { due: room.now, overview, published: room.revision, room }
    }

    fn advance(&mut self) {
        self.due = self.room.advance(Instant::now());
        self.publish();
    }

    fn publish(&mut self) {
        if self.room.revision != self.published {
            self.published = self.room.revision;
            self.overview.send_replace(self.room.overview());
        }
    }
}

/// Takes turns between a job and the room that has been due for longest, so that neither starves.
fn serve(mut rooms: Vec<Running>, queue: &Receiver<Job>) {
    while let Some(next) = rooms.iter_mut().min_by_key(|running| running.due) {
        let wait = next.due.saturating_duration_since(Instant::now());
        if wait.is_zero() {
            next.advance();
        }
        match queue.recv_timeout(wait) {
            Ok(Job { room, work }) => {
                let running = &mut rooms[room];
                running.room.now = Instant::now();
                work(&mut running.room);
                // A bot may think for a while next, and nobody should wait for that to hear this.
                running.room.answer_polls();
                running.publish();
                running.due = running.due.min(running.room.next_due());
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
