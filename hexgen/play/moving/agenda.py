"""All that is going to happen if nobody stops it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hexgen.chance.stream import Stream
from hexgen.world.dungeon import Room
from hexgen.world.index import entries, owner_of
from hexgen.world.keyed import Keyed, Matter, Step
from hexgen.world.land import Closure, Settlement, Site
from hexgen.world.model import World
from hexgen.world.text import Ref, Text

_TAKEOVER = 10, 35  # days for which a lair or room stays empty


class Coming(NamedTuple):
    """What is due at an entry. With no `what`, its prices fall, or something moves in."""

    day: int
    entry: Keyed
    kind: Literal["step", "deadline", "road", "prices", "takeover"]
    what: Step | Matter | Closure | None = None

    def words(self) -> Text:
        place = Ref(self.entry.id)
        if isinstance(self.what, Step):
            return [place, ": ", *self.what.deed]
        if isinstance(self.what, Matter) and self.what.lapse:
            return [place, " runs out of time. ", *self.what.lapse.now]
        if isinstance(self.what, Closure):
            return ["The road from ", place, f" to {self.what.to} opens again."]
        if self.kind == "prices":
            return ["Prices in ", place, " return to normal."]
        dungeon: Text = [" of ", Ref(owner_of(self.entry.id))] * isinstance(self.entry, Room)
        return ["Something moves into ", place, *dungeon, "."]


def agenda(world: World) -> list[Coming]:
    """The soonest first."""
    return sorted(
        (c for entry in entries(world) for c in _coming(world, entry)), key=lambda c: c.day
    )


def _coming(world: World, entry: Keyed) -> Iterator[Coming]:
    for step in entry.steps:
        if not step.state:
            yield Coming(step.day, entry, "step", step)
    for matter in entry.matters:
        if matter.due and matter.lapse:
            yield Coming(matter.due, entry, "deadline", matter)
    if isinstance(entry, Settlement):
        yield from (Coming(closure.until, entry, "road", closure) for closure in entry.closures)
        if entry.dear_until:
            yield Coming(entry.dear_until, entry, "prices")
    if entry.cleared and not entry.stays_empty and _is_den(entry):
        wait = Stream(world.recipe.seed, "takeover", entry.id, entry.cleared).between(*_TAKEOVER)
        yield Coming(entry.cleared + wait, entry, "takeover")


def _is_den(entry: Keyed) -> bool:
    if isinstance(entry, Room):
        return entry.contents == "monster"
    return isinstance(entry, Site) and entry.kind in ("lair", "great-lair", "seat")
