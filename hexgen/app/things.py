"""What lies behind an entry of the guide, and what the referee can do with it."""

from functools import lru_cache

from msgspec import Struct

from hexgen.campaign.campaign import Campaign
from hexgen.errors import HexgenError
from hexgen.guide.homes import START, hex_entry, person_entry
from hexgen.guide.tree import anchor
from hexgen.play.editing.rewriting import passages
from hexgen.play.places import WORLD, label
from hexgen.play.present import Present
from hexgen.world.campaign import Faction, Thread
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import Index, hex_of
from hexgen.world.keyed import Keyed, Named, Person, Record
from hexgen.world.land import Region, Settlement, Site
from hexgen.world.premise import Premise


class Thing(Struct):
    """Each of its `passages` is a key, a label and the words. `deeds` are commands that suit it."""

    id: str
    name: str
    title: str
    passages: list[tuple[str, str, str]]
    deeds: list[str]


class Behind(Struct):
    """`place` takes notes. `deeds` suit the entry as a whole."""

    place: str
    deeds: list[str]
    things: list[Thing]


def thing_at(present: Present, spot: str) -> str:
    """The id behind an anchor of the page."""
    if found := _anchors(present.index, len(present.index.named)).get(spot):
        return found
    raise HexgenError("There is nothing there to change or to go to.")


@lru_cache(maxsize=2)
def _anchors(index: Index, _count: int) -> dict[str, str]:
    """Play adds to an index, and never takes away."""
    ids = [*index.named, *map(hex_entry, index.hexes)]
    people = [found for found, thing in index.named.items() if isinstance(thing, Person)]
    return {
        START: WORLD,
        **{anchor(found): found for found in ids},
        **{anchor(person_entry(found)): found for found in people},
    }


def behind(campaign: Campaign, spot: str) -> Behind:
    present = campaign.present()
    index, place = present.index, thing_at(present, spot)
    if place == WORLD:
        name = index.world.name
        return Behind(place, [], [Thing(place, name, name, _passages(present, index.world), [])])
    if thing := index.named.get(place):
        things, deeds = [thing], ["reroll"] * _rerolls(thing)
    else:
        hex_id = hex_of(place)
        things = [*filter(None, [index.settlement_at.get(hex_id)]), *index.hexes[hex_id].sites]
        deeds = ["reroll", "reveal", "mark", *["add-dungeon"] * (not index.is_water(hex_id))]
    people = [p for entry in things if isinstance(entry, Keyed) for p in entry.people if p.present]
    return Behind(place, deeds, [_thing(present, one) for one in (*things, *people)])


def _thing(present: Present, thing: Named) -> Thing:
    title = thing.name or label(present.index, thing.id)
    return Thing(thing.id, thing.name, title, _passages(present, thing), _deeds(thing))


def _passages(present: Present, holder: Record) -> list[tuple[str, str, str]]:
    unique = {passage.key: passage for passage in passages(holder)}
    return [(key, one.label, present.plain.text(one.text)) for key, one in unique.items()]


def _rerolls(thing: Named) -> bool:
    return isinstance(thing, Room | Dungeon | Settlement | Faction | Region)


def _deeds(thing: Named) -> list[str]:
    if isinstance(thing, Person):
        return ["kill"] * (not thing.died)
    if not isinstance(thing, Keyed):
        return []
    hidden = isinstance(thing, Site) and thing.hidden
    suits = {
        "resolve": hidden
        or isinstance(thing, Settlement | Thread | Premise)
        or any(matter.outcomes for matter in thing.matters),
        "clear": not thing.cleared
        and (
            isinstance(thing, Dungeon | Faction)
            or (isinstance(thing, Site | Room) and thing.groups)
        ),
        "loot": not thing.looted and (hidden or isinstance(thing, Room | Dungeon)),
    }
    return [deed for deed, suited in suits.items() if suited]
