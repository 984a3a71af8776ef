"""The players' screen. It holds nothing but their view, and words that they were told."""

from itertools import takewhile
from typing import NamedTuple

from hexgen.campaign.history import PlayStep
from hexgen.campaign.playing import Playthrough
from hexgen.play.events import EventKind
from hexgen.play.moving.calendar import time_and_date, weather_now
from hexgen.play.state import Position
from hexgen.world.dungeon import Dungeon
from hexgen.world.player_land import LandView
from hexgen.world.player_town import StreetView, player_town
from hexgen.world.text import capitalised

_MOST_TOLD = 100


class ScreenWords(NamedTuple):
    """The newest of the `rumours` and `news` come first. `torch_ends` is by the referee's clock."""

    title: str
    when: str
    where: str
    weather: str
    shown: str
    rumours: list[str]
    news: list[str]
    torch_ends: int


class FloorView(NamedTuple):
    plan: Dungeon
    floor: int


class Screen(NamedTuple):
    """`maps` has the nearest first, each with the id of the party's room, building or hex on it."""

    words: ScreenWords
    maps: list[tuple[FloorView | StreetView | LandView, str]]


def screen_of(playing: Playthrough, steps: list[PlayStep]) -> Screen:
    present, known, view = playing.present, playing.known(), playing.player_view()
    position, town = present.position, known.settlement_at.get(present.position.hex)
    maps: list[tuple[FloorView | StreetView | LandView, str]] = []
    where = town.name if town else f"hex {position.hex}" if view.land else "outside"
    if present.dungeon:
        dungeon, room = present.inside()
        where = dungeon.name
        maps += [(FloorView(p, room.floor), room.id) for p in view.plans if p.id == dungeon.id]
    elif town and town.buildings:
        maps.append((player_town(known, town), position.building))
    if view.land:
        marks = tuple(mark for mark in view.land.marks if mark.kind != "party")
        maps.append((view.land._replace(marks=marks), f"hex:{position.hex}"))
    words = ScreenWords(
        title=capitalised(known.world.name),
        when=time_and_date(present),
        where=capitalised(where),
        weather=present.plain.text(weather_now(present)),
        shown=shown_at(position, steps),
        rumours=list(dict.fromkeys(_told(steps[::-1], "rumour"))),
        news=_told(steps[::-1], "news")[:_MOST_TOLD],
        torch_ends=position.torch_ends,
    )
    return Screen(words, maps)


def shown_at(position: Position, steps: list[PlayStep]) -> str:
    """What the referee has last put on the screen, unless the party has moved since."""
    here = takewhile(lambda step: _spot(step.position) == _spot(position), reversed(steps))
    return next(iter(_told(list(here), "shown")), "")


def _spot(position: Position) -> tuple[str, int, str]:
    return position.hex, position.room, position.building


def _told(steps: list[PlayStep], wanted: EventKind) -> list[str]:
    said = (line for step in steps for line in reversed(step.said))
    return [words for kind, audience, words in said if (kind, audience) == (wanted, "everyone")]
