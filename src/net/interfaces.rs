//! Which of this machine's addresses a friend should try.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Interfaces that lead to containers, virtual machines and VPNs, and seldom to the same room.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
];

/// The addresses at which a listener can be reached, likeliest first. Never empty.
pub fn addresses_to_share(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|interface| listening.is_ipv6() || interface.ip().is_ipv4());
    let ranked =
        likeliest_first(usable.map(|found| (found.is_oper_up(), found.ip(), found.name)).collect());
    ranked.into_iter().map(|ip| SocketAddr::new(ip, listening.port())).collect()
}

fn likeliest_first(mut interfaces: Vec<(bool, IpAddr, String)>) -> Vec<IpAddr> {
    // A link-local IPv6 address is of no use without a zone, which differs on each machine.
    interfaces.retain(|(_, ip, _)| {
        !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
    });
    interfaces.sort_by_key(|(is_up, ip, name)| {
        (
            !is_up,
            VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix)),
            unlikeliness(*ip),
        )
    });
    let addresses: Vec<IpAddr> = interfaces.into_iter().map(|(_, ip, _)| ip).collect();
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}

/// Home routers hand out 192.168 addresses, and schools and offices mostly 10.
pub(super) fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        _ if ip.is_loopback() => 6,
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ if ip.is_link_local() => 4,
            _ => 3,
        },
        IpAddr::V6(_) => 5,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wi_fi_comes_before_containers_and_loopback_is_a_last_resort() {
        let ranked = |interfaces: &[(&str, &str)]| -> Vec<String> {
            let interfaces =
                interfaces.iter().map(|&(name, ip)| (true, ip.parse().unwrap(), name.to_owned()));
            likeliest_first(interfaces.collect()).iter().map(IpAddr::to_string).collect()
        };
        let laptop = [
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("wlan0", "fe80::1"),
            ("wlan0", "fd00::2"),
            ("wlan0", "10.0.0.7"),
        ];
        assert_eq!(ranked(&laptop), ["10.0.0.7", "fd00::2", "192.168.122.1"]);
        assert_eq!(ranked(&laptop[..1]), ["127.0.0.1"]);
    }
}
