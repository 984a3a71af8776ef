"""Keeping what is slow to make from files that seldom change, as Python keeps a .pyc."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path


def compiled(copy: Path, sources: Iterable[Path], make: Callable[[], bytes]) -> bytes:
    """What `make` gives, or gave when the files in `sources` were as they are now.

    A `copy` that is stale, damaged or cannot be written costs only time.
    """
    state = ascii(sorted(file for folder in sources for file in _files(str(folder)))).encode()
    with suppress(OSError), copy.open("rb") as file:
        seal = file.readline().removesuffix(b"\n")
        data = file.read(os.fstat(file.fileno()).st_size)
        if seal == _seal(state, data):
            return data
    data = make()
    draft = copy.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_seal(state, data) + b"\n" + data)
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)
    return data


def _seal(state: bytes, data: bytes) -> bytes:
    return b"%d %s" % (zlib.crc32(data), state)


def _files(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as found:
        for item in found:
            if item.is_file():
                yield item.path, item.stat().st_size, item.stat().st_mtime_ns
            elif item.is_dir() and item.name != "__pycache__":
                yield from _files(item.path)
