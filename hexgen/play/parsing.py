"""The words that a referee types to `explore`, as commands."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from hexgen.errors import HexgenError, suggest
from hexgen.play import commands as c
from hexgen.world.calendar import MONTH, YEAR
from hexgen.world.text import in_words

_BY_HAND = re.compile(
    r"(?:^|\s)(?:--)?(?:roll|rolled|die|d6)[\s=]+([0-9]{1,2}(?:\s+[0-9]{1,2})?)$", re.IGNORECASE
)
_DIRECTION = r"(?:[ns][ew]?|[ew]|(?:north|south)[- ]?(?:east|west)?|east|west|up|down|[0-9]+)"
_OTHER_SPELLINGS = (
    (r"(?:(?:go|travel|move) )?by (road|river|boat)\b", r"\1"),
    (r"forced?[- ]march\b", "march"),
    (r"make (?:a )?(noise|camp)\b", r"\1"),
    (rf"({_DIRECTION}(?: |$))", r"go \1"),
)

_DAYS = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": MONTH, "year": YEAR}
_COUNTS = {"a": 1} | {in_words(number): number for number in range(1, 13)}
_SPAN = re.compile(
    rf"(?:for )?(?=.)(?P<count>[0-9]{{1,9}}|{'|'.join(_COUNTS)})?"
    rf" ?(?:(?P<unit>{'|'.join(_DAYS)})s?)?"
)


class Verb(NamedTuple):
    """`names` starts with the usual one. `make` is given the words that follow, if it has a `form`
    for them."""

    names: str
    form: str
    help: str
    make: Callable[..., c.Command]


def _choice(make: Callable[[bool], c.Command], yes: str, no: str) -> Callable[[str], c.Command]:
    def choose(word: str) -> c.Command:
        if word.casefold() not in f"{yes} {no}".split():
            raise HexgenError(f"Say {yes.split()[0]} or {no.split()[0]}.")
        return make(word.casefold() in yes.split())

    return choose


def _torch(words: str) -> c.Torch:
    return c.Torch({"out", "off"}.isdisjoint(words.casefold().split()))


def _wait(words: str) -> c.Command:
    """With no time given, a rest."""
    found = _SPAN.fullmatch(words.casefold())
    if words and not found:
        raise HexgenError(f"Say how long, as in 'wait 30 days' or 'wait 2 weeks', not '{words}'.")
    if not found:
        return c.Rest()
    count = found["count"] or "1"
    number = int(count) if count.isdecimal() else _COUNTS[count]
    return c.Wait(number * _DAYS[found["unit"] or "day"])


def _resolve(words: str) -> c.Resolve:
    if own := re.fullmatch(r"(?i)(?:(.*?) )??as (.+)", words):
        return c.Resolve(own[1] or "", words=own[2])
    place, _, last = words.rpartition(" ")
    chosen = last.isdecimal() and len(last) < 3
    return c.Resolve(place, int(last)) if chosen else c.Resolve(words)


def _reveal(words: str) -> c.Command:
    """A hex by its number, or else a hidden point of this one."""
    return c.Reveal(words) if re.fullmatch(r"(?i)(hex )?[0-9.]{4,7}", words) else c.Find(words)


def _ask(words: str) -> c.Ask:
    if not (found := re.fullmatch(r"(?i)around|([0-9]{0,3})", words)):
        raise HexgenError(f"'ask' takes a rumour's number or nothing, not '{words}'.")
    return c.Ask(int(found[1] or 0))


def _mark(words: str) -> c.MarkHex:
    hex_id, _, text = words.partition(" ")
    return c.MarkHex(hex_id, text)


_LOAD = _choice(c.Load, "heavy on", "light off normal")
_PROVISIONS = _choice(c.Provisions, "ok yes on stocked", "out none no off")
_GEAR = _choice(c.Gear, "ok yes on", "none no off lost")

VERBS = (
    Verb("look status where", "[PLACE]", "Show this place, or another.", c.Look),
    Verb("go travel move walk", "WHERE", "By foot or road: ne, 0507, a name; or a room.", c.Go),
    Verb("march force", "WHERE", "A forced march of two hexes.", lambda to: c.Go(to, "forced")),
    Verb("road", "WHERE", "Follow a road for up to three hexes.", lambda to: c.Go(to, "road")),
    Verb("boat river sail", "WHERE", "Up to three hexes by water.", lambda to: c.Go(to, "river")),
    Verb("search", "", "Search the hex for a shift, or the room for a turn.", c.Search),
    Verb("rest camp sleep dawdle", "", "Rest for a shift, or dawdle for a turn.", c.Rest),
    Verb("wait", "N days|weeks", "Let time pass, and get the news.", _wait),
    Verb("find", "[POINT]", "Find a hidden point or secret door, with no roll.", c.Find),
    Verb("enter", "[ROOM]", "Go into the dungeon here.", c.Enter),
    Verb("leave", "", "Come out by an entrance.", c.Leave),
    Verb("noise", "", "Make a noise underground: roll.", c.Noise),
    Verb("torch light", "[out]", "Light a torch, and count its turns.", _torch),
    Verb("roll", "", "An exploration roll alone. No time passes.", c.ExplorationRoll),
    Verb("clear cleared", "[PLACE]", "Its creatures are gone, or the faction is broken.", c.Clear),
    Verb("loot looted", "[PLACE]", "Its treasure is gone.", c.Loot),
    Verb("visit", "BUILDING", "Go into a building here, by its number or name.", c.Visit),
    Verb("ask", "[N]", "Hear a new rumour here, or the one of that number.", _ask),
    Verb("meet", "[JOB]", "Make up a person, who is keyed here from now on.", c.Meet),
    Verb("kill killed", "NAME", "Someone has died. See what follows.", c.Kill),
    Verb("resolve settle", "[PLACE] [N]", "Offer the outcomes there, or choose one.", _resolve),
    Verb("ahead coming", "", "List what is about to happen.", c.Ahead),
    Verb("stop prevent", "N|PLACE", "Keep one of those from happening.", c.Stop),
    Verb("reveal", "HEX", "Put a hex that they were told of on the party's map.", _reveal),
    Verb("mark", "HEX TEXT", "Write on the party's map.", _mark),
    Verb("show", "[TEXT]", "Put words on the players' screen in the app.", c.Show),
    Verb("load", "heavy|light", "A heavy load holds the party to one hex a shift.", _LOAD),
    Verb("provisions food", "out|ok", "They are assumed until you say otherwise.", _PROVISIONS),
    Verb("gear", "none|ok", "Camping gear is assumed too.", _GEAR),
    Verb("note", "TEXT", "Write in the journal.", c.Write),
    Verb("undo", "", "Take back the last action.", lambda: c.Undo(play_only=True)),
    Verb("redo", "", "Put back what was last undone.", c.Redo),
    Verb("help ?", "", "This list.", c.Help),
)
_BY_NAME = {name: verb for verb in VERBS for name in verb.names.split()}


def parse(typed: str) -> c.Command:
    typed = " ".join(typed.split()) or "look"
    for spelling, usual in _OTHER_SPELLINGS:
        typed = re.sub(f"^{spelling}", usual, typed, flags=re.IGNORECASE)
    name = typed.partition(" ")[0]
    verb = _BY_NAME.get(name.casefold())
    if verb is None:
        raise HexgenError(f"'{name}' is not an action.{suggest(name, _BY_NAME)} 'help' lists them.")
    dice = None if verb.make in (c.Write, c.Show, _mark, _resolve) else _BY_HAND.search(typed)
    words = typed[: dice.start() if dice else None].partition(" ")[2]
    if words and not verb.form:
        raise HexgenError(f"'{name}' takes no '{words}'. 'help' lists the actions.")
    command = verb.make(words) if verb.form else verb.make()
    if dice and not isinstance(command, c.Action):
        raise HexgenError(f"'{name}' needs no die.")
    return replace(command, dice=tuple(map(int, dice[1].split()))) if dice else command


def help_lines() -> Iterator[str]:
    for verb in VERBS:
        yield f"  {f'{verb.names.split()[0]} {verb.form}':<20}{verb.help}"
    yield f"  {'quit':<20}Leave the prompt. Everything is already saved."
    yield "End any action with 'roll 3' to use your own d6, or 'roll 1 7' to give the table's too."
