//! The routes. A view comes by a long poll rather than a WebSocket, which some phones refuse to
//! open to a bare address, and which after a screen lock can look alive when it is not.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{FromRequestParts, Path, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use obverse_rules::{Code, PlayerView, Refusal, limits};
use obverse_table::{DeskHandle, Frame, Reply, Settings, SteppedRequest};
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{Instant, timeout, timeout_at},
};

use crate::{
    connections::LastAuth,
    guard,
    joining::{self, Pestering, WaitingRoom},
    seats::{SeatSession, Seats, hash},
};

/// How long a poll waits for a change. It is short, because the empty answer that ends it is also
/// the heartbeat.
const HOLD: Duration = Duration::from_millis(1200);
const BODY_TIME: Duration = Duration::from_secs(5);

const JSON: (header::HeaderName, &str) = (header::CONTENT_TYPE, "application/json");

pub(crate) struct ServerState {
    pub address: SocketAddr,
    pub desk: DeskHandle,
    pub settings: Settings,
    pub seats: Seats,
    pub waiting_room: Mutex<WaitingRoom>,
    pub pestering: Mutex<Pestering>,
}

impl ServerState {
    /// There are none once the GM has opened another campaign.
    pub async fn players(&self) -> Option<Vec<PlayerView>> {
        self.desk.players_of(self.seats.campaign.clone()).await
    }
}

pub(crate) type Shared = State<Arc<ServerState>>;

pub(crate) fn router(state: Arc<ServerState>) -> Router {
    let router = Router::new()
        .route("/view", get(view))
        .route("/play", post(play))
        .route("/pictures/{key}/{id}", get(picture))
        .merge(joining::router());
    #[cfg(feature = "pages")]
    let router = router.fallback(get(crate::pages::serve));
    router.layer(middleware::from_fn_with_state(state.clone(), guard::check)).with_state(state)
}

/// A refusal that is made before a request reaches the campaign, with its HTTP status.
pub(crate) struct HttpRefusal(pub StatusCode, pub Refusal);

impl IntoResponse for HttpRefusal {
    fn into_response(self) -> Response {
        (self.0, [(header::CONNECTION, "close")], json(&Reply::from(Err(self.1)))).into_response()
    }
}

pub(crate) fn json(body: &impl serde::Serialize) -> Response {
    ([JSON], serde_json::to_vec(body).unwrap_or_default()).into_response()
}

fn no_seat() -> HttpRefusal {
    let why =
        Code::Forbidden.because("This link has no seat at the table. Ask the GM for a new one.");
    HttpRefusal(StatusCode::UNAUTHORIZED, why)
}

fn too_many<T>(_: T) -> HttpRefusal {
    let why = Code::Limit.because("That is too many requests at once. Wait a moment.");
    HttpRefusal(StatusCode::TOO_MANY_REQUESTS, why)
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}

/// The session of a request that carries a good token.
struct Authenticated(Arc<SeatSession>);

impl FromRequestParts<Arc<ServerState>> for Authenticated {
    type Rejection = HttpRefusal;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<ServerState>,
    ) -> Result<Self, HttpRefusal> {
        let session = bearer(&parts.headers)
            .and_then(|token| state.seats.admit(token))
            .ok_or_else(no_seat)?;
        parts.extensions.get::<LastAuth>().map(LastAuth::renew);
        Ok(Self(session))
    }
}

/// Answers as soon as the view differs from the one that the asker has. The ETag is a hash of the
/// view, so it reveals nothing that the view does not.
async fn view(
    State(state): Shared,
    Authenticated(session): Authenticated,
    headers: HeaderMap,
) -> Result<Response, HttpRefusal> {
    session.reads.check().map_err(too_many)?;
    let stopped = |why| HttpRefusal(StatusCode::SERVICE_UNAVAILABLE, why);
    let watch = || state.desk.watch_seat(session.seat.clone());
    let mut views = session.views.get_or_try_init(watch).await.map_err(stopped)?.clone();
    let (mut looks, mut revoked) = (state.settings.watch_look(), session.revoked.subscribe());
    let pictures = format!("/pictures/{}/", session.picture_key);
    let deadline = Instant::now() + HOLD;
    loop {
        let view = views.borrow_and_update().clone();
        let view = view.filter(|_| !*revoked.borrow()).ok_or_else(no_seat)?;
        let frame = Frame { view: &view, look: *looks.borrow_and_update(), pictures: &pictures };
        let body = serde_json::to_vec(&frame).unwrap_or_default();
        let tag = format!("\"{}\"", hash(&body));
        if headers.get(header::IF_NONE_MATCH).is_none_or(|held| *held != tag) {
            return Ok(([JSON], [(header::ETAG, tag)], body).into_response());
        }
        let change = async {
            tokio::select! {
                change = views.changed() => change,
                change = looks.changed() => change,
                change = revoked.changed() => change,
            }
        };
        if !matches!(timeout_at(deadline, change).await, Ok(Ok(()))) {
            return Ok(StatusCode::NOT_MODIFIED.into_response());
        }
    }
}

async fn play(
    State(state): Shared,
    Authenticated(session): Authenticated,
    body: Body,
) -> Result<Response, HttpRefusal> {
    session.moves.check().map_err(too_many)?;
    let line = read_body(body).await?;
    let _moving = session.moving.lock().await;
    if *session.revoked.borrow() {
        return Err(no_seat());
    }
    Ok(json(&Reply::from(match SteppedRequest::read_from(&session.seat.viewer(), &line) {
        Ok(request) => state.desk.answer_seat_stepped(session.seat.clone(), request).await,
        Err(refusal) => Err(refusal),
    })))
}

pub(crate) async fn read_body(body: Body) -> Result<Bytes, HttpRefusal> {
    let too_long = || {
        let why = Code::Limit.because("A phone's request can be at most 64 kB long. Send less.");
        HttpRefusal(StatusCode::PAYLOAD_TOO_LARGE, why)
    };
    if body.size_hint().lower() > limits::PHONE_REQUEST as u64 {
        return Err(too_long());
    }
    let too_slow = |_| {
        let why = Code::BadRequest.because("The request did not all arrive. Send it again.");
        HttpRefusal(StatusCode::REQUEST_TIMEOUT, why)
    };
    let line = timeout(BODY_TIME, to_bytes(body, limits::PHONE_REQUEST)).await;
    line.map_err(too_slow)?.map_err(|_| too_long())
}

async fn picture(
    State(state): Shared,
    Path((key, id)): Path<(String, String)>,
) -> Result<Response, HttpRefusal> {
    let session = state.seats.admit_to_pictures(&key).ok_or_else(no_seat)?;
    session.reads.check().map_err(too_many)?;
    let _turn = session.downloads.clone().acquire_owned().await.map_err(too_many)?;
    Ok(match state.desk.shared_seat_picture(session.seat.clone(), id).await {
        Some((media_type, bytes)) => {
            ([(header::CONTENT_TYPE, media_type)], Bytes::from_owner(Download { bytes, _turn }))
                .into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    })
}

/// A picture on its way to a seat. It holds one of the seat's turns until the last byte is sent, so a
/// seat that reads nothing can tie up only a few pictures.
struct Download {
    bytes: Arc<[u8]>,
    _turn: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
