"""Single entries as plain text, for the terminal. Only what is asked for is worded."""

from collections.abc import Iterable

from hexgen.guide.entries import encounters
from hexgen.guide.entries.bearings import bearings
from hexgen.guide.entries.dungeons import room_section
from hexgen.guide.entries.exits import Ways
from hexgen.guide.entries.figures import Figures
from hexgen.guide.entries.hexes import hex_title, particulars, way_in
from hexgen.guide.entries.keyed import notes
from hexgen.guide.entries.settlements import (
    building_key,
    directory,
    in_brief,
    town_key,
    town_procedure,
)
from hexgen.guide.homes import START, Home, hex_entry
from hexgen.guide.tree import Block, Paragraph, Points, Table, words_of
from hexgen.guide.voice import Sources
from hexgen.world.dungeon import Dungeon, Room, Story
from hexgen.world.index import hex_of
from hexgen.world.keyed import Encounter, Group, Keyed, Person
from hexgen.world.land import Settlement
from hexgen.world.model import World
from hexgen.world.text import Bold, Text
from hexgen.world.town import Building


class Plain:
    """Lines are left unwrapped. Make a new one after the world changes."""

    def __init__(self, world: World, rules: str) -> None:
        self._sources = Sources(world, rules)
        self.index, self.system = self._sources.index, self._sources.system

    def text(self, text: Text, at: str = "", opening: bool = True) -> str:
        """Places in the hex `at` go without their number. `opening` gives a capital letter."""
        return words_of(self._sources.voice(hex_id=at).say(text, opening))

    def pieces(self, text: Text) -> list[tuple[str, Text]]:
        """Each span with its words. All that is in bold is one piece."""
        groups: list[Text] = []
        bold = False
        for span in filter(None, text):
            groups += [] if bold else [[]]
            groups[-1].append(span)
            bold ^= isinstance(span, Bold)
        runs = self._sources.voice().say(text)
        return [(words_of([run]), group) for run, group in zip(runs, groups, strict=True)]

    def hex_heading(self, hex_id: str) -> list[str]:
        """Its number and name, and its line of bookkeeping."""
        place = self.index.hexes[hex_id]
        voice = self._sources.voice(hex_entry(hex_id), hex_id)
        return [hex_title(self.index, place), *_lines(bearings(voice, place))]

    def particulars(self, entry: Keyed) -> list[str]:
        """What its hex tells the referee of a place. Nothing here can be a link to follow."""
        if isinstance(entry, Dungeon):
            return [f"{way_in(entry)}."]
        voice = self._sources.voice(hex_id=hex_of(entry.id))
        if isinstance(entry, Building):
            return _lines(building_key(voice, self.index.settlement_at[voice.hex], entry))
        if isinstance(entry, Settlement) and entry.buildings:
            return _lines(in_brief(voice, entry) + directory(voice, entry) + notes(voice, entry.id))
        return _lines(particulars(voice, entry, Figures()))

    def town(self, town: Settlement) -> list[str]:
        """Its key, but for its buildings."""
        voice = self._sources.voice(hex_id=town.hex)
        return _lines(town_key(voice, town) + town_procedure(voice))

    def building_of(self, person: Person) -> Building | None:
        home = self.index.named.get(self._sources.homes[person.id].section)
        return home if isinstance(home, Building) else None

    def home(self, entry: Keyed) -> str:
        """The part of the guide that describes it."""
        home = self._sources.homes.get(entry.id, Home(START))
        return home.part or home.section

    def notes(self, place_id: str) -> list[str]:
        return _lines(notes(self._sources.voice(), place_id))

    def summary(self, story: Story) -> list[str]:
        """Of a dungeon or wing, with the rules that it is played by."""
        lines = [*story.lines, *(line for line in story.alarm if line.label)]
        return [f"{line.label}: {self.text(line.text, hex_of(story.id))}" for line in lines]

    def room(self, dungeon: Dungeon, room: Room) -> tuple[list[str], list[str]]:
        """The lines that come before what is seen, and those that come after."""
        section = room_section(self._sources, dungeon, room, Ways(dungeon))
        roles = [block.role if isinstance(block, Paragraph) else "" for block in section.blocks]
        seen = roles.index("seen") if "seen" in roles else len(roles)
        return [section.title, *_lines(section.blocks[:seen])], _lines(section.blocks[seen + 1 :])

    def encounter(self, row: Encounter, hit_points: list[int] | None = None) -> list[str]:
        """Who is met, what they are doing and their figures. With `hit_points`, they are a group
        of that many."""
        sources, voice = self._sources, self._sources.voice()
        _, who, doing, _, _, source = map(words_of, encounters.cells(voice, row))
        monster = sources.index.monsters.get(row.who)
        if monster is None:
            figures = Figures().adventurers(voice, sources.parties[row.who].people)
        elif hit_points:
            who = f"{len(hit_points)} {monster.plural if hit_points[1:] else monster.name}"
            figures = [Figures().group(voice, Group(monster=monster.id, hp=hit_points))]
        else:
            figures = [Figures().kind(voice, monster)]
        lines = [
            f"{who}. {doing.rstrip('.')}.",
            f"From: {source}." * bool(source),
            *_lines(figures),
        ]
        if monster and monster.want and sources.world.is_sandbox:
            lines.append(f"Want: {self.text(monster.want)}")
        return list(filter(None, lines))


def _lines(blocks: Iterable[Block]) -> list[str]:
    lines = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(words_of(block.phrase))
        elif isinstance(block, Points):
            for number, point in enumerate(block.points, 1):
                lines.append(f"{f'{number}.' if block.numbered else '-'} {words_of(point.phrase)}")
                lines += [f"   {line}" for line in _lines(point.blocks)]
        elif isinstance(block, Table):
            for roll, first, *others in ([words_of(cell) for cell in row] for row in block.rows):
                lines.append(f"{block.head[1]} {roll}: {first}")
                lines += [f"   {h}: {c}" for h, c in zip(block.head[2:], others, strict=True)]
    return lines
