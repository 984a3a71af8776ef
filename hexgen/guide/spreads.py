"""Entries that have pages of their own, as calls to the functions of book.typ."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from hexgen.guide.charts import Charts, Printed
from hexgen.guide.copyfit import (
    BANNER,
    DEPTHS,
    Copy,
    Fit,
    Sizes,
    columns,
    largest,
    shared_out,
    spanning,
)
from hexgen.guide.plates import CLEARANCE, MEASURE
from hexgen.guide.tree import Block, Paragraph, Picture, Section, Table, sections
from hexgen.guide.typeset import Typesetter, array, joined, string, text

PROSE = Sizes(8.4, 9.6)
_KEY, _TIGHT_KEY, _REGION = Sizes(7.8, 9.4), Sizes(7.0, 9.4), Sizes(7.4, 9.2)
_EASY, _FAIR = 8.7, 7.4  # type that a map leaves room for if it can; and that it loses words for
_ONE_SPREAD = 20  # the most rooms
_LEAST_MAP, _MOST_MAP = 190, 400  # millimetres of column
_FIGURES = 3  # columns of them


class Spreads:
    """For one volume. A map is on a left-hand page, if it is to be `facing` its key."""

    def __init__(self, setter: Typesetter, charts: Charts, paper: str, facing: bool) -> None:
        self._set, self._charts, self._paper, self._facing = setter, charts, paper, facing
        self._numbers = count()

    def fitted(self, fit: Fit) -> str:
        return array(map(str, (next(self._numbers), *fit)))

    def banner(self, section: Section, depth: int, over: str = '""') -> str:
        """What stands `over` a title is set already."""
        head = f"{self._set.heading(section, depth)} + reach({string(section.title)})"
        return f"banner({head}, over: {over})"

    def run(
        self, head: str, maps: Sequence[Printed], body: str, blocks: Sequence[Block], sizes: Sizes
    ) -> Iterator[str]:
        """`body` is the `blocks` as they are set. The maps stand over it."""
        taken = sum(2 * (one.high + CLEARANCE) for one in maps)
        fit = Copy(blocks).fit(sizes, self._room(taken))
        heads = array([head, *(one.call for one in maps)])
        yield f"run({self.fitted(fit)}, {heads}, {body})"
        yield from self._charts.enlargements()

    def region(self, region: Section, over: str) -> Iterator[str]:
        blocks = region.blocks
        meetings = [block for block in blocks if isinstance(block, Table) and block.meetings]
        at = blocks.index(meetings[0]) if meetings else len(blocks)
        figures = [b for b in blocks[at:] if isinstance(b, Paragraph) and b.role == "stats"]
        rest = [block for block in blocks[at + 1 :] if block not in figures]
        cut, third = self._charts.cut(region.spots, f"Map of {region.title}"), MEASURE / 3 - 4
        stacks = shared_out(figures, lambda one: Copy([one]).length(_EASY, third), _FIGURES)
        lead, under, stacked = Copy(blocks[:at]), Copy(rest), list(map(Copy, stacks))

        def fits(size: float) -> bool:
            height = max(cut.high, lead.length(size, MEASURE - cut.wide - 5))
            height += sum(spanning(table, size) for table in meetings[:1])
            height += max(stack.length(size, third) for stack in stacked)
            return height + under.length(size, MEASURE) + BANNER < DEPTHS[self._paper]

        parts = [
            self.fitted(Fit(largest(_REGION, fits), 1)),
            self.banner(region, 2, over),
            cut.call,
            self._set.blocks(blocks[:at], 2),
            self._set.table(meetings[0], wide=True) if meetings else "none",
            array(map(self._set.blocks, stacks)),
            self._set.blocks(rest, 2),
        ]
        yield f"region{array(parts)}"

    def town(self, town: Section, head: str, after: Sequence[Block] = ()) -> Iterator[str]:
        """Its tables follow its buildings, so that those are nearest to the map."""
        picture, blocks = without_map(town.blocks)
        assert picture
        blocks = [*sorted(blocks, key=lambda block: isinstance(block, Table)), *after]
        key = Copy(blocks)
        least = self._charts.least(picture)
        pages = key.fit(_KEY._replace(least=_FAIR), self._room(least), step=2).pages
        drawn = self._charts.map(picture, self._spare(key, pages))
        yield from self._spread(head, drawn, self._set.blocks(blocks, 2), key, _TIGHT_KEY)

    def dungeon(self, dungeon: Section, depth: int, over: str, apart: bool) -> Iterator[str]:
        """Its summary shares the first floor's spread, unless that would crowd the floor out."""
        summary, floors = divided(dungeon)
        head, (picture, words) = self.banner(dungeon, depth, over), without_map(summary)
        shared = Copy([*summary, floors[0]]).length(_FAIR) + _LEAST_MAP
        crowded = _rooms(floors[0]) <= _ONE_SPREAD and shared > columns(self._paper, 2)
        if apart or crowded or picture or len(_by_plan(floors)[0][1]) > 1:
            maps = [self._charts.map(picture)] if picture else []
            body = self._set.blocks(words, depth)
            yield from self.run(head, maps, body, words, PROSE._replace(most=10.5))
        else:
            yield from self.floor(floors.pop(0), depth + 1, head, summary)
        yield from self.floors(floors, depth + 1, dungeon.title)

    def floors(self, floors: list[Section], depth: int, over: str) -> Iterator[str]:
        """A floor that is keyed in wings is shown whole, and then each wing has its part of it."""
        for plan, parts in _by_plan(floors):
            if len(parts) > 1:
                yield self._charts.overview(plan)
            for part in parts:
                head = self.banner(part, depth, text(over))
                yield from self.floor(part, depth, head, plan=plan if len(parts) > 1 else None)

    def floor(
        self,
        floor: Section,
        depth: int,
        head: str,
        summary: Sequence[Block] = (),
        after: Sequence[Block] = (),
        plan: Picture | None = None,
    ) -> Iterator[str]:
        """With its dungeon's `summary`, the `head` is the dungeon's too. A wing is given the
        `plan` that it is part of."""
        picture, blocks = without_map(floor.blocks)
        key, few = Copy([*summary, *blocks, *after]), _rooms(floor) <= _ONE_SPREAD
        pages = 2 if few else key.fit(_KEY, self._room(_LEAST_MAP), step=2).pages
        room = self._spare(key, pages)
        if plan:
            rooms = [spot for room in sections(blocks) for spot in room.spots]
            drawn = self._charts.wing(plan, rooms, room)
        else:
            assert picture
            most = columns(self._paper, 2) - key.length(_FAIR) if few else None
            drawn = self._charts.map(picture, room, most)
        calls = [self._set.blocks(blocks, depth), self._set.blocks(after, 0)]
        if summary:
            title = f"subhead({self._set.heading(floor, depth)})"
            calls = [self._set.blocks(summary, depth - 1), title, *calls]
        yield from self._spread(head, drawn, joined(calls), key, _TIGHT_KEY, few)

    def _spread(
        self, head: str, drawn: Printed, body: str, key: Copy, sizes: Sizes, one: bool = False
    ) -> Iterator[str]:
        fit = key.fit(sizes, self._room(drawn.taken), step=2)
        if one and fit.pages > 2:
            fit = Fit(sizes.least, 2)
        yield from ['turn-to("even")'] * self._facing
        heads, column = ([head], drawn.call) if drawn.narrow else ([head, drawn.call], "none")
        yield f"run({self.fitted(fit)}, {array(heads)}, {body}, map: {column})"
        yield from self._charts.enlargements()

    def _room(self, taken: float) -> Callable[[int], float]:
        return lambda pages: columns(self._paper, pages) - taken

    def _spare(self, key: Copy, pages: int) -> float:
        """The length of column that a key can leave for its map."""
        return max(_LEAST_MAP, min(columns(self._paper, pages) - key.length(_EASY), _MOST_MAP))


def divided(section: Section) -> tuple[list[Block], list[Section]]:
    """The blocks that follow on from its title, and the entries that have pages of their own."""
    lead, apart = [], []
    for block in section.blocks:
        if isinstance(block, Section) and (
            block.kind in ("region", "dungeon", "floor")
            or (block.kind == "settlement" and without_map(block.blocks)[0])
        ):
            apart.append(block)
        else:
            lead.append(block)
    return lead, apart


def without_map(blocks: list[Block]) -> tuple[Picture | None, list[Block]]:
    picture = next((block for block in blocks if isinstance(block, Picture)), None)
    return picture, [block for block in blocks if block is not picture]


def _by_plan(floors: list[Section]) -> list[tuple[Picture, list[Section]]]:
    """A floor's plan comes with the first of its wings."""
    plans: list[tuple[Picture, list[Section]]] = []
    for floor in floors:
        if picture := without_map(floor.blocks)[0]:
            plans.append((picture, []))
        plans[-1][1].append(floor)
    return plans


def _rooms(floor: Section) -> int:
    return sum(section.kind == "room" for section in sections(floor.blocks))
