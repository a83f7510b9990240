//! Opening the table's port.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

/// Windows reserves ports a hundred at a time.
const PORTS_TO_TRY: u16 = 250;

/// Listens at `ip`, or everywhere. With `or_next`, a port that is busy or reserved gives way to the next free one.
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
    if or_next { first_usable(port, at_port) } else { at_port(port) }
}

/// Windows reserves whole ranges of ports, and says that permission for them is denied.
fn first_usable<T>(port: u16, mut open: impl FnMut(u16) -> io::Result<T>) -> io::Result<T> {
    let last = port.saturating_add(PORTS_TO_TRY);
    for port in port..last {
        match open(port) {
            Err(error)
                if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {}
            result => return result,
        }
    }
    open(last)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn busy_and_reserved_ports_are_passed_over_and_other_faults_are_not() {
        let open = |port| match port {
            4747 => Err(ErrorKind::AddrInUse.into()),
            4748..4848 | 6000.. => Err(ErrorKind::PermissionDenied.into()),
            5000 => Err(ErrorKind::AddrNotAvailable.into()),
            port => Ok(port),
        };
        let from = |port| first_usable(port, open).map_err(|error| error.kind());
        assert_eq!(from(4747), Ok(4848));
        assert_eq!(from(5000), Err(ErrorKind::AddrNotAvailable));
        assert_eq!(from(6000), Err(ErrorKind::PermissionDenied));
    }
}
