"""One page for the players: the home town, what is said there, and the country that locals know."""

from hexgen.draw.atlas import Atlas
from hexgen.draw.hexmap.sheet import view_sheet
from hexgen.guide.homes import START
from hexgen.guide.page import embedded, filled
from hexgen.guide.plates import MEASURE, fitted
from hexgen.guide.tree import words_of
from hexgen.guide.voice import Sources, Voice
from hexgen.world.keyed import Named
from hexgen.world.land import Settlement
from hexgen.world.player_view import local_knowledge, player_view
from hexgen.world.text import capitalised

_MAP_HIGH = 150  # millimetres, which the words leave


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
    assert land and home and known.hexes
    voice = _Local(sources, START, home.hex)
    voice.known = known.hexes
    plate = fitted(view_sheet(land, atlas.style, None), MEASURE, _MAP_HIGH)
    return filled(
        "handout.html",
        town=capitalised(home.name),
        place=f"A {home.size} in {land.name}, at {home.hex} on the map",
        seen=words_of(voice.say(home.seen)),
        inn=capitalised(home.inn),
        wares=[sources.system.ware(ware) for ware in home.wares],
        rumours=[words_of(voice.say(rumour)) for rumour in home.rumours],
        map=embedded(plate.sheet.png()),
        map_high=f"{plate.high:.1f}mm",
    )
