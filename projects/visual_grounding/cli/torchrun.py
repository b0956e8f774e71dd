"""A wrapper of torchrun that listens only on loopback in a single-node run.

Run it as `python -m visual_grounding.cli.torchrun`. torchrun itself listens on every interface,
whatever its `--master-addr`, and takes no password.
"""

import os
import socket
import sys
from argparse import Namespace
from typing import Any

from . import INTERRUPTED

_LOOPBACK = "127.0.0.1"


def main() -> int:
    from torch.distributed import run as torchrun
    from torch.distributed.elastic.multiprocessing.api import SignalException
    from torch.distributed.elastic.multiprocessing.errors import ChildFailedError

    args = torchrun.parse_args(None)
    try:
        # The server lives as long as this variable.
        _server = _serve_on_loopback(args) if args.nnodes in ("1", "1:1") else None
        torchrun.run(args)
    except SignalException as error:
        return 128 + error.sigval
    except (ChildFailedError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _serve_on_loopback(args: Namespace) -> Any:
    """Start the rendezvous store on loopback. torchrun reuses a store that is on its port."""
    from torch.distributed import TCPStore

    listener = socket.create_server((_LOOPBACK, args.master_port or 0))
    args.master_addr, args.master_port = _LOOPBACK, listener.getsockname()[1]
    args.standalone, args.rdzv_backend, args.rdzv_endpoint = False, "static", ""
    # Otherwise Gloo and NCCL would listen on the address that the host name resolves to.
    interface = next(name for _, name in socket.if_nameindex() if name in ("lo", "lo0"))
    os.environ.update(GLOO_SOCKET_IFNAME=interface, NCCL_SOCKET_IFNAME=interface)
    return TCPStore(
        _LOOPBACK,
        args.master_port,
        is_master=True,
        wait_for_workers=False,
        multi_tenant=True,
        master_listen_fd=listener.detach(),
    )


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
