//! What a browser can ask for: the embedded files, its link to the table, and a QR code.

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Request, State};
use axum::http::header::{
    ACCEPT_LANGUAGE, CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST,
    ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::connection::Connection;
use super::link::Gone;
use super::messages::LinkRequest;
use super::{files, qr};
use crate::net::Address;
use crate::net::limits::MAX_FRAME_BYTES;
use crate::present::Catalogue;

/// Endings of names that only a local network can give out.
const LOCAL_ENDINGS: [&str; 6] =
    [".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

pub fn all(connection: Connection) -> Router {
    let index = async |headers: HeaderMap| file(files::HTML, files::index(language_of(&headers)));
    let mut router = Router::new()
        .route("/link", post(use_link))
        .route("/qr", post(draw_qr))
        .route("/table", get(open_socket))
        .route_layer(from_fn(require_own_origin))
        .route("/", get(index));
    for (path, kind, text) in files::FIXED {
        router = router.route(path, get(async move || file(kind, text)));
    }
    router
        .fallback(async |headers: HeaderMap| {
            refusal(StatusCode::NOT_FOUND, &headers, "nothing-here")
        })
        .layer(from_fn(guard))
        .with_state(connection)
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
    if local_authority(request.headers()).is_none() {
        return refusal(StatusCode::FORBIDDEN, request.headers(), "wrong-name");
    }
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn require_own_origin(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let origin =
        headers.get(ORIGIN).and_then(|origin| origin.to_str().ok()?.strip_prefix("http://"));
    if origin.is_none() || origin != local_authority(headers) {
        return refusal(StatusCode::FORBIDDEN, headers, "wrong-origin");
    }
    next.run(request).await
}

/// A body that says that it is too long is refused without waiting for it.
async fn read_body(body: Body, limit: usize) -> Result<Bytes, StatusCode> {
    if body.size_hint().lower() > limit as u64 {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    to_bytes(body, limit).await.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)
}

async fn use_link(
    State(connection): State<Connection>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, StatusCode> {
    let body = read_body(body, MAX_FRAME_BYTES).await?;
    let request: LinkRequest =
        serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    match connection.answer(request, || language_of(&headers)).await {
        Ok(Some(delivery)) => {
            let json = serde_json::to_string(&delivery).expect("messages are plain data");
            Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
        }
        Ok(None) => Ok(StatusCode::NO_CONTENT.into_response()),
        Err(Gone) => Err(StatusCode::GONE),
    }
}

/// The text comes in a body, which proxies do not log, since it holds a seat's token.
async fn draw_qr(body: Body) -> Result<Response, StatusCode> {
    let rows = qr::rows(&read_body(body, qr::MAX_BYTES).await?).ok_or(StatusCode::BAD_REQUEST)?;
    Ok(file("text/plain", rows))
}

async fn open_socket(
    State(connection): State<Connection>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let words = language_of(&headers);
    upgrade
        .max_frame_size(MAX_FRAME_BYTES)
        .max_message_size(MAX_FRAME_BYTES)
        .read_buffer_size(MAX_FRAME_BYTES)
        .on_upgrade(async move |socket| connection.upgrade(socket, words))
}
