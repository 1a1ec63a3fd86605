//! Accepting connections, within bounds.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    task::{AbortHandle, JoinSet},
    time::timeout,
};
use tokio_io_timeout::TimeoutWriter;
use tower_layer::Layer;

use crate::joining::Peer;

/// This is well under the 256 open files that macOS allows a process, so that saving always has
/// some left.
const MOST_CONNECTIONS: usize = 160;
const TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that takes no byte for this long is closed, which frees what it was being sent.
const STALLED: Duration = Duration::from_secs(15);
const HEAD_BYTES: usize = 16 * 1024;
const TOO_SLOW: &[u8] =
    b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// When a connection last showed a good token.
#[derive(Clone, Default)]
pub(crate) struct LastAuth(Arc<Mutex<Option<Instant>>>);

impl LastAuth {
    pub fn renew(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// Orders connections for closing, the least wanted first. A token counts only for a few
    /// seconds, so that stalled phones do not keep out one that has just woken.
    fn priority(&self, opened: Instant) -> (bool, Instant) {
        let last = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (last.is_some_and(|at| at.elapsed() < TIMEOUT), last.unwrap_or(opened))
    }
}

/// Accepts connections until the task is aborted, which ends them all. At the limit, the oldest one
/// without a recent token is closed.
pub(crate) async fn accept(listener: TcpListener, router: Router) {
    let mut tasks = JoinSet::new();
    let mut open: Vec<(AbortHandle, LastAuth, Instant)> = Vec::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        while tasks.try_join_next().is_some() {}
        open.retain(|(task, ..)| !task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            let least = (0..open.len()).min_by_key(|&one| open[one].1.priority(open[one].2));
            open.swap_remove(least.unwrap_or_default()).0.abort();
        }
        let _ = stream.set_nodelay(true);
        let last_auth = LastAuth::default();
        let task = tasks.spawn(serve(stream, router.clone(), Peer(from.ip()), last_auth.clone()));
        open.push((task, last_auth, Instant::now()));
    }
}

async fn serve(stream: TcpStream, router: Router, peer: Peer, last_auth: LastAuth) {
    let service = TowerToHyperService::new((Extension(last_auth), Extension(peer)).layer(router));
    let mut stream = Box::pin(TimeoutWriter::new(stream));
    stream.as_mut().set_timeout_pinned(Some(STALLED));
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIMEOUT)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    if (&mut connection).await.is_err_and(|error| error.is_timeout()) {
        // hyper only hangs up. That is right for an idle connection, but half a request is answered.
        let parts = connection.into_parts();
        if !parts.read_buf.is_empty() {
            let _ = timeout(TIMEOUT, parts.io.into_inner().write_all(TOO_SLOW)).await;
        }
    }
}
