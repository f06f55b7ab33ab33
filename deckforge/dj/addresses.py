"""Where phones can find this computer, and that address as a QR code in text."""

from ipaddress import IPv4Address

import ifaddr
import qrcode

# Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "vir",
    "vmnet",
    "vmware",
    "vbox",
    "hyper-v",
    "tun",
    "tap",
    "wg",
    "tailscale",
)
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(text)
            if not (address.is_loopback or address.is_link_local):
                ranks[text] = (is_virtual, not address.is_private, not text.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__)


def qr_lines(text: str) -> list[str]:
    """Two rows of modules to a line. The blocks are the light modules, as on a dark terminal."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=4)
    code.add_data(text)
    rows = [[not dark for dark in row] for row in code.get_matrix()]
    rows.append([True] * len(rows))  # the count of rows is always odd
    return [
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
