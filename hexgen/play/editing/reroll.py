"""Dealing part of a world again. Each keeps its id, so its notes stay with it."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting, free_id
from hexgen.errors import HexgenError
from hexgen.generate.dungeons import dig
from hexgen.play.editing.factions import reroll_faction
from hexgen.play.editing.mend import mend, signs_of, town_talk
from hexgen.play.editing.regions import reroll_region
from hexgen.play.editing.settlements import reroll_building, reroll_settlement
from hexgen.play.editing.sites import reroll_site
from hexgen.play.places import dungeon_of, label
from hexgen.stocking.landmarks import mark
from hexgen.world.campaign import Faction
from hexgen.world.dungeon import Dungeon, Request, Room
from hexgen.world.index import Index, descendants, hex_of, kind_of, references
from hexgen.world.keyed import Named
from hexgen.world.land import Region, Settlement, Site
from hexgen.world.town import Building


def rerolled(index: Index, place: str) -> str:
    """A site in plain view stands for its whole hex."""
    thing = index.named.get(place)
    return f"hex:{hex_of(place)}" if isinstance(thing, Site) and not thing.hidden else place


def left_standing(index: Index, place: str) -> list[str]:
    """What the referee may have expected a hex's reroll to change."""
    hex_id = place.removeprefix("hex:")
    seated = [faction for faction in index.world.factions if faction.seat == f"{place}/seat"]
    kept = [index.settlement_at.get(hex_id), *seated, *index.dungeons_at.get(hex_id, ())]
    return [f"Kept {thing.name}: to reroll it, give its name." for thing in kept if thing]


def reroll(setting: Setting, stream: Stream, place: str) -> None:
    """Whatever the referee has named keeps its name."""
    world, index = setting.world, Index(setting.world)
    given = {thing.id: thing.name for thing in index.named.values() if thing.name_given}
    told = town_talk(world)
    mend(setting, stream, _dealt_again(setting, stream, index, place), told)
    for thing in descendants(world, Named) if given else ():
        if thing.id in given:
            thing.name, thing.name_given = given[thing.id], True
    if world.is_dungeon and place == world.dungeons[0].id:
        world.name = world.dungeons[0].name


def _dealt_again(setting: Setting, stream: Stream, index: Index, place: str) -> list[str]:
    """The ids whose contents are gone."""
    thing, hex_id = index.named.get(place), hex_of(place)
    if isinstance(thing, Room):
        return _room(setting, stream, dungeon_of(index, place), thing)
    if isinstance(thing, Dungeon):
        return _dungeon(setting, stream, thing)
    if isinstance(thing, Faction):
        return reroll_faction(setting, stream, thing)
    if isinstance(thing, Settlement):
        reroll_settlement(setting, stream, thing)
        return []
    if isinstance(thing, Building):
        reroll_building(setting, stream, index.settlement_at[hex_id], thing)
        return []
    if isinstance(thing, Region):
        return reroll_region(setting, stream, thing)
    if isinstance(thing, Site) and thing.hidden:
        return reroll_site(setting, stream, thing)
    if hex_id and thing is None:
        mark(setting, stream, setting.hexes[hex_id])
        hidden = [site for site in setting.hexes[hex_id].sites if site.hidden]
        return [found for site in hidden for found in reroll_site(setting, stream, site)]
    raise HexgenError(
        "Only a hex, hidden site, room, dungeon, settlement, building, faction or region can be "
        f"rerolled, not {label(index, place)}."
    )


def add_dungeon(
    setting: Setting,
    stream: Stream,
    hex_id: str,
    size: tuple[int, int],
    level: int,
    theme: str | None,
    tenants: str | None,
    idea: str | None,
) -> None:
    if "land" not in setting.facts(hex_id):
        raise HexgenError(f"Hex {hex_id} is water. A dungeon needs a land hex.")
    dungeon_id, taken = f"hex:{hex_id}/dungeon", [other.id for other in setting.world.dungeons]
    dungeon_id = free_id(dungeon_id, taken) if dungeon_id in taken else dungeon_id
    dig(setting, stream, dungeon_id, size, level, theme, tenants, idea)
    mend(setting, stream, [], town_talk(setting.world))


def _dungeon(setting: Setting, stream: Stream, old: Dungeon) -> list[str]:
    setting.remove_sites(*signs_of(setting, old.id))
    size, asked = (len(old.rooms), len(old.floors)), old.request or Request()
    dig(setting, stream, old.id, size, old.level, asked.theme, asked.tenants, asked.idea)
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
