//! What a browser can ask for: the embedded files, and the WebSocket.

use axum::Router;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::header::{
    ACCEPT_LANGUAGE, CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST,
    ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::mpsc;

use super::files;
use crate::net::Address;
use crate::net::limits::MAX_FRAME_BYTES;
use crate::present::Catalogue;

/// Endings of names that only a local network can give out.
const LOCAL_ENDINGS: [&str; 6] =
    [".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

/// Takes a WebSocket that has opened, with the language that its browser asked for.
type Opened = mpsc::Sender<(WebSocket, &'static Catalogue)>;

pub fn all(opened: Opened) -> Router {
    let index = async |headers: HeaderMap| file(files::HTML, files::index(language_of(&headers)));
    let mut router = Router::new().route("/", get(index)).route("/table", get(open_socket));
    for (path, kind, text) in files::FIXED {
        router = router.route(path, get(async move || file(kind, text)));
    }
    router
        .fallback(async |headers: HeaderMap| {
            refusal(StatusCode::NOT_FOUND, &headers, "nothing-here")
        })
        .layer(from_fn(guard))
        .with_state(opened)
}

fn file(kind: &'static str, body: impl IntoResponse) -> Response {
    // A browser would try each idle connection in turn, long after a change of network had killed it.
    ([(CONTENT_TYPE, kind), (CONNECTION, "close")], body).into_response()
}

fn refusal(status: StatusCode, headers: &HeaderMap, message: &str) -> Response {
    let text = language_of(headers).web_page_text().remove(message).unwrap_or_default();
    (status, text + "\n").into_response()
}

fn language_of(headers: &HeaderMap) -> &'static Catalogue {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok());
    Catalogue::for_languages(accepted.unwrap_or_default())
}

/// The name and port that the browser asked for. A site on the internet can point its own name at
/// this machine, and would then count as the table's origin, so a public name is refused.
fn local_authority(headers: &HeaderMap) -> Option<&str> {
    let authority =
        headers.get(HOST)?.to_str().ok().filter(|text| !text.contains(['/', '?', '#']))?;
    let host = authority.parse::<Address>().ok()?.host.to_lowercase();
    let is_local = host.parse::<std::net::IpAddr>().is_ok()
        || !host.contains('.')
        || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending));
    is_local.then_some(authority)
}

async fn guard(request: Request, next: Next) -> Response {
    let Some(authority) = local_authority(request.headers()) else {
        return refusal(StatusCode::FORBIDDEN, request.headers(), "wrong-name");
    };
    // Older Safaris do not count a WebSocket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self' ws://{authority}; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'; require-trusted-types-for 'script'"
    );
    let headers = [
        (CONTENT_SECURITY_POLICY, policy.as_str()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn open_socket(
    State(opened): State<Opened>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let origin =
        headers.get(ORIGIN).and_then(|origin| origin.to_str().ok()?.strip_prefix("http://"));
    if origin.is_none() || origin != local_authority(&headers) {
        return refusal(StatusCode::FORBIDDEN, &headers, "wrong-origin");
    }
    let words = language_of(&headers);
    upgrade
        .max_frame_size(MAX_FRAME_BYTES)
        .max_message_size(MAX_FRAME_BYTES)
        .read_buffer_size(MAX_FRAME_BYTES)
        .on_upgrade(async move |socket| drop(opened.try_send((socket, words))))
}
