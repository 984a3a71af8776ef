"""Everything that decides a world: the same recipe gives the same world.json."""

import json
import re
import unicodedata
from typing import Literal, TypeAlias

import msgspec

from hexgen.errors import HexgenError
from hexgen.limits import MAX_NAME
from hexgen.world.keyed import Record
from hexgen.world.land import Size

LandForm: TypeAlias = Literal["coast", "inland", "island"]
Tone: TypeAlias = Literal["mixed", "grim", "wondrous", "wry"]
People: TypeAlias = Literal["few", "some", "many"]

PNG_KEY = "hexgen"  # the text chunk in which a referee's map holds its recipe
_CODE = re.compile(r"<U\+((?:10|[0-9A-F])?[0-9A-F]{4})>")


class Source(Record, kw_only=True):
    """A pack or map of the user's, by its bare file name and a fingerprint of what it says."""

    name: str
    fingerprint: str


class Recipe(Record, kw_only=True):
    """Options that were left to hexgen, such as a dungeon's theme, are None.

    A dungeon that was `cut_from` a sandbox has that sandbox's command, and cannot be made afresh.
    """

    kind: Literal["sandbox", "dungeon", "town"]
    seed: str
    version: str
    tables: str  # the fingerprint of the built-in tables
    packs: list[Source] = []
    level: int = 1
    tone: Tone = "mixed"
    size: tuple[int, int] = (20, 15)
    land: LandForm = "coast"
    climate: str = "temperate"
    mostly: list[str] = []
    people: People = "some"
    premise: str | None = None  # an id, or "none"
    dungeons: int | None = None
    deep: int | None = None  # the rooms of a deep dungeon near home
    terrain: Source | None = None
    rooms: int = 15
    floors: int = 1
    theme: str | None = None
    tenants: str | None = None
    idea: str | None = None
    cut_from: str = ""
    settlement: Size = "town"

    def as_json(self) -> str:
        """In ASCII, as a PNG's text chunk wants."""
        return json.dumps(msgspec.to_builtins(self))

    def command(self) -> str:
        """The command that makes this world, without the options that are at their defaults."""
        if self.cut_from:
            return self.cut_from
        usual = Recipe(kind=self.kind, seed="", version="", tables="")
        if self.version.startswith("0.1."):  # which had one tone, and no option for it
            usual.tone = self.tone
        names = ("seed", "size", "land", "climate", "dungeons", "rooms", "floors", "level")
        options = [
            (name, "x".join(map(str, value)) if isinstance(value, tuple) else str(value))
            for name in (*names, "deep", "premise", "theme", "idea", "tenants", "tone", "people")
            if (value := getattr(self, name)) != getattr(usual, name)
        ]
        options += [("kind", self.settlement)] if self.settlement != usual.settlement else []
        options += [("mostly", ",".join(self.mostly))] if self.mostly else []
        options += [("terrain", self.terrain.name)] if self.terrain else []
        options += [("tables", pack.name) for pack in self.packs]
        return " ".join(["hexgen", self.kind, *(f"--{n} {_quoted(v)}" for n, v in options)])


def _quoted(value: str) -> str:
    """Double quotes work in every shell, but only single ones keep `$` and its like literal."""
    if re.fullmatch(r"[\w.-]+", value):
        return value
    if re.search(r'["$`\\!]', value):
        return "'" + value.replace("'", "'\\''") + "'"
    return f'"{value}"'


def clean_seed(seed: str | int) -> str:
    """`  Black  Fen` is `black fen`. A letter may be given by its code, as maps print those that
    their typeface lacks: `<U+9ED2>`."""
    seed = _CODE.sub(lambda code: chr(int(code[1], 16)), str(seed))
    text = " ".join(unicodedata.normalize("NFKC", seed).casefold().split())
    if not text or len(text) > MAX_NAME or not text.isprintable():
        raise HexgenError(f"A seed is 1 to {MAX_NAME} printable characters, such as: black fen")
    return unicodedata.normalize("NFC", text)
