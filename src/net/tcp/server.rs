//! The host's sockets. Each connection has a task and a bounded queue, so none can delay another.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::stream::GOODBYE_TIME;
use super::visitor::{Notify, ServerEvent, Visitor};
use super::{runtime, terminal_guest};
use crate::net::host::Host;
use crate::net::limits::{GREETING_TIME, MAX_UNJOINED};
use crate::net::peer::PeerId;
use crate::net::protocol::wire::{Summary, Token};
use crate::table::Edition;

/// Takes over a connection that speaks HTTP. The web front end provides it.
pub type ServeBrowser = fn(TcpStream, Visitor) -> BoxFuture<'static, ()>;

/// What a connection can be told before it has joined.
#[derive(Clone, Debug)]
struct Overview {
    summary: Summary,
    seat_tokens: [Option<Token>; 4],
}

impl Overview {
    fn of(host: &Host) -> Overview {
        Overview { summary: host.summary(), seat_tokens: host.config().tokens }
    }
}

#[derive(Debug)]
pub struct Server {
    /// Dropping this is the signal to stop.
    overview: watch::Sender<Overview>,
    thread: JoinHandle<()>,
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        serve_browser: Option<ServeBrowser>,
        host: &Host,
        notify: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> io::Result<Server> {
        let (overview, watched) = watch::channel(Overview::of(host));
        let thread = runtime::spawn(async move {
            if let Ok(listener) = TcpListener::from_std(listener) {
                accept(listener, serve_browser, watched, Arc::new(notify)).await;
            }
        })?;
        Ok(Server { overview, thread })
    }

    pub fn follow(&self, host: &Host) {
        self.overview.send_replace(Overview::of(host));
    }

    /// Stops listening, and waits briefly for the last messages to leave.
    pub fn stop(self) {
        drop(self.overview);
        let _ = self.thread.join();
    }
}

async fn accept(
    listener: TcpListener,
    serve_browser: Option<ServeBrowser>,
    mut overview: watch::Receiver<Overview>,
    notify: Notify,
) {
    let mut connections = JoinSet::new();
    // Connections that have not asked for a place. Dropping one's sender evicts it.
    let mut unjoined: VecDeque<oneshot::Sender<()>> = VecDeque::new();
    let mut next_peer = 0;
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            changed = overview.changed() => if changed.is_ok() { continue } else { break },
        };
        unjoined.retain(|evictor| !evictor.is_closed());
        let Ok((stream, from)) = accepted else {
            // Most likely out of files, which passes as connections close.
            unjoined.pop_front();
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        if unjoined.len() == MAX_UNJOINED {
            unjoined.pop_front();
        }
        let (evictor, eviction) = oneshot::channel();
        unjoined.push_back(evictor);
        next_peer += 1;
        let Overview { summary, seat_tokens } = overview.borrow().clone();
        let visitor = Visitor {
            summary,
            seat_tokens,
            peer: PeerId(next_peer),
            from: from.ip().to_canonical(),
            edition: Edition::Current,
            notify: notify.clone(),
            join_by: Instant::now() + GREETING_TIME,
            eviction,
        };
        connections.spawn(serve(stream, visitor, serve_browser));
        // Lets an evicted connection close its socket before the next is opened.
        tokio::task::yield_now().await;
    }
    drop((listener, unjoined));
    let _ = timeout(GOODBYE_TIME, connections.join_all()).await;
}

async fn serve(stream: TcpStream, mut visitor: Visitor, serve_browser: Option<ServeBrowser>) {
    let _ = stream.set_nodelay(true);
    let mut first = [0];
    if visitor.before_joining(async { stream.peek(&mut first).await.ok() }).await.is_none() {
        return;
    }
    // An HTTP request starts with its method, and the protocol's greeting with no letter.
    match serve_browser.filter(|_| first[0].is_ascii_uppercase()) {
        Some(serve_browser) => serve_browser(stream, visitor).await,
        None => terminal_guest::serve(stream, visitor).await,
    }
}
