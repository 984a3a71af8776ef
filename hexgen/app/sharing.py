"""The second listener, which serves the players' pages and nothing else."""

import asyncio
import socket

from starlette.types import ASGIApp

from hexgen.app.feeds import Feed
from hexgen.app.links import Links
from hexgen.app.listening import Listener, bound
from hexgen.errors import HexgenError


class Sharing:
    def __init__(self, links: Links, screen: Feed, port: int) -> None:
        self._links, self._screen, self._port = links, screen, port
        self._running: tuple[Listener, asyncio.Task[None], str] | None = None

    @property
    def link(self) -> str:
        return f"http://{self._running[2]}/p/{self._links.players}/" if self._running else ""

    async def start(self, players: ASGIApp, address: str = "") -> None:
        """With no address, at this computer's on the local network."""
        if self._running:
            return
        listening = bound(address or _local_address(), self._port % 65535 + 1)
        host, port = listening.getsockname()[:2]
        host = _local_address() if host in ("0.0.0.0", "::") else host
        listener = Listener(players, listening)
        task = asyncio.create_task(listener.listen(self._screen.hang_up))
        self._running = listener, task, f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

    async def stop(self) -> None:
        if self._running:
            (listener, task, _), self._running = self._running, None
            listener.ask_to_stop()
            await task

    def replace_link(self) -> None:
        """Whoever has the old one is cut off at once."""
        self._links.replace_players()
        self._screen.hang_up()


def _local_address() -> str:
    """That from which a packet would leave. None is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        raise HexgenError(
            "This computer is not on a network, so there is none to share on."
        ) from None
