"""Saying what an edit changed."""

from msgspec.structs import replace

from hexgen.play.places import label
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import Index, entries, hex_of, kind_of, owner_of
from hexgen.world.keyed import Keyed
from hexgen.world.land import Site
from hexgen.world.model import World


def changes(before: World, after: World, place: str) -> list[str]:
    """First what stands at the place now, then the other entries that had to follow."""
    old, new = _entries(before), _entries(after)
    index, old_index = Index(after), Index(before)
    differing = [found for found in old | new if old.get(found) != new.get(found)]
    inside = [found for found in differing if found == place or owner_of(found) == place]
    inside = [place] if place in inside else inside
    lines = [_swap(old_index, old.get(found), index, new.get(found)) for found in inside]
    others = {
        _brief(index, new[found]) if found in new else _brief(old_index, old[found]): None
        for found in differing
        if found not in inside and not found.startswith(tuple(f"{i}/" for i in inside))
    }
    if before.hooks != after.hooks:
        others["the first page"] = None
    return lines + ([f"Also changed: {', '.join(others)}."] if others else [])


def _entries(world: World) -> dict[str, Keyed]:
    """A dungeon is compared without its rooms, which are entries of their own."""
    return {
        e.id: replace(e, rooms=[], wings=[]) if isinstance(e, Dungeon) else e
        for e in entries(world)
    }


def _swap(old_index: Index, old: Keyed | None, index: Index, new: Keyed | None) -> str:
    if old and new and old.name != new.name:
        was, now = label(old_index, old.id), new.name
        restocked = kind_of(old.id) == "room"
        return f"Restocked {was}: {now}." if restocked else f"Replaced {was} with {now}."
    if new:
        return f"{'Changed' if old else 'Added'} {_brief(index, new)}."
    return f"Removed {_brief(old_index, old)}." if old else ""


def _brief(index: Index, entry: Keyed) -> str:
    if isinstance(entry, Site) and entry.kind == "sign":
        return f"a sign in {hex_of(entry.id)}"
    return label(index, entry.id)
