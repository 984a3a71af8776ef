"""The exploration roll: encounters, the clues that lead to them, and points of interest."""

from hexgen.play.exploring.play import Play
from hexgen.play.exploring.showing import show_site
from hexgen.play.present import Present
from hexgen.play.state import Clue, Met
from hexgen.rules import exploration as rules
from hexgen.world.dungeon import Wing
from hexgen.world.index import Index
from hexgen.world.keyed import Encounter, Line
from hexgen.world.land import Site
from hexgen.world.text import Ref, as_sentence, spoken


def exploration_roll(play: Play, resting: bool = False) -> rules.Outcome:
    rolled = play.roll(1)
    outcome = (rules.UNDERGROUND if play.present.dungeon else rules.OVERLAND)[rolled - 1]
    opening = f"Exploration roll {rolled}: "
    if outcome in ("encounter", "clue") and (streets := _streets(play)):
        _in_the_street(play, opening, [] if resting else streets)
    elif outcome in ("encounter", "clue"):
        _meet(play, opening, outcome)
    elif outcome == "point" and not resting and (hidden := unrevealed(play)):
        play.tell("roll", opening, "a point of interest.")
        reveal(play, hidden[0])
    else:
        why = "a rest reveals nothing." if resting else "there is nothing more to find here."
        play.tell("roll", opening, why if outcome == "point" else "nothing.")
    return outcome


def unrevealed(play: Play) -> list[Site]:
    sites = play.index.hexes[play.position.hex].sites
    return [site for site in sites if site.hidden and not play.present.knows("found", site)]


def reveal(play: Play, site: Site) -> None:
    play.learn("found", site)
    show_site(play, site)


def _streets(play: Play) -> list[Line]:
    """A settlement's own table for this time of day, which stands in for the region's."""
    town = None if play.present.dungeon else play.index.settlement_at.get(play.position.hex)
    if not town:
        return []
    return town.by_night if rules.SHIFTS[play.position.shift] == "night" else town.by_day


def _in_the_street(play: Play, opening: str, rows: list[Line]) -> None:
    """Nothing in a settlement leaves clues, and nothing disturbs a rest."""
    if play.by_hand and 6 < play.by_hand[0] <= 12:  # the referee threw 2d6, as for a region
        play.by_hand[0] -= 6
    roll = play.roll(1) if rows else 1
    if roll > len(rows):
        play.tell("roll", opening, "the streets are quiet.")
    else:
        play.tell("roll", opening, f"something in the street (row {roll}).")
        play.tell("encounter", *rows[roll - 1].text)


def _table(present: Present, clue: Clue | None) -> tuple[tuple[str, int], dict[int, Encounter]]:
    """The region and floor of the table in force, and its rows: the floor's, else those of a clue
    being followed, else the region's."""
    if present.dungeon:
        dungeon, room = present.inside()
        table = dungeon.table_at(room)
        wing = table.id if isinstance(table, Wing) else ""
        return (wing, room.floor), {row.roll: row for row in table.encounters}
    region = present.index.regions.get(clue.region if clue else "")
    region = region or present.index.regions[present.index.hexes[present.position.hex].region]
    return (region.id, 0), {row.roll: row for row in region.encounters}


def foretold(present: Present) -> Encounter | None:
    """The row of the clue being followed. It lapses if its creatures are cleared or rerolled."""
    if not (clue := present.position.clue):
        return None
    table, rows = _table(present, clue)
    row = rows.get(clue.roll) if table == (clue.region, clue.floor) else None
    fresh = row and clue.who in ("", row.who) and present.index.stirs(row)
    return row if fresh else None


def _meet(play: Play, opening: str, outcome: rules.Outcome) -> None:
    position = play.position
    clue = position.clue if foretold(play.present) else None
    table, rows = _table(play.present, clue)
    roll = clue.roll if clue else play.roll(1 if play.present.dungeon else 2)
    row, position.clue = rows.get(roll), None
    if row is None:
        play.tell("roll", opening, "nothing stirs.")
    elif not play.index.stirs(row):
        play.tell("roll", opening, f"nothing. Those of row {roll} are gone.")
    elif outcome == "clue":
        given = min(len(rules.CLUES), clue.given + 1 if clue else 1)
        position.clue = Clue(*table, roll, given, row.who)
        _clue(play, opening, row, given)
    else:
        expected = ", as the clues foretold" * bool(clue)
        play.tell("roll", opening, f"an encounter (row {roll}{expected}).")
        _encounter(play, row)


def who_is_met(index: Index, row: Encounter) -> Ref:
    """Monsters in the plural, or a rival party by name."""
    return Ref(row.who, "many" if row.who in index.monsters else "name")


def _clue(play: Play, opening: str, row: Encounter, given: int) -> None:
    who = who_is_met(play.index, row)
    play.tell(
        "roll", opening, f"a clue, the {rules.CLUES[given - 1]} of ", who, f" (row {row.roll})."
    )
    sign = row.clues[given - 1] if given <= len(row.clues) else row.doing
    if given <= len(row.clues):
        play.announce("clue", *as_sentence(spoken(sign)))
    else:  # what they are doing may say why
        play.tell("clue", "Far off, and unaware. ", *as_sentence(sign), about=row.who)


def _encounter(play: Play, row: Encounter) -> None:
    stream, monster = play.stream, play.index.monsters.get(row.who)
    number = max(1, stream.roll(row.number))
    hit_points = [stream.roll(f"{monster.hd}d6") for _ in range(number)] if monster else None
    play.position.met = Met(row.who, tuple(hit_points or ()))
    for line in play.present.plain.encounter(row, hit_points):
        play.tell("encounter", line, about=row.who)
    distances = rules.DISTANCE_UNDERGROUND if play.present.dungeon else rules.DISTANCE_OVERLAND
    reactions = play.present.plain.system.reaction_odds
    meeting = f"Distance: {stream.pick(distances)}. Reaction: {stream.pick(reactions)}."
    play.tell("encounter", meeting, about=row.who)
