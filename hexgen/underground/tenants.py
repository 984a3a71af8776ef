"""Choosing a dungeon's tenants, and the story of how they live there."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Rule, Tenancy, Theme
from hexgen.engine.bestiary import Species
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.rules.threat import Threat
from hexgen.underground.dwellers import APART, FEW, dweller, is_folk, is_loner, is_mortal
from hexgen.world.index import slug

ROOMS_FOR_A_QUARREL = 10
_ROOMS_FOR_TWO = 6
_LONE: dict[Rule, str] = {"master": "master talks", "haunting": "haunt", "hunter": "hunter"}
_LEAST_ROOMS = {"band": 0, "quarrel": ROOMS_FOR_A_QUARREL} | dict.fromkeys(_LONE, _ROOMS_FOR_TWO)
_LONE_HD_ABOVE = 3
_DEADLY_LONE = 0.5


class Lodging(NamedTuple):
    """Where tenants are wanted: how many rooms, and the levels of its first room and its goal."""

    hex: str
    facts: frozenset[str]
    rooms: int
    level: int
    deepest: int


class Household(NamedTuple):
    """`tenants` are always several. `other` is their rivals, or the one that they live under.
    `promised` tenants are those that the referee asked for."""

    tenancy: Tenancy
    tenants: Species
    other: Species | None
    promised: bool = False

    @property
    def kinds(self) -> list[Species]:
        return [self.tenants, self.other] if self.other else [self.tenants]

    @property
    def lone(self) -> Species | None:
        return self.other if self.tenancy.kind in _LONE else None


def choose_household(
    setting: Setting, stream: Stream, lodging: Lodging, theme: Theme, asked: Species | None
) -> Household:
    """They live around the goal, so they are chosen for its floor."""
    deepest = lodging.deepest
    bands = _Bands(setting, stream, theme, max(lodging.level, deepest - 1), deepest)
    if _has_own_story(setting, lodging, asked):
        common = (fact for fact in lodging.facts if not fact.startswith("ideas/"))
        lodging = lodging._replace(facts=frozenset(common))
    if household := _own_household(bands, lodging, asked):
        return household
    for kind, lone in _kinds(setting, stream, lodging, asked):
        for mindless in _minds(stream, kind, None if lone else asked):
            tenants = asked if asked and not lone else bands.band(mindless, asked, kind in _LONE)
            other = asked if lone else bands.other(kind, tenants)
            if tenants and (other or kind == "band"):
                tenancy = _tenancy(bands, lodging, kind, mindless, [tenants, other])
                if tenancy:
                    return Household(tenancy, tenants, other, tenants is asked)
    return _make_do(bands, lodging, asked)


def _has_own_story(setting: Setting, lodging: Lodging, asked: Species | None) -> bool:
    """Whether a common tenancy was written for that very monster. It goes before the idea's."""
    if not (asked and is_loner(asked, lodging.level)):
        return False
    stories = setting.decks.fitting("tenancies", Tenancy, lodging.facts)
    return any([asked.entry.id] == list(map(slug, story.suits)) for story in stories)


def _own_household(bands: "_Bands", lodging: Lodging, asked: Species | None) -> Household | None:
    """With an idea the story comes first, and monsters are found to suit it."""
    decks = bands.setting.decks
    own = [
        e for e in decks.pieces("tenancies", Tenancy, lodging.facts) if e.of.startswith("ideas/")
    ]
    alone = asked if asked and is_loner(asked, lodging.level) else None
    for story in decks.in_turn("tenancies", own, bands.stream):
        kind, mindless = story.kind, story.mindless
        if lodging.rooms < _LEAST_ROOMS[kind] or (alone and kind not in _LONE):
            continue
        if asked and not alone and mindless == ("talks" in asked.tags):
            continue
        suited = bands._replace(story=story)
        chiefs = suited if mindless or kind == "band" else bands
        tenants = asked if asked and not alone else chiefs.band(mindless, asked, kind in _LONE)
        other = alone or (bands if mindless else suited).other(kind, tenants)
        if tenants and (other or kind == "band") and _suits(story, [tenants, other]):
            decks.take("tenancies", story.id, lodging.hex)
            return Household(story, tenants, other, tenants is asked)
    return None


def _make_do(chooser: "_Bands", lodging: Lodging, asked: Species | None) -> Household:
    """A pack may have no monster fit to be a band. Then the nearest thing is one."""
    setting, stream, theme = chooser[:3]
    every = setting.bestiary.welcome
    tenants = (
        asked
        or dweller(setting, stream, theme, lodging.level, lambda species: species.lair.most > 1)
        or setting.bestiary.choose(stream, every, lodging.level)
        or every[0]
    )
    bands = [entry for entry in setting.decks.serving("tenancies", Tenancy) if entry.kind == "band"]
    if not bands:
        raise HexgenError("The table 'tenancies' has no entry of the kind 'band'. Give it one.")
    mindless = "talks" not in tenants.tags
    tenancy = _tenancy(chooser, lodging, "band", mindless, [tenants])
    return Household(tenancy or stream.pick(bands), tenants, None, tenants is asked)


def _kinds(
    setting: Setting, stream: Stream, lodging: Lodging, asked: Species | None
) -> Iterator[tuple[Rule, bool]]:
    """The kinds of tenancy to try, and whether the monster asked for would be the lone one."""
    for own in setting.decks.pieces("tenancies", Tenancy, lodging.facts):
        if not own.of.startswith("ideas/"):
            yield own.kind, False
    if asked and is_loner(asked, lodging.level):
        rules = "talks" in asked.tags and "hunter" not in asked.tags
        yield "haunting" if "haunt" in asked.tags else "master" if rules else "hunter", True
    rooms = lodging.rooms
    kinds: list[Rule] = [kind for kind in get_args(Rule) if rooms >= _ROOMS_FOR_TWO]
    if kinds:
        kinds.remove("band" if rooms >= ROOMS_FOR_A_QUARREL else "quarrel")
    while kinds:
        kind = stream.weighted(kinds, (setting.figure(f"{kind}-weight") for kind in kinds))
        kinds.remove(kind)
        yield kind, False
    yield "band", False


def _minds(stream: Stream, kind: Rule, asked: Species | None) -> list[bool]:
    """Whether the tenants are mindless, in the order to try."""
    if asked:
        return ["talks" not in asked.tags]
    return stream.shuffled([False, True]) if kind in ("band", "master") else [False]


class _Bands(NamedTuple):
    setting: Setting
    stream: Stream
    theme: Theme
    level: int
    lone_level: int
    story: Tenancy | None = None  # which they must suit

    def _fits(self, species: Species) -> bool:
        return not self.story or (_named(self.story, species) and not _barred(self.story, species))

    def band(self, mindless: bool, unlike: Species | None, afraid: bool = False) -> Species | None:
        """Those who talk and are `afraid` of a lone monster must have lives to lose."""
        talks = is_mortal if afraid else is_folk

        def wanted(species: Species) -> bool:
            return (
                ("talks" not in species.tags if mindless else talks(species))
                and species is not unlike
                and self._fits(species)
                and species.lair.most >= FEW
                and self.level // 3 <= species.hd <= self.level + 1
                and species.tags.isdisjoint(APART)
                and species.within("deadly", 3, self.level)
            )

        def worth_a_fight(species: Species) -> bool:
            return wanted(species) and not species.within("weak", species.lair.most, self.level)

        choose = partial(dweller, self.setting, self.stream, self.theme, 0.7 * self.level)
        return choose(worth_a_fight) or choose(wanted)

    def other(self, kind: Rule, tenants: Species | None) -> Species | None:
        """One that is alone is never a weak fight, and is often one to flee."""
        if kind not in _LONE:
            return self.band(False, tenants) if kind == "quarrel" else None
        level = self.lone_level
        hardest = level + _LONE_HD_ABOVE + (level + 1) // 2

        def worse_than(threat: Threat, species: Species) -> bool:
            suits = species.matches(_LONE[kind]) and species is not tenants and self._fits(species)
            fair = suits and level <= species.hd <= hardest and species.within("deadly", 1, level)
            return fair and not species.within(threat, 1, level)

        hd = self.stream.between(level + 1 + level // 3, hardest)
        choose = partial(dweller, self.setting, self.stream, self.theme, hd)
        deadly = self.stream.chance(_DEADLY_LONE) and choose(partial(worse_than, "risky"))
        return deadly or choose(partial(worse_than, "weak"))


def _named(story: Tenancy, species: Species) -> bool:
    return not story.suits or any(map(species.matches, story.suits))


def _barred(story: Tenancy, species: Species) -> bool:
    return any(map(species.matches, story.unless))


def _suits(story: Tenancy, cast: Sequence[Species | None]) -> bool:
    present = [species for species in cast if species]
    # The story of a master, haunting or hunter turns on what that one is.
    judged = present[-1:] if story.kind in _LONE and not story.mindless else present
    subject = present[0] if story.mindless else present[-1]
    return _named(story, subject) and not any(_barred(story, species) for species in judged)


def _tenancy(
    bands: _Bands,
    lodging: Lodging,
    kind: Rule,
    mindless: bool,
    cast: Sequence[Species | None],
) -> Tenancy | None:
    def wanted(entry: Tenancy) -> bool:
        return (entry.kind, entry.mindless) == (kind, mindless) and _suits(entry, cast)

    decks = bands.setting.decks
    entry = next(
        decks.offers("tenancies", Tenancy, bands.stream, lodging.facts, lodging.hex, wanted), None
    )
    if entry:
        decks.take("tenancies", entry.id, lodging.hex)
    return entry
