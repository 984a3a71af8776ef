"""The referee's own words: names and notes. They are kept exactly as typed."""

import unicodedata

from hexgen.errors import HexgenError
from hexgen.limits import MAX_NAME, MAX_NOTE
from hexgen.play.places import WORLD
from hexgen.world.index import Index, hex_of, owner_of
from hexgen.world.keyed import Monster
from hexgen.world.model import World
from hexgen.world.text import plural_of


def rename(index: Index, place: str, name: str) -> None:
    """Text refers to things by id, so one change reaches every mention."""
    world = index.world
    thing = index.named.get(place) or (index.chief(hex_of(place)) if place != WORLD else None)
    if thing:
        for house in (b for town in world.settlements for b in town.buildings if b.of == place):
            house.name = house.name if house.name_given else house.name.replace(thing.name, name)
        thing.name, thing.name_given = name, True
    elif place != WORLD:
        raise HexgenError(f"Hex {hex_of(place)} is open water, with nothing to name.")
    if isinstance(thing, Monster):
        thing.plural = plural_of(name)
    if place == WORLD or (thing and thing is world.subject):
        world.name = name


def note(world: World, place: str, text: str) -> None:
    """One on the world goes to its home town."""
    world.notes.setdefault(world.home if place == WORLD else place, []).append(checked_note(text))


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME or _has_control(name):
        raise HexgenError(f"A name is 1 to {MAX_NAME} printable characters.")
    return name


def checked_note(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MAX_NOTE or _has_control(text):
        raise HexgenError(f"A note is 1 to {MAX_NOTE:,} printable characters.")
    return text


def _has_control(text: str) -> bool:
    return any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t" for c in text)


def rehome_notes(world: World) -> None:
    """A note on something that a reroll removed passes to whatever held that thing."""
    index = Index(world)
    for place in [place for place in world.notes if "/day:" not in place]:  # not play's own people
        home = place
        while home and home not in index.named and home.removeprefix("hex:") not in index.hexes:
            home = owner_of(home)
        home = home or world.home or world.dungeons[0].id
        if home != place:
            world.notes.setdefault(home, []).extend(world.notes.pop(place))
