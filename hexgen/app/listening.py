"""Serving an application on a socket."""

import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from hexgen.errors import HexgenError

_NEARBY = 20  # ports that are tried in turn, so that a restart is likely to find the same one


def bound(address: str, port: int) -> socket.socket:
    """Listening on that port, or on another if it is taken."""
    if not 0 <= port <= 65535:
        raise HexgenError(f"A port is a number up to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for tried in (*range(port, min(65536, port + _NEARBY)), 0):
        try:
            listening = socket.create_server((address, tried), family=family)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise HexgenError(f"{address} is not an address of this computer.") from None
        else:
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listening
    raise HexgenError(f"No port is free at {address}.")


class Listener(uvicorn.Server):
    def __init__(self, app: ASGIApp, listening: socket.socket) -> None:
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", http="h11", proxy_headers=False,
            server_header=False, date_header=False, timeout_graceful_shutdown=2,
        )  # fmt: skip
        super().__init__(config)
        self._socket, self._signalled = listening, False
        self._before_stopping: Callable[[], None] = lambda: None

    async def listen(self, before_stopping: Callable[[], None], signalled: bool = False) -> None:
        """Until it is asked to stop, or if `signalled`, until Ctrl+C."""
        self._before_stopping, self._signalled = before_stopping, signalled
        await self.serve([self._socket])

    def ask_to_stop(self) -> None:
        self.should_exit = True

    def handle_exit(self, *_: object) -> None:
        self.ask_to_stop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._before_stopping()
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        if self._signalled:
            with super().capture_signals():
                yield
        else:
            yield
