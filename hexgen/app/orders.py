"""What the referee's page asks for, as a command, and what it is told."""

import time
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hexgen.app.things import thing_at
from hexgen.campaign.campaign import Campaign
from hexgen.errors import HexgenError, NoOutcomeError
from hexgen.play import commands as c
from hexgen.play.editing.rewriting import passages
from hexgen.play.events import Event
from hexgen.play.exploring.actions import only_shows, rolls
from hexgen.play.parsing import VERBS, parse
from hexgen.play.places import WORLD
from hexgen.play.present import Present
from hexgen.rules.exploration import Pace
from hexgen.world.index import hex_of, kind_of, owner_of
from hexgen.world.town import Building

Typed = (
    c.Reroll | c.Rename | c.Note | c.Rewrite | c.AddDungeon | c.Undo | c.Redo | c.Show | c.Resolve
    | c.Kill | c.Clear | c.Loot
)  # fmt: skip


class Order(Struct, forbid_unknown_fields=True):
    """One of `words` as `explore` takes them, a `spot` that was clicked on a map, or a `command`.

    It is refused unless the history still stands at `after`, so it is safe to send twice.
    """

    after: int
    words: str = ""
    spot: str = ""
    command: Typed | None = None
    pace: Pace | None = None
    dice: tuple[int, ...] = ()


class Said(NamedTuple):
    """`then` is what to send if it is one of several choices and is chosen. For one of the kind
    "own", the referee's words follow that."""

    kind: str
    words: str
    then: str


class OrderResult(Struct):
    """`said` has whatever will not be in the journal."""

    said: list[Said] = []
    changed: bool = False
    played: bool = False
    rolled: bool = False


def carry_out(campaign: Campaign, order: Order) -> OrderResult:
    command = order.command or _asked(campaign, order)
    if command is None:
        return OrderResult()
    if isinstance(command, c.Help):
        return OrderResult(
            [Said("help", f"{v.names.split()[0]} {v.form}\n{v.help}", "") for v in VERBS]
        )
    if isinstance(command, c.Reroll | c.AddDungeon) and command.tables:
        raise HexgenError("The app uses only the tables that a world was made with.")
    if isinstance(command, c.Rewrite) and _is_from_play(campaign.present(), command):
        command = c.Reword(command.place, command.passage, command.words)
    if isinstance(command, c.Torch):
        command = replace(command, clock=round(time.time()))
    action = command if isinstance(command, c.Action) else None
    rolled = bool(action and order.dice and rolls(action, campaign.present()))
    if action and rolled:
        command = replace(action, dice=order.dice)
    try:
        events = campaign.do(command, export=False, after=order.after, title=order.words)
    except NoOutcomeError:
        events = [Event("remark", ["No written outcome is left there."])]
        action = None
    played = action is not None and not only_shows(action)
    told = [event for event in events if not played or event.kind == "edit"]
    choices = [event for event in told if event.kind == "choice"]
    choose = f"resolve {command.place}".strip() if isinstance(command, c.Resolve) else "stop"
    said = [
        Said(e.kind, campaign.word(e), f"{choose} {choices.index(e) + 1}" if e in choices else "")
        for e in told
        if e.kind != "hint"
    ]
    if isinstance(command, c.Resolve) and not played:
        said.append(Said("own", "", f"{choose} as"))
    return OrderResult(said, played or not isinstance(command, c.Action), played, rolled)


def _asked(campaign: Campaign, order: Order) -> c.Command | None:
    if order.spot:
        return _towards(campaign.present(), order)
    return parse(order.words)


def _towards(present: Present, order: Order) -> c.Action | None:
    """Nothing, for a place that the party is at, or that is on a map which they are not on."""
    place, position = thing_at(present, order.spot), present.position
    if kind_of(place) == "room":
        number = place.rpartition(":")[2]
        if present.dungeon and present.dungeon.id == owner_of(place):
            return c.Go(number) if int(number) != position.room else None
        here = not present.dungeon and hex_of(place) == position.hex
        entrance = getattr(present.index.named[place], "entrance", False)
        return c.Enter(f"{owner_of(place)} {number}") if here and entrance else None
    if present.dungeon:
        return None
    if isinstance(present.index.named.get(place), Building):
        return (
            c.Visit(place) if hex_of(place) == position.hex and place != position.building else None
        )
    return c.Go(hex_of(place), order.pace) if hex_of(place) not in ("", position.hex) else None


def _is_from_play(present: Present, rewrite: c.Rewrite) -> bool:
    first = present.first_day
    thing = first.world if rewrite.place == WORLD else first.named.get(rewrite.place)
    return not thing or all(passage.key != rewrite.passage for passage in passages(thing))
