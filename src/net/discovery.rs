//! Finding tables nearby, by mDNS.
//!
//! The daemon joins multicast groups as soon as it exists, so it is never made while discovery is off.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::sync::oneshot;

use super::address::Address;
use super::interfaces::unlikeliness;
use super::protocol::greeting::Site;
use super::tcp;
use crate::table::TableId;

const SERVICE: &str = "_dots._tcp.local.";
/// Records outlive a crashed host by minutes, so a table is listed only while it answers a greeting.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);
const CHECK_PATIENCE: Duration = Duration::from_millis(1500);
const MAX_CANDIDATES: usize = 128;

/// `None` if discovery is off.
fn new_daemon() -> Option<ServiceDaemon> {
    let is_off =
        std::env::var("DOTS_DISCOVERY").is_ok_and(|value| value.trim().eq_ignore_ascii_case("off"));
    let daemon = (!is_off).then(ServiceDaemon::new)?.ok()?;
    // People often connect to the Wi-Fi after opening the list.
    let _ = daemon.set_ip_check_interval(1);
    Some(daemon)
}

/// Announces a table for as long as it lives.
pub struct Advert(ServiceDaemon);

impl Advert {
    /// `None` if discovery is off or cannot work, which leaves joining by address.
    pub fn start(table: TableId, listening: SocketAddr) -> Option<Advert> {
        let ip = listening.ip().to_canonical();
        if ip.is_loopback() {
            return None;
        }
        let advert = Advert(new_daemon()?);
        let name = format!("dots-{table:016x}");
        let addresses = if ip.is_unspecified() { Vec::new() } else { vec![ip] };
        let host = format!("{name}.local.");
        let mut service = ServiceInfo::new(
            SERVICE,
            &name,
            &host,
            &addresses[..],
            listening.port(),
            HashMap::new(),
        )
        .ok()?;
        // The name is random, so the usual second spent checking that it is free would be wasted.
        service.set_requires_probe(false);
        if ip.is_unspecified() {
            service = service.enable_addr_auto();
        } else {
            advert.0.disable_interface(IfKind::All).ok()?;
            advert.0.enable_interface(ip).ok()?;
        }
        advert.0.register(service).ok()?;
        Some(advert)
    }
}

impl Drop for Advert {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyTable {
    pub address: Address,
    pub summary: Site,
}

/// Looks for tables for as long as it lives.
pub struct TableFinder {
    daemon: ServiceDaemon,
    _stop: oneshot::Sender<()>,
}

impl TableFinder {
    /// `notify` is given the whole list each time that it changes.
    pub fn start(notify: impl Fn(Vec<NearbyTable>) + Send + 'static) -> Option<TableFinder> {
        let daemon = new_daemon()?;
        let (_stop, stopped) = oneshot::channel();
        let finder = TableFinder { daemon, _stop };
        let daemon = finder.daemon.clone();
        let events = daemon.browse(SERVICE).ok()?;
        tcp::spawn(async move {
            tokio::select! {
                () = keep_list(&daemon, events, notify) => {}
                _ = stopped => {}
            }
        })
        .ok()?;
        Some(finder)
    }
}

impl Drop for TableFinder {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

async fn keep_list(
    daemon: &ServiceDaemon,
    events: mdns_sd::Receiver<ServiceEvent>,
    notify: impl Fn(Vec<NearbyTable>),
) {
    let check = |address: SocketAddr, pause: Duration| async move {
        tokio::time::sleep(pause).await;
        (
            address,
            tcp::greet(&address.into(), CHECK_PATIENCE).await.ok().map(|greeted| greeted.site),
        )
    };
    let mut services: HashMap<String, BTreeSet<SocketAddr>> = HashMap::new();
    // By service. A lookup goes on for as long as its receiver is kept.
    let mut address_lookups = HashMap::new();
    let mut watched = BTreeSet::new();
    let mut checks = FuturesUnordered::new();
    let mut answering = BTreeMap::new();
    loop {
        tokio::select! {
            event = events.recv_async() => match event {
                Ok(ServiceEvent::ServiceResolved(service)) if services.len() < MAX_CANDIDATES => {
                    // An answer over IPv6 has no IPv4 address, and a host once heard does not answer the search again.
                    if service.get_addresses_v4().is_empty() {
                        let look_up = || daemon.resolve_hostname(&service.host, None);
                        address_lookups.entry(service.fullname.clone()).or_insert_with(look_up);
                    }
                    let ips = service.addresses.iter().map(|ip| ip.to_ip_addr());
                    let usable = ips.filter(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
                    let addresses = services.entry(service.fullname.clone()).or_default();
                    for address in usable.map(|ip| SocketAddr::new(ip, service.port)) {
                        if watched.len() < MAX_CANDIDATES && addresses.insert(address) && watched.insert(address) {
                            checks.push(check(address, Duration::ZERO));
                        }
                    }
                }
                Ok(ServiceEvent::ServiceRemoved(_, name)) => {
                    services.remove(&name);
                    address_lookups.remove(&name);
                }
                Ok(_) => {}
                Err(_) => return,
            },
            Some((address, summary)) = checks.next() => {
                let before = listed(&answering);
                if summary.is_some() || services.values().any(|addresses| addresses.contains(&address)) {
                    checks.push(check(address, CHECK_INTERVAL));
                } else {
                    watched.remove(&address);
                }
                let key = (unlikeliness(address.ip()), address);
                match summary {
                    Some(summary) => answering.insert(key, summary),
                    None => answering.remove(&key),
                };
                if listed(&answering) != before {
                    notify(listed(&answering));
                }
            }
        }
    }
}

/// Each table once, at the likeliest of its addresses that answers.
fn listed(answering: &BTreeMap<(u8, SocketAddr), Site>) -> Vec<NearbyTable> {
    let mut seen = BTreeSet::new();
    let distinct = answering.iter().filter(|(_, summary)| {
        seen.insert(match summary {
            Site::Table(table) => table.table,
            Site::Room(room) => room.room,
        })
    });
    distinct
        .map(|(&(_, address), summary)| NearbyTable {
            address: address.into(),
            summary: summary.clone(),
        })
        .collect()
}
