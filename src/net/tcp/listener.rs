//! Opening the table's port.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

const PORTS_TO_TRY: u16 = 50;

/// Listens at `ip`, or everywhere. With `or_next`, a busy port gives way to the next free one.
pub fn listen(ip: Option<IpAddr>, port: u16, or_next: bool) -> io::Result<TcpListener> {
    let is_busy = |result: &io::Result<_>| {
        result.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
    };
    let at_port = |port| {
        let first = bind(SocketAddr::new(ip.unwrap_or(Ipv6Addr::UNSPECIFIED.into()), port));
        // Some machines have no IPv6 at all.
        if ip.is_none() && first.is_err() && !is_busy(&first) {
            bind((Ipv4Addr::UNSPECIFIED, port).into())
        } else {
            first
        }
    };
    let last = if or_next { port.saturating_add(PORTS_TO_TRY) } else { port };
    (port..=last)
        .map(at_port)
        .find(|result| !is_busy(result))
        .unwrap_or_else(|| Err(ErrorKind::AddrInUse.into()))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        // Whether an IPv6 socket takes IPv4 too differs by system.
        socket.set_only_v6(false)?;
    }
    // A restarted host needs its port back at once. On Windows this would let two hosts share one.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(1024)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}
