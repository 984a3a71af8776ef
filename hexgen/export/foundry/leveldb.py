"""A new LevelDB database, which is what Foundry keeps a compendium pack in.

It is only a log of one write, from which LevelDB builds its tables when it is first opened.
"""

import struct
from functools import cache

_BLOCK, _HEADER = 32_768, 7
_WHOLE, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_PUT = b"\x01"
_CASTAGNOLI, _MASK, _WORD = 0x82F63B78, 0xA282EAD8, 0xFFFFFFFF


def database(key: bytes, value: bytes) -> dict[str, bytes]:
    """Its files, by name."""
    # Tagged fields: the order of keys, the log's number, the next free number, the last write's.
    manifest = b"\x01" + _counted(b"leveldb.BytewiseComparator") + bytes([2, 3, 3, 4, 4, 0])
    write = struct.pack("<QI", 1, 1) + _PUT + _counted(key) + _counted(value)
    return {
        "CURRENT": b"MANIFEST-000002\n",
        "MANIFEST-000002": _log(manifest),
        "000003.log": _log(write),
    }


def _counted(data: bytes) -> bytes:
    """After its length, seven bits to a byte."""
    length, head = len(data), bytearray()
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + data


def _log(record: bytes) -> bytes:
    """One record, in a piece for each block."""
    room = _BLOCK - _HEADER
    pieces = [record[start : start + room] for start in range(0, len(record), room)]
    kinds = [_FIRST, *[_MIDDLE] * (len(pieces) - 2), _LAST] if pieces[1:] else [_WHOLE]
    return b"".join(
        struct.pack("<IHB", _checksum(bytes([kind]) + piece), len(piece), kind) + piece
        for kind, piece in zip(kinds, pieces, strict=True)
    )


def _checksum(data: bytes) -> int:
    """CRC-32C, which zlib lacks, masked as LevelDB stores it."""
    table, crc = _crc_table(), _WORD
    for byte in data:
        crc = table[(crc ^ byte) & 0xFF] ^ crc >> 8
    crc ^= _WORD
    return ((crc >> 15 | crc << 17) + _MASK) & _WORD


@cache
def _crc_table() -> list[int]:
    table = list(range(256))
    for _ in range(8):
        table = [crc >> 1 ^ _CASTAGNOLI * (crc & 1) for crc in table]
    return table
