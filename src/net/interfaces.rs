//! Which of this machine's addresses a friend should try.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use super::address::Address;

/// How the names of VPNs begin, in lower case, on Linux, macOS and Windows.
const TUNNELS: [&str; 16] = [
    "tun",
    "tap",
    "utun",
    "ppp",
    "ipsec",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "openvpn",
    "nordlynx",
    "proton",
    "cloudflarewarp",
    "hamachi",
    "cscotun",
];
/// The same for adapters that lead only to containers and virtual machines.
const VIRTUAL: [&str; 15] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vmenet",
    "vnic",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "podman",
    "cni",
];

/// Where a listener can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedAddress {
    pub address: Address,
    /// What the system calls the adapter, if there was a choice of them.
    pub adapter: Option<String>,
    /// False if the adapter is down, or leads only to this machine's own containers.
    pub leads_outside: bool,
}

/// One address of one of this machine's adapters.
struct Adapter {
    name: String,
    ip: IpAddr,
    is_up: bool,
    is_point_to_point: bool,
}

/// In order of how likely it is to lead to the same room.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Physical,
    Tunnel,
    Virtual,
}

/// Likeliest first. Never empty.
pub fn addresses_to_share(listening: SocketAddr) -> Vec<SharedAddress> {
    if !listening.ip().is_unspecified() {
        return vec![SharedAddress {
            address: listening.into(),
            adapter: None,
            leads_outside: !listening.ip().is_loopback(),
        }];
    }
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|found| Adapter {
        ip: found.ip(),
        is_up: found.is_oper_up(),
        is_point_to_point: found.is_p2p(),
        name: found.name,
    });
    let usable = found.filter(|adapter| listening.is_ipv6() || adapter.ip.is_ipv4());
    let with_gateway = address_with_gateway();
    let share = |adapter: Adapter| SharedAddress {
        address: SocketAddr::new(adapter.ip, listening.port()).into(),
        leads_outside: adapter.is_up
            && adapter.kind(Some(adapter.ip) == with_gateway) != Kind::Virtual,
        adapter: Some(adapter.name),
    };
    let mut shared: Vec<SharedAddress> =
        likeliest_first(usable.collect(), with_gateway).into_iter().map(share).collect();
    if shared.is_empty() {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, listening.port())).into();
        shared.push(SharedAddress { address, adapter: None, leads_outside: false });
    }
    shared
}

/// The address that the default route leaves from. Connecting a UDP socket only looks up the route,
/// and sends nothing.
fn address_with_gateway() -> Option<IpAddr> {
    const RESERVED_FOR_EXAMPLES: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(RESERVED_FOR_EXAMPLES).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn likeliest_first(mut adapters: Vec<Adapter>, with_gateway: Option<IpAddr>) -> Vec<Adapter> {
    // A link-local IPv6 address is of no use without a zone, which differs on each machine.
    adapters.retain(|Adapter { ip, .. }| {
        !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
    });
    adapters.sort_by_key(|adapter| {
        let has_gateway = Some(adapter.ip) == with_gateway;
        // A machine is usually number 1 only on a network that it made up itself.
        let is_own_network = matches!(adapter.ip, IpAddr::V4(ip) if ip.octets()[3] == 1);
        let is_self_assigned = matches!(adapter.ip, IpAddr::V4(ip) if ip.is_link_local());
        (
            !adapter.is_up,
            is_self_assigned,
            adapter.kind(has_gateway),
            !has_gateway,
            adapter.ip.is_ipv6(),
            is_own_network,
            unlikeliness(adapter.ip),
        )
    });
    adapters
}

impl Adapter {
    fn kind(&self, has_gateway: bool) -> Kind {
        let name = self.name.to_lowercase();
        let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        if self.is_point_to_point || is_among(&TUNNELS) || name.contains("vpn") {
            Kind::Tunnel
        } else if is_among(&VIRTUAL) && !has_gateway {
            // With a gateway it is a bridge that has taken over the real adapter's address.
            Kind::Virtual
        } else {
            Kind::Physical
        }
    }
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

    /// Each adapter is its name and address, then `*` if it has the gateway or `~` if it is
    /// point-to-point.
    fn ranked(machine: &[(&str, &str, &str)]) -> Vec<String> {
        let with_gateway = machine.iter().find(|(_, _, flags)| flags.contains('*'));
        let adapters = machine.iter().map(|&(name, ip, flags)| Adapter {
            name: name.to_owned(),
            ip: ip.parse().unwrap(),
            is_up: true,
            is_point_to_point: flags.contains('~'),
        });
        likeliest_first(adapters.collect(), with_gateway.map(|(_, ip, _)| ip.parse().unwrap()))
            .iter()
            .map(|adapter| adapter.ip.to_string())
            .collect()
    }

    #[test]
    fn the_wi_fi_comes_before_containers_and_useless_addresses_are_left_out() {
        let laptop = [
            ("lo", "127.0.0.1", ""),
            ("virbr0", "192.168.122.1", ""),
            ("wlan0", "fe80::1", ""),
            ("wlan0", "fd00::2", ""),
            ("wlan0", "10.0.0.7", ""),
        ];
        assert_eq!(ranked(&laptop), ["10.0.0.7", "fd00::2", "192.168.122.1"]);
    }

    #[test]
    fn the_network_in_the_room_comes_first_on_every_system() {
        let others = [
            ("VMware Network Adapter VMnet1", "192.168.80.1", ""),
            ("vEthernet (WSL)", "172.20.0.1", ""),
            ("Ethernet 2", "192.168.56.1", ""),
            ("Ethernet 3", "169.254.3.4", ""),
            ("bridge100", "192.168.64.1", ""),
            ("utun4", "192.168.9.2", "*~"),
            ("work", "192.168.9.2", "*~"),
            ("ProtonVPN", "192.168.9.2", "*"),
            ("Tailscale", "100.101.102.103", ""),
        ];
        for other in others {
            for gateway in ["", "*"] {
                assert_eq!(
                    ranked(&[other, ("Wi-Fi", "10.0.0.7", gateway)])[0],
                    "10.0.0.7",
                    "{other:?}"
                );
            }
        }
    }

    #[test]
    fn the_gateway_decides_where_names_cannot() {
        let second_card = ("Ethernet 2", "192.168.5.20", "");
        assert_eq!(ranked(&[second_card, ("Ethernet", "10.0.0.7", "*")])[0], "10.0.0.7");
        assert_eq!(
            ranked(&[second_card, ("vEthernet (External)", "10.0.0.7", "*")])[0],
            "10.0.0.7"
        );
    }
}
