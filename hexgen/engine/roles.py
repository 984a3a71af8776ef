"""What each kind of thing prints when it plays a role. content/roles.py lists the fields."""

from collections.abc import Mapping
from typing import TypeAlias

from hexgen.world.campaign import Age, Faction
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import hex_of
from hexgen.world.keyed import Named, Person
from hexgen.world.land import Settlement, Site
from hexgen.world.text import Ref, Text, Way, in_words

Role: TypeAlias = Mapping[str, Text]  # by field; "" is the role itself

_PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}


class Miscast(Exception):  # noqa: N818
    """The world has nothing to play a role here, so the entry is passed over."""


def person_role(person: Person) -> dict[str, Text]:
    he, him, his = _PRONOUNS[person.pronoun]
    first: Text = [Ref(person.id, "first")]
    return {"": [Ref(person.id)], "first": first, "he": [he], "him": [him], "his": [his]}


def monster_role(monster: str, count: int) -> dict[str, Text]:
    """`count` of them, present."""
    a, one, many = Ref(monster, "a"), Ref(monster, "one"), Ref(monster, "many")
    return {
        "": [a] if count == 1 else [f"{in_words(count)} ", many],
        "who": ["the ", one if count == 1 else many],
        "a": [a],
        "one": [one],
        "many": [many],
    }


def here_role(hex_id: str) -> Role:
    """For rumours. The direction is put right for whichever settlement tells it."""
    return {"way": [Way(hex_id, hex_id)], "landmark": [Ref(f"hex:{hex_id}/landmark", "name")]}


def place_role(place: Named, origin: str) -> dict[str, Text]:
    hex_id = hex_of(place.id)
    return {
        "landmark": [Ref(f"hex:{hex_id}/landmark")],
        "": [Ref(place.id)],
        "name": [Ref(place.id, "name")],
        "way": [Way(origin or hex_id, hex_id)],
    }


def settlement_role(town: Settlement, origin: str) -> Role:
    role = place_role(town, origin)
    role["ruler"] = [Ref(town.ruler.id)]
    if town.inn:
        role["inn"] = [Ref(town.inn.id, "name")]
    return role


def dungeon_role(dungeon: Dungeon, origin: str) -> Role:
    """`who` is always plural, so a dungeon with one lone tenant does not offer it."""
    role = place_role(dungeon, origin) | ({"prize": dungeon.prize} if dungeon.prize else {})
    present = [g.monster for room in dungeon.rooms for g in room.groups for _ in g.hp]
    bands = [tenant for tenant in dungeon.tenants if present.count(tenant) > 1]
    return role | ({"who": monster_role(bands[0], 2)["who"]} if bands else {})


def lair_role(lair: Site, origin: str) -> Role:
    them = monster_role(lair.occupants.monster, lair.occupants.count)
    whole: Text = [*them["who"], " of ", Ref(lair.id)]
    return place_role(lair, origin) | them | {"": whole, "place": [Ref(lair.id)]}


def faction_role(faction: Faction, origin: str) -> Role:
    seat = hex_of(faction.seat)
    return {
        "": [Ref(faction.id)],
        "leader": [Ref(faction.leader.id)],
        "seat": [Ref(faction.seat)],
        "rival": [Ref(faction.rival)],
        "way": [Way(origin or seat, seat)],
    }


def age_role(age: Age) -> Role:
    return {"": [Ref(age.id)], "fall": [age.fall]}
