"""Who may reach which pages."""

from typing import TYPE_CHECKING

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hexgen.app.links import matches

if TYPE_CHECKING:
    from hexgen.app.state import AppState

_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'self' data: 'unsafe-inline'; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def has_secret(scope: Scope, prefix: str, secret: str) -> bool:
    """Whether the path starts /prefix/secret."""
    _, first, given, *_ = f"{scope['path']}//".split("/")
    return first == prefix and matches(given, secret)


def with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending


class Guarded:
    """The loopback listener. Another site's page may send it requests, or give it another name."""

    def __init__(self, referee: ASGIApp, players: ASGIApp, state: "AppState") -> None:
        self._referee, self._players, self._links = referee, players, state.links
        self._hosts = [f"{name}:{state.port}" for name in ("127.0.0.1", "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, app = Headers(scope=scope), self._referee
        own = f"http://{headers.get('host')}"
        if headers.get("host") not in self._hosts or headers.get("origin", own) != own:
            app = PlainTextResponse("Only hexgen's own pages may ask for this.", 403)
        elif scope["path"].startswith("/p/"):
            app = self._players
        elif not has_secret(scope, "r", self._links.referee):
            app = PlainTextResponse("Open the link that hexgen printed after 'Referee:'.", 403)
        await app(scope, receive, with_headers(send))
