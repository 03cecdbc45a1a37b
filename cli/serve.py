"""`gridkey serve`."""

import secrets
from argparse import Namespace

import segno

from ..errors import UsageError
from ..web import server


def run(arguments: Namespace) -> int:
    hosts = server.lan_addresses() if arguments.lan else [server.LOOPBACK]
    if not hosts:
        raise UsageError("this machine is on no network; join the phone's network, or leave out --lan")
    token = secrets.token_urlsafe(16) if arguments.lan else None
    with server.listen(server.EVERYWHERE if arguments.lan else server.LOOPBACK, arguments.port) as listener:
        path = f"/{token}/" if token else "/"
        addresses = [f"http://{host}:{listener.getsockname()[1]}{path}" for host in hosts]
        if arguments.lan:
            segno.make_qr(addresses[0]).terminal(border=2)
        print(f"Open {' or '.join(addresses)}\nCtrl-C stops the server.", flush=True)
        server.serve(listener, token)
    return 0
