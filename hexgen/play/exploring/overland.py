"""A shift above ground: travelling, searching or resting, and then the exploration roll."""

from itertools import pairwise

from hexgen.errors import HexgenError
from hexgen.guide.entries.hexes import in_view
from hexgen.play.exploring.clock import FATIGUE, is_due_to_turn, pass_shift
from hexgen.play.exploring.play import Play
from hexgen.play.exploring.rolls import exploration_roll, reveal, unrevealed
from hexgen.play.exploring.routes import Routes
from hexgen.play.exploring.showing import show_hex, show_seen, show_status
from hexgen.play.moving.deadlines import start_deadlines
from hexgen.play.moving.news import hear
from hexgen.play.places import find_place
from hexgen.play.state import Fact, Place
from hexgen.rules import exploration as rules
from hexgen.rules.exploration import Pace
from hexgen.rules.journeys import WALKING, Leg
from hexgen.world.grid import distance
from hexgen.world.text import Ref, Save

_MANNER = {"foot": "on foot", "forced": "by forced march", "road": "by road", "river": "by boat"}
_HINT = "Water is crossed by 'boat'; 'go' walks, and 'road' keeps to a road."


def travel(play: Play, words: list[str], pace: Pace | None) -> None:
    """With no pace, by road where that is quicker, and otherwise on foot."""
    play.need_open_air()
    if play.index.world.is_town:
        raise HexgenError(
            "This world is a lone town, with nowhere to go. 'look 1' shows a building."
        )
    position, routes = play.position, Routes(play.index)
    hexes = routes.named(position.hex, words)
    if hexes == [position.hex]:
        raise HexgenError(f"The party is already in {position.hex}.")
    allowed: list[Pace] = [pace] if pace else list(WALKING)
    paces = {p: rules.LADEN_HEXES if position.laden else rules.HEXES_PER_SHIFT[p] for p in allowed}
    later: list[Leg] = []
    if len(hexes) == 1 and distance(position.hex, hexes[0]) > 1:
        if not (journey := routes.towards(position.hex, hexes[0], paces)):
            raise HexgenError(f"There is no way {_MANNER[allowed[-1]]} to {hexes[0]}. {_HINT}")
        leg, *later = journey
    else:
        leg = _checked(routes, [position.hex, *hexes], paces)
        if pace in ("road", "river") and len(hexes) == 1 and not words[-1].isdigit():
            leg = Leg(pace, routes.onward(leg.hexes, paces[pace], pace))
    way = leg.hexes[1:]
    going = f" Shifts still to go to {hexes[0]}: {len(later)}." if later else ""
    play.announce("move", f"From {position.hex} {_MANNER[leg.pace]}: {', '.join(way)}.{going}")
    if leg.pace == "forced" and len(way) > rules.HEXES_PER_SHIFT["foot"]:
        play.announce("time", "A forced march: ", *FATIGUE)
    for hex_id in way:
        _arrive(play, hex_id, stopping=hex_id == way[-1])
    _end_shift(play)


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


def _arrive(play: Play, hex_id: str, stopping: bool) -> None:
    position, index = play.position, play.index
    position.hex, first = hex_id, play.add(Fact("seen", Place(hex_id)))
    if position.clue and (region := index.regions.get(position.clue.region)):
        away = min(distance(hex_id, other) for other in region.hexes)
        if away >= rules.CLUE_LOST_AT:
            position.clue = None
            play.tell("clue", "The party has left the trail of its last clue behind.")
    if is_due_to_turn(play):
        from hexgen.play.moving.turnover import turn_over

        turn_over(play)
    if first or hex_id in index.settlement_at:
        start_deadlines(play)
    chief, sites = index.chief(hex_id), index.hexes[hex_id].sites
    notable = [site for site in sites if not site.hidden] != [chief]  # more than a landmark
    changed = any(entry.changed for entry in in_view(index, index.hexes[hex_id]))
    if (first and (stopping or notable)) or (changed and stopping):
        look(play)
        hear(play)
        return
    terrain = index.terrains[index.hexes[hex_id].terrain].name
    play.tell("key", f"{hex_id}: {', '.join(filter(None, (index.title(hex_id), terrain)))}.")
    if first and chief:
        show_seen(play, chief)
    _remind(play)
    hear(play)


def look(play: Play) -> None:
    show_hex(play, play.position.hex)
    _remind(play)


def _remind(play: Play) -> None:
    hex_id = play.position.hex
    sites = play.index.hexes[hex_id].sites
    if found := [site.name for site in sites if play.present.knows("found", site)]:
        play.tell("remark", f"Found here before: {', '.join(found)}.")
    for place in (*sites, *play.index.dungeons_at.get(hex_id, ())):
        show_status(play, place)


def _end_shift(play: Play, resting: bool = False) -> None:
    exploration_roll(play, resting)
    pass_shift(play)


def search(play: Play) -> None:
    play.need_open_air()
    where = "the streets" if play.index.world.is_town else play.position.hex
    play.announce("party", f"The party spends the shift searching {where}.")
    _end_shift(play)


def rest(play: Play) -> None:
    play.need_open_air()
    position = play.position
    town = play.index.settlement_at.get(position.hex)
    town = None if town and town.ruined else town
    position.rested = True
    system = play.present.plain.system
    recovery = system.recovery(settled=bool(town))
    if rules.SHIFTS[position.shift] != "night":
        play.announce(
            "party", f"The party rests. That spares it fatigue, but {system.rest_by_day}."
        )
    elif position.hungry:
        play.announce("party", "The party rests, but recovers nothing without provisions.")
    elif town:
        play.announce("party", "The party rests in ", Ref(town.id, "name"), f". Each {recovery}.")
    else:
        play.announce("party", f"The party camps. Each {recovery}.")
        if position.unsheltered:
            must = "Without camping gear, each must "
            play.announce("party", must, Save("con"), " or recover nothing.")
    _end_shift(play, resting=True)


def follow(play: Play, wanted: str) -> None:
    """Directions or tracks find a hidden point with no roll, and take no shift."""
    play.need_open_air()
    hidden = unrevealed(play)
    points = [site for site in play.index.hexes[play.position.hex].sites if site.hidden]
    if wanted.isdecimal() and len(wanted) == 1:
        hidden = [site for site in points[int(wanted) - 1 : int(wanted)] if site in hidden]
    elif wanted:
        named = [site for site in hidden if site.name.casefold() == wanted.casefold()]
        hidden = named or [s for s in hidden if s.id == find_place(play.index, wanted)]
    if not hidden:
        raise HexgenError(f"There is no such hidden point left to find in {play.position.hex}.")
    reveal(play, hidden[0])
