//! The `picture:` protocol. The display may call no command, so this is how it gets a picture, and
//! the window's label decides which it may have.

use obverse_rules::Audience;
use obverse_table::DeskHandle;
use tauri::{
    Manager, UriSchemeContext, UriSchemeResponder, Wry,
    http::{Request, Response, StatusCode, header},
};

use crate::MAIN;

pub const SCHEME: &str = "picture";

pub fn serve(
    context: UriSchemeContext<Wry>,
    request: Request<Vec<u8>>,
    responder: UriSchemeResponder,
) {
    let audience = Audience::of(context.webview_label() != MAIN);
    let desk = DeskHandle::clone(&context.app_handle().state::<DeskHandle>());
    let id = request.uri().path().trim_start_matches('/').to_owned();
    tauri::async_runtime::spawn(async move {
        // Never cached, since the windows share a cache and a note can be made private again.
        let response = Response::builder().header(header::CACHE_CONTROL, "no-store");
        let response = match desk.picture(audience, id).await {
            Some((media_type, bytes)) => {
                response.header(header::CONTENT_TYPE, media_type).body(bytes)
            }
            None => response.status(StatusCode::NOT_FOUND).body(Vec::new()),
        };
        responder.respond(response.unwrap_or_default());
    });
}
