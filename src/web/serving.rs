//! Serving one HTTP connection, for as long as it may stay open.

use std::convert::Infallible;
use std::io::Write;
use std::pin::pin;
use std::sync::{Arc, OnceLock};

use axum::body::Body;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::watch;

use super::connection::{Connection, Role};
use super::responses::refusal_unasked;
use super::routes::Routes;
use super::table::BrowserLinks;
use crate::driver::Coaching;
use crate::net::limits::{GREETING_TIME, MAX_REQUEST_BYTES, SPARE_CONNECTION_TIME};
use crate::net::{Arrival, Handler};

/// What the connections of one listener share.
struct Shared {
    routes: Routes,
    links: BrowserLinks,
    coaching: Arc<Coaching>,
}

pub fn serve_browser(coaching: Arc<Coaching>) -> Handler {
    // Made for the first browser, since many tables never see one.
    let shared = OnceLock::new();
    Arc::new(move |stream, arrival| {
        let shared = shared.get_or_init(|| {
            let is_room = arrival.port.room().is_some();
            let routes = if is_room { Routes::of_a_room() } else { Routes::of_a_table() };
            let coaching = coaching.clone();
            Arc::new(Shared { routes, links: BrowserLinks::default(), coaching })
        });
        Box::pin(serve(stream, arrival, Arc::clone(shared)))
    })
}

async fn serve(mut stream: TcpStream, arrival: Arrival, shared: Arc<Shared>) {
    let refusal = arrival.permit.as_ref().err().copied();
    let is_answered = answer_requests(&mut stream, arrival, shared).await;
    if let Some(refusal) = refusal.filter(|_| !is_answered) {
        // Its time ran out before it had asked, so its language is not known. The write does not
        // wait, since its file is needed for the next connection.
        let _ = stream
            .into_std()
            .and_then(|mut stream| stream.write(refusal_unasked(refusal).as_bytes()));
    }
}

/// Returns false if the connection's time ran out.
async fn answer_requests(
    stream: &mut TcpStream,
    mut arrival: Arrival,
    shared: Arc<Shared>,
) -> bool {
    let (role, mut roles) = watch::channel(Role::Greeting);
    let connection = Arc::new(Connection {
        peer: arrival.from,
        port: arrival.port.clone(),
        refusal: arrival.permit.as_ref().err().copied(),
        links: shared.links.clone(),
        coaching: shared.coaching.clone(),
        role,
    });
    let is_admitted = connection.refusal.is_none();
    let service = service_fn(move |request: hyper::Request<Incoming>| {
        let (connection, shared) = (connection.clone(), shared.clone());
        // Each request starts the time again, so a proxy can tell how long a connection will last.
        if is_admitted {
            connection.take_role(Role::Greeting);
        }
        async move {
            Ok::<_, Infallible>(shared.routes.answer(connection, request.map(Body::new)).await)
        }
    });
    let mut http = pin!(
        http1::Builder::new()
            .max_buf_size(MAX_REQUEST_BYTES)
            .keep_alive(is_admitted)
            .serve_connection(TokioIo::new(stream), service)
    );
    loop {
        tokio::select! {
            // An answer that is ready is written, even if the connection's time is up.
            biased;
            _ = &mut http => return true,
            Ok(()) = roles.changed() => match *roles.borrow() {
                Role::Greeting => arrival.time_limit.renew(GREETING_TIME),
                Role::Polling => arrival.time_limit.suspend(),
                Role::Spare => arrival.time_limit.renew(SPARE_CONNECTION_TIME),
            },
            () = arrival.time_limit.over() => return false,
        }
    }
}
