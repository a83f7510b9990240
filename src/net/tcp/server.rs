//! A listener's sockets. Each connection has a task and a bounded queue, so none can delay another.

use std::io;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::channel::GOODBYE_TIME;
use super::port::{Arrival, Port, Serving};
use super::{runtime, terminal_guest};
use crate::net::limits::LAST_POLL_TIME;
use crate::net::{HostKey, PublicUrl};

/// Takes over a connection that speaks HTTP.
pub type BrowserHandler = Arc<dyn Fn(TcpStream, Arrival) -> BoxFuture<'static, ()> + Send + Sync>;

/// Makes the handler for one listener. The web front end provides it.
pub type ServeBrowser = fn() -> BrowserHandler;

pub struct ServerOptions {
    pub serving: Serving,
    pub key: HostKey,
    pub serve_browser: Option<ServeBrowser>,
    pub public_url: Option<PublicUrl>,
}

#[derive(Debug)]
pub struct Server {
    /// Dropping this is the signal to stop.
    running: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Server {
    pub fn start(listener: std::net::TcpListener, options: ServerOptions) -> io::Result<Server> {
        let ServerOptions { serving, key, serve_browser, public_url } = options;
        let (running, stopped) = oneshot::channel();
        let port = Port::new(serving, key, public_url);
        let thread = runtime::spawn(async move {
            if let Ok(listener) = TcpListener::from_std(listener) {
                run(listener, serve_browser.map(|make| make()), port, stopped).await;
            }
        })?;
        Ok(Server { running, thread })
    }

    /// Stops listening, and waits briefly for the last messages to leave.
    pub fn stop(self) {
        drop(self.running);
        let _ = self.thread.join();
    }
}

async fn run(
    listener: TcpListener,
    browsers: Option<BrowserHandler>,
    port: Arc<Port>,
    stopped: oneshot::Receiver<()>,
) {
    let mut connections = JoinSet::new();
    let stopped = async {
        let _ = stopped.await;
        // A browser that is between two polls has yet to ask for the end of the game.
        let _ = timeout(LAST_POLL_TIME, port.released()).await;
    };
    tokio::select! {
        () = accept(listener, browsers, &port, &mut connections) => {}
        () = stopped => {}
    }
    port.unjoined.evict_all();
    let _ = timeout(GOODBYE_TIME, connections.join_all()).await;
}

async fn accept(
    listener: TcpListener,
    browsers: Option<BrowserHandler>,
    port: &Arc<Port>,
    connections: &mut JoinSet<()>,
) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
        };
        let Ok((stream, from)) = accepted else {
            // Most likely out of files, which passes as connections close.
            port.unjoined.evict_oldest();
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        let arrival = port.admit(from.ip().to_canonical());
        connections.spawn(serve(stream, arrival, browsers.clone()));
        // Lets an evicted connection close its socket before the next is opened.
        tokio::task::yield_now().await;
    }
}

async fn serve(stream: TcpStream, mut arrival: Arrival, browsers: Option<BrowserHandler>) {
    let _ = stream.set_nodelay(true);
    let mut first = [0];
    let peeking = async { stream.peek(&mut first).await.ok() };
    let is_for_the_web = match arrival.time_limit.during(peeking).await {
        // An HTTP request starts with its method, and the protocol's greeting with no letter.
        Some(_) => first[0].is_ascii_uppercase(),
        // Someone who is past a limit is told so even if they have said nothing. A terminal speaks
        // at once, and a browser often connects ahead of need.
        None if arrival.permit.is_err() => {
            arrival.time_limit.end();
            true
        }
        None => return,
    };
    match browsers.filter(|_| is_for_the_web) {
        Some(serve_browser) => serve_browser(stream, arrival).await,
        None => _ = terminal_guest::serve(stream, arrival).await,
    }
}
