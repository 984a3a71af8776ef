"""Going about a settlement, which takes no shift."""

from hashlib import sha256

from hexgen.errors import HexgenError
from hexgen.play.exploring.play import Play
from hexgen.play.exploring.showing import show_building
from hexgen.play.places import called_in
from hexgen.play.state import Fact, Place
from hexgen.world.keyed import Rumour
from hexgen.world.land import Settlement
from hexgen.world.text import spoken
from hexgen.world.town import Building


def visit(play: Play, wanted: str) -> None:
    town = _here(play)
    found = [b for b in town.buildings if b.id == wanted] or called_in(town, wanted)
    if len(found) != 1 or not isinstance(found[0], Building):
        raise HexgenError(f"Give the number of one of the {len(town.buildings)} buildings here.")
    play.position.building = found[0].id
    show_building(play, found[0])


def ask(play: Play, number: int) -> None:
    """Gossip follows when the rumours have all been heard."""
    town = _here(play)
    if number > len(town.rumours):
        raise HexgenError(f"{town.name} has only {len(town.rumours)} rumours.")
    fresh = _unheard(play, town.rumours) or _unheard(play, _gossip(town))
    if not (number or fresh):
        raise HexgenError(f"The party has heard all that is said in {town.name} this month.")
    rumour = town.rumours[number - 1] if number else play.stream.pick(fresh)
    play.add(_heard(rumour))
    play.announce("rumour", *spoken(rumour.says))
    play.tell("key", *rumour.fact, about=rumour.about)


def _gossip(town: Settlement) -> list[Rumour]:
    return [
        Rumour(about=building.id, says=building.gossip, fact=line.text)
        for building in town.buildings
        for line in building.lines
        if building.gossip and line.kind == "secret" and not line.until
    ]


def _unheard(play: Play, rumours: list[Rumour]) -> list[Rumour]:
    return [rumour for rumour in rumours if _heard(rumour) not in play.present.facts]


def _heard(rumour: Rumour) -> Fact:
    return Fact("heard", Place(sha256(repr(rumour.gist).encode()).hexdigest()[:12]))


def _here(play: Play) -> Settlement:
    play.need_open_air()
    if not (town := play.index.settlement_at.get(play.position.hex)):
        raise HexgenError("The party is not in a settlement.")
    return town
