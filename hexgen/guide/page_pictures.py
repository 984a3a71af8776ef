"""The maps within guide.html, as lossless WebP, which is a quarter smaller than their PNGs.

Packing one is slow but needs no Python, so it goes on in a thread while the guide is written.
"""

import io
import re
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from math import prod
from threading import Lock

from PIL import Image, features

from hexgen.draw.atlas import Atlas
from hexgen.guide.page import embedded

# Beyond so many pixels, in one map and in all, the PNG is used, to spare time and memory.
_LARGEST, _IN_ALL = 9_000_000, 45_000_000
_LONGEST_SIDE = 16383  # that WebP allows
_LIGHT = 400_000  # bytes. A page whose only map is no heavier is not worth the wait.
_PACKED = re.compile(rb"data:image/webp;from=(\w+);base64,[\w+/=]+")


class PagePictures:
    """Any picture that is in the `earlier` page need not be packed again."""

    def __init__(self, atlas: Atlas, earlier: bytes = b"") -> None:
        self._atlas, self._packer = atlas, _Packer(earlier, alone=len(atlas.referee) == 1)
        self._waiting = list(_worth_packing(atlas))
        self._packed: dict[str, str] = {}
        for name in self._waiting:
            atlas.when_drawn(name, partial(self._packer.begin, name))

    def source(self, name: str) -> str:
        """The address for an `img`."""
        while self._waiting:  # rather than wait, this thread takes work from the back of the queue
            last = self._waiting.pop()
            png = self._atlas.png(last)
            packing = self._packer.begin(last, png)
            self._packed[last] = self._packer.pack(png) if packing.cancel() else packing.result()
        return self._packed.get(name) or embedded(self._atlas.png(name))


class _Packer:
    """Each picture names the PNG that it came from. Any thread may begin one."""

    def __init__(self, earlier: bytes, alone: bool) -> None:
        self._earlier = {found[1].decode(): found[0] for found in _PACKED.finditer(earlier)}
        self._alone, self._thread, self._lock = alone, ThreadPoolExecutor(1), Lock()
        self._begun: dict[str, Future[str]] = {}

    def begin(self, name: str, png: bytes) -> Future[str]:
        with self._lock:
            if name not in self._begun:
                self._begun[name] = self._thread.submit(self.pack, png)
            return self._begun[name]

    def pack(self, png: bytes) -> str:
        if self._alone and len(png) <= _LIGHT:
            return embedded(png)
        digest = sha256(png).hexdigest()[:16]
        if digest in self._earlier:
            return self._earlier[digest].decode()
        webp = io.BytesIO()
        # For lossless pictures `quality` is effort. From 25 it saves a sixth, in twice the time.
        effort = 26 if len(png) > _LIGHT else 0
        Image.open(io.BytesIO(png)).save(webp, "WEBP", lossless=True, method=1, quality=effort)
        return embedded(webp.getvalue(), f"image/webp;from={digest}")


def _worth_packing(atlas: Atlas) -> Iterator[str]:
    """A lone town's page is light enough as it is."""
    left = _IN_ALL if features.check_module("webp") and not atlas.world.is_town else 0
    for name, sheet in atlas.referee.items():
        if prod(sheet.size) <= min(left, _LARGEST) and max(sheet.size) <= _LONGEST_SIDE:
            left -= prod(sheet.size)
            yield name
