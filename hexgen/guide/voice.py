"""Putting saved text into words: names, links, directions, rules and capital letters."""

import re
from dataclasses import dataclass
from functools import cached_property

from hexgen.guide.homes import START, Home, find_homes, hex_entry, person_entry
from hexgen.guide.travel import Travel
from hexgen.guide.tree import Link, Phrase, Strong
from hexgen.rules.systems import system
from hexgen.world.campaign import Faction
from hexgen.world.deadlines import time_left
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.index import Index, entries, hex_of, kind_of, owner_of
from hexgen.world.keyed import Keyed, Monster, Named, Person, Promise, Rumour
from hexgen.world.land import Settlement, Site
from hexgen.world.model import World
from hexgen.world.people import Quotation, quotations_by_person
from hexgen.world.player_land import veiled_name
from hexgen.world.text import Bold, Due, Ref, RuleSpan, Text, Way, capitalised, with_article
from hexgen.world.town import Building

_SENTENCE_END = re.compile(r"""(?:[.!?]["'”’)]? +["“]?|[:,] ["“])\Z""")


class Sources:
    """What every entry draws on. `mentions` fills as they are written: for each section, the
    sections that have spoken of something in it."""

    def __init__(self, world: World, rules: str) -> None:
        self.world = world
        self.system = system(rules)
        self.index = Index(world)
        self.travel = Travel(self.index)
        self.homes = find_homes(self.index)
        self.parties = {party.id: party for party in world.parties}
        self.seated: dict[str, list[Faction]] = {}
        for faction in world.factions:
            self.seated.setdefault(faction.seat, []).append(faction)
        self.mentions: dict[str, set[str]] = {}
        self.notes: dict[str, list[str]] = {}
        for about, notes in world.notes.items():
            self.notes.setdefault(self._noted_at(about), []).extend(notes)

    @cached_property
    def rumours(self) -> dict[str, list[tuple[Settlement, int, Rumour]]]:
        """By the place that they are about: where each is told, and its number there."""
        told: dict[str, list[tuple[Settlement, int, Rumour]]] = {}
        for town in self.world.settlements:
            for number, rumour in enumerate(town.rumours, 1):
                told.setdefault(rumour.about, []).append((town, number, rumour))
        return told

    @cached_property
    def promises(self) -> dict[str, list[tuple[Keyed, Promise]]]:
        """By the place where they are kept, each with the entry that makes it."""
        made: dict[str, list[tuple[Keyed, Promise]]] = {}
        for entry in entries(self.world):
            for promise in (promise for matter in entry.matters for promise in matter.promises):
                made.setdefault(promise.place, []).append((entry, promise))
        return made

    @cached_property
    def quotations(self) -> dict[str, list[Quotation]]:
        return quotations_by_person(self.index)

    def voice(self, section: str = START, hex_id: str = "") -> "Voice":
        return Voice(self, section, hex_id)

    def _noted_at(self, about: str) -> str:
        """A note on a person goes with their entry. One whose subject has been rerolled away goes
        with what owned it, and any other on the first page: none is ever dropped."""
        while about and about not in self.homes:
            about = owner_of(about)
        home = self.homes.get(about, Home(START))
        if isinstance(self.index.named.get(about), Wing):
            return about
        if self.world.is_dungeon and not isinstance(self.index.named.get(home.section), Room):
            return self.world.dungeons[0].id
        if isinstance(self.index.named.get(about), Keyed):
            return about
        return home.part if self.world.is_sandbox and home.part else home.section


@dataclass
class Voice:
    """Speaks from one section, so it neither links to that section nor gives its hex's number."""

    sources: Sources
    section: str
    hex: str

    def say(self, text: Text, opening: bool = True) -> Phrase:
        """`opening` is false for words that go in the middle of a sentence."""
        phrase: Phrase = []
        runs = phrase
        for span in text:
            if isinstance(span, str):
                if span:
                    runs.append(capitalised(span) if opening else span)
                    opening = bool(_SENTENCE_END.search(span[-6:])) or (opening and span in '"“')
            elif isinstance(span, Bold):
                if runs is phrase:
                    phrase.append(Strong(runs := []))
                else:
                    runs = phrase
            else:
                words = self._worded(span, runs[-1] if runs else "")
                words = capitalised(words) if opening else words
                runs.append(self._mention(span.id, words) if isinstance(span, Ref) else words)
                opening = False
        return phrase

    def link(self, thing: str, words: str) -> str | Link:
        """It does not count as a mention. A room does not link to its own dungeon, nor a building
        to its own settlement. A person's link is to their entry, or for finer aim their line."""
        home = self.sources.homes.get(thing)
        if (
            not home
            or home.section == self.section
            or self.section.startswith(f"{home.section}/room:")
            or (self.section.startswith(thing) and kind_of(thing) == "settlement")
        ):
            return words
        person = isinstance(self.sources.index.named.get(thing), Person)
        if person and not self.sources.world.is_dungeon:
            return Link(words, person_entry(thing), home.named)
        return Link(words, home.section, home.named or home.part)

    def hex_link(self, hex_id: str) -> str | Link:
        return self.link(hex_entry(hex_id), hex_id)

    def place(self, place_id: str) -> str | Link:
        """A link that names a place from afar, where a room's bare number would not do."""
        words = self.name(Ref(place_id))
        for dungeon in self.sources.index.dungeons_at.get(self.sources.homes[place_id].hex, ()):
            if place_id.startswith(f"{dungeon.id}/"):
                words = f"room {words} of {self.name(Ref(dungeon.id))}"
        return self.link(place_id, words)

    def name(self, ref: Ref) -> str:
        thing = self.sources.index.named.get(ref.id)
        if thing is None:
            hex_id = self.sources.homes[ref.id].hex
            chief = self.sources.index.chief(hex_id)
            title = chief and (veiled_name(self.sources.index, chief.id) or chief.name)
            return hex_id if ref.form == "full" else title or hex_id
        if isinstance(thing, Monster):
            forms = {"many": thing.plural, "a": with_article(thing.name)}
            return forms.get(ref.form, thing.name)
        if ref.form == "first":
            return thing.name.partition(" ")[0]
        return (
            self._full_name(thing, self.sources.homes.get(ref.id))
            if ref.form == "full"
            else thing.name
        )

    def gives_number(self, place: Named, hex_id: str) -> bool:
        return hex_id != self.hex and self.sources.world.is_sandbox

    def _worded(self, span: Ref | Way | Due | RuleSpan, before: object) -> str:
        if isinstance(span, Due):
            return time_left(self.sources.index, span)
        if isinstance(span, Way):
            return self.sources.travel.way(span)
        if not isinstance(span, Ref):
            return self.sources.system.word(span)
        if veiled := veiled_name(self.sources.index, span.id):  # rolled text may be read aloud
            numbered = span.form == "full" and self.gives_number(Named(id=span.id), hex_of(span.id))
            return f"{veiled} ({hex_of(span.id)})" if numbered else veiled
        thing = self.sources.index.named.get(span.id)
        if isinstance(thing, Person) and thing.died and span.form == "full":
            return f"the late {self.name(span)}"
        # In prose, a bare number could be a count.
        bare = span.form == "full" and isinstance(thing, Room)
        if bare and not (isinstance(before, str) and before.endswith(("oom ", "ooms "))):
            return f"room {self.name(span)}"
        return _in_prose(self.name(span)) if _has_caption(thing) else self.name(span)

    def _full_name(self, thing: Named, home: Home | None) -> str:
        if isinstance(thing, Room):
            return str(thing.number)
        if isinstance(thing, Building):
            return f"{thing.name} ({thing.number})" if hex_of(thing.id) == self.hex else thing.name
        if (
            home
            and isinstance(thing, Site | Settlement | Dungeon)
            and self.gives_number(thing, home.hex)
        ):
            return f"{thing.name} ({home.hex})" if thing.name else home.hex
        return thing.name

    def _mention(self, thing: str, words: str) -> str | Link:
        link = self.link(thing, words)
        if isinstance(link, Link):
            section = self.sources.homes[thing].section
            self.sources.mentions.setdefault(section, set()).add(self.section)
        return link


def _has_caption(thing: Named | None) -> bool:
    """A hidden point may be headed "Broken wagon", which is no proper name."""
    if not isinstance(thing, Site) or thing.name_given or not thing.hidden:
        return False
    return thing.name[:1].isupper() and thing.name[1:].islower()


def _in_prose(caption: str) -> str:
    words = caption[0].lower() + caption[1:]
    return words if words.startswith(("the ", "a ", "an ")) else f"the {words}"
