"""Choosing a world's premises, and where on the map each has its source."""

from hexgen.chance.stream import Stream
from hexgen.content.pieces import is_whole
from hexgen.content.premise_entries import PremiseEntry, Stronghold
from hexgen.content.tables import Tables
from hexgen.content.tones import EARNEST
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError, suggest
from hexgen.world.grid import distance
from hexgen.world.index import name_key
from hexgen.world.land import Settlement
from hexgen.world.premise import Premise

NONE = "none"

_FROM_HOME = 8  # hexes to the first source, if the map is so large
_APART = 16  # sources are at least so far from each other
_STRONG, _MIDDLE = 2, 5  # how far each zone reaches, at most
_COMPARED = 400


def premise_named(tables: Tables, name: str) -> PremiseEntry:
    """In any letter case, with or without "the"."""
    entries = tables.all("premises", PremiseEntry)
    for entry in entries:
        if _key(name) in (_key(entry.name), _key(entry.id)):
            return entry
    known = [entry.name.removeprefix("the ") for entry in entries]
    listed = ", ".join([*known, NONE])
    raise HexgenError(f"There is no premise '{name}'.{suggest(name, known)}\nPremises: {listed}.")


def premise_id(tables: Tables, name: str) -> str:
    """What a recipe records of the name that was typed."""
    return NONE if _key(name) == NONE else premise_named(tables, name).id


def _key(name: str) -> str:
    return name_key(name).removeprefix("the-")


def place_premises(setting: Setting, stream: Stream) -> None:
    """The first is a long walk from home. A large map has more, each far from the others."""
    wanted = 1 + len(setting.land) // max(1, setting.figure("land-hexes-per-premise"))
    for entry in _in_order(setting, stream)[:wanted]:
        own = stream.branch(entry.id)
        source = _source(setting, own, entry.source)
        if not source:
            return
        setting.add_premise(_premise(setting, own, entry, source))


def _in_order(setting: Setting, stream: Stream) -> list[PremiseEntry]:
    """The world's own premise, and then the others that fit, with those of a like tone first."""
    asked = setting.world.recipe.premise
    if asked == NONE:
        return []
    entries = setting.tables.all("premises", PremiseEntry)
    entries = stream.shuffled(e for e in entries if e.weight and not _objection(setting, e))
    if asked:
        first = premise_named(setting.tables, asked)
        if why := _objection(setting, first):
            raise HexgenError(f"The premise '{first.name}' {why}.")
    elif entries:
        tone = setting.world.recipe.tone
        apt = [entry for entry in entries if entry.tone in (tone, "")] if tone in EARNEST else []
        first = stream.weighted(apt or entries, (entry.weight for entry in apt or entries))
    else:
        return []
    others = [entry for entry in entries if entry is not first]
    return [first, *sorted(others, key=lambda entry: entry.tone not in (first.tone, "plain", ""))]


def _objection(setting: Setting, entry: PremiseEntry) -> str:
    """Why this world cannot have the premise, or "" if it can."""
    recipe = setting.world.recipe
    land = recipe.land
    if recipe.terrain:
        land = "coast" if any(place.terrain == "sea" for place in setting.world.hexes) else "inland"
    if not setting.decks.palette.allows(entry.tone):
        return f"is {entry.tone}, but the tone is {recipe.tone}. Change one of the two"
    if not entry.fits(setting.facts("") | {land}):
        return f"does not suit this land ({recipe.climate}, {land}). Choose another, or other land"
    if not is_whole(setting.tables, f"premises/{entry.id}"):
        return "needs monsters or places that your tables have removed"
    return ""


def _source(setting: Setting, stream: Stream, wish: Stronghold) -> str:
    """With land all round it if possible, and no nearer home than the first."""
    others = [premise.source for premise in setting.world.premises]
    free = [place.id for place in stream.shuffled(setting.land)]
    free = [h for h in free if h not in setting.towns.hexes and not setting.hexes[h].labelled]
    if others:
        least = setting.from_home(others[0])
        free = [
            hex_id
            for hex_id in free[:_COMPARED]
            if setting.from_home(hex_id) > least
            and all(distance(hex_id, other) >= _APART for other in others)
        ]
    else:
        free.sort(key=lambda hex_id: abs(setting.from_home(hex_id) - _FROM_HOME))
    on_foot = set(setting.on_foot(setting.home, 2 * _FROM_HOME))

    def fault(hex_id: str) -> float:
        around = setting.world.grid.within(hex_id, _STRONG)
        room = sum(not setting.terrains[setting.hexes[h].terrain].water for h in around)
        amiss = 0 if others else 2 * abs(setting.from_home(hex_id) - _FROM_HOME)
        overlooked = bool(setting.towns.near(hex_id, 1))
        cut_off = not others and hex_id not in on_foot
        return amiss + 2 * _unsuited(setting, hex_id, wish) + 3 * (overlooked + cut_off) - room / 3

    return min(free[:_COMPARED], key=fault, default="")


def _unsuited(setting: Setting, hex_id: str, wish: Stronghold) -> bool:
    return bool(wish.where) and setting.facts(hex_id).isdisjoint(wish.where)


def _premise(setting: Setting, stream: Stream, entry: PremiseEntry, source: str) -> Premise:
    world = setting.world
    towns = sorted(world.settlements, key=lambda town: distance(town.hex, source))
    home = _home(setting, towns)
    steps = distance(home.hex, source) if not world.premise else _FROM_HOME
    return Premise(
        id=f"premise:{len(world.premises) + 1}",
        name=entry.name,
        entry=f"premises/{entry.id}",
        tone=entry.tone,
        source=source,
        outpost=_outpost(setting, stream, entry.outpost, home.hex, source) if entry.outpost else "",
        strong=min(_STRONG, steps // 3),
        middle=min(_MIDDLE, 2 * steps // 3),
        home=home.id,
        near=next((town for town in towns if town is not home), home).id,
        variant=stream.between(1, len(entry.truths)),
    )


def _home(setting: Setting, towns: list[Settlement]) -> Settlement:
    """For a far premise, the settlement of its own on the way from the home base."""
    choices = towns[:3] if setting.world.premise else towns
    return min(choices, key=lambda town: setting.from_home(town.hex))


def _outpost(setting: Setting, stream: Stream, wish: Stronghold, home: str, source: str) -> str:
    """About half way from home to the source."""
    half = max(2, distance(home, source) // 2)
    around = stream.shuffled(setting.world.grid.within(source, 2 * half + 1))
    taken = {source, *(premise.outpost for premise in setting.world.premises)}

    def fault(hex_id: str) -> int:
        amiss = abs(distance(hex_id, home) - half) + abs(distance(hex_id, source) - half)
        return amiss + 2 * _unsuited(setting, hex_id, wish)

    return min(
        (h for h in around if setting.is_country(h) and h not in taken), key=fault, default=""
    )
