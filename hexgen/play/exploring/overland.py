"""A shift above ground: travelling, searching or resting, and then the exploration roll."""

from itertools import pairwise

from hexgen.errors import HexgenError
from hexgen.play.exploring.clock import FATIGUE, pass_shift
from hexgen.play.exploring.marks import mark_of
from hexgen.play.exploring.rolls import exploration_roll, reveal, unrevealed
from hexgen.play.exploring.routes import Routes
from hexgen.play.exploring.table import Table
from hexgen.play.places import find_place
from hexgen.rules import exploration as rules
from hexgen.rules.exploration import Pace
from hexgen.rules.journeys import WALKING, Leg
from hexgen.world.grid import distance
from hexgen.world.text import Ref, Save, Term

_MANNER = {"foot": "on foot", "forced": "by forced march", "road": "by road", "river": "by boat"}
_HINT = "Water is crossed by 'boat'; 'go' walks, and 'road' keeps to a road."


def travel(table: Table, words: list[str], pace: Pace | None) -> None:
    """With no pace, by road where that is quicker, and otherwise on foot."""
    table.outside()
    state, routes = table.state, Routes(table.index)
    hexes = routes.named(state.hex, words)
    if hexes == [state.hex]:
        raise HexgenError(f"The party is already in {state.hex}.")
    allowed: list[Pace] = [pace] if pace else list(WALKING)
    paces = {p: rules.LADEN_HEXES if state.laden else rules.HEXES_PER_SHIFT[p] for p in allowed}
    later: list[Leg] = []
    if len(hexes) == 1 and distance(state.hex, hexes[0]) > 1:
        if not (journey := routes.towards(state.hex, hexes[0], paces)):
            raise HexgenError(f"There is no way {_MANNER[allowed[-1]]} to {hexes[0]}. {_HINT}")
        leg, *later = journey
    else:
        leg = _checked(routes, [state.hex, *hexes], paces)
        if pace in ("road", "river") and len(hexes) == 1 and not words[-1].isdigit():
            leg = Leg(pace, routes.onward(leg.hexes, paces[pace], pace))
    way = leg.hexes[1:]
    going = f" Shifts still to go to {hexes[0]}: {len(later)}." if later else ""
    table.say(f"From {state.hex} {_MANNER[leg.pace]}: {', '.join(way)}.{going}")
    if leg.pace == "forced" and len(way) > rules.HEXES_PER_SHIFT["foot"]:
        table.say("A forced march: ", *FATIGUE)
    for hex_id in way:
        _arrive(table, hex_id, stopping=hex_id == way[-1])
    _end_shift(table)


def _checked(routes: Routes, hexes: list[str], paces: dict[Pace, int]) -> Leg:
    """At the first pace that has a way through all the hexes."""
    for pace, most in paces.items():
        gap = next(((a, b) for a, b in pairwise(hexes) if b not in routes.links(pace)(a)), None)
        if gap is None and len(hexes) - 1 > most:
            why = "with a heavy load" if most < rules.HEXES_PER_SHIFT[pace] else _MANNER[pace]
            raise HexgenError(f"A shift covers {most} {'hexes' if most > 1 else 'hex'} {why}.")
        if gap is None:
            return Leg(pace, hexes)
    raise HexgenError(f"There is no way {_MANNER[pace]} from {' to '.join(gap or ())}. {_HINT}")


def _arrive(table: Table, hex_id: str, stopping: bool) -> None:
    state, index = table.state, table.index
    first = hex_id not in state.seen
    state.hex = hex_id
    if first:
        state.seen.append(hex_id)
    if state.clue:
        away = min(distance(hex_id, other) for other in index.regions[state.clue.table].hexes)
        if away >= rules.CLUE_LOST_AT:
            state.clue = None
            table.say("The party has left the trail of its last clue behind.")
    chief, sites = index.chief(hex_id), index.hexes[hex_id].sites
    notable = [site for site in sites if not site.hidden] != [chief]  # more than a landmark
    if first and (stopping or notable):
        look(table)
    else:
        landmark = [chief.seen] if first and chief else []
        table.say(" ".join([heading(table, hex_id), *map(table.plain.text, landmark)]))
        _known(table)


def heading(table: Table, hex_id: str) -> str:
    terrain = table.index.terrains[table.index.hexes[hex_id].terrain].name
    return f"{hex_id}: {', '.join(filter(None, (table.index.title(hex_id), terrain)))}."


def look(table: Table) -> None:
    hex_id = table.state.hex
    keyed = table.index.title(hex_id) or table.index.hexes[hex_id].sites
    entry = table.plain.hex(hex_id, hidden=False) if keyed else heading(table, hex_id)
    table.say(entry.replace("Go to its key.", "'enter' goes in."))
    _known(table)


def _known(table: Table) -> None:
    state = table.state
    sites = table.index.hexes[state.hex].sites
    found = [site for site in sites if mark_of(site) in state.found]
    if found:
        table.say(f"Found here before: {', '.join(site.name for site in found)}.")
    for place in (*sites, *table.index.dungeons_at.get(state.hex, ())):
        table.status(place)


def _end_shift(table: Table, resting: bool = False) -> None:
    exploration_roll(table, resting)
    pass_shift(table)


def search(table: Table) -> None:
    table.outside()
    table.say(f"The party spends the shift searching {table.state.hex}.")
    _end_shift(table)


def rest(table: Table) -> None:
    table.outside()
    state = table.state
    town = table.index.settlement_at.get(state.hex)
    state.rested = True
    if state.hungry:
        table.say("The party rests, but recovers nothing without provisions.")
    elif town:
        table.say(
            "The party rests in ", Ref(town.id, "name"), " and recovers all ", Term("hp"), "."
        )
    else:
        table.say(f"The party camps. Each recovers {rules.WILD_RECOVERY} ", Term("hp"), ".")
        if state.unsheltered:
            table.say("Without camping gear, each must ", Save("con"), " or recover nothing.")
    _end_shift(table, resting=True)


def follow(table: Table, words: list[str]) -> None:
    """Directions or tracks find a hidden point with no roll, and take no shift."""
    table.outside()
    hidden, wanted = unrevealed(table), " ".join(words)
    points = [site for site in table.index.hexes[table.state.hex].sites if site.hidden]
    if wanted.isdecimal() and len(wanted) == 1:
        hidden = [site for site in points[int(wanted) - 1 : int(wanted)] if site in hidden]
    elif wanted:
        named = [site for site in hidden if site.name.casefold() == wanted.casefold()]
        hidden = named or [s for s in hidden if s.id == find_place(table.index, wanted)]
    if not hidden:
        raise HexgenError(f"There is no such hidden point left to find in {table.state.hex}.")
    reveal(table, hidden[0])
