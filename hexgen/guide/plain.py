"""Single entries as plain text, for the terminal. Only what is asked for is worded."""

from collections.abc import Iterable

from hexgen.guide.entries import encounters
from hexgen.guide.entries.dungeons import room_section
from hexgen.guide.entries.exits import Ways
from hexgen.guide.entries.figures import Figures
from hexgen.guide.entries.hexes import hex_section, site_blocks
from hexgen.guide.tree import Block, Paragraph, Points, Section, Table, words_of
from hexgen.guide.voice import Sources
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import hex_of
from hexgen.world.keyed import Encounter, Group
from hexgen.world.land import Site
from hexgen.world.model import World
from hexgen.world.text import Text


class Plain:
    """Lines are left unwrapped. Make a new one after the world changes."""

    def __init__(self, world: World, rules: str) -> None:
        self._sources = Sources(world, rules)

    def text(self, text: Text, at: str = "", opening: bool = True) -> str:
        """Places in the hex `at` go without their number. `opening` gives a capital letter."""
        return words_of(self._sources.voice(hex_id=at).say(text, opening))

    def hex(self, hex_id: str, hidden: bool = True) -> str:
        """Its entry, with or without the points that wait for the exploration roll."""
        section = hex_section(self._sources, self._sources.index.hexes[hex_id])
        if not hidden:
            section.blocks = [
                b for b in section.blocks if not (isinstance(b, Points) and b.numbered)
            ]
        return _joined([section])

    def site(self, site: Site) -> str:
        return _joined(site_blocks(self._sources.voice(hex_id=hex_of(site.id)), site))

    def room(self, dungeon: Dungeon, room: Room) -> str:
        return _joined([room_section(self._sources, dungeon, room, Ways(dungeon))])

    def encounter(self, row: Encounter, hit_points: list[int] | None = None) -> str:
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
            _joined(figures),
        ]
        if monster and monster.want and sources.world.is_sandbox:
            lines.append(f"Want: {self.text(monster.want)}")
        return "\n".join(filter(None, lines))


def _joined(blocks: Iterable[Block]) -> str:
    return "\n".join(_lines(blocks))


def _lines(blocks: Iterable[Block]) -> list[str]:
    lines = []
    for block in blocks:
        if isinstance(block, Section):
            lines += [block.title, *_lines(block.blocks)]
        elif isinstance(block, Paragraph):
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
