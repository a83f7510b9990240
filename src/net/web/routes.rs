//! What a browser can ask for: the embedded files, and the WebSocket.

use axum::Router;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::mpsc;

use crate::net::Address;
use crate::net::limits::MAX_FRAME_BYTES;

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Each file's path, type and text.
const FILES: [(&str, &str, &str); 12] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/start.js", SCRIPT, include_str!("page/start.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/link.js", SCRIPT, include_str!("page/link.js")),
    ("/ticket.js", SCRIPT, include_str!("page/ticket.js")),
    ("/door.js", SCRIPT, include_str!("page/door.js")),
    ("/board.js", SCRIPT, include_str!("page/board.js")),
    ("/pen.js", SCRIPT, include_str!("page/pen.js")),
    ("/panel.js", SCRIPT, include_str!("page/panel.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
];

/// Endings of names that only a local network can give out.
const LOCAL_ENDINGS: [&str; 6] =
    [".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

/// A WebSocket that opens is sent to `opened`.
pub fn all(opened: mpsc::Sender<WebSocket>) -> Router {
    let with_file = |router: Router<_>, (path, kind, text): (_, &'static str, &'static str)| {
        // A browser would try each idle connection in turn, long after a change of network had killed it.
        let headers = [(CONTENT_TYPE, kind), (CONNECTION, "close")];
        router.route(path, get(move || async move { (headers, text) }))
    };
    FILES
        .into_iter()
        .fold(Router::new(), with_file)
        .route("/table", get(open_socket))
        .fallback((StatusCode::NOT_FOUND, "There is nothing here. The table is at /\n"))
        .layer(from_fn(guard))
        .with_state(opened)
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
        let advice = "Open this table by the link that the host's screen shows.\n";
        return (StatusCode::FORBIDDEN, advice).into_response();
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
    State(opened): State<mpsc::Sender<WebSocket>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let origin =
        headers.get(ORIGIN).and_then(|origin| origin.to_str().ok()?.strip_prefix("http://"));
    if origin.is_none() || origin != local_authority(&headers) {
        return (StatusCode::FORBIDDEN, "Only the table's own page may connect.\n").into_response();
    }
    upgrade
        .max_frame_size(MAX_FRAME_BYTES)
        .max_message_size(MAX_FRAME_BYTES)
        .read_buffer_size(MAX_FRAME_BYTES)
        .on_upgrade(async move |socket| drop(opened.try_send(socket)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_under_60_kib_and_names_no_other_site() {
        assert!(FILES.iter().map(|(_, _, text)| text.len()).sum::<usize>() < 60 << 10);
        for (path, _, text) in FILES {
            let text = text.replace("http://www.w3.org/2000/svg", "");
            assert!(!text.contains("http://") && !text.contains("https://"), "{path}");
        }
    }
}
