//! Taking connections, within limits, and handing their requests to the routes.

mod extract;
mod guesses;
mod language;
mod routes;
mod site;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, Uri};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use super::address::PublicUrl;
use super::room::RoomHandle;
use super::shared::Shared;
use super::store::{Store, StoreError};
use site::Site;

pub const MAX_TABLES: u16 = 256;

const MAX_CONNECTIONS: usize = 4096;
const MAX_HEADER_BYTES: usize = 32 << 10;

/// The time to send a request's headers. An idle connection is closed after as long.
const HEADER_TIME: Duration = Duration::from_secs(15);

/// The wait before trying again, when the system has no room for a connection.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub struct Server {
    site: Arc<Site>,
    /// Its lock lasts as long as the server does.
    _store: Option<Store>,
}

impl Server {
    /// Opens every table, each as its journal left it. Without a store, nothing is kept.
    pub fn open(shared: Shared, url: PublicUrl, store: Option<Store>) -> Result<Self, StoreError> {
        let shared = Arc::new(shared);
        let codes = shared.settings.links.tables.iter();
        let journal_paths = codes.map(|code| Some(store.as_ref()?.journal_path(code))).collect();
        let rooms = RoomHandle::open_all(&shared, journal_paths)?;
        Ok(Self { site: Arc::new(Site::new(shared, url, rooms)), _store: store })
    }

    /// Serves until Ctrl-C. Every move has been saved by then.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        allow_many_connections();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            listener.set_nonblocking(true)?;
            tokio::spawn(accept(
                tokio::net::TcpListener::from_std(listener)?,
                Arc::clone(&self.site),
            ));
            tokio::signal::ctrl_c().await
        })
    }
}

/// Many systems start a process with a low limit on open files, which it is free to raise.
fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = (2 * MAX_CONNECTIONS as u64).min(maximum.unwrap_or(u64::MAX));
        if current.is_some_and(|current| current < wanted) {
            // The lower limit will do for a few tables.
            setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).ok();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, site: Arc<Site>) {
    let router = routes::router(Arc::clone(&site));
    let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        // Past the limit, a connection is closed at once.
        let Ok(permit) = Arc::clone(&connections).try_acquire_owned() else { continue };
        let connection = serve(stream, peer, router.clone(), Arc::clone(&site));
        tokio::spawn(async move {
            connection.await;
            drop(permit);
        });
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, site: Arc<Site>) {
    let handler = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.ip());
        if let Some(uri) = without_prefix(request.uri(), site.url.path()) {
            *request.uri_mut() = uri;
        }
        handler.call(request)
    });
    // Errors here are of one connection, and its device will make another.
    stream.set_nodelay(true).ok();
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .ok();
}

/// Some proxies take the public address's path off a request, and others leave it on.
fn without_prefix(uri: &Uri, prefix: &str) -> Option<Uri> {
    let rest = uri.path_and_query()?.as_str().strip_prefix(prefix)?;
    if prefix.is_empty() || !rest.starts_with('/') { None } else { rest.parse().ok() }
}
