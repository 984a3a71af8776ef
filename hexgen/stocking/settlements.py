"""Settlements: a look, a ruler, a trouble, an inn, people with wants, and things to buy."""

from collections.abc import Sequence
from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Inn, Local, TownLook, TownWords
from hexgen.engine.names import new_place_name
from hexgen.engine.people import new_adventurer, new_person
from hexgen.engine.roles import person_role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.wares import stock_shops
from hexgen.world.index import kind_of, table_in
from hexgen.world.keyed import Line, Named, Person
from hexgen.world.land import Settlement
from hexgen.world.text import Ref, capitalised

# By size: people with wants, things to spend on, hirelings.
_COUNTS = {"hamlet": (2, 1, 0), "village": (2, 2, 0), "town": (3, 3, 2), "city": (3, 4, 3)}
_TABLES = {"ruler": "rulers", "resident": "residents", "hireling": "hirelings"}


def found_settlements(setting: Setting, stream: Stream) -> None:
    """Names and people come early, so that other entries can cast them."""
    for town in setting.world.settlements:
        found_settlement(setting, stream.branch(town.id), town)


def found_settlement(
    setting: Setting, stream: Stream, town: Settlement, pronouns: Sequence[str] = ()
) -> None:
    """`pronouns` are those that its residents must have, if stories already speak of them."""
    scene = settlement_scene(setting, stream, town)
    crowded = "<pick name-roots><pick settlement-endings>"
    town.name = town.name or new_place_name(scene, "<pick settlement-names>", crowded)
    town.unkeyed_inn = Named(id=f"{town.id}/inn")
    residents, _, hirelings = _COUNTS[town.size]
    new_person(scene, word="ruler")
    for pronoun in pronouns or [""] * residents:
        new_person(scene, pronoun, word="resident")
    for _ in range(hirelings):
        _new_hireling(scene)


def _new_hireling(scene: Scene) -> Person:
    return new_adventurer(scene, level=max(1, scene.setting.level - 1), word="hireling")


def add_hirelings(setting: Setting, stream: Stream, town: Settlement) -> None:
    """Until it has as many as a town."""
    scene = settlement_scene(setting, stream, town)
    for _ in range(_COUNTS["town"][2] - sum(kind_of(p.id) == "hireling" for p in town.people)):
        town.lines += filter(None, [_local(scene, _new_hireling(scene))])


def settlement_scene(setting: Setting, stream: Stream, town: Settlement) -> Scene:
    sizes = {town.size, "large" if town.size in ("town", "city") else "small"}
    crossing = setting.hexes[town.hex].crossing
    facts = setting.facts(town.hex) | sizes | ({crossing} if crossing else set())
    given = {"town": settlement_role(town, town.hex)} if town.people else {}
    return Scene(setting, town, stream, facts=facts, given=given)


def tell_settlements(setting: Setting, stream: Stream) -> None:
    """A premise's own two come first, so that they are sure of its pieces."""
    first = [town for premise in setting.world.premises for town in (premise.home, premise.near)]
    for town in sorted(stream.shuffled(setting.world.settlements), key=lambda t: t.id not in first):
        tell_settlement(setting, stream.branch(town.id), town)


def tell_settlement(setting: Setting, stream: Stream, town: Settlement) -> None:
    scene = settlement_scene(setting, stream, town)
    ruler, *others = town.people
    described = setting.hexes[town.hex].labelled  # by the referee's own map
    if look := not described and scene.line("settlement-looks", TownLook):
        town.seen, town.entry = look.text, look.entry
    lines = [
        _local(scene, ruler),
        scene.line("troubles", TownWords, "Trouble", kind="trouble"),
        _inn(scene, town),
        *(_local(scene, person) for person in others),
        *(scene.line("spending", TownWords, "Spend") for _ in range(_COUNTS[town.size][1])),
    ]
    town.lines[:0] = filter(None, lines)
    town.wares = stock_shops(scene.stream, town.size)


def retell_line(setting: Setting, stream: Stream, town: Settlement, stale: Line) -> Line | None:
    """Another line for the same person or purpose."""
    scene, table = settlement_scene(setting, stream, town), table_in(stale.entry)
    person = next((person for person in town.people if person.id == stale.of), None)
    if person:
        return _local(scene, person)
    return (
        _inn(scene, town)
        if table == "inns"
        else scene.line(table, TownWords, stale.label, kind=stale.kind)
    )


def _local(scene: Scene, person: Person) -> Line | None:
    word = kind_of(person.id)
    if word not in _TABLES:
        return None

    def tell(scene: Scene, entry: Local) -> Line:
        text = scene.fill(entry.text)
        person.job = scene.plain(entry.job) or word
        label = person.job if word == "resident" or not entry.job else f"{word}, {person.job}"
        source = f"{_TABLES[word]}/{entry.id}"
        return Line(label=capitalised(label), text=text, of=person.id, entry=source)

    return scene.within({}, them=person_role(person)).deal(_TABLES[word], Local, tell)


def _inn(scene: Scene, town: Settlement) -> Line | None:
    inn = town.inn
    if inn is None:
        return None
    inn.name = inn.name or "the inn"
    return scene.deal("inns", Inn, partial(_tell_inn, inn))


def _tell_inn(inn: Named, scene: Scene, entry: Inn) -> Line:
    text = scene.fill(entry.text)
    inn.name = scene.plain(entry.name) or inn.name
    return Line(label="Inn", text=[Ref(inn.id, "name"), ". ", *text], entry=f"inns/{entry.id}")
