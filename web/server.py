"""Where the server listens."""

import fcntl
import ipaddress
import logging
import socket
import struct
import sys
from asyncio import CancelledError

import uvicorn

from ..errors import UsageError
from .app import create_app

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
GET_INTERFACE_ADDRESS = 0xC0206921 if sys.platform == "darwin" else 0x8915  # SIOCGIFADDR
VIRTUAL_INTERFACES = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "tun", "utun", "tailscale", "wg")


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError:
        raise UsageError(f"port {port} is in use or not allowed; choose another with --port") from None


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone most likely reaches first. Nothing is sent to find them."""
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            try:
                reply = fcntl.ioctl(handle, GET_INTERFACE_ADDRESS, struct.pack("32s", name.encode()))
            except OSError:
                continue
            address = ipaddress.IPv4Address(reply[20:24])
            if not (address.is_loopback or address.is_link_local):
                found.append((name.startswith(VIRTUAL_INTERFACES), not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]


def serve(listener: socket.socket, token: str | None) -> None:
    """Runs until Ctrl-C, which cancels the jobs under way."""
    # The access log would hold the token.
    config = uvicorn.Config(
        create_app(token), log_level="warning", access_log=False, ws="none", lifespan="off", timeout_graceful_shutdown=0
    )
    logging.getLogger("uvicorn.error").addFilter(_is_news)
    uvicorn.Server(config).run([listener])


def _is_news(record: logging.LogRecord) -> bool:
    """Jobs that Ctrl-C cancels are no errors."""
    cancelled = record.exc_info and record.exc_info[0] is CancelledError
    return not (cancelled or "graceful shutdown" in record.getMessage())
