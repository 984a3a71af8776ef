"""What is always in the referee's view: the day, the party, what is coming, and the journal."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from hexgen.app.foes import Foes, foes_of
from hexgen.app.remarks import for_page
from hexgen.campaign.campaign import Campaign
from hexgen.campaign.history import History
from hexgen.campaign.screen import shown_at
from hexgen.errors import HexgenError
from hexgen.guide.tree import anchor
from hexgen.play.exploring.rolls import foretold, who_is_met
from hexgen.play.moving.agenda import Coming, agenda
from hexgen.play.moving.calendar import time_and_date, weather_now
from hexgen.play.present import Present
from hexgen.rules.exploration import CLUES
from hexgen.store.folder import digest
from hexgen.world.text import capitalised

_JOURNAL, _COMING = 40, 3  # the last actions, and the next things


class ComingRow(NamedTuple):
    days: int
    words: str
    to: str


class Status(Struct, omit_defaults=True):
    """`guide` changes whenever the guide may have. `spots` are where the party is on each map, the
    nearest first, and `town` is the entry of the one whose streets it is in. `facts` say which
    actions suit. A world that is `broken` has nothing else."""

    serial: int = 0
    broken: str = ""
    trouble: str = ""
    guide: str = ""
    when: str = ""
    where: str = ""
    weather: str = ""
    clue: str = ""
    shown: str = ""
    town: str = ""
    torch_ends: int = 0
    spots: list[str] = []
    facts: list[str] = []
    coming: list[ComingRow] = []
    foes: list[Foes] = []
    journal: list[tuple[str, str, list[tuple[str, str, str]]]] = []
    undo: str = ""
    redo: str = ""
    output: dict[str, object] = {}


def status_of(campaign: Campaign, trouble: str = "") -> Status:
    try:
        present, history = campaign.present(), campaign.history
    except HexgenError as error:
        return Status(broken=for_page(error))
    steps, plain = history.play(), present.plain
    town = None if present.dungeon else present.index.settlement_at.get(present.position.hex)
    return Status(
        serial=history.serial,
        trouble=trouble,
        guide=_guide_version(history, present),
        when=time_and_date(present),
        where=capitalised(_where(present)),
        weather=plain.text(weather_now(present)),
        clue=_clue(present),
        shown=shown_at(present.position, steps),
        town=anchor(town.id) if town and town.buildings else "",
        torch_ends=present.position.torch_ends,
        spots=list(map(anchor, _spots(present))),
        facts=_facts(present),
        coming=[_due(present, one) for one in _next(present, len(present.altered.applied))],
        foes=foes_of(present, campaign.folder),
        journal=[
            (step.when, step.title, [line for line in step.said if line[0] != "hint"])
            for step in steps[-_JOURNAL:]
        ],
        undo=history.steps[-1].title if history.steps else "",
        redo=history.undone[-1][1].title if history.undone else "",
        output=msgspec.to_builtins(history.output),
    )


def _guide_version(history: History, present: Present) -> str:
    last = present.altered.applied[-1:]
    parts = history.world, history.output, present.position.day, len(present.altered.applied), last
    return digest(msgspec.msgpack.encode(parts))


def _where(present: Present) -> str:
    building = not present.dungeon and present.index.named.get(present.position.building)
    return f"{building.name}, {present.where()}" if building else present.where()


def _clue(present: Present) -> str:
    row, clue = foretold(present), present.position.clue
    if not (row and clue):
        return ""
    who = who_is_met(present.index, row)
    return present.plain.text([who, f" (last given: the {CLUES[clue.given - 1]})"])


def _spots(present: Present) -> list[str]:
    position, world = present.position, present.world
    room = present.inside()[1].id if present.dungeon else ""
    outside = f"hex:{position.hex}" if world.is_sandbox else world.home or world.dungeons[0].id
    return list(filter(None, (room, position.building, outside)))


def _facts(present: Present) -> list[str]:
    position, index, below = present.position, present.index, bool(present.dungeon)
    town = index.settlement_at.get(position.hex)
    facts = {
        "below": below,
        "above": not below and not present.world.is_dungeon,
        "land": not below and present.world.is_sandbox,
        "talk": not below and town and (town.rumours or any(b.gossip for b in town.buildings)),
        "hexes": present.world.is_sandbox,
        "dungeons": not present.world.is_town,
        "towns": not present.world.is_dungeon,
        "door": not below and position.hex in index.dungeons_at,
        "way-out": below and present.inside()[1].entrance,
        "laden": position.laden,
        "hungry": position.hungry,
        "unsheltered": position.unsheltered,
    }
    return [fact for fact, holds in facts.items() if holds]


@lru_cache(maxsize=1)
def _next(present: Present, _changes: int) -> list[Coming]:
    """It takes a look at every entry, and most actions change none."""
    return agenda(present.world)[:_COMING]


def _due(present: Present, coming: Coming) -> ComingRow:
    days, plain = coming.day - present.position.day, present.plain
    return ComingRow(days, plain.text(coming.words()), anchor(plain.home(coming.entry)))
