"""The line of bookkeeping that opens a hex: its land, rivers, roads and nearest settlement."""

from hexgen.guide.entries.keyed import aside, joined
from hexgen.guide.travel import bearing
from hexgen.guide.tree import Block, Phrase
from hexgen.guide.voice import Voice
from hexgen.world.land import Hex, River
from hexgen.world.text import Ref, capitalised, in_words

_SHORES = {"sea": " on the coast", "lake": " by a lake"}
_ROADS = {"road": "Road", "trail": "Trail", "boat": "Boats"}


def bearings(voice: Voice, place: Hex) -> list[Block]:
    sources = voice.sources
    index, travel = sources.index, sources.travel
    terrain, town = index.terrains[place.terrain], index.settlement_at.get(place.id)
    land: Phrase = [capitalised(f"{town.size} in {terrain.name.lower()}" if town else terrain.name)]
    if not terrain.water:
        beside = {index.hexes[h].terrain for h in sources.world.grid.neighbours(place.id)}
        land += [words for water, words in _SHORES.items() if water in beside][:1]
    if region := index.regions.get(place.region):
        land += [", ", voice.link(region.id, region.name)]
    rivers = [] if terrain.water else travel.rivers.get(place.id, [])
    return aside(
        land,
        "Home base" if town and town.id == sources.world.home else f"Danger {place.danger}",
        *(_river(voice, river, along) for river, along in rivers),
        *(
            [f"{_ROADS[kind]} ", *joined([_towards(voice, step) for step in steps])]
            for kind, steps in travel.roads.get(place.id, {}).items()
        ),
        capitalised(place.crossing or ""),
        _nearest(voice),
    )


def _towards(voice: Voice, step: str) -> Phrase:
    return [f"{bearing(voice.hex, step)} to ", voice.hex_link(step)]


def _river(voice: Voice, river: River, along: int) -> Phrase:
    name = capitalised(river.name or "a river")
    if along + 1 < len(river.hexes):
        return [f"{name} flows ", *_towards(voice, river.hexes[along + 1])]
    joins = any(at + 1 < len(other.hexes) for other, at in voice.sources.travel.rivers[voice.hex])
    return [f"{name} {'joins' if joins else 'leaves the map'} here"]


def _nearest(voice: Voice) -> Phrase:
    travel = voice.sources.travel
    on_foot = travel.nearest_on_foot(voice.hex)
    nearest = on_foot or travel.nearest_by_boat(voice.hex)
    if not nearest:
        return []
    town, steps = nearest
    one, many = ("shift", "shifts") if on_foot else ("hex by boat", "hexes by boat")
    far = f"{capitalised(in_words(steps))} {many if steps > 1 else one} to "
    return [far, voice.link(town.id, voice.name(Ref(town.id)))]
