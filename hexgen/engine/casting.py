"""Finding or making whatever an entry's cast asks for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from hexgen.engine import roles
from hexgen.engine.base_scene import BaseScene
from hexgen.engine.lending import lent_role
from hexgen.engine.people import new_adventurer, new_person, new_relative, read_person
from hexgen.engine.roles import Miscast, Role
from hexgen.engine.setting import NEAR_HOME
from hexgen.engine.treasure import magic_item, spell, valuable
from hexgen.world.campaign import Faction, Thread
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Named
from hexgen.world.land import Settlement, Site
from hexgen.world.text import Ref, literal_words

N = TypeVar("N", bound=Named)

# How many hexes away a place may be and still be a lead worth following.
_LANDMARK, _LAIR, _GREAT_LAIR, _DUNGEON, _TOWN, _FACTION = 3, 4, 7, 7, 9, 14
_CHEAPEST, _DEAREST = 30, 400  # a valuable that is cast, at first level


def cast_role(scene: BaseScene, how: str) -> Role:
    kind, _, detail = " ".join(how.casefold().split()).partition(" ")
    if kind not in _CASTERS:
        return lent_role(scene, kind)
    return _CASTERS[kind](scene, detail)


def _one_of(scene: BaseScene, choices: Sequence[N], nearest: float = 0.0) -> N:
    """One that this scene has not cast yet; the first with the odds `nearest`."""
    left = [choice for choice in choices if choice.id not in scene.taken]
    if not left:
        raise Miscast
    chosen = left[0] if scene.stream.chance(nearest) else scene.stream.pick(left)
    scene.taken.append(chosen.id)
    return chosen


def _town(scene: BaseScene) -> Settlement:
    """People in the country deal with the settlement nearest to them."""
    towns = scene.setting.towns.near(scene.hex, _TOWN, least=1)
    if isinstance(scene.owner, Faction):  # its plans reach past those that it has cast already
        towns = [town for town in towns if town.id not in scene.taken]
    return _one_of(scene, towns[:2], nearest=1 if isinstance(scene.owner, Site) else 0.7)


def _settlement(scene: BaseScene, _: str) -> Role:
    return roles.settlement_role(_town(scene), scene.hex)


def _person(scene: BaseScene, detail: str) -> Role:
    """The role of one who is `kin` holds their name, for the entry's other kin to find."""
    pronoun, kin = read_person(detail)
    if not kin:
        return roles.person_role(new_person(scene, pronoun))
    family = [literal_words(role["kin"]) for role in scene.roles.values() if "kin" in role]
    person = new_relative(scene, pronoun, family)
    return roles.person_role(person) | {"kin": [person.name]}


def _resident(scene: BaseScene, _: str) -> Role:
    """Each is cast once, since two stories about one person may not agree. Then come new ones."""
    town, decks = _town(scene), scene.setting.decks
    residents = [person for person in town.people if kind_of(person.id) == "resident"]
    people = [person for person in residents if not decks.uses("cast", person.id)]
    person = scene.stream.pick(people) if people else new_person(scene)
    decks.take("cast", person.id)
    home = roles.place_role(town, scene.hex)
    return roles.person_role(person) | {"home": home[""], "way": home["way"]}


def _landmark(scene: BaseScene, _: str) -> Role:
    setting = scene.setting
    near = setting.on_foot(scene.hex, _LANDMARK) if scene.hex else []
    marks = [
        site
        for hex_id in near
        if hex_id != scene.hex and setting.is_country(hex_id)
        if (site := setting.hexes[hex_id].landmark) and site.name
    ]
    return roles.place_role(_one_of(scene, marks), scene.hex)


def _dungeon(scene: BaseScene, _: str) -> Role:
    dungeons = scene.setting.dungeons.near(scene.hex, _DUNGEON, least=1)
    return roles.dungeon_role(_one_of(scene, dungeons[:2], nearest=0.5), scene.hex)


def _lair(scene: BaseScene, wanted: str, great: bool = False) -> Role:
    """One on land, whose creatures get about. Most texts that ask for no tag fear it."""
    setting = scene.setting
    lairs = [
        lair
        for lair in setting.lairs.near(scene.hex, _GREAT_LAIR if great else _LAIR, least=1)
        if (lair.kind == "great-lair" if great else lair.occupants.count > 1)
        and "land" in setting.facts(hex_of(lair.id))
        and (species := setting.bestiary.by_id.get(lair.occupants.monster))
        and species.matches(wanted)
        and "petty" not in species.tags
        and (species.prowls if wanted else species.is_menace)
    ]
    return roles.lair_role(_one_of(scene, lairs[:2], nearest=0.7), scene.hex)


def _present(scene: BaseScene, wanted: str, alone: bool) -> Role:
    """Monsters that are here. One asked for by name may be outside its usual terrain."""
    setting = scene.setting
    named = setting.bestiary.by_id.get(f"monster:{wanted.replace(' ', '-')}")
    if named and not setting.facts("").isdisjoint(named.entry.climates or [setting.climate]):
        species = named if setting.bestiary.admit(named, invited=bool(named.entry.of)) else None
    else:
        species = setting.bestiary.choose(
            scene.stream,
            setting.bestiary.living(scene.facts),
            scene.level + alone,
            lambda s: s.matches(wanted) and "great" not in s.tags and (alone or s.lair.most > 1),
        )
    if not species:
        raise Miscast
    near_home = scene.hex and setting.from_home(scene.hex) <= NEAR_HOME
    level = setting.level if near_home else scene.level
    rolled = scene.stream.roll(species.number) + 1
    count = 1 if alone else species.thinned(rolled, 2, "deadly", level)
    if near_home and not species.within("deadly", count, level):
        raise Miscast
    scene.owner.groups.append(species.group(scene.stream, count))
    return roles.monster_role(species.id, count)


def _faction(scene: BaseScene, _: str) -> Role:
    """A human one, since texts give it clerks, coats and foster children."""
    near = [
        faction
        for faction in scene.setting.world.factions
        if scene.hex
        and 0 < distance(scene.hex, hex_of(faction.seat)) <= _FACTION
        and scene.setting.bestiary.is_human(faction.members)
    ]
    near.sort(key=lambda faction: distance(scene.hex, hex_of(faction.seat)))
    return roles.faction_role(_one_of(scene, near, nearest=0.5), scene.hex)


def _age(scene: BaseScene, _: str) -> Role:
    """The last age fell within living memory, too lately for the relics that stories tell of."""
    owner, ages = scene.owner, scene.setting.world.ages
    story = isinstance(owner, Thread | Faction) or (isinstance(owner, Site) and owner.hidden)
    return roles.age_role(_one_of(scene, (ages[:-1] or ages) if story else ages))


def _party(scene: BaseScene, _: str) -> Role:
    """A party is keyed in one place at most, since it cannot be camped in two."""
    decks = scene.setting.decks
    party = _one_of(scene, [p for p in scene.setting.world.parties if not decks.uses("cast", p.id)])
    decks.take("cast", party.id)
    return {"": [Ref(party.id)], "leader": [Ref(party.leader.id)]}


def _valuable(scene: BaseScene, _: str) -> Role:
    least, most = (worth * scene.riches // 100 for worth in (_CHEAPEST, _DEAREST))
    find = partial(valuable, scene, most=most, portable=True)
    found = find(least) or find(_CHEAPEST)
    if not found:
        raise Miscast
    return {"": found.priced, "the": found.short}


def _item(scene: BaseScene, _: str) -> Role:
    name = magic_item(scene).text
    if not name:
        raise Miscast
    return {"": name}


def _region(scene: BaseScene, _: str) -> Role:
    if not scene.hex or not scene.setting.hexes[scene.hex].region:
        raise Miscast
    return {"": [Ref(scene.setting.hexes[scene.hex].region)]}


def _river(scene: BaseScene, _: str) -> Role:
    if scene.hex not in scene.setting.river_at:
        raise Miscast
    return {"": [Ref(scene.setting.river_at[scene.hex].id)]}


def _here(scene: BaseScene, _: str) -> Role:
    if not scene.hex:
        raise Miscast
    return roles.here_role(scene.hex)


_CASTERS: dict[str, Callable[[BaseScene, str], Role]] = {
    "person": _person,
    "adventurer": lambda scene, calling: roles.person_role(new_adventurer(scene, calling)),
    "resident": _resident,
    "party": _party,
    "settlement": _settlement,
    "landmark": _landmark,
    "dungeon": _dungeon,
    "lair": _lair,
    "great-lair": lambda scene, wanted: _lair(scene, wanted, great=True),
    "group": lambda scene, wanted: _present(scene, wanted, alone=False),
    "creature": lambda scene, wanted: _present(scene, wanted, alone=True),
    "faction": _faction,
    "age": _age,
    "valuable": _valuable,
    "item": _item,
    "spell": lambda scene, discipline: {"": [spell(scene, discipline)]},
    "region": _region,
    "river": _river,
    "here": _here,
}
