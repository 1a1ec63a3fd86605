//! The pages for phones and browser displays.

use axum::{
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::joining::is_like_a_code;

pub(crate) async fn serve(address: Uri) -> Response {
    // An asset's name holds a hash of it, so it can be kept.
    let (file, keep) = match address.path() {
        "/" => ("seat.html", "no-store"),
        "/display" => ("screen.html", "no-store"),
        path if is_like_a_code(path.trim_matches('/')) => ("join.html", "no-store"),
        path => (path.trim_start_matches('/'), "max-age=31536000, immutable"),
    };
    match obverse_pages::file(file) {
        Some((media_type, bytes)) => {
            let headers = [(header::CONTENT_TYPE, &*media_type), (header::CACHE_CONTROL, keep)];
            (headers, bytes).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
