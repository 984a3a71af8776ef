"""Names for the land and its rivers, and each region's character and weather."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import RegionEntry
from hexgen.engine.names import new_place_name
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.keyed import Keyed
from hexgen.world.land import Region

_WEATHER = 6


def name_land(setting: Setting, stream: Stream) -> None:
    world = setting.world
    facts = setting.facts("") | {world.recipe.land}
    scene = Scene(setting, Keyed(id="world"), stream, facts=facts)
    world.name = new_place_name(scene, "<pick world-names>")
    for river in world.rivers:
        crowded = "the <pick name-roots> <pick river-words>"
        river.name = river.name or new_place_name(scene, "<pick river-names>", crowded)
    for region in world.regions:
        _tell_region(setting, stream.branch(region.id), region)


def _tell_region(setting: Setting, stream: Stream, region: Region) -> None:
    terrain = setting.terrains[region.terrain]
    facts = setting.facts("") | {*setting.ground[terrain.id], "water" if terrain.water else "land"}
    scene = Scene(setting, region, stream, hex_id=region.hexes[0], facts=facts)
    crowded = "the <pick name-roots> <pick region-words>"
    region.name = region.name or new_place_name(scene, "<pick region-names>", crowded)
    scene.deal("regions", RegionEntry, partial(_tell, region))
    region.weather = [text for _ in range(_WEATHER) if (text := scene.words("weather"))]


def _tell(region: Region, scene: Scene, entry: RegionEntry) -> Region:
    region.seen, region.lines = scene.fill(entry.text), scene.lines(Custom=entry.custom)
    region.entry = f"regions/{entry.id}"
    return region
