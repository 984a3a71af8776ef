"""Which entries a world's tone lets in, and how a mixed world keeps its balance."""

from collections import defaultdict
from typing import TypeVar

from msgspec.structs import asdict, replace

from hexgen.chance.stream import Stream
from hexgen.content.entries import Entry, EntryTone, MonsterEntry, Situation, Variant
from hexgen.world.recipe import Tone

E = TypeVar("E", bound=Entry)
Odds = dict[EntryTone, float]

EARNEST: tuple[EntryTone, ...] = ("grim", "wondrous")
_WRY_SHARE, _EARNEST_SHARE = 0.18, 0.5  # of each table, which a mixed world steers towards
MOST_URGENT = 12  # the odds of the earnest tones when they are far behind
_OTHER_EARNEST = 0.3  # the odds of the earnest tone that a world does not lean to


class Palette:
    """One world's tones. `lean` is the earnest tone that a mixed world favours, if either."""

    def __init__(self, tone: Tone = "mixed", seed: str = "") -> None:
        self.tone = tone
        self.lean: EntryTone = ""
        self._stream = Stream(seed, "tone")
        self._dealt: dict[str, dict[EntryTone, int]] = defaultdict(lambda: defaultdict(int))
        self._phases: dict[str, float] = {}

    def allows(self, tone: EntryTone) -> bool:
        return self.tone == "mixed" or tone in ("", "plain", self.tone)

    def narrowed(self, entry: E) -> E | None:
        """The entry without the twists that do not serve, or None if it does not serve at all."""
        if not self.allows(entry.tone):
            return None
        if isinstance(entry, Situation) and not all(self.allows(t.tone) for t in entry.twists):
            twists = [twist for twist in entry.twists if self.allows(twist.tone)]
            return replace(entry, twists=twists) if twists else None
        return entry

    def count(self, table: str, tone: EntryTone) -> None:
        if tone:
            self._dealt[table][tone] += 1

    def dealt(self, table: str) -> int:
        return sum(self._dealt[table].values())

    def odds(self, table: str, urge: bool = True) -> Odds:
        """What to multiply each tone's weight by in the table's next draw. Wry has none while it
        is over its share, and with `urge` the earnest tones gain while they are under theirs."""
        odds: Odds = {"": 1, "plain": 1, "grim": 1, "wondrous": 1, "wry": 1}
        if self.tone != "mixed":
            return odds
        if table not in self._phases:  # so that a table's only draw is sometimes wry
            self._phases[table] = self._stream.branch(table).random()
        dealt, due = self._dealt[table], self.dealt(table) + 1
        if dealt["wry"] + self._phases[table] > _WRY_SHARE * due:
            odds["wry"] = 0
        short = _EARNEST_SHARE * due - dealt["grim"] - dealt["wondrous"]
        urgency = min(MOST_URGENT, 1 + 3 * short) if urge and short > 0 else 1
        for tone in EARNEST:
            odds[tone] = urgency * (1 if self.lean in ("", tone) else _OTHER_EARNEST)
        odds[""] = urgency  # a user's own entries are never crowded out
        return odds

    def settled(self, entry: E, odds: Odds, stream: Stream) -> E:
        """A situation whose twists differ in tone keeps those of one, and takes that tone."""
        if not isinstance(entry, Situation) or entry.tone == "wry":
            return entry
        tones = [twist.tone or entry.tone for twist in entry.twists]
        if all(tone == entry.tone for tone in tones):
            return entry
        tone = stream.weighted(tones, (odds[tone] for tone in tones))
        twists = [twist for twist in entry.twists if (twist.tone or entry.tone) == tone]
        return replace(entry, tone=entry.tone if tone == "plain" else tone, twists=twists)

    def voiced(self, monster: MonsterEntry) -> MonsterEntry | None:
        """The monster with the one voice and den that it has here, or None if no voice serves."""
        voices = [monster, *(_in_words_of(monster, variant) for variant in monster.variants)]
        voices = [voice for voice in voices if self.allows(voice.tone)]
        if not voices:
            return None
        voice = min(voices, key=self._remoteness) if voices[1:] else voices[0]
        own = [other.den for other in (voice, *voices) if other.den and self.allows(other.den.tone)]
        dens = [*own[:1], *(den for den in monster.other_dens if self.allows(den.tone))]
        dens = self._stream.branch(monster.id, "den").shuffled(dens) if dens[1:] else dens
        return replace(voice, den=dens[0] if dens else None)

    def _remoteness(self, voice: MonsterEntry) -> tuple[bool, bool, float]:
        chance = self._stream.branch(voice.id)
        wry = self.tone == "wry" or (self.tone == "mixed" and chance.chance(_WRY_SHARE))
        earnest = (self.lean,) if self.lean else EARNEST
        favoured = voice.tone == "wry" if wry else voice.tone in earnest
        return not favoured, voice.tone == "wry", chance.branch(voice.tone).random()


def _in_words_of(monster: MonsterEntry, variant: Variant) -> MonsterEntry:
    """A den keeps the tone that it was written in."""
    words = {name: value for name, value in asdict(variant).items() if value}
    if den := variant.den or monster.den:
        writer = variant if variant.den else monster
        words["den"] = replace(den, tone=den.tone or writer.tone)
    return replace(monster, **words)
