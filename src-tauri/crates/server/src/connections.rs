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
use tower_layer::Layer;

/// Well under the 256 files that macOS allows a process, since saving needs one too.
const MOST: usize = 160;
const PATIENCE: Duration = Duration::from_secs(5);
const HEAD_BYTES: usize = 16 * 1024;
const TOO_SLOW: &[u8] =
    b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// When a connection last showed a good token.
#[derive(Clone, Default)]
pub(crate) struct Proof(Arc<Mutex<Option<Instant>>>);

impl Proof {
    pub fn give(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// A proof grows stale, so that stalled phones do not keep out one that has just woken.
    fn standing(&self, opened: Instant) -> (bool, Instant) {
        let given = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (given.is_some_and(|at| at.elapsed() < PATIENCE), given.unwrap_or(opened))
    }
}

/// Ending this task ends every connection. With no room, the oldest stranger makes way.
pub(crate) async fn accept(listener: TcpListener, router: Router) {
    let mut tasks = JoinSet::new();
    let mut open: Vec<(AbortHandle, Proof, Instant)> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        while tasks.try_join_next().is_some() {}
        open.retain(|(task, ..)| !task.is_finished());
        if open.len() >= MOST {
            let least = (0..open.len()).min_by_key(|&one| open[one].1.standing(open[one].2));
            open.swap_remove(least.unwrap_or_default()).0.abort();
        }
        let _ = stream.set_nodelay(true);
        let proof = Proof::default();
        let task = tasks.spawn(serve(stream, router.clone(), proof.clone()));
        open.push((task, proof, Instant::now()));
    }
}

async fn serve(stream: TcpStream, router: Router, proof: Proof) {
    let service = TowerToHyperService::new(Extension(proof).layer(router));
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    if (&mut connection).await.is_err_and(|error| error.is_timeout()) {
        // hyper only hangs up. That is right for an idle connection, but half a request is answered.
        let parts = connection.into_parts();
        if !parts.read_buf.is_empty() {
            let _ = timeout(PATIENCE, parts.io.into_inner().write_all(TOO_SLOW)).await;
        }
    }
}
