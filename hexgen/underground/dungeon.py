"""Making a dungeon: the stages in order."""

from collections.abc import Callable

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.limits import DEEP_ROOMS, MAX_LEVEL
from hexgen.underground.barriers import choose_barriers
from hexgen.underground.delve import Delve
from hexgen.underground.descent import lead_down
from hexgen.underground.dwellers import species_named
from hexgen.underground.ideas import NO_IDEA, check_theme, idea_named
from hexgen.underground.layout.plan import lay_out
from hexgen.underground.neighbours import join_wings
from hexgen.underground.past import choose_theme, theme_named
from hexgen.underground.people import dismiss_unnamed
from hexgen.underground.pointers import point_the_way
from hexgen.underground.relief import carve_relief
from hexgen.underground.rooms import write_rooms
from hexgen.underground.stocking import give_parts, house_monsters, share_contents, share_treasure
from hexgen.underground.stories import Asked, choose_stories
from hexgen.underground.summary import introduce, sum_up
from hexgen.underground.traces import leave_traces
from hexgen.underground.wandering import stock_floors
from hexgen.underground.wings import divide
from hexgen.world.dungeon import Dungeon, Floor

_MOST_CAVES_WHEN_DEEP = 50  # percent, which leaves ground for other themes

Stage = Callable[[list[Delve], Stream], None]


def _each(stage: Callable[[Delve, Stream], None]) -> Stage:
    """A stage that takes one wing at a time."""

    def run(delves: list[Delve], stream: Stream) -> None:
        for delve in delves:
            stage(delve, stream.branch(delve.rooms[0].number))

    return run


# What each room holds is settled before any is written, so that one can speak of another.
_STAGES: dict[str, Stage] = {
    "people": _each(Delve.cast_people),
    "parts": _each(give_parts),
    "contents": _each(share_contents),
    "monsters": _each(house_monsters),
    "treasure": _each(share_treasure),
    "barriers": choose_barriers,
    "relief": _each(carve_relief),
    "ways in": _each(introduce),
    "rooms": _each(write_rooms),
    "pointers": _each(point_the_way),
    "traces": _each(leave_traces),
    "encounters": _each(stock_floors),
    "summary": _each(sum_up),
}
_DEEP_STAGES: dict[str, Stage] = {"descent": lead_down, "neighbours": join_wings}


def make_dungeon(
    setting: Setting,
    stream: Stream,
    dungeon_id: str,
    *,
    rooms: int,
    floors: int,
    level: int,
    theme: str | None = None,
    tenants: str | None = None,
    idea: str | None = None,
    hex_id: str = "",
) -> Dungeon:
    """Each floor is a level deadlier than the one above."""
    asked = _read_wishes(setting, stream, hex_id, theme, tenants, idea)
    kind, deep = asked.theme, rooms >= DEEP_ROOMS
    caves = min(kind.caves, _MOST_CAVES_WHEN_DEEP) if deep else kind.caves
    plan, passages = lay_out(stream, dungeon_id, rooms, floors, caves, kind.plan, kind.course)
    levels = [max(level, min(level + below, MAX_LEVEL)) for below in range(floors)]
    dungeon = Dungeon(
        id=dungeon_id, hex=hex_id, theme=kind.id, level=level, rooms=plan, passages=passages,
        floors=[Floor(number=number, level=each) for number, each in enumerate(levels, 1)],
    )  # fmt: skip
    dungeon.wings = divide(dungeon) if deep else []
    stream = stream.branch(kind.id)  # or one seed would tell the same story in every theme
    delves = choose_stories(setting, stream, dungeon, asked)
    for label, stage in (_STAGES | _DEEP_STAGES if deep else _STAGES).items():
        stage(delves, stream.branch(label))
    dismiss_unnamed(dungeon)
    return dungeon


def _read_wishes(
    setting: Setting,
    stream: Stream,
    hex_id: str,
    theme: str | None,
    tenants: str | None,
    idea: str | None,
) -> Asked:
    species = species_named(setting, tenants) if tenants else None
    plain = (idea or "").strip().casefold() == NO_IDEA
    chosen = idea_named(setting, idea) if idea and not plain else None
    if not theme:
        kind = choose_theme(setting, stream.branch("theme"), hex_id, chosen)
        return Asked(kind, chosen, species, plain)
    kind = theme_named(setting, theme)
    if chosen:
        check_theme(chosen, kind)
    return Asked(kind, chosen, species, plain)
