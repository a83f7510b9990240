//! A connection, from its first byte to its last.

use std::borrow::Cow;
use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{Algorithm, HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use russh::{MethodKind, MethodSet, Preferred, SshId};
use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::io::InspectReader;
use tokio_util::sync::CancellationToken;

use super::handshake::Handshake;
use super::reached_at::reached_at;
use super::visit::{self, Host};
use crate::driver::{Coaching, threads};
use crate::net::limits::{
    SSH_HANDSHAKE_BYTES, SSH_HANDSHAKE_TIME, SSH_SILENCE, SSH_VISITS_TO_A_ROOM,
    SSH_VISITS_TO_A_TABLE,
};
use crate::net::{Arrival, HostKey, InProcess, Quota, SshHandler};
use crate::store::VisitorFiles;

/// How long a client is given to hang up, once its visit is over.
const GOODBYE_TIME: Duration = Duration::from_secs(1);
/// What a client may send that has not been read yet.
const WINDOW_BYTES: u32 = 32 << 10;

struct Shared {
    config: Arc<Config>,
    coaching: Arc<Coaching>,
    files: VisitorFiles,
    visits: OnceLock<Quota>,
}

pub fn serve_visitors(coaching: Arc<Coaching>, key: &HostKey, files: VisitorFiles) -> SshHandler {
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&key.derive("ssh host key", &[])));
    let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
    let shared = Arc::new(Shared {
        config: Arc::new(config(key)),
        coaching,
        files,
        visits: OnceLock::new(),
    });
    let handler = move |stream, arrival| {
        let shared = shared.clone();
        Box::pin(async move { serve(stream, arrival, &shared).await.unwrap_or(()) }) as _
    };
    SshHandler { handler: Arc::new(handler), fingerprint }
}

/// The crate's features leave out the old ciphers and key exchanges, and this leaves out SHA-1.
fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    let signatures = Preferred::DEFAULT.key.into_owned().into_iter();
    config.preferred.key =
        signatures.filter(|kind| *kind != Algorithm::Rsa { hash: None }).collect();
    config.server_id = SshId::Standard(Cow::Borrowed("SSH-2.0-dots"));
    config.keys = vec![key];
    config.methods = MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
    // There is no secret to guess, and so nothing for a delay to hide.
    config.auth_rejection_time = Duration::ZERO;
    config.window_size = WINDOW_BYTES;
    config.max_channels = 1;
    config.inactivity_timeout = None;
    config
}

/// SSH's own keepalive would drop a client that is asking its user about our key, or for a
/// passphrase. TCP's is answered by their system.
fn notice_a_dead_link(stream: &TcpStream) -> io::Result<()> {
    const PROBES: u32 = 3;
    let (socket, interval) = (SockRef::from(stream), SSH_SILENCE / (PROBES + 1));
    // No probe is sent while output is on its way. Other systems give up on that in their own time.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(SSH_SILENCE))?;
    let probes = TcpKeepalive::new().with_time(interval).with_interval(interval);
    socket.set_tcp_keepalive(&probes.with_retries(PROBES))
}

async fn serve(stream: TcpStream, mut arrival: Arrival, shared: &Shared) -> Option<()> {
    // The runtime then ends a connection that panics, and goes on with the others.
    threads::contain_panics();
    // A system that refuses leaves it to the limit on idle time.
    let _ = notice_a_dead_link(&stream);
    let public_url = arrival.port.public_url.as_ref();
    let address = reached_at(stream.local_addr().ok()?, arrival.from, public_url);
    if arrival.permit.is_ok() {
        arrival.time_limit.renew(SSH_HANDSHAKE_TIME);
    }
    let (begin, begun) = oneshot::channel();
    let too_long = CancellationToken::new();
    let stream = counting_handshake(stream, too_long.clone());
    let starting = start_stream(shared.config.clone(), stream, Handshake::new(begin));
    let (_, connection) = arrival.time_limit.during(async { starting.await.ok() }).await?;
    let mut connection = Box::pin(async { drop(connection.await) });
    let caller = tokio::select! {
        biased;
        () = too_long.cancelled() => return None,
        caller = arrival.time_limit.during(async { begun.await.ok() }) => caller?,
        () = &mut connection => return None,
    };
    arrival.time_limit.suspend();

    let Arrival { from, port, permit, .. } = arrival;
    let _keep_listening = port.keep_listening();
    let allowance =
        if port.room().is_some() { SSH_VISITS_TO_A_ROOM } else { SSH_VISITS_TO_A_TABLE };
    let visits = shared.visits.get_or_init(|| Quota::new(allowance));
    let permits = permit.and_then(|socket| Ok((socket, visits.take(from)?)));
    let host = Host {
        route: InProcess { port, from, runtime: Handle::current() },
        address,
        coaching: shared.coaching.clone(),
        files: shared.files.clone(),
    };
    tokio::select! {
        () = visit::run(caller, host, permits) => {}
        () = &mut connection => return None,
    }
    timeout(GOODBYE_TIME, connection).await.ok()
}

/// Cancels `too_long` once more has been read than any handshake needs.
fn counting_handshake(
    stream: TcpStream,
    too_long: CancellationToken,
) -> impl AsyncRead + AsyncWrite + Unpin {
    let mut read = 0_usize;
    InspectReader::new(stream, move |bytes: &[u8]| {
        read = read.saturating_add(bytes.len());
        if read > SSH_HANDSHAKE_BYTES {
            too_long.cancel();
        }
    })
}
