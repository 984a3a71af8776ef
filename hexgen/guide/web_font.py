"""The maps' typeface, cut down to what a page needs and packed as WOFF."""

import struct
import zlib
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from hexgen.compiled import compiled

REGULAR, BOLD = 400, 700
_LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ–—‘’“”…•†‡−←→")]
_FEATURES = (b"kern", b"liga", b"lnum", b"tnum")

# The headers and directory entries of the two formats, as www.w3.org/TR/WOFF gives them.
_TRUETYPE, _TRUETYPE_ENTRY = struct.Struct(">4sH6x"), struct.Struct(">4sIII")
_WOFF, _WOFF_ENTRY = struct.Struct(">4s4sIH2xI24x"), struct.Struct(">4sIIII")


def web_font(file: Path) -> bytes:
    """Made once, and kept in the user's cache folder."""
    here = Path(__file__).parent
    copy = user_cache_path("hexgen", False) / f"font-{zlib.crc32(bytes(here / file.name)):08x}.woff"
    return compiled(copy, (file.parent, here), partial(_cut_down, file))


def _cut_down(file: Path) -> bytes:
    """To western European letters, from regular to bold, at one optical size."""
    import uharfbuzz as harfbuzz

    face, wanted = harfbuzz.Face(harfbuzz.Blob.from_file_path(file)), harfbuzz.SubsetInput()
    wanted.unicode_set.update(set(_LETTERS))
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in _FEATURES})
    wanted.pin_axis_to_default(face, "opsz")
    wanted.set_axis_range(face, "wght", REGULAR, BOLD, REGULAR)
    return _woff(harfbuzz.subset(face, wanted).blob.data)


def _woff(font: bytes) -> bytes:
    """The same tables, each deflated if that makes it smaller. HarfBuzz cannot write this."""
    flavour, count = _TRUETYPE.unpack_from(font)
    entries = font[_TRUETYPE.size : _TRUETYPE.size + count * _TRUETYPE_ENTRY.size]
    start, directory, tables = _WOFF.size + count * _WOFF_ENTRY.size, b"", b""
    for tag, checksum, offset, length in _TRUETYPE_ENTRY.iter_unpack(entries):
        table = font[offset : offset + length]
        packed = min(table, zlib.compress(table, 4), key=len)
        directory += _WOFF_ENTRY.pack(tag, start + len(tables), len(packed), length, checksum)
        tables += packed + bytes(-len(packed) % 4)
    return _WOFF.pack(b"wOFF", flavour, start + len(tables), count, len(font)) + directory + tables
