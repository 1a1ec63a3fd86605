//! What is checked of every request, and added to every response.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use obverse_rules::Code;

use crate::routes::{HttpRefusal, ServerState};

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) async fn check(
    State(state): State<Arc<ServerState>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = if is_for(state.address, request.headers()) {
        next.run(request).await
    } else {
        let why = Code::Forbidden.because("Open the link exactly as the GM's screen shows it.");
        HttpRefusal(StatusCode::FORBIDDEN, why).into_response()
    };
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Whether a request's Host and Origin are our own address. A host name is never accepted, since a
/// website could point its own name at this computer.
fn is_for(ours: SocketAddr, headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let asked = host.parse::<SocketAddr>().or_else(|_| format!("{host}:80").parse());
    let here = asked.is_ok_and(|asked| {
        asked.port() == ours.port() && (asked.ip() == ours.ip() || ours.ip().is_unspecified())
    });
    here && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
