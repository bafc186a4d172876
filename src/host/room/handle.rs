//! A room's thread, and the way to reach it from the server's.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Instant;

use tokio::sync::{oneshot, watch};

use super::Room;
use super::orders::Overview;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::shared::Shared;
use crate::host::store::StoreError;
use crate::host::wire::ViewRequest;
use crate::script::STACK_BYTES;

/// The most requests that may queue while a room is busy with a script.
const MAX_QUEUED_JOBS: usize = 256;

type Job = Box<dyn FnOnce(&mut Room) + Send>;

#[derive(Clone)]
pub struct RoomHandle {
    jobs: SyncSender<Job>,
    /// It can be read even while the room is busy.
    overview: watch::Receiver<Overview>,
}

impl RoomHandle {
    /// Starts the room's thread, and waits until it has read its journal.
    pub fn open(
        shared: Arc<Shared>,
        number: usize,
        journal_path: Option<PathBuf>,
    ) -> std::result::Result<Self, StoreError> {
        let (jobs, queue) = mpsc::sync_channel(MAX_QUEUED_JOBS);
        let (publish, overview) = watch::channel(Overview::default());
        let (report, opened) = mpsc::channel();
        let run = move || match Room::open(shared, number, journal_path, Instant::now()) {
            Ok(room) => {
                publish.send_replace(room.overview());
                drop(report);
                serve(room, &queue, &publish);
            }
            Err(error) => drop(report.send(error)),
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(StoreError::NoThread)?;
        match opened.recv() {
            Ok(error) => Err(error),
            Err(_) => Ok(Self { jobs, overview }),
        }
    }

    /// Has the room do something, and waits for the result.
    pub async fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Room) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, result) = oneshot::channel();
        self.send(Box::new(move |room| drop(reply.send(job(room)))))?;
        result.await.unwrap_or(Err(Refusal::Busy))
    }

    /// A view as JSON, once it is due.
    pub async fn view(&self, request: ViewRequest) -> Result<Vec<u8>> {
        let (reply, result) = oneshot::channel();
        self.send(Box::new(move |room| room.poll(request, reply)))?;
        result.await.unwrap_or(Err(Refusal::Busy))
    }

    fn send(&self, job: Job) -> Result {
        self.jobs.try_send(job).or(Err(Refusal::Busy))
    }

    pub fn overview(&self) -> Overview {
        self.overview.borrow().clone()
    }

    /// Whether the token opened a seat at the room's last revision.
    pub fn knows(&self, token: Token) -> bool {
        self.overview.borrow().rows.iter().any(|row| row.token == Some(token))
    }
}

fn serve(mut room: Room, queue: &Receiver<Job>, publish: &watch::Sender<Overview>) {
    let mut published = room.revision;
    let mut publish_changes = |room: &Room| {
        if room.revision != published {
            published = room.revision;
            publish.send_replace(room.overview());
        }
    };
    loop {
        let wake = room.advance(Instant::now());
        publish_changes(&room);
        match queue.recv_timeout(wake.saturating_duration_since(Instant::now())) {
            Ok(job) => {
                room.now = Instant::now();
                job(&mut room);
                // A bot may think for a while next, and nobody should wait for that to hear this.
                room.answer_polls();
                publish_changes(&room);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
