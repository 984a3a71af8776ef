"""The monsters of the tables, converted, and the choosing of one that suits a place."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache, cached_property

from msgspec.structs import replace

from hexgen.chance.dice import Dice, read_dice
from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import FactionEntry
from hexgen.content.entries import MonsterEntry
from hexgen.content.tables import Tables, emptied
from hexgen.content.tones import Palette
from hexgen.engine.roster import Roster
from hexgen.rules.conversion import defence, experience, hit_dice, written_dice
from hexgen.rules.threat import THREATS, Threat, threat
from hexgen.world.index import name_key, slug
from hexgen.world.keyed import Group, Monster
from hexgen.world.text import plural_of

_FEWER = tuple(map(read_dice, ("1d6", "1d4", "1d3", "1d2", "1")))
_NUMBERS = tuple(
    map(read_dice, (
        "1", "1d2", "1d3", "1d2+1", "1d3+1", "1d4+1", "1d3+2", "1d4+2", "1d3+3", "1d4+3", "1d4+4",
        "1d6+4", "2d4+4", "2d6+4", "2d6+6", "2d6+9", "3d6+9", "3d6+15", "4d6+20",
    ))
)  # fmt: skip
# Percent of the roster's limit, up to which it takes any kind, those that a place's own pieces
# name, and those that any story names.
_OPEN_TO_ALL, _OPEN_TO_PIECES, _OPEN_BY_NAME = 60, 65, 88
_MOST_GROWTH = 5  # times their usual number that a band may be, for a strong party
_FEARED = ("man-eater", "raider", "venomous", "undead", "great")


class Species:
    """A monster's entry and its figures. `monster` gets its words when the world is closed.

    One that is not `welcome` has no weight, or no voice in the world's tone, and is never chosen.
    """

    def __init__(self, entry: MonsterEntry, in_tone: bool = True) -> None:
        self.entry, self.welcome = entry, in_tone and bool(entry.weight)
        self.id = f"monster:{entry.id}"
        self.hd = hit_dice(entry.hd)
        self.tags = frozenset((entry.id, entry.kind, *entry.tags))
        self.number = read_dice(entry.number)
        self.lair = read_dice(entry.lair or entry.number)
        self.rank, self.number_for = cache(self._rank), cache(self._number_for)

    @cached_property
    def monster(self) -> Monster:
        entry = self.entry
        return Monster(
            id=self.id,
            name=entry.name,
            entry=f"monsters/{entry.id}",
            plural=entry.plural or plural_of(entry.name),
            kind=entry.kind,
            tags=entry.tags,
            hd=self.hd,
            dv=defence(entry.ac) if entry.dv is None else entry.dv,
            morale=entry.morale,
            attacks=entry.attacks,
            damage=entry.damage,
            dice=written_dice(entry.hd),
            move=entry.move,
            saves=entry.saves,
            alignment=entry.alignment,
            xp=experience(entry.xp),
        )

    def matches(self, wanted: str) -> bool:
        """By name, or by all of some kinds and tags."""
        return self.tags.issuperset(wanted.split()) or self.entry.id == wanted.replace(" ", "-")

    @property
    def prowls(self) -> bool:
        """Whether its neighbours have dealings with it, outside its lair."""
        return self.tags.isdisjoint(("peaceful", "homebound"))

    @property
    def is_menace(self) -> bool:
        """A creature with a den and victims, as stories suppose when they ask for any lair."""
        animal = self.entry.kind not in ("folk", "construct")
        return self.prowls and animal and not self.tags.isdisjoint(_FEARED)

    def _rank(self, number: Dice | int, level: int) -> int:
        """Its threat, as a place in THREATS."""
        return THREATS.index(threat(self.monster, number, level))

    def within(self, limit: Threat, number: Dice | int, level: int) -> bool:
        return self.rank(number, level) <= THREATS.index(limit)

    def most(self, level: int) -> int:
        """Bands grow with the party's level, but what lives alone is always met alone."""
        most = max(self.lair.most, self.number.most)
        return most * min((level + 1) // 2, _MOST_GROWTH) if most > 1 else 1

    def _number_for(self, rank: int, level: int, least: int = 1) -> Dice | None:
        """How many make just this threat, as near their usual number as may be."""
        usual = self.rank(self.number, level)
        if usual == rank and self.number.most >= least:
            return self.number
        if "peaceful" in self.tags:
            return None
        most = self.most(level)
        numbers = [dice for dice in _NUMBERS if dice.least >= least and dice.most <= most]
        fewer = usual > rank
        at = bisect_left(numbers, rank + fewer, key=lambda dice: self.rank(dice, level)) - fewer
        fits = 0 <= at < len(numbers) and self.rank(numbers[at], level) == rank
        return numbers[at] if fits else None

    def fewer(self, limit: Threat, level: int) -> Dice:
        """How many wander, cut down until they are no worse than `limit`, or are one."""
        choices = [self.number, *(dice for dice in _FEWER if dice.mean < self.number.mean)]
        return next((dice for dice in choices if self.within(limit, dice, level)), choices[-1])

    def thinned(self, count: int, least: int, limit: Threat, level: int) -> int:
        """A count, cut down until it is no worse than `limit`, or is `least`."""
        count = max(count, least)
        while count > least and not self.within(limit, count, level):
            count -= max(1, count // 4)
        return max(count, least)

    def group(self, stream: Stream, count: int) -> Group:
        return Group(monster=self.id, hp=[stream.roll(Dice(self.hd, 6)) for _ in range(count)])


class WorldBestiary:
    def __init__(self, tables: Tables, palette: Palette, roster: Roster, climate: str) -> None:
        self.roster = roster
        self.own = {f"monster:{entry}" for table, entry in tables.own if table == "monsters"}
        voices = [(entry, palette.voiced(entry)) for entry in tables.all("monsters", MonsterEntry)]
        every = [Species(voice or entry, in_tone=bool(voice)) for entry, voice in voices]
        self.welcome = [species for species in every if species.welcome]
        if not self.welcome:
            raise emptied("monsters")
        common = [
            species.entry
            for species in self.welcome
            if climate in (species.entry.climates or [climate])
            and not (species.entry.of or species.id in self.own)
        ]
        self._absent = roster.absent(common)
        self.by_id = {species.id: species for species in every}
        self.members: dict[str, Species] = {}  # by the id of a faction's entry
        for faction in tables.all("factions", FactionEntry):
            base = self.by_id.get(f"monster:{slug(faction.members)}")
            usable = base and (faction.member or palette.allows(base.entry.tone))
            self._enrol(faction, base if base and usable else self.welcome[0])
        self._living: dict[frozenset[str], list[Species]] = {}
        self._chosen: dict[str, int] = {}

    def _enrol(self, faction: FactionEntry, species: Species) -> None:
        """A faction's people have another monster's figures and words of their own. With no
        weight, they are met only as that faction."""
        base = species.entry
        if faction.member and base.id == slug(faction.members):  # not if a pack removed its kind
            words = {"name": faction.member, "plural": "", "special": faction.special}
            entry = replace(base, id=f"of-{faction.id}", weight=0, look="", want="", **words)
            species = self.by_id[f"monster:{entry.id}"] = Species(entry)
        self.members[faction.id] = species

    def exists(self, entry_id: str) -> bool:
        """Whether the tables have it, in whatever tone."""
        species = self.by_id.get(f"monster:{entry_id}")
        return bool(species and species.entry.weight)

    def is_human(self, monster_id: str) -> bool:
        return monster_id in self.by_id and self.by_id[monster_id].entry.kind == "folk"

    def named(self, name: str) -> Species | None:
        """By its singular or plural, in any letter case."""
        wanted = name_key(name)
        for species in self.by_id.values():
            names = (species.entry.id, species.entry.name, species.monster.plural)
            if wanted in map(name_key, names):
                return species
        return None

    def living(self, facts: frozenset[str]) -> list[Species]:
        """Those at home where the facts hold. Only those that ask for water live in it."""
        if facts not in self._living:
            self._living[facts] = [
                species
                for species in self.welcome
                if species.entry.fits(facts) and (species.entry.where or "water" not in facts)
            ]
        return self._living[facts]

    def choose(
        self,
        stream: Stream,
        among: Iterable[Species],
        hd: float,
        wanted: Callable[[Species], bool] | None = None,
    ) -> Species | None:
        """Favours those near `hd`, and those that this world has seen least of. Once the roster
        is filling, a new kind joins it only if none that is on it will do."""
        roster, among = self.roster, [species for species in among if species.welcome]
        known = list(filter(wanted, (species for species in among if species.id in roster)))
        served = any(abs(species.hd - hd) <= 1 + hd / 3 for species in known)
        others = [s for s in among if s.id not in roster and s.entry.id not in self._absent]
        if not roster.is_under(_OPEN_TO_ALL if served else 100):
            others = [species for species in others if species.id in self.own]
        odds, others = roster.odds(), list(filter(wanted, others))
        choices = known + [species for species in others if odds[species.entry.tone]] or others
        if not choices:
            return None

        def weight(species: Species) -> float:
            gap, met = 1 + abs(species.hd - hd), self._chosen.get(species.id, 0)
            tone = 1 if species.id in roster else odds[species.entry.tone] or 1
            return species.entry.weight * tone / (gap * gap * (1 + 3 * met))

        chosen = stream.weighted(choices, map(weight, choices))
        self._chosen[chosen.id] = self._chosen.get(chosen.id, 0) + 1
        roster.add(chosen.id, chosen.entry.tone)
        return chosen

    def admit(self, species: Species, invited: bool = False) -> bool:
        """Whether one that a story names may appear, in which case it is on the roster. One that
        is `invited` may, even if the seed would do without it."""
        present = invited or species.entry.id not in self._absent
        room = self.roster.is_under(_OPEN_TO_PIECES if invited else _OPEN_BY_NAME)
        if species.welcome and (species.id in self.own or (present and room)):
            self.roster.add(species.id, species.entry.tone)
        return species.welcome and species.id in self.roster
