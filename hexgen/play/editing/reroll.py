"""Dealing a hex, site, dungeon or room again. Each keeps its id, so its notes stay with it."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting, free_id
from hexgen.errors import HexgenError
from hexgen.generate.dungeons import dig
from hexgen.play.editing.mend import mend
from hexgen.play.places import dungeon_of, label
from hexgen.stocking.lairs import settle_lair
from hexgen.stocking.landmarks import mark
from hexgen.stocking.situations import hide
from hexgen.world.dungeon import Dungeon, Request, Room
from hexgen.world.index import Index, hex_of, kind_of, references
from hexgen.world.land import Settlement, Site


def rerolled(index: Index, place: str) -> str:
    """A settlement, or a site in plain view, stands for its whole hex."""
    thing = index.named.get(place)
    in_view = isinstance(thing, Settlement) or (isinstance(thing, Site) and not thing.hidden)
    return f"hex:{hex_of(place)}" if in_view else place


def left_standing(index: Index, place: str) -> list[str]:
    """What the referee may have expected a hex's reroll to change."""
    hex_id = place.removeprefix("hex:")
    sites = index.hexes[hex_id].sites if hex_id in index.hexes else []
    fixed = [index.settlement_at.get(hex_id), *(site for site in sites if site.kind == "seat")]
    return [f"Kept {kept.name}, which is never rerolled." for kept in fixed if kept] + [
        f"Kept {dungeon.name}: to reroll a dungeon, give its name."
        for dungeon in index.dungeons_at.get(hex_id, ())
    ]


def reroll(setting: Setting, stream: Stream, place: str) -> None:
    index = Index(setting.world)
    thing, hex_id = index.named.get(place), hex_of(place)
    if isinstance(thing, Room):
        gone = _room(setting, stream, dungeon_of(index, place), thing)
    elif isinstance(thing, Dungeon):
        gone = _dungeon(setting, stream, thing)
    elif isinstance(thing, Site) and thing.hidden:
        gone = _site(setting, stream, thing)
    elif hex_id and thing is None:
        mark(setting, stream, setting.hexes[hex_id])
        hidden = [site for site in setting.hexes[hex_id].sites if site.hidden]
        gone = [found for site in hidden for found in _site(setting, stream, site)]
    else:
        raise HexgenError(
            f"Only a hex, room or dungeon can be rerolled, not {label(index, place)}."
        )
    mend(setting, stream, gone)


def add_dungeon(
    setting: Setting,
    stream: Stream,
    hex_id: str,
    size: tuple[int, int],
    level: int,
    theme: str | None,
    tenants: str | None,
) -> None:
    if "land" not in setting.facts(hex_id):
        raise HexgenError(f"Hex {hex_id} is water. A dungeon needs a land hex.")
    dungeon_id, taken = f"hex:{hex_id}/dungeon", [other.id for other in setting.world.dungeons]
    dungeon_id = free_id(dungeon_id, taken) if dungeon_id in taken else dungeon_id
    dig(setting, stream, dungeon_id, size, level, theme, tenants)
    mend(setting, stream, [])


def _site(setting: Setting, stream: Stream, site: Site) -> list[str]:
    """The ids whose contents are gone. A thread's site goes with its thread, in the mending."""
    if site.kind == "situation":
        return [site.id] if hide(setting, stream, site.id) else []
    if site.kind == "thread":
        return [site.id]
    signs = _signs_of(setting, site.id)
    if not settle_lair(setting, stream, site.id, site.kind == "great-lair"):
        return []
    _remove(setting, signs)
    return [site.id]


def _dungeon(setting: Setting, stream: Stream, old: Dungeon) -> list[str]:
    world = setting.world
    _remove(setting, _signs_of(setting, old.id))
    size, asked = (len(old.rooms), len(old.floors)), old.request or Request()
    new = dig(setting, stream, old.id, size, old.level, asked.theme, asked.tenants)
    world.name = world.name if world.is_sandbox else new.name
    return [old.id]


def _room(setting: Setting, stream: Stream, dungeon: Dungeon, room: Room) -> list[str]:
    """A thread's end stays in the room, unless it was about someone or something in it."""
    from hexgen.underground.restock import restock_room  # a hex's reroll need not wait for it

    ends = [line for line in room.lines if kind_of(line.of) == "thread"]
    restock_room(setting, stream, dungeon, room.number)
    if any(found.startswith((f"{room.id}/", "monster:")) for found in references(ends)):
        return [room.id]
    new = next(other for other in dungeon.rooms if other.id == room.id)
    new.lines += [line for line in ends if line not in new.lines]
    return []


def _signs_of(setting: Setting, source: str) -> list[Site]:
    sites = (site for place in setting.world.hexes for site in place.sites if site.kind == "sign")
    return [site for site in sites if any(line.of == source for line in site.lines)]


def _remove(setting: Setting, sites: list[Site]) -> None:
    for site in sites:
        setting.remove_site(site)
