"""A settlement's plan and the names on its map, and what is met in its streets."""

from collections.abc import Callable
from typing import TypeVar

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import TownLook
from hexgen.content.town_entries import RevelEntry, StreetWords
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.settlements import settlement_scene
from hexgen.towns.scenes import town_scene
from hexgen.world.keyed import Line
from hexgen.world.land import Settlement
from hexgen.world.text import literal_words
from hexgen.world.town import Revel, StreetPlan

E = TypeVar("E", bound=StreetWords)
R = TypeVar("R", Line, Revel)

_ROWS = 6
# By size: lesser streets, and fields.
_NAMES = {"hamlet": (1, 2), "village": (3, 3), "town": (11, 4), "city": (19, 4)}
_WATER = ("river", "coast", "shore")


def name_streets(setting: Setting, stream: Stream, town: Settlement) -> None:
    scene = settlement_scene(setting, stream, town)
    look = setting.tables.recorded(town.entry, TownLook)
    town.plan = (look and look.plan) or _plan(stream, scene.facts)
    town.features = list(look.features) if look else []

    def names(table: str, count: int = 1) -> list[str]:
        dealt = (literal_words(scene.words(table)) for _ in range(count))
        return list(filter(None, dict.fromkeys(dealt)))

    lanes, fields = _NAMES[town.size]
    town.square = "".join(names("square-names"))
    town.waterfront = "".join(names("waterfront-names", not scene.facts.isdisjoint(_WATER)))
    town.streets = names("high-street-names") + names("street-names", lanes)
    town.fields = names("field-names", fields)


def _plan(stream: Stream, facts: frozenset[str]) -> StreetPlan:
    odds: dict[StreetPlan, int] = {
        "market": 4,
        "street": 4 if "small" in facts else 2 * ("city" not in facts),
        "grid": 3 if "large" in facts else "village" in facts,
        "hill": 8 if "high" in facts else "wet" not in facts,
    }
    return stream.weighted(list(odds), odds.values())


def fill_streets(setting: Setting, stream: Stream, town: Settlement) -> None:
    """Bring each of its three tables up to a d6. In a sandbox one row by day comes from the country
    round about. The dearest carousing comes last."""
    scene = town_scene(setting, stream, town)
    arrived = any(row.entry.startswith("arrivals/") for row in town.by_day)
    if setting.world.is_sandbox and not arrived and len(town.by_day) < _ROWS:
        town.by_day += filter(None, [scene.line("arrivals", StreetWords)])
    for table, rows in (("streets-by-day", town.by_day), ("streets-by-night", town.by_night)):
        _fill(scene, table, StreetWords, rows, _meeting)
    _fill(scene, "carousing", RevelEntry, town.carousing, _revel)
    town.carousing.sort(key=lambda revel: revel.cost)


def _fill(
    scene: Scene, table: str, shape: type[E], rows: list[R], tell: Callable[[Scene, E, str], R]
) -> None:
    """No row comes twice, so a table that a pack has cut short gives a smaller die."""
    held = {row.entry.partition("/")[2] for row in rows}

    def add(inner: Scene, entry: E) -> R:
        rows.append(tell(inner, entry, f"{table}/{entry.id}"))
        held.add(entry.id)
        return rows[-1]

    for _ in range(_ROWS - len(rows)):
        scene.deal(table, shape, add, lambda entry: entry.id not in held)


def _meeting(scene: Scene, entry: StreetWords, source: str) -> Line:
    return Line(text=scene.fill(entry.text), entry=source)


def _revel(scene: Scene, entry: RevelEntry, source: str) -> Revel:
    return Revel(cost=entry.cost, text=scene.fill(entry.text), entry=source)
