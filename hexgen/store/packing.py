"""A world.json, compressed."""

import zlib
from functools import lru_cache

from hexgen.limits import MAX_WORLD_BYTES
from hexgen.world.saving import DamagedError

_GZIP = 16 + zlib.MAX_WBITS


@lru_cache(maxsize=1)  # a new world is packed for its history and for its map
def packed(data: bytes) -> bytes:
    return zlib.compress(data, level=2, wbits=_GZIP)


def unpacked(data: bytes, name: str) -> bytes:
    stream = zlib.decompressobj(_GZIP)
    try:
        world = stream.decompress(data, MAX_WORLD_BYTES)
    except zlib.error as error:
        raise DamagedError(name, str(error)) from None
    if stream.unconsumed_tail:
        raise DamagedError(name, f"it unpacks past the limit of {MAX_WORLD_BYTES // 10**6} MB")
    if not stream.eof:
        raise DamagedError(name, "it is cut short")
    return world
