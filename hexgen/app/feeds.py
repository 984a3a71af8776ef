"""A value that pages follow, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from starlette.responses import StreamingResponse

_HEARTBEAT = 10  # seconds. A page that hears nothing for much longer connects again.


class Feed:
    """Each event is the whole value, so a page that has missed some needs only the last. Nothing is
    sent unless the value has changed."""

    def __init__(self) -> None:
        self.data, self.followers = b"null", 0
        self._changed, self._call = asyncio.Event(), 0

    def publish(self, value: object) -> None:
        if (data := msgspec.json.encode(value)) != self.data:
            self.data = data
            self._wake()

    def hang_up(self) -> None:
        self._call += 1
        self._wake()

    def response(self) -> StreamingResponse:
        return StreamingResponse(self._events(self._call), media_type="text/event-stream")

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _events(self, call: int) -> AsyncIterator[bytes]:
        self.followers += 1
        try:
            yield b"retry: 1000\n\n"
            sent = None
            while call == self._call:
                changed, last, sent = self._changed, sent, self.data
                yield b"event: beat\ndata:\n\n" if sent is last else b"data: " + sent + b"\n\n"
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT)
        finally:
            self.followers -= 1
