"""What each faction will do in the coming year, who stands behind its leader, and whom it hates."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import FactionEntry
from hexgen.content.moving_entries import Lieutenant, Move, StanceEntry
from hexgen.engine.people import new_member
from hexgen.engine.roles import faction_role, person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.engine.stakes import step_of
from hexgen.world.calendar import YEAR
from hexgen.world.campaign import Faction
from hexgen.world.grid import distance
from hexgen.world.index import hex_of
from hexgen.world.keyed import Line, Step

_EARLY, _STEPS = 2, 11  # a faction's first steps are always its own
_LAST_DAYS = YEAR, YEAR + 20
_FIRST_GAPS = ("3d4+6", "3d6+8", "3d12+10")
_ACQUAINTANCES = 5


def lay_plans(scene: Scene, faction: Faction, entry: FactionEntry, first_day: int) -> None:
    """Common moves go between its own steps, so that its own last step is the last.

    Its own are mostly at settlements, so the first common move is out in the country.
    """
    tries = (scene.attempt(partial(step_of, scene.fill, step, 0)) for step in entry.steps)
    steps = list(filter(None, tries))
    unused, has_climax = scene.setting.decks.unused("moves"), len(steps) > _EARLY
    unlike = out_of_character(scene.setting, faction)
    scene = scene.within({})

    def tell(inner: Scene, move: Move) -> Step:
        step = step_of(inner.fill, move, 0, "moves")
        unlike.update({move.tone} & {"wondrous"})  # one each, or all worlds would share them
        return step

    def suits(in_country: bool, move: Move) -> bool:
        outdoors = any(how.startswith(("lair", "landmark")) for how in move.cast.values())
        return unused(move) and move.tone not in unlike and (outdoors or not in_country)

    for place in range(_EARLY, 2 * _STEPS, 2):
        wanted = partial(suits, place == _EARLY)
        if len(steps) < _STEPS and (move := scene.deal("moves", Move, tell, wanted)):
            steps.insert(min(place, len(steps) - has_climax), move)
            scene.taken += [one.target for one in move.effects if one.kind in ("move", "clear")]
    day, last_day = first_day, scene.stream.between(*_LAST_DAYS)
    for done, step in enumerate(steps, 1):
        step.day = day
        day += _gap(scene.stream, done, len(steps) - done, last_day - day)
    faction.steps = steps


def out_of_character(setting: Setting, faction: Faction) -> set[str]:
    """The tones of common deeds that it does not do: only the grim are cruel, and the wry comic."""
    entry = setting.tables.recorded(faction.entry, FactionEntry)
    return {"grim", "wry"} - {entry.tone} if entry and entry.tone else set()


def _gap(stream: Stream, done: int, left: int, days_left: int) -> int:
    """Days to the next step. The later ones vary widely, or all factions would move together."""
    if done <= len(_FIRST_GAPS):
        return stream.roll(_FIRST_GAPS[done - 1])
    even = days_left // max(1, left)
    return even + (stream.between(-even // 3, even // 3) if left > 1 else 0)


def name_lieutenants(scene: Scene, faction: Faction) -> None:
    for _ in range(scene.stream.between(1, 2)):
        person = new_member(scene, faction, "lieutenant", scene.setting.level + 1)
        inner = scene.within({}, them=person_role(person))
        line = inner.line("lieutenants", Lieutenant, "Lieutenant", person.id)
        faction.lines += [line] if line else []
        faction.people = faction.people if line else faction.people[:-1]


def take_stances(scene: Scene, faction: Faction) -> None:
    """Towards each near faction that it has none to yet. A stance is returned in kind."""
    others = [other for other in scene.setting.world.factions if other is not faction]
    others.sort(key=lambda other: distance(hex_of(faction.seat), hex_of(other.seat)))
    faction.stances[faction.rival] = "hostile"
    told = {line.of for line in faction.lines} | {faction.rival}
    for other in (other for other in others[:_ACQUAINTANCES] if other.id not in told):
        kind = "hostile" if other.rival == faction.id else other.stances.get(faction.id)
        inner = scene.within({}, other=faction_role(other, scene.hex))
        tell = partial(_stance, faction, other)
        line = inner.deal("stances", StanceEntry, tell, lambda e, k=kind: k in (None, e.kind))  # type: ignore[misc]
        faction.lines += [line] if line else []
    faction.stances.pop(faction.id, None)


def _stance(faction: Faction, other: Faction, scene: Scene, entry: StanceEntry) -> Line:
    text = scene.fill(entry.text)
    faction.stances[other.id] = entry.kind
    return Line(label=entry.kind, text=text, of=other.id, entry=f"stances/{entry.id}")
