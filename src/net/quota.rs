//! Counting what each address holds, and what all hold together, against an allowance.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::limits::Allowance;
use super::protocol::room::RoomRefusal;

/// The address that limits go by. One household has a whole IPv6 network of 64 bits.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Clone, Debug)]
pub struct Quota {
    allowance: Allowance,
    held: Arc<Mutex<Held>>,
}

#[derive(Debug, Default)]
struct Held {
    by_address: HashMap<IpAddr, usize>,
    in_all: usize,
}

/// One of an allowance, which is given back when this is dropped.
#[derive(Debug)]
pub struct Permit {
    quota: Quota,
    subscriber: IpAddr,
}

impl Quota {
    pub fn new(allowance: Allowance) -> Quota {
        Quota { allowance, held: Arc::default() }
    }

    /// Loopback is held only to the total, since a proxy or an SSH tunnel brings everyone from there.
    pub fn take(&self, from: IpAddr) -> Result<Permit, RoomRefusal> {
        let (subscriber, mut held) = (subscriber(from), self.held());
        let own = held.by_address.get(&subscriber).copied().unwrap_or(0);
        if own >= self.allowance.each_address && !subscriber.is_loopback() {
            return Err(RoomRefusal::AddressLimit(self.allowance.of));
        }
        if held.in_all >= self.allowance.in_all {
            return Err(RoomRefusal::RoomLimit(self.allowance.of));
        }
        held.by_address.insert(subscriber, own + 1);
        held.in_all += 1;
        Ok(Permit { quota: self.clone(), subscriber })
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    pub fn is_held_by(&self, address: IpAddr) -> bool {
        self.subscriber == subscriber(address)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut held = self.quota.held();
        held.in_all -= 1;
        if let Some(own @ 2..) = held.by_address.remove(&self.subscriber) {
            held.by_address.insert(self.subscriber, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::protocol::room::Limited::Tables;

    #[test]
    fn each_address_has_its_share_and_all_have_one_total() {
        let quota = Quota::new(Allowance { of: Tables, each_address: 2, in_all: 6 });
        let take = |address: &str| quota.take(address.parse().unwrap());
        let mut held = vec![take("2001:db8::1").unwrap(), take("2001:db8::2").unwrap()];
        assert_eq!(take("2001:db8::3").unwrap_err(), RoomRefusal::AddressLimit(Tables));
        held.extend(
            ["2001:db8:0:1::1", "127.0.0.1", "127.0.0.1", "127.0.0.1"].map(|ip| take(ip).unwrap()),
        );
        assert_eq!(take("10.0.0.1").unwrap_err(), RoomRefusal::RoomLimit(Tables));
        held.remove(0);
        assert!(take("2001:db8::3").is_ok());
        held.clear();
        assert!(quota.held().by_address.is_empty());
    }
}
