"""What anyone sees on entering a hex."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.entries import Landmark
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.land import Hex, Site


def mark_hexes(setting: Setting, stream: Stream) -> None:
    """Every land hex, and now and then a water hex."""
    for place in setting.world.hexes:
        own = stream.branch(place.id)
        water = "water" in setting.facts(place.id)
        if not water or own.below(setting.figure("water-hexes-per-landmark")) == 1:
            mark(setting, own, place)


def mark(setting: Setting, stream: Stream, place: Hex) -> Site:
    """A place from the referee's own map is kept, and nothing is rolled for it."""
    if place.labelled and (own := place.landmark):
        own.seen, own.entry = [], ""
        return own
    site = Site(id=f"hex:{place.id}/landmark", kind="landmark")
    scene = Scene(setting, site, stream)
    table = "water-landmarks" if "water" in scene.facts else "landmarks"
    if not scene.deal(table, Landmark, partial(_tell, site, table)):
        site.name = setting.terrains[place.terrain].name
    setting.add_site(site)
    return site


def _tell(site: Site, table: str, scene: Scene, entry: Landmark) -> Site:
    terrain = scene.setting.terrains[scene.setting.hexes[scene.hex].terrain]
    site.seen = scene.fill(entry.text)
    site.name, site.entry = scene.plain(entry.name) or terrain.name, f"{table}/{entry.id}"
    return site
