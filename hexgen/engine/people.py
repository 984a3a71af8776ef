"""Named people, and adventurers made by the character rules."""

from collections.abc import Set
from typing import Literal, get_args

from hexgen.content.campaign_entries import FactionEntry
from hexgen.engine.base_scene import BaseScene
from hexgen.engine.names import new_name
from hexgen.engine.setting import free_id
from hexgen.rules.characters import roll_adventurer
from hexgen.world.campaign import Faction
from hexgen.world.index import slug
from hexgen.world.keyed import Calling, Person

_CALLINGS: dict[str, Calling] = {calling: calling for calling in get_args(Calling)}


def new_person(
    scene: BaseScene,
    wanted: str = "",
    word: str = "person",
    names: str = "",
    unlike: Set[str] = frozenset(),
) -> Person:
    """Added to the scene's owner, with an id such as `.../person:2`."""
    she = wanted == "she" if wanted in ("he", "she") else scene.stream.chance(0.5)
    pronoun: Literal["he", "she"] = "she" if she else "he"
    owner = scene.owner
    template = f"<pick {names or f'first-names-{pronoun}'}> <pick surnames>"
    person = Person(
        id=free_id(f"{owner.id}/{word}", [other.id for other in owner.people]),
        name=new_name(scene, template, crowded=f"{template}-<pick surnames>", unlike=unlike),
        pronoun=pronoun,
    )
    owner.people.append(person)
    return person


def new_relative(scene: BaseScene, wanted: str, family: list[str], word: str = "person") -> Person:
    """They take the surname of the first of these names, and the first name of none."""
    person = new_person(scene, wanted, word, unlike={name.partition(" ")[0] for name in family})
    if family:
        person.name = f"{person.name.partition(' ')[0]} {family[0].partition(' ')[2]}".strip()
        scene.setting.names.add(person.name.casefold())
    return person


def read_person(detail: str) -> tuple[str, bool]:
    """From what follows `person` in a cast: the pronoun if there is one, and whether `kin`."""
    words = detail.casefold().split()
    return next((word for word in words if word != "kin"), ""), "kin" in words


def new_member(scene: BaseScene, faction: Faction, word: str, level: int) -> Person:
    """One of a faction's own kind. All have their leader's pronoun, so that any can take over the
    plans as they are worded."""
    pronoun, setting = faction.leader.pronoun if faction.people else "", scene.setting
    if setting.bestiary.is_human(faction.members):
        return new_adventurer(scene, level=level, word=word, pronoun=pronoun)
    entry = setting.tables.recorded(faction.entry, FactionEntry)
    own = f"{slug(entry.members)}-names" if entry else ""
    return new_person(scene, pronoun, word, own if own in setting.tables.entries else "")


def new_adventurer(
    scene: BaseScene, calling: str = "", level: int = 0, word: str = "person", pronoun: str = ""
) -> Person:
    adventurer = roll_adventurer(scene.stream, level or scene.level, _CALLINGS.get(calling))
    if not scene.setting.bestiary.exists(adventurer.ancestry):  # a pack may say "no elves"
        adventurer.ancestry = "human"
    names = "" if adventurer.ancestry == "human" else f"{adventurer.ancestry}-names"
    person = new_person(scene, pronoun, word, names)
    person.adventurer = adventurer
    return person
