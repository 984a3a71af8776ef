"""world.json, to bytes and back."""

import msgspec

from hexgen.errors import HexgenError
from hexgen.world.model import FORMAT, World
from hexgen.world.recipe import Recipe


class DamagedError(HexgenError):
    """A saved world that cannot be read."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name} is damaged, or is not a hexgen world: {cause}.")


class Versioned(msgspec.Struct):
    format: int


class _Head(Versioned):
    recipe: Recipe


def encode_world(world: World) -> bytes:
    return msgspec.json.encode(world) + b"\n"


def decode_world(data: bytes, name: str) -> World:
    """From any format up to today's."""
    try:
        text = data.decode("utf-8-sig")
        if readable(msgspec.json.decode(text, type=Versioned).format, name) == FORMAT:
            return msgspec.json.decode(text, type=World)
        return _upgraded(text, name)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedError(name, str(error)) from None


def decode_recipe(data: bytes, name: str) -> Recipe:
    """The recipe alone, which may be sound when the rest is not."""
    try:
        head = msgspec.json.decode(data.decode("utf-8-sig"), type=_Head)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        head = None
    return head.recipe if head and head.format == FORMAT else decode_world(data, name).recipe


def readable(version: int, name: str) -> int:
    """A file's format, if this release can read it."""
    if version > FORMAT:
        raise HexgenError(
            f"{name} is from a newer hexgen (format {version}; this one reads up to {FORMAT})."
            " Upgrade hexgen to open it."
        )
    if version < 1:
        raise DamagedError(name, f"there is no format {version}")
    return version


def _upgraded(text: str, name: str) -> World:
    from hexgen.world.upgrading import upgraded

    try:
        return msgspec.convert(upgraded(msgspec.json.decode(text)), World)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise DamagedError(name, f"a part is missing or of the wrong kind ({error})") from None
