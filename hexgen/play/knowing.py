"""What the party knows of the present."""

from collections.abc import Mapping

from hexgen.play.moving.altered import Altered
from hexgen.play.moving.applying import apply
from hexgen.play.moving.changes import Change
from hexgen.play.present import Present
from hexgen.play.state import Fact, Place
from hexgen.world.index import Index, hex_of
from hexgen.world.player_view import Knowledge


class KnownWorld:
    """The world with only the changes that they have heard of, or have been on the spot since."""

    def __init__(self, present: Present) -> None:
        self._present = present
        self._applied: list[Change] = []
        self._altered: Altered | None = None

    def index(self, last_there: Mapping[str, int]) -> Index:
        """`last_there` gives the last day on which the party was in each hex."""
        present = self._present
        known = [
            change
            for change in present.altered.applied
            if last_there.get(hex_of(change.at.id), 0) >= change.day
            or Fact("heard", Place(change.cause)) in present.facts
        ]
        if not known:
            return present.first_day
        if not self._altered or known[: len(self._applied)] != self._applied:
            self._altered, self._applied = Altered(present.first_day), []
        self._altered.world.today = present.world.today
        for change in known[len(self._applied) :]:
            apply(self._altered, change)
        self._applied = known
        return self._altered.index


def knowledge(present: Present) -> Knowledge:
    """From a hex that it has been in, a party sees the lie of the land in the next."""
    index, facts = present.index, present.facts
    held = [fact for fact in facts if present.altered.entry_at(fact.place)]
    seen, told = (
        {fact.place.id for fact in facts if fact.kind == kind} & index.hexes.keys()
        for kind in ("seen", "told")
    )
    hexes = seen | told
    found = {fact.place.id for fact in held if fact.kind == "found"}
    found |= {d.id for hex_id in hexes for d in index.dungeons_at.get(hex_id, ())}
    found |= {
        site.id for hex_id in hexes for site in index.hexes[hex_id].sites if site.kind == "seat"
    }
    rooms: dict[str, list[int]] = {}
    doors: dict[str, list[tuple[int, ...]]] = {}
    for fact in held:
        if fact.kind == "entered":
            rooms.setdefault(fact.place.id, []).extend(fact.rooms)
        elif fact.kind == "door":
            doors.setdefault(fact.place.id, []).append(fact.rooms)
    marks = {f.place.id: f.words for f in facts if f.kind == "marked" and f.place.id in index.hexes}
    glimpsed = frozenset(near for hex_id in seen for near in index.world.grid.neighbours(hex_id))
    return Knowledge(
        frozenset(hexes), frozenset(found), rooms, doors, present.position.hex, glimpsed,
        {hex_id: words for hex_id, words in marks.items() if words},
    )  # fmt: skip
