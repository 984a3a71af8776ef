"""Making a dungeon: the stages in order."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.limits import MAX_LEVEL
from hexgen.underground.barriers import choose_barriers
from hexgen.underground.delve import Delve
from hexgen.underground.ideas import NO_IDEA, check_theme, choose_idea, idea_named
from hexgen.underground.layout.plan import lay_out
from hexgen.underground.past import choose_past, choose_theme, theme_named
from hexgen.underground.pointers import point_the_way
from hexgen.underground.relief import carve_relief
from hexgen.underground.rooms import write_rooms
from hexgen.underground.stocking import give_parts, house_monsters, share_contents, share_treasure
from hexgen.underground.summary import introduce, sum_up
from hexgen.underground.tenants import choose_household, species_named
from hexgen.underground.traces import leave_traces
from hexgen.underground.wandering import stock_floors
from hexgen.world.dungeon import Dungeon, Floor

# What each room holds is settled before any is written, so that one can speak of another.
_STAGES = {
    "people": Delve.cast_people,
    "parts": give_parts,
    "contents": share_contents,
    "monsters": house_monsters,
    "treasure": share_treasure,
    "barriers": choose_barriers,
    "relief": carve_relief,
    "ways in": introduce,
    "rooms": write_rooms,
    "pointers": point_the_way,
    "traces": leave_traces,
    "encounters": stock_floors,
    "summary": sum_up,
}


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
    asked = species_named(setting, tenants) if tenants else None
    chosen = idea_named(setting, idea) if idea and idea.strip().casefold() != NO_IDEA else None
    kind = (
        theme_named(setting, theme)
        if theme
        else choose_theme(setting, stream.branch("theme"), hex_id, chosen)
    )
    if chosen:
        check_theme(chosen, kind)
    plan, passages = lay_out(stream, dungeon_id, rooms, floors, kind.caves, kind.plan, kind.course)
    levels = [max(level, min(level + below, MAX_LEVEL)) for below in range(floors)]
    dungeon = Dungeon(
        id=dungeon_id, hex=hex_id, theme=kind.id, level=level, rooms=plan, passages=passages,
        floors=[Floor(number=number, level=each) for number, each in enumerate(levels, 1)],
    )  # fmt: skip
    stream = stream.branch(kind.id)  # or one seed would tell the same story in every theme
    if not idea:
        facts = setting.facts(hex_id) | {kind.id}
        chosen = choose_idea(setting, stream.branch("idea"), facts, asked)
    past = choose_past(setting, stream.branch("past"), hex_id, kind, chosen)
    dungeon.entry = past.entry
    dungeon.age = stream.branch("age").pick(setting.world.ages).id if setting.world.ages else ""
    household = choose_household(setting, stream.branch("tenants"), dungeon, past, asked)
    delve = Delve(setting, dungeon, past, household)
    for label, stage in _STAGES.items():
        stage(delve, stream.branch(label))
    return dungeon
