"""Everything that must hold of a world, new or edited."""

from collections import Counter
from collections.abc import Iterator

from hexgen.generate.promises import broken_promises
from hexgen.overland.check import check_land
from hexgen.underground.check import check_key
from hexgen.underground.layout.check import check_plan
from hexgen.world.index import Index, entries, hex_of, references
from hexgen.world.integrity import breaks
from hexgen.world.model import World

_MOST_HIDDEN = 2


def check(world: World) -> list[str]:
    """What is wrong with the world. A sound one gives an empty list."""
    index = Index(world)
    faults = [*breaks(index), *_ids(world)]
    faults += () if faults else broken_promises(index)
    if world.is_sandbox:
        faults += [*check_land(world), *_hexes(index)]
        faults += () if world.today else _leads(index)  # play ends stories, and silences their talk
    for dungeon in world.dungeons:
        faults += [f"{dungeon.id}: {f}" for f in (*check_plan(dungeon), *check_key(dungeon))]
    return faults


def _ids(world: World) -> Iterator[str]:
    ids = Counter(t.id for entry in entries(world) for t in (entry, *entry.people, *entry.items))
    yield from (f"{found} is used {count} times" for found, count in ids.items() if count > 1)


def _hexes(index: Index) -> Iterator[str]:
    for place in index.world.hexes:
        if not place.landmark and not index.is_water(place.id):
            yield f"hex {place.id} has no landmark"
        if sum(site.hidden for site in place.sites) > _MOST_HIDDEN:
            yield f"hex {place.id} has too many hidden points"
    for region in index.world.regions:
        if [row.roll for row in region.encounters] != list(range(2, 13)):
            yield f"{region.id} has no whole 2d6 table"


def _leads(index: Index) -> Iterator[str]:
    world = index.world
    great = [site for place in world.hexes for site in place.sites if site.kind == "great-lair"]
    for place in (*world.dungeons, *great):
        others = {hex_of(source) for source in index.mentions.get(place.id, ())}
        if len(others - {"", hex_of(place.id)}) < 2:
            yield f"{place.id} is pointed to from fewer than two places"
    for thread in world.threads:
        for end in thread.ends:
            if end in index.named and thread.id not in references(index.named[end]):
                yield f"{thread.id} has lost its end at {end}"
