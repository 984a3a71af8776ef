"""How the wings of a deep dungeon deal with each other, and how their chiefs are felt afar."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import ChiefSign, Dealing
from hexgen.engine.roles import Role
from hexgen.engine.rows import encounter_row
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve
from hexgen.underground.descent import bottom_of
from hexgen.underground.dwellers import is_folk
from hexgen.underground.people import unnamed
from hexgen.underground.traces import quietest
from hexgen.underground.wandering import how_many
from hexgen.world.index import kind_of, references
from hexgen.world.keyed import Line
from hexgen.world.text import Ref
from hexgen.world.walking import steps_from

_AFAR = 2  # wings


def join_wings(delves: list[Delve], stream: Stream) -> None:
    """Each wing deals with the earlier one that it has most ways into. Each chief is felt two
    wings away, and the one at the bottom in every other wing as well."""
    for place, lower in enumerate(delves[1:], 1):
        _deal(max(reversed(delves[:place]), key=partial(_ways_between, lower)), lower, stream)
    borders = [
        [place for place, other in enumerate(delves) if _ways_between(delve, other)]
        for delve in delves
    ]
    last = bottom_of(delves)
    for place, delve in enumerate(delves):
        away = steps_from([place], borders.__getitem__)
        _, far = min((abs(steps - _AFAR), other) for other, steps in away.items() if steps)
        for other in dict.fromkeys([delves[far], *(delves[::2] if delve is last else ())]):
            if other is not delve:
                _reach(delve, other, stream)
    for delve in delves:
        _name_chiefs(delve)


def _ways_between(one: Delve, other: Delve) -> int:
    return sum(other.holds(way.to) for room in one.rooms for way in one.exits[room.number])


def _side(delve: Delve, part: str = "tenants") -> Role:
    return {**delve.roles[part], "wing": [Ref(delve.story.id)]}


def _deal(upper: Delve, lower: Delve, stream: Stream) -> None:
    """If only one side talks, it is `us`. Otherwise the upper is."""
    us, them = sorted((upper, lower), key=lambda delve: not is_folk(delve.household.tenants))
    talkers = sum(is_folk(delve.household.tenants) for delve in (us, them))

    def tell(scene: Scene, entry: Dealing) -> Dealing:
        ours, theirs, sign = map(scene.fill, (entry.ours, entry.theirs, entry.sign))
        for delve, text in ((us, ours), (them, theirs)):
            delve.story.lines.append(
                Line(label="Neighbours", text=text, entry=f"dealings/{entry.id}")
            )
        _mark_border(upper, lower, stream, Line(label="Border", text=sign, entry="traces/border"))
        if entry.errand and us is upper:
            _visit(upper, lower, scene, entry.errand)
        return entry

    scene = us.scene(stream, us=_side(us), them=_side(them))
    scene.deal("dealings", Dealing, tell, lambda entry: entry.talkers == talkers)


def _mark_border(upper: Delve, lower: Delve, stream: Stream, line: Line) -> None:
    """In a room of either wing that opens on the other."""
    rooms = [
        room
        for one, other in ((upper, lower), (lower, upper))
        for room in quietest(one, stream)
        if any(other.holds(w.to) and w.passage.kind != "secret" for w in one.exits[room.number])
    ]
    if rooms:
        min(rooms, key=lambda room: len(room.lines)).lines.append(line)


def _visit(upper: Delve, lower: Delve, scene: Scene, errand: str) -> None:
    """Visitors take the last row of the lower wing's first table."""
    rows, species = lower.tables[0].rows, upper.household.tenants
    number = how_many(species, lower.level(lower.rooms[0]))
    seat = upper.room(upper.story.parts["seat"])
    rows[-1] = encounter_row(scene, rows[-1].roll, species, number, seat.id)
    rows[-1].doing = scene.maybe(errand)


def _reach(source: Delve, afar: Delve, stream: Stream) -> None:
    """A sign, in another wing, of the one who matters most in this."""
    household = source.household
    kind = household.tenancy.kind if household.lone else "band"
    about = {"band": "leader" if is_folk(household.tenants) else "swarm", "master": "leader"}
    chief = _side(source, "other" if household.lone else "tenants")

    def tell(scene: Scene, entry: ChiefSign) -> Line:
        text = scene.fill(entry.text)
        return Line(label="From afar", text=text, entry=f"traces/reaches/{entry.id}")

    scene = afar.scene(stream, chief=chief)
    if line := scene.deal("reaches", ChiefSign, tell, lambda e: e.about == about.get(kind, kind)):
        quietest(afar, stream)[0].lines.append(line)


def _name_chiefs(delve: Delve) -> None:
    """One who is spoken of elsewhere must be found at home, though its own story gives no name."""
    known = unnamed(delve.dungeon).union(*map(references, (delve.story, *delve.rooms)))
    for person in delve.story.people:
        part = kind_of(person.id).removesuffix("-leader")
        if part in delve.story.parts and person.id not in known:
            room = delve.room(delve.story.parts[part])
            line = Line(label="Chief", text=[Ref(person.id), ", in ", Ref(room.id), "."])
            delve.story.lines.append(line)
