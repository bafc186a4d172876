//! Where the server listens, and the address by which players reach it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use axum::http::Uri;
use serde::{Deserialize, Serialize};

const DEFAULT_PORT: u16 = 7070;
const PORTS_TRIED: u16 = 100;

/// A longer address makes a code that is hard to scan.
const MAX_URL_BYTES: usize = 200;

/// How the names of a VPN's, a container's or a virtual machine's interfaces start.
const VIRTUAL_INTERFACES: &[&str] = &[
    "br-",
    "bridge",
    "cni",
    "docker",
    "ipsec",
    "lxc",
    "lxd",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "zt",
];

/// Listens on this port, or with None on the first from 7070 that is free.
pub fn listen(address: IpAddr, port: Option<u16>) -> io::Result<TcpListener> {
    if let Some(port) = port {
        return TcpListener::bind((address, port));
    }
    let ports = DEFAULT_PORT..DEFAULT_PORT + PORTS_TRIED;
    let candidates: Vec<SocketAddr> = ports.map(|port| SocketAddr::new(address, port)).collect();
    TcpListener::bind(&candidates[..])
}

/// The start of every link, with no `/` at its end.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PublicUrl(String);

impl TryFrom<String> for PublicUrl {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        Self::parse(&written)
    }
}

impl PublicUrl {
    pub fn parse(written: &str) -> Result<Self, String> {
        let written = written.trim().trim_end_matches('/');
        let is_web_address = written.parse::<Uri>().is_ok_and(|uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.host().is_some_and(|host| !host.is_empty())
        });
        if !is_web_address || !written.is_ascii() || written.contains(['?', '#']) {
            Err("write it as in `https://example.org/gofish`, with no `?` or `#`".to_owned())
        } else if written.len() > MAX_URL_BYTES {
            Err(format!("it may have {MAX_URL_BYTES} characters at most"))
        } else {
            Ok(Self(written.to_owned()))
        }
    }

    fn of(address: IpAddr, port: u16) -> Self {
        Self(format!("http://{}", SocketAddr::new(address, port)))
    }

    pub fn link(&self, ending: &impl std::fmt::Display) -> String {
        format!("{}/{ending}", self.0)
    }

    /// What follows the host, such as `/gofish`. It is empty if nothing does.
    pub fn path(&self) -> &str {
        let after_scheme = self.0.split_once("://").map_or("", |(_, rest)| rest);
        after_scheme.find('/').map_or("", |start| &after_scheme[start..])
    }
}

/// The address to show first, and others that may work if it doesn't.
pub struct Addresses {
    pub best: PublicUrl,
    pub others: Vec<PublicUrl>,
}

impl Addresses {
    /// It only lists this computer's interfaces, and contacts nobody.
    pub fn of(listening: SocketAddr, stated: Option<PublicUrl>) -> Self {
        let url = |address| PublicUrl::of(address, listening.port());
        if let Some(best) = stated {
            return Self { best, others: Vec::new() };
        }
        if !listening.ip().is_unspecified() {
            return Self { best: url(listening.ip()), others: Vec::new() };
        }
        // If they can't be listed, this computer can still reach itself.
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let named = interfaces.iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) => Some((interface.name.as_str(), address)),
            IpAddr::V6(_) => None,
        });
        let mut urls = likeliest_first(named.collect()).into_iter().map(IpAddr::V4).map(url);
        let best = urls.next().unwrap_or_else(|| url(Ipv4Addr::LOCALHOST.into()));
        Self { best, others: urls.collect() }
    }
}

/// The addresses that a phone could reach, a home network's before a VPN's or a container's.
fn likeliest_first(mut interfaces: Vec<(&str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(_, address)| !address.is_loopback() && !address.is_link_local());
    interfaces.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|start| name.starts_with(start));
        let range = match address.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if address.is_private() => 2,
            _ => 3,
        };
        (is_virtual, range)
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_before_a_vpn_or_a_container() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("virbr0", [192, 168, 122, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("tailscale0", [100, 64, 0, 7]),
            ("eth1", [169, 254, 3, 3]),
            ("eth0", [10, 0, 0, 9]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let sorted = likeliest_first(interfaces.map(|(name, ip)| (name, ip.into())).into());
        let expected = [
            [192, 168, 1, 20],
            [10, 0, 0, 9],
            [192, 168, 122, 1],
            [172, 20, 0, 1],
            [100, 64, 0, 7],
        ];
        assert_eq!(sorted, expected.map(Ipv4Addr::from));
    }
}
