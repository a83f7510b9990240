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

/// Takes over a connection that speaks another protocol than ours. A front end provides it.
pub type Handler = Arc<dyn Fn(TcpStream, Arrival) -> BoxFuture<'static, ()> + Send + Sync>;

#[derive(Clone)]
pub struct SshHandler {
    pub handler: Handler,
    /// Of its host key, as `ssh` prints it.
    pub fingerprint: String,
}

/// `None` for what is not served.
#[derive(Clone)]
pub struct Handlers {
    pub web: Option<Handler>,
    pub ssh: Option<SshHandler>,
}

pub struct ServerOptions {
    pub serving: Serving,
    pub key: HostKey,
    pub handlers: Handlers,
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
        let ServerOptions { serving, key, handlers, public_url } = options;
        let (running, stopped) = oneshot::channel();
        let ssh_key = handlers.ssh.as_ref().map(|ssh| ssh.fingerprint.clone());
        let port = Port::new(serving, key, public_url, ssh_key);
        let thread = runtime::spawn(async move {
            if let Ok(listener) = TcpListener::from_std(listener) {
                run(listener, handlers, port, stopped).await;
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
    handlers: Handlers,
    port: Arc<Port>,
    stopped: oneshot::Receiver<()>,
) {
    let mut connections = JoinSet::new();
    let stopped = async {
        let _ = stopped.await;
        port.closing.cancel();
        // A browser that is between two polls has yet to ask for the end of the game.
        let _ = timeout(LAST_POLL_TIME, port.released()).await;
    };
    tokio::select! {
        () = accept(listener, handlers, &port, &mut connections) => {}
        () = stopped => {}
    }
    port.unjoined.evict_all();
    let _ = timeout(GOODBYE_TIME, connections.join_all()).await;
}

async fn accept(
    listener: TcpListener,
    handlers: Handlers,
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
        connections.spawn(serve(stream, arrival, handlers.clone()));
        // Lets an evicted connection close its socket before the next is opened.
        tokio::task::yield_now().await;
    }
}

async fn serve(stream: TcpStream, mut arrival: Arrival, handlers: Handlers) {
    let _ = stream.set_nodelay(true);
    let mut first = [0];
    let peeking = async { stream.peek(&mut first).await.ok() };
    let handler = match arrival.time_limit.during(peeking).await.map(|_| first[0]) {
        // No HTTP method that is served begins as `SSH-2.0` does.
        Some(b'S') => handlers.ssh.map(|ssh| ssh.handler),
        // An HTTP request starts with its method, and the protocol's greeting with no letter.
        Some(b'A'..=b'Z') => handlers.web,
        Some(_) => None,
        // Someone who is past a limit is told so even if they have said nothing. A terminal speaks
        // at once, and a browser often connects ahead of need.
        None if arrival.permit.is_err() => {
            arrival.time_limit.end();
            handlers.web
        }
        None => return,
    };
    match handler {
        Some(handler) => handler(stream, arrival).await,
        None => terminal_guest::serve(stream, arrival).await,
    }
}
