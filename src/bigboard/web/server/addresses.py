"""Which of this machine's addresses a phone can reach. Interfaces are listed; nothing is probed."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_NOT_THE_HOME_NETWORK = re.compile(
    r"^(br-|cni|docker|flannel|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt|bridge)"
    r"|hyper-v|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
# Home routers favour the first of these, and containers the last.
_PRIVATE = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
EVERY_INTERFACE = ("0.0.0.0", "::")
_THIS_MACHINE_ONLY = re.compile(r"localhost|127\..*|::1")


def interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]


def likeliest_first(named_addresses: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in named_addresses:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            network = next((n for n, private in enumerate(_PRIVATE) if address in private), len(_PRIVATE))
            ranked.append((bool(_NOT_THE_HOME_NETWORK.search(name)), network, text))
    return [text for *_, text in sorted(ranked)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def for_phones(host: str, port: int) -> list[str]:
    if host in EVERY_INTERFACE:
        hosts = likeliest_first(interfaces())
    else:
        hosts = [] if _THIS_MACHINE_ONLY.fullmatch(host) else [host]
    return [url_of(one, port) for one in hosts]
