"""The scenes that players see whole: the hex map, and each settlement that has a map."""

from hexgen.draw.atlas import TABLETOP_MAP, Atlas
from hexgen.draw.hexmap.geometry import HexLayout
from hexgen.draw.hexmap.sheet import HEADROOM, MILES
from hexgen.draw.kit.geometry import middle, moved
from hexgen.draw.town.sheet import feet_to_a_pixel
from hexgen.export.foundry.scenes import LEAST_PIN, Scenes
from hexgen.guide.homes import has_entry, hex_entry
from hexgen.world.files import map_file, town_file
from hexgen.world.grid import cell_of
from hexgen.world.index import Index
from hexgen.world.land import Hex, Settlement
from hexgen.world.text import capitalised

_GRIDLESS, _HEX_COLUMNS = 0, 4
_PIN_RISE = 0.28  # of a hex, to leave its middle for the party's token
_TOWN_TOKEN = 30  # pixels


def add_hex_map(scenes: Scenes, atlas: Atlas) -> None:
    if not atlas.tabletop:
        return
    (sheet, scale), world, index = atlas.tabletop, atlas.world, Index(atlas.world)
    layout = HexLayout(world.grid, scale, HEADROOM)
    pins = [
        scenes.pin(
            hex_entry(place.id),
            layout.pixel(moved(cell_of(place.id).centre(), (0, -_PIN_RISE))),
            f"icons/svg/{_icon(index, place)}.svg",
            round(0.3 * scale),
        )
        for place in world.hexes
        if has_entry(index, place)
    ]
    scene = scenes.documents.new("Scene", "land", capitalised(world.name) or "Hex map") | {
        "width": sheet.size[0],
        "height": sheet.size[1],
        "grid": {"type": _HEX_COLUMNS, "size": scale, "distance": MILES, "units": "mi"},
        "notes": pins,
    }
    scenes.add(scene, "land", map_file(), atlas.png(TABLETOP_MAP))


def _icon(index: Index, place: Hex) -> str:
    """One of Foundry's own."""
    if place.id in index.settlement_at:
        return "village"
    return "cave" if index.dungeons_at.get(place.id) else "book"


def add_town(scenes: Scenes, atlas: Atlas, town: Settlement) -> None:
    """Only the referee's sheet knows the private buildings, and its margins may differ."""
    referees_map, players_map = (town_file(atlas.world, town, kind) for kind in ("", "player"))
    keyed, sheet = atlas.sheet(referees_map).spots, atlas.sheet(players_map)
    shifts = (moved(spot[0], keyed[public][0], -1) for public, spot in sheet.spots.items())
    shift = next(shifts, (0, 0))
    pins = [
        scenes.pin(b.id, moved(middle(keyed[b.id]), shift), scenes.number_icon(b.number), LEAST_PIN)
        for b in town.buildings
    ]
    feet = round(_TOWN_TOKEN * feet_to_a_pixel(town.size), 2)
    folder = "Settlements" * atlas.world.is_sandbox
    scene = scenes.documents.new("Scene", town.id, capitalised(town.name), folder) | {
        "width": sheet.size[0],
        "height": sheet.size[1],
        "grid": {"type": _GRIDLESS, "size": _TOWN_TOKEN, "distance": feet, "units": "ft"},
        "notes": pins,
    }
    scenes.add(scene, town.id, referees_map, atlas.png(players_map))
