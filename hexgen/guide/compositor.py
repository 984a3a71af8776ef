"""Run as a program, it sets one Typst file and writes the PDF to standard output.

Typst keeps what it has set until its process ends, so each volume has a process of its own.
"""

import sys
from bisect import bisect
from functools import cache
from typing import cast

from typst import Compiler

# Type sizes, in tenths of a point.
_USUAL = 95
_SIZES = range(76, 121, 2)
_ONE_SHEET, _EASY = 2, 88  # pages; and the least size that is used except to save a sheet


def compose(main: str, fonts: str, squeeze: bool) -> bytes:
    """A squeezed book goes on both sides of one sheet if it can. Its type is then the largest
    that needs no more pages, so that the last is full."""

    @cache
    def at(size: int, maps: str) -> Compiler:
        inputs = {"size": str(size / 10), "maps": maps, "filled": "yes" if squeeze else "no"}
        return Compiler(main, font_paths=[fonts], ignore_system_fonts=True, sys_inputs=inputs)

    def pages(size: int, maps: str) -> int:
        return int(at(size, maps).query("<pages>", field="value", one=True))

    size, maps = _USUAL, "large"
    if squeeze:
        most = pages(_EASY, "large")
        if most > _ONE_SHEET >= pages(_SIZES[0], "small"):
            most, maps = _ONE_SHEET, "small"
        size = _SIZES[max(0, bisect(_SIZES, most, key=lambda size: pages(size, maps)) - 1)]
    compiler = at(size, maps)
    return cast(bytes, compiler.compile(pdf_tags=False))  # tags would more than double the file


if __name__ == "__main__":
    sys.stdout.buffer.write(compose(sys.argv[1], sys.argv[2], "squeeze" in sys.argv[3:]))
