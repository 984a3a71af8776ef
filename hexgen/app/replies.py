"""Reading a request within the limits, and answering it."""

from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from hexgen.errors import HexgenError

T = TypeVar("T")

_MOST_JSON = 1_000_000  # bytes


async def body_of(request: Request, most: int) -> bytes:
    too_large = HexgenError(f"That is over the limit of {most // 10**6} MB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


async def sent(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await body_of(request, _MOST_JSON), type=shape, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise HexgenError(f"That was not understood: {error}.") from None


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def picture(png: bytes, lasting: bool) -> Response:
    """One that is `lasting` has its contents' digest in its address."""
    headers = {"cache-control": "private, max-age=86400, immutable"} if lasting else {}
    return Response(png, media_type="image/png", headers=headers)
