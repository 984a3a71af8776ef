"""Finding things in a World by id, and finding what refers to what."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import astuple, fields

from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.keyed import Encounter, Keyed, Monster, Named, Person, Record
from hexgen.world.land import Hex, Region, Settlement, Site, Terrain
from hexgen.world.model import World
from hexgen.world.plan import Furnishing, Outline, Route
from hexgen.world.text import Ref, Span

N = TypeVar("N", bound=Named)


def slug(name: str) -> str:
    """Lower-case ASCII words joined by hyphens: safe as an id, or as a file name anywhere."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))[:60].rstrip("-")


def name_key(name: str) -> str:
    """What a typed name is matched by, even in an alphabet that leaves no slug."""
    return slug(name) or name.casefold()


def hex_of(entity_id: str) -> str:
    """The hex that owns `hex:0507/poi:1`, or "" for what no hex owns."""
    return entity_id[4:].partition("/")[0] if entity_id.startswith("hex:") else ""


def kind_of(entity_id: str) -> str:
    """`hex:0507/poi:1` is a "poi"."""
    return entity_id.rpartition("/")[2].partition(":")[0]


def owner_of(entity_id: str) -> str:
    """`hex:0507/poi:1` belongs to `hex:0507`, and that to nothing."""
    return entity_id.rpartition("/")[0]


def table_in(source: str) -> str:
    """The table of an entry that a world records as `table/id`."""
    return source.partition("/")[0]


def references(part: object) -> list[str]:
    """The ids that a part of the world points to, leaving out any entries nested in it."""
    found: list[str] = []
    _gather((part,), found, part)
    return found


def _gather(values: Sequence[Any], found: list[str], top: object) -> None:
    for value in values:
        kind: type = type(value)
        if kind is str or not value:
            continue
        if kind is Ref:
            found.append(value.id)
        elif kind is list or kind is tuple:
            _gather(value, found, top)
        elif _is_searched(kind) or (value is top and isinstance(value, Keyed)):
            for field in getattr(kind, "POINTERS", ()):
                held = getattr(value, field)
                found += filter(None, held if isinstance(held, list) else [held])
            _gather(astuple(value), found, top)


def spans_in(part: object) -> Iterator[Span]:
    """Every span of every text in a part of the world."""
    if isinstance(part, list | tuple | Record):
        for inner in astuple(part) if isinstance(part, Record) else part:
            yield from spans_in(inner)
    elif isinstance(part, Span):
        yield part


@cache
def _is_searched(kind: type) -> bool:
    return issubclass(kind, Struct) and not issubclass(kind, Keyed | Outline | Route | Furnishing)


def entries(world: World) -> Iterator[Keyed]:
    """Every entry of the key."""
    return descendants(world, Keyed)


def descendants(owner: Record, kind: type[N]) -> Iterator[N]:
    for child in children(owner, kind):
        yield child
        if _fields_holding(type(child), kind):
            yield from descendants(child, kind)


def children(owner: Record, kind: type[N]) -> list[N]:
    """What it holds of a kind, in any field that is declared to. A hex's sites are the world's."""
    found: list[N] = []
    for field in _fields_holding(type(owner), kind):
        if held := getattr(owner, field):
            for child in held if isinstance(held, list) else [held]:
                found += children(child, kind) if isinstance(child, Hex) else [child]
    return found


@cache
def _fields_holding(owner: type[Record], kind: type[Named]) -> list[str]:
    return [
        field.name
        for field in fields(owner)
        for held in get_args(field.type) or [field.type]
        if isinstance(held, type) and issubclass(held, kind | Hex)
    ]


class Index:
    """Look-ups over a world that is not changing. Each is built when first wanted."""

    def __init__(self, world: World) -> None:
        self.world = world

    @cached_property
    def named(self) -> dict[str, Named]:
        """All that a Ref can point to, except hexes (`hex:0507`)."""
        return {thing.id: thing for thing in descendants(self.world, Named)}

    @cached_property
    def hexes(self) -> dict[str, Hex]:
        return {place.id: place for place in self.world.hexes}

    @cached_property
    def terrains(self) -> dict[str, Terrain]:
        return {terrain.id: terrain for terrain in self.world.terrains}

    @cached_property
    def regions(self) -> dict[str, Region]:
        return {region.id: region for region in self.world.regions}

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        return {monster.id: monster for monster in self.world.monsters}

    @cached_property
    def settlement_at(self) -> dict[str, Settlement]:
        return {town.hex: town for town in self.world.settlements}

    @cached_property
    def dungeons_at(self) -> dict[str, list[Dungeon]]:
        found: dict[str, list[Dungeon]] = {}
        for dungeon in self.world.dungeons:
            found.setdefault(dungeon.hex, []).append(dungeon)
        return found

    @cached_property
    def mentions(self) -> dict[str, list[str]]:
        """For each id, the ids of the entries that point to it."""
        found: dict[str, list[str]] = {}
        for entry in entries(self.world):
            for target in dict.fromkeys(references(entry)):
                found.setdefault(target, []).append(entry.id)
        return found

    def owner(self, thing: str) -> Keyed | None:
        """The entry that holds a person or item."""
        above = owner_of(thing)
        found = self.named.get(above)
        return found if isinstance(found, Keyed) else self.owner(above) if above else None

    def stirs(self, row: Encounter) -> bool:
        """False once play has cleared the place that a row comes from, or killed someone in it."""
        named = map(self.named.get, references(row)) if self.world.today else ()
        if any(isinstance(person, Person) and person.died for person in named):
            return False
        source = self.named.get(row.source)
        if not (isinstance(source, Keyed) and source.changed):
            return True
        den = isinstance(source, Site | Room)
        return not source.cleared and (not den or any(g.monster == row.who for g in source.groups))

    def is_water(self, hex_id: str) -> bool:
        return self.terrains[self.hexes[hex_id].terrain].water

    def title(self, hex_id: str) -> str:
        chief = self.chief(hex_id)
        return chief.name if chief else ""

    def chief(self, hex_id: str) -> Keyed | None:
        """A hex goes by its settlement, else its dungeon, else its landmark."""
        places = [
            self.settlement_at.get(hex_id),
            *self.dungeons_at.get(hex_id, ()),
            self.hexes[hex_id].landmark,
        ]
        return next(filter(None, places), None)
