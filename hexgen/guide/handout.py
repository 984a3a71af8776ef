"""For the players: a page of the country that locals know, and a page of the home town."""

from hexgen.draw.atlas import Atlas
from hexgen.draw.hexmap.sheet import view_sheet
from hexgen.guide.homes import START
from hexgen.guide.page import embedded, filled
from hexgen.guide.plates import MEASURE, Plate, fitted
from hexgen.guide.tree import words_of
from hexgen.guide.voice import Sources, Voice
from hexgen.world.files import town_file
from hexgen.world.keyed import Named
from hexgen.world.land import Settlement
from hexgen.world.player_view import local_knowledge, player_view
from hexgen.world.text import capitalised
from hexgen.world.town_site import mapped_towns

_MAP_HIGH, _STREETS_HIGH = 150, 165  # millimetres, which the words leave


class _Local(Voice):
    """Gives the hex number only of a settlement that is on the players' map."""

    known: frozenset[str] = frozenset()

    def gives_number(self, place: Named, hex_id: str) -> bool:
        return isinstance(place, Settlement) and hex_id in self.known and hex_id != self.hex


def handout(atlas: Atlas, rules: str = "nsx") -> str:
    """The template is given only words that players may read, never the world itself."""
    world = atlas.known
    sources = Sources(world, rules)
    known = local_knowledge(world)
    land, home, _ = player_view(world, known)
    assert home and known.hexes
    voice = _Local(sources, START, home.hex)
    voice.known = known.hexes
    country = fitted(view_sheet(land, atlas.style, None), MEASURE, _MAP_HIGH) if land else None
    streets = [
        fitted(atlas.sheet(town_file(atlas.world, town, "player")), MEASURE, _STREETS_HIGH)
        for town in mapped_towns(atlas.world)
    ]
    where = f" in {land.name}, at {home.hex} on the map" if land else ""
    return filled(
        "handout.html",
        town=capitalised(home.name),
        place=f"A {home.size}{where}",
        seen=words_of(voice.say(home.seen)),
        inn=capitalised(home.inn),
        wares=[sources.system.ware(ware) for ware in home.wares],
        rumours=[words_of(voice.say(rumour)) for rumour in home.rumours],
        buildings=[
            (front.number, capitalised(front.name), words_of(voice.say(front.seen)))
            for front in home.buildings
        ],
        country=country and _shown(country),
        streets=streets and _shown(streets[0]),
    )


def _shown(plate: Plate) -> dict[str, str]:
    return {"source": embedded(plate.sheet.png()), "high": f"{plate.high:.1f}mm"}
