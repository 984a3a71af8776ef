"""What each settlement says of real places, mostly near."""

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of, references
from hexgen.world.keyed import Rumour
from hexgen.world.land import Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.text import Ref, Text, Way, spoken

RUMOURS = {"hamlet": 3, "village": 4, "town": 6, "city": 6}
_EARSHOT = 6
_ANY_DISTANCE = 300


def spread_rumours(setting: Setting, stream: Stream) -> None:
    """Dungeons, great lairs and threads are sure to be talked of; nearer things fill the rest.

    Rumours already told are kept, so this also mends a world after an edit.
    """
    world = setting.world
    told = {rumour.gist for town in world.settlements for rumour in town.rumours}
    known = {rumour.about for town in world.settlements for rumour in town.rumours}
    for premise in world.premises:
        for teller, talk in zip(_tellers(setting, premise), premise.talk, strict=False):
            if talk.gist not in told:
                _tell(teller, talk, told)
    musts = [talk for dungeon in world.dungeons for talk in dungeon.talk[:1]]
    musts += [s.talk for p in world.hexes for s in p.sites if s.talk and s.kind == "great-lair"]
    musts = [talk for talk in musts if talk.about not in known]
    for talk in musts + [talk for thread in world.threads for talk in thread.talk]:
        if talk.gist not in told and (town := _teller(setting, talk)):
            _tell(town, talk, told)
    for town in world.settlements:
        for talk in heard_in(setting, stream.branch(town.id), town):
            fresh = talk.gist not in told and all(r.about != talk.about for r in town.rumours)
            if fresh and len(town.rumours) < RUMOURS[town.size]:
                _tell(town, talk, told)


def _tellers(setting: Setting, premise: Premise) -> list[Settlement]:
    """The premise's first settlement, and then those round its source, from far to near."""
    near = setting.towns.near(premise.source, 4 * _EARSHOT)
    others = [town for town in near if town.id != premise.home][: len(premise.talk) - 1]
    return [*setting.towns.near(hex_of(premise.home), 0), *reversed(others)]


def _teller(setting: Setting, talk: Rumour) -> Settlement | None:
    """The nearest settlement that has room, and is not itself the subject."""
    about = hex_of(talk.about)
    near = setting.towns.near(about, 2 * _EARSHOT, 1) or setting.towns.near(about, _ANY_DISTANCE)
    return min(near[:2], key=lambda town: len(town.rumours) >= RUMOURS[town.size], default=None)


def heard_in(setting: Setting, stream: Stream, town: Settlement) -> list[Rumour]:
    hexes = [h for h in setting.world.grid.within(town.hex, _EARSHOT) if h != town.hex]
    sites = [site for hex_id in hexes for site in setting.hexes[hex_id].sites]
    talk = [site.talk for site in sites if site.talk and _may_tell(setting, town, site)]
    talk += [t for d in setting.dungeons.near(town.hex, _EARSHOT, least=1) for t in d.talk]

    def remoteness(rumour: Rumour) -> int:
        small_news = 2 * (kind_of(rumour.about) == "poi")
        return distance(town.hex, hex_of(rumour.about)) + small_news + stream.below(4)

    return sorted(talk, key=remoteness)


def _may_tell(setting: Setting, town: Settlement, site: Site) -> bool:
    """Only the waterside talks of "my boat", and only a story's own settlement of "our priest"."""
    if "water" in setting.facts(hex_of(site.id)):
        return not setting.facts(town.hex).isdisjoint(("coast", "shore"))
    story = [line for line in site.lines if line.kind in ("truth", "secret")]
    named = [other for other in references(story) if kind_of(other) == "settlement"]
    return not named or town.id in named


def _tell(town: Settlement, talk: Rumour, told: set[tuple[str, str]]) -> None:
    town.rumours.append(told_in(town, talk))
    told.add(talk.gist)


def told_in(town: Settlement, talk: Rumour) -> Rumour:
    says, fact = (_from(town.hex, text) for text in (talk.says, talk.fact))
    says = spoken(says)
    if talk.about not in references(fact):
        fact += [" See ", Ref(f"hex:{hex_of(talk.about)}"), "."]
    return Rumour(about=talk.about, says=says, fact=fact)


def _from(origin: str, text: Text) -> Text:
    return [replace(span, origin=origin) if isinstance(span, Way) else span for span in text]
