"""Names for the land and its rivers, and each region's character, weather and product."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Product, RegionEntry
from hexgen.content.entries import Words
from hexgen.content.pieces import is_whole
from hexgen.engine.names import new_place_name
from hexgen.engine.roles import Role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.wares import product
from hexgen.world.keyed import Keyed
from hexgen.world.land import Region, Settlement
from hexgen.world.text import Ref, Text

_WEATHER = 6
_LEAST_NAMED = 4  # hexes; a smaller region has no room for pieces of its own
_MARKET_REACH = 3  # from a region to a settlement that knows its product
_MOST_PRODUCTS = 2  # in one settlement


def name_land(setting: Setting, stream: Stream) -> None:
    """The largest regions have first call on the named entries."""
    world = setting.world
    facts = setting.facts("") | {world.recipe.land}
    scene = Scene(setting, Keyed(id="world"), stream, facts=facts | setting.world_facts)
    world.name = new_place_name(scene, "<pick world-names>")
    scene.facts = facts
    name_rivers(scene)
    for region in sorted(world.regions, key=lambda region: -len(region.hexes)):
        tell_region(setting, stream.branch(region.id), region)


def name_rivers(scene: Scene) -> None:
    for river in scene.setting.world.rivers:
        crowded = "the <pick name-roots> <pick river-words>"
        river.name = river.name or new_place_name(scene, "<pick river-names>", crowded)


def tell_region(setting: Setting, stream: Stream, region: Region) -> None:
    """A region with no name takes its entry's."""
    terrain = setting.terrains[region.terrain]
    facts = setting.facts("") | {*setting.ground[terrain.id], "water" if terrain.water else "land"}
    scene = Scene(setting, region, stream, hex_id=region.hexes[len(region.hexes) // 2], facts=facts)
    tell = partial(_tell, region)
    wishes = [partial(_is_free, setting)] if len(region.hexes) >= _LEAST_NAMED else []
    for wanted in (*wishes, lambda entry: not entry.name, None):
        if scene.deal("regions", RegionEntry, tell, wanted):
            break
    crowded = "the <pick name-roots> <pick region-words>"
    region.name = region.name or new_place_name(scene, "<pick region-names>", crowded)
    setting.renew_facts(region.hexes)
    scene.facts |= {region.entry}
    own = [] if terrain.water else _weather_of_premise(scene)
    common = (scene.words("weather") for _ in range(_WEATHER - len(own)))
    region.weather = [*filter(None, common), *own]


def _is_free(setting: Setting, entry: RegionEntry) -> bool:
    """Named, or the user's own, and not yet on the map."""
    own = ("regions", entry.id) in setting.tables.own
    unused = not setting.decks.uses("regions", entry.id)
    return bool(entry.name or own) and unused and is_whole(setting.tables, f"regions/{entry.id}")


def _tell(region: Region, scene: Scene, entry: RegionEntry) -> Region:
    region.seen, region.lines = scene.fill(entry.text), scene.lines(Custom=entry.custom)
    region.entry, names = f"regions/{entry.id}", scene.setting.names
    if not region.name and (name := scene.plain(entry.name)).casefold() not in names:
        region.name = name
        names.add(name.casefold())
    return region


def _weather_of_premise(scene: Scene) -> list[Text]:
    premise = scene.setting.premise_at(scene.hex)
    if not premise:
        return []
    inner = scene.within({})
    inner.facts |= premise.facts_at(scene.hex)
    text = inner.deal(
        "weather", Words, lambda s, entry: s.fill(entry.text), lambda e: e.of == premise.entry
    )
    return [text] if text else []


def sell_products(setting: Setting, stream: Stream) -> None:
    for region in setting.world.regions:
        sell_product(setting, stream.branch(region.id), region)


def sell_product(setting: Setting, stream: Stream, region: Region) -> None:
    """In the settlement nearest to the region that has room for another line."""
    if not setting.decks.pieces("products", Product, setting.facts("") | {region.entry}):
        return
    rings = (
        town
        for reach in range(_MARKET_REACH + 1)
        for hex_id in region.hexes
        for town in setting.towns.near(hex_id, reach, least=reach)
    )
    towns = [town for town in {t.id: t for t in rings}.values() if _products(town) < _MOST_PRODUCTS]
    for town in towns[:1]:
        whence: Role = {"": [Ref(region.id)]}
        given = {"town": settlement_role(town, town.hex), "region": whence}
        facts = setting.facts("") | {region.entry}
        scene = Scene(setting, town, stream, facts=facts, given=given)
        town.lines += filter(None, [scene.deal("products", Product, partial(product, region))])


def _products(town: Settlement) -> int:
    return sum(line.kind == "product" for line in town.lines)
