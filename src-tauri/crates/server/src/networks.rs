//! This computer's addresses, with the likeliest to reach a phone first.

use std::net::{IpAddr, Ipv4Addr};

use obverse_table::Network;

const VIRTUAL: &[&str] = &[
    "br-",
    "bridge",
    "docker",
    "lxc",
    "podman",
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

/// This computer's IPv4 addresses, with the likeliest to reach a phone first.
pub fn networks() -> Vec<Network> {
    let describe = |(address, interface): (Ipv4Addr, String)| Network {
        doubt: doubt(address, &interface).map(String::from),
        address: address.to_string(),
        interface,
    };
    ranked().into_iter().map(describe).collect()
}

pub(crate) fn ranked() -> Vec<(Ipv4Addr, String)> {
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    rank(found.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((address, interface.name)),
        IpAddr::V6(_) => None,
    }))
}

/// The address that was used last, if this computer still has it. A doubtful one is used only if
/// the GM has chosen it.
pub(crate) fn likeliest(ranked: &[(Ipv4Addr, String)], last: Option<IpAddr>) -> Option<Ipv4Addr> {
    let again = ranked.iter().find(|(address, _)| last == Some((*address).into()));
    let sound = || ranked.iter().find(|(address, name)| doubt(*address, name).is_none());
    again.or_else(sound).map(|(address, _)| *address)
}

fn rank(found: impl Iterator<Item = (Ipv4Addr, String)>) -> Vec<(Ipv4Addr, String)> {
    let mut all: Vec<_> = found.collect();
    all.sort_by_key(|(address, name)| {
        let domestic = matches!(address.octets(), [192, 168, ..]);
        (address.is_loopback(), doubt(*address, name).is_some(), !domestic)
    });
    all
}

fn doubt(address: Ipv4Addr, interface: &str) -> Option<&'static str> {
    let name = interface.to_lowercase();
    if address.is_loopback() {
        Some("Only this computer can reach it, as for a streaming overlay")
    } else if name.contains("vpn") || VIRTUAL.iter().any(|start| name.starts_with(start)) {
        Some("Probably a VPN or a virtual machine")
    } else if address.is_link_local() {
        Some("Not joined to a network")
    } else if !address.is_private() {
        Some("Strangers may be able to reach it")
    } else {
        None
    }
}

#[test]
fn the_wifi_comes_before_docker_and_a_vpn() {
    let found = [
        ([127, 0, 0, 1], "lo"),
        ([172, 17, 0, 1], "docker0"),
        ([192, 168, 56, 1], "vEthernet (WSL)"),
        ([10, 0, 0, 7], "eth0"),
        ([192, 168, 1, 20], "wlan0"),
    ];
    let ranked = rank(found.map(|(address, name)| (address.into(), name.into())).into_iter());
    let names: Vec<&str> = ranked.iter().map(|(_, name)| name.as_str()).collect();
    assert_eq!(names, ["wlan0", "eth0", "vEthernet (WSL)", "docker0", "lo"]);

    let [wifi, cable, gone] = [[192, 168, 1, 20], [10, 0, 0, 7], [10, 9, 9, 9]].map(Ipv4Addr::from);
    let after = |last: Ipv4Addr| likeliest(&ranked, Some(last.into()));
    assert_eq!([likeliest(&ranked, None), after(gone)], [Some(wifi); 2]);
    assert_eq!(after(cable), Some(cable));
    assert_eq!(after(Ipv4Addr::LOCALHOST), Some(Ipv4Addr::LOCALHOST));
    assert_eq!(likeliest(&ranked[2..], None), None);
}
