//! The routes that a page can use before it has a seat.

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::{
    Extension, Router,
    body::Body,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::Response,
    routing::get,
};
use obverse_rules::{Code, Refusal, limits};
use obverse_table::{JoinAs, JoinState};

use super::pestering::Tally;
use crate::{
    routes::{HttpRefusal, ServerState, Shared, bearer, json, read_body},
    seats::lock,
};

/// The address that a connection comes from.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub IpAddr);

pub(crate) fn router() -> Router<Arc<ServerState>> {
    Router::new()
        .route("/join/{code}", get(names).post(ask_for_a_seat))
        .route("/joining", get(news).delete(leave))
}

fn too_many() -> HttpRefusal {
    let why = Code::Limit.because("That is too many tries. Wait a minute, and try again.");
    HttpRefusal(StatusCode::TOO_MANY_REQUESTS, why)
}

/// A wrong code and closed joining are told alike.
fn not_open() -> HttpRefusal {
    let why =
        Code::NotFound.because("That code does not open this table. Ask the GM to show the code.");
    HttpRefusal(StatusCode::NOT_FOUND, why)
}

/// Checks the code, and counts the request against its device.
fn with_code<T>(
    state: &ServerState,
    Peer(device): Peer,
    code: &str,
    then: impl FnOnce(&mut Tally) -> Result<T, HttpRefusal>,
) -> Result<T, HttpRefusal> {
    let mut pestering = lock(&state.pestering);
    let tally = pestering.count(device, Instant::now()).ok_or_else(too_many)?;
    if !lock(&state.waiting_room).opens_to(code) {
        tally.wrong_codes += 1;
        return Err(not_open());
    }
    then(tally)
}

async fn names(
    State(state): Shared,
    Extension(peer): Extension<Peer>,
    Path(code): Path<String>,
) -> Result<Response, HttpRefusal> {
    with_code(&state, peer, &code, |_| Ok(()))?;
    let players = state.players().await.ok_or_else(not_open)?;
    Ok(json(&JoinState::Choosing { names: players.into_iter().map(|it| it.label).collect() }))
}

async fn ask_for_a_seat(
    State(state): Shared,
    Extension(peer): Extension<Peer>,
    Path(code): Path<String>,
    body: Body,
) -> Result<Response, HttpRefusal> {
    with_code(&state, peer, &code, |tally| {
        tally.may_ask_for_a_seat().then(|| tally.seats_asked += 1).ok_or_else(too_many)
    })?;
    let join_as =
        read(&read_body(body).await?).map_err(|why| HttpRefusal(StatusCode::BAD_REQUEST, why))?;
    let mut room = lock(&state.waiting_room);
    // Joining may have been closed while the body was on its way.
    if !room.opens_to(&code) {
        return Err(not_open());
    }
    let waiting = room.enter(peer.0, join_as, Instant::now());
    Ok(json(&waiting.map_err(|why| HttpRefusal(StatusCode::TOO_MANY_REQUESTS, why))?))
}

fn read(body: &[u8]) -> Result<JoinAs, Refusal> {
    let unread =
        |_| Code::BadRequest.because(r#"Send {"type":"player","name":…} or {"type":"display"}."#);
    let JoinAs::Player { name } = serde_json::from_slice(body).map_err(unread)? else {
        return Ok(JoinAs::Display);
    };
    // A label can be a name at the limit, and a colour after it.
    match name.trim().chars().count() {
        0 => Code::Invalid.refuse("A name cannot be empty. Type one."),
        length if length > limits::NAME + 20 => {
            Code::Limit.refuse("That name is too long. Shorten it.")
        }
        _ => Ok(JoinAs::Player { name: name.trim().into() }),
    }
}

async fn news(State(state): Shared, headers: HeaderMap) -> Result<Response, HttpRefusal> {
    let news = bearer(&headers).and_then(|it| lock(&state.waiting_room).news(it, Instant::now()));
    let gone = Code::NotFound.because("That request is no longer waiting. Ask again.");
    news.as_ref().map(json).ok_or(HttpRefusal(StatusCode::NOT_FOUND, gone))
}

async fn leave(State(state): Shared, headers: HeaderMap) -> StatusCode {
    lock(&state.waiting_room).leave(bearer(&headers).unwrap_or_default());
    StatusCode::NO_CONTENT
}
