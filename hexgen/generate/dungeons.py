"""Where a world's dungeons go, and how big and deadly each is."""

from heapq import nsmallest

from hexgen.chance.stream import Stream
from hexgen.content.premise_entries import PremiseEntry, Stronghold
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.limits import MAX_FLOORS
from hexgen.progress import advancing
from hexgen.stocking.signs import lead_to
from hexgen.world.dungeon import Dungeon, Request
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, slug
from hexgen.world.land import Hex

_A_DAY = 2  # hexes on foot
_LEVELS_ABOVE = 5
_MOST_BY_DEFAULT = 30
_COMPARED = 300
_ROOMS_TO_A_FLOOR = 20
_ROOMY = 5  # dungeons this far apart do not crowd each other


def dig_lone_dungeon(setting: Setting, stream: Stream) -> None:
    world, recipe = setting.world, setting.world.recipe
    size = recipe.rooms, recipe.floors
    world.name = dig(
        setting, stream, "dungeon", size, recipe.level, recipe.theme, recipe.tenants, recipe.idea
    ).name


def dig(
    setting: Setting,
    stream: Stream,
    dungeon_id: str,
    size: tuple[int, int],
    level: int,
    theme: str | None = None,
    tenants: str | None = None,
    idea: str | None = None,
) -> Dungeon:
    """`size` is rooms and floors. The dungeon takes the place of any other with its id."""
    # A sandbox with no dungeons need not wait for this import.
    from hexgen.underground.dungeon import make_dungeon

    rooms, floors = size
    dungeon = make_dungeon(
        setting, stream, dungeon_id, rooms=rooms, floors=floors, level=level,
        theme=theme, tenants=tenants, idea=idea, hex_id=hex_of(dungeon_id),
    )  # fmt: skip
    asked = theme or tenants or idea
    dungeon.request = Request(theme=theme, tenants=tenants, idea=idea) if asked else None
    dungeons = setting.world.dungeons
    place = next((n for n, other in enumerate(dungeons) if other.id == dungeon.id), len(dungeons))
    dungeons[place : place + 1] = [dungeon]
    if dungeon.hex:
        setting.dungeons.add(dungeon)
        lead_to(setting, stream.branch("leads"), dungeon)
    return dungeon


def place_dungeons(setting: Setting, stream: Stream) -> None:
    """The first is easy and within a day of home. The rest climb to five levels above it."""
    taken = {town.hex for town in setting.world.settlements}
    taken |= {hex_of(faction.seat) for faction in setting.world.factions}
    taken |= {place.id for place in setting.land if place.labelled}
    taken |= {at for premise in setting.world.premises for at in (premise.source, premise.outpost)}
    free = stream.shuffled(setting.land)
    free.sort(key=lambda place: place.id in taken)
    count = _count(setting)
    own_places = _strongholds(setting, count)
    for number in advancing("Digging dungeons", range(count)):
        own = stream.branch(number)
        above = min(number * _LEVELS_ABOVE // max(1, count - 1), 2 * number)
        hex_id, wish = own_places.get(number, ("", Stronghold()))
        spots = [place for place in free if place.id not in taken] or free
        hex_id = hex_id or _best_spot(setting, spots, number, above).id
        free = [place for place in free if place.id != hex_id]
        rooms = own.between(12, 20) if number else own.between(9, 12)
        floors = 2 if rooms >= 17 and above < _LEVELS_ABOVE else 1
        themes = setting.tables.entries["themes"]
        theme = wish.theme if slug(wish.theme) in themes else None
        species = setting.bestiary.by_id.get(f"monster:{slug(wish.tenants)}")
        tenants = (
            wish.tenants if species and setting.bestiary.admit(species, invited=True) else None
        )
        size, level = (rooms, floors), setting.level + above
        dig(setting, own, f"hex:{hex_id}/dungeon", size, level, theme, tenants)
    if rooms_deep := setting.world.recipe.deep:
        _dig_deep(
            setting,
            stream.branch("deep"),
            [p for p in free if p.id not in taken] or free,
            rooms_deep,
        )


def _dig_deep(setting: Setting, stream: Stream, spots: list[Hex], rooms: int) -> None:
    """Within a day of home if there is room, and at the party's level on its first floor."""
    if not spots:
        raise HexgenError("No hex is left for a deep dungeon. Use a larger `size`.", "size")
    floors = min(MAX_FLOORS, -(-rooms // _ROOMS_TO_A_FLOOR))
    hex_id = _best_spot(setting, spots, 0, 0).id
    dig(setting, stream, f"hex:{hex_id}/dungeon", (rooms, floors), setting.level)


def _strongholds(setting: Setting, count: int) -> dict[int, tuple[str, Stronghold]]:
    """The premises' own dungeons, by their places in the climb. A source is among the deadliest,
    and the first outpost is the next step after the easy dungeon, or is that one."""
    numbers = list(range(1, count - (count > 3)))
    found: dict[int, tuple[str, Stronghold]] = {}
    for premise in setting.world.premises:
        entry = setting.tables.recorded(premise.entry, PremiseEntry)
        if entry and numbers:
            found[numbers.pop(-1)] = premise.source, entry.source
        if entry and entry.outpost and premise.outpost:
            if numbers:
                end = 0 if premise is setting.world.premise else -1
                found[numbers.pop(end)] = premise.outpost, entry.outpost
            elif premise.outpost in setting.on_foot(setting.home, _A_DAY):
                found[0] = premise.outpost, entry.outpost
    return found


def _count(setting: Setting) -> int:
    land, asked = len(setting.land), setting.world.recipe.dungeons
    if asked is None:
        each = max(1, setting.figure("land-hexes-per-dungeon"))
        premise = setting.world.premise
        near = premise and premise.outpost in setting.on_foot(setting.home, _A_DAY)
        least = 1 if not premise else 3 if premise.outpost and not near else 2
        return max(least, min(_MOST_BY_DEFAULT, (land + each // 2) // each))
    if asked > land:
        raise HexgenError(
            f"{asked} dungeons do not fit in {land} land hexes. Use a larger `size`.", "size"
        )
    return asked


def _best_spot(setting: Setting, free: list[Hex], number: int, above: int) -> Hex:
    if not number:
        on_foot = set(setting.on_foot(setting.home, _A_DAY))
        return min(free, key=lambda p: (p.id not in on_foot, abs(setting.from_home(p.id) - _A_DAY)))
    level = setting.level + above
    suited = nsmallest(_COMPARED, free, key=lambda place: abs(place.danger - level))

    def fault(place: Hex) -> int:
        near = setting.dungeons.near(place.id, _ROOMY)
        crowding = _ROOMY - distance(place.id, near[0].hex) if near else 0
        return 2 * abs(place.danger - level) + crowding + ("settled" in setting.facts(place.id))

    return min(suited, key=fault)
