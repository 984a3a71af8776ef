"""Entries that have pages of their own, as calls to the functions of book.typ."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from hexgen.guide.charts import Charts, Printed, in_text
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

PROSE, _SUMMARY = Sizes(8.4, 9.6), Sizes(7.8, 10)
_KEY, _TIGHT_KEY, _REGION = Sizes(7.8, 9.4), Sizes(7.0, 9.4), Sizes(7.0, 9.2)
_EASY, _FAIR = 8.7, 7.4  # type that a map leaves room for if it can; and that it loses words for
_ONE_SPREAD = 20  # the most rooms
_SQUEEZED = 1.1  # of its room: a key that is guessed to be so long may yet be made to fit
_ROOMY = 0.96  # of a column: as full as one can be by a guess, if it must not overflow
_SMALL_MAP, _LEAST_MAP, _ONE_PAGE_MAP, _MOST_MAP = 160, 190, 220, 400  # millimetres of column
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
        self,
        head: str,
        maps: Sequence[Printed],
        blocks: Sequence[Block],
        sizes: Sizes,
        depth: int = 1,
    ) -> Iterator[str]:
        """Words under a title and some maps. Less than a page of them is shared between the
        columns."""
        taken, copy = sum(2 * (one.high + CLEARANCE) for one in maps), Copy(blocks)
        fit = copy.fit(sizes, lambda pages: self._room(taken)(pages) * _ROOMY)
        halves = self._halves(blocks, fit.size, self._room(taken)(1))
        body = "; colbreak(); ".join(self._set.blocks(half, depth) for half in halves)
        heads = array([head, *(one.call for one in maps)])
        yield f"run({self.fitted(fit)}, {heads}, {joined([body])})"
        yield from self._charts.enlargements()

    def _halves(self, blocks: Sequence[Block], size: float, room: float) -> list[Sequence[Block]]:
        """All in one part, unless each half has a column to itself with room to spare."""
        halves = shared_out(blocks, lambda block: Copy([block]).length(size), 2) if blocks else []
        roomy = all(half and Copy(half).length(size) < room / 2 * _ROOMY for half in halves)
        return [*halves] if roomy else [blocks]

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
            return height + under.length(size, MEASURE) + BANNER + CLEARANCE < DEPTHS[self._paper]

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
        smallest = self._room(self._charts.least(picture))
        pages = key.fit(_KEY._replace(least=_FAIR), smallest, step=2).pages
        most = columns(self._paper, pages) - key.length(PROSE.least)
        drawn = self._charts.map(picture, self._spare(key, pages), most)
        fit = key.fit(_TIGHT_KEY, self._room(drawn.taken), step=2)
        yield from self._spread(head, drawn, self._set.blocks(blocks, 2), fit)

    def dungeon(self, dungeon: Section, depth: int, over: str, apart: bool) -> Iterator[str]:
        """Its summary shares the first floor's spread, unless that would crowd the floor out."""
        summary, floors = divided(dungeon)
        head, (picture, words) = self.banner(dungeon, depth, over), without_map(summary)
        (plan, wings), *_ = _by_plan(floors)
        winged = len(wings) > 1
        taken = self._charts.least(picture) if picture else 0
        spare = columns(self._paper, 1) - Copy(words).length(_SUMMARY.least)
        shown = winged and not picture and self._charts.overview_taken(plan) < spare
        if apart or winged or self._crowded(floors[0], summary, _FAIR, taken):
            maps = [self._charts.map(picture, _MOST_MAP)] if picture else []
            maps += [self._charts.overview(plan)] if shown else []
            yield from self.run(head, maps, words, _SUMMARY, depth)
        else:
            yield from self.floor(floors.pop(0), depth + 1, head, summary)
        yield from self.floors(floors, depth + 1, dungeon.title, shown)

    def floors(
        self, floors: list[Section], depth: int, over: str, shown: bool = False
    ) -> Iterator[str]:
        """A floor that is keyed in wings is shown whole, if it has not been `shown` already. Then
        each wing has its own part of the plan. Where a floor's rooms leave no room for its summary,
        that has a spread before them, with the plan at its largest."""
        for at, (plan, parts) in enumerate(_by_plan(floors)):
            winged = len(parts) > 1
            if winged and (at or not shown):
                head = f"banner({text(plan.caption)})"
                yield from self.run(head, [self._charts.overview(plan)], [], PROSE)
            for part in parts:
                head = self.banner(part, depth, text(over))
                if self._crowded(part, [], _TIGHT_KEY.least):
                    lead, keyed = split_key(part)
                    yield from self._turn()
                    yield from self.run(head, [], lead, _SUMMARY, depth)
                    yield f"facing({self._charts.overview(plan).call})"
                    head, part = f"banner({text(part.title)}, over: {text(over)})", keyed
                yield from self.floor(part, depth, head, plan=plan if winged else None)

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
        side, summary = without_map([*summary])
        sides = [self._charts.map(side, 0)] if side else []
        key, few = Copy([*summary, *blocks, *after]), _rooms(floor) <= _ONE_SPREAD
        taken = sum(one.taken for one in sides)
        pages = 2 if few else key.fit(_KEY, self._room(_LEAST_MAP + taken), step=2).pages
        if key.length(_EASY) + _ONE_PAGE_MAP + taken < columns(self._paper, 1):
            pages = 1
        room = self._spare(key, pages, taken)
        most = columns(self._paper, pages) - key.length(_FAIR) - taken if few else None
        if plan:
            rooms = [spot for room in sections(blocks) for spot in room.spots]
            drawn = self._charts.wing(plan, rooms, room, most)
        else:
            assert picture
            drawn = self._charts.map(picture, room, most)
        calls = [self._set.blocks(blocks, depth), self._set.blocks(after)]
        if summary:
            title = f"subhead({self._set.heading(floor, depth)})"
            calls = [self._set.blocks(summary, depth - 1), *map(in_text, sides), title, *calls]
        left = self._room(drawn.taken + taken)
        fit = key.fit(_TIGHT_KEY, left, step=min(pages, 2))
        if few and fit.pages > 2 and key.length(_TIGHT_KEY.least) < left(2) * _SQUEEZED:
            fit = Fit(_TIGHT_KEY.least, 2)
        yield from self._spread(head, drawn, joined(calls), fit)

    def _crowded(self, floor: Section, summary: list[Block], size: float, taken: float = 0) -> bool:
        """Whether a floor that should have one spread has too many words for it."""
        length = Copy([*summary, *floor.blocks]).length(size) + _SMALL_MAP + taken
        return _rooms(floor) <= _ONE_SPREAD and length > columns(self._paper, 2)

    def _spread(self, head: str, drawn: Printed, body: str, fit: Fit) -> Iterator[str]:
        """What needs only one page may have either."""
        yield from self._turn() if fit.pages > 1 else ()
        heads, column = ([head], drawn.call) if drawn.narrow else ([head, drawn.call], "none")
        yield f"run({self.fitted(fit)}, {array(heads)}, {body}, map: {column})"
        yield from self._charts.enlargements()

    def _turn(self) -> list[str]:
        return ['turn-to("even")'] * self._facing

    def _room(self, taken: float) -> Callable[[int], float]:
        return lambda pages: columns(self._paper, pages) - taken

    def _spare(self, key: Copy, pages: int, taken: float = 0) -> float:
        """The length of column that a key can leave for its map."""
        spare = columns(self._paper, pages) - key.length(_EASY) - taken
        return max(_LEAST_MAP, min(spare, _MOST_MAP))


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


def split_key(floor: Section) -> tuple[list[Block], Section]:
    """Its summary and encounters, and the floor with only its plan and rooms."""
    kept = [block for block in floor.blocks if isinstance(block, Picture | Section)]
    return [block for block in floor.blocks if block not in kept], replace(floor, blocks=kept)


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
