"""A referee's own map or spreadsheet as a Land. docs/own-map.md describes it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from hexgen.chance.stream import Stream
from hexgen.content.tables import Tables
from hexgen.errors import suggest
from hexgen.overland.ground import Ground
from hexgen.overland.hex_sheets import has_hexes, read_rows, text_rows
from hexgen.overland.mapper_frame import fit
from hexgen.overland.mapper_paths import PATH_WORDS, trace_rivers, trace_roads
from hexgen.overland.mapper_text import MapLine, MapText, read_lines
from hexgen.overland.mapper_words import BUILDINGS, HOME, SIZES, cover_of, spoken, understood
from hexgen.overland.settlements import choose_home, rate_sites
from hexgen.overland.survey import settlement_at, survey, terrains_of
from hexgen.reading import is_spreadsheet, read_text, read_worksheets
from hexgen.world.grid import Cell, cell_of
from hexgen.world.keyed import Line
from hexgen.world.land import Land, Settlement, Site
from hexgen.world.recipe import Recipe

_UNDRAWN = ("canyon", "border", "port", "dry", *(f"cliff{side}" for side in range(6)))
_HOME_SIZES = ("town", "city", "village", "hamlet")  # the best first
_MOST_LISTED = 10


def read_map(path: Path) -> MapText:
    if is_spreadsheet(path):
        tabs = [tab.rows for tab in read_worksheets(path)]
        return read_rows(next(filter(has_hexes, tabs), []), path.name)
    text = read_text(path)
    lines = read_lines(text)
    rows = [] if lines.paths or "```text-mapper" in text else text_rows(text)
    as_sheet = rows or (not lines.hexes and path.suffix.casefold() in (".csv", ".tsv"))
    return read_rows(rows, path.name) if as_sheet else lines


def read_land(read: MapText, name: str, recipe: Recipe, tables: Tables) -> tuple[Land, list[str]]:
    """The land, and remarks on whatever had to be left out, moved or filled in."""
    terrains = terrains_of(tables)
    grid, remarks = fit(read, name)
    known = spoken(terrains)
    for line in read.hexes:
        line.words[:] = [part for word in line.words for part in understood(word, known)]
    ground, hexes = Ground(grid), _stacked(read.hexes, known)
    remarks += _left_out(read, known)
    cover, guessed = cover_of(ground, hexes, terrains, name)
    if guessed:
        listed = _some(ground.ids(guessed))
        remarks.append(f"hexes with no terrain of their own take after a neighbour: {listed}.")
    water = {cell for cell in ground.cells if terrains[cover[cell]].water}
    rivers = trace_rivers(read.paths, ground, cover, water)
    roads = trace_roads(read.paths, ground, water)
    towns = _settlements(ground, hexes)
    if not towns:
        courses = [list(map(cell_of, river.hexes)) for river in rivers]
        rating = rate_sites(ground, cover, courses, terrains, Stream("imported"))
        free = {
            cell: n
            for cell, n in rating.items()
            if cell not in hexes or not (hexes[cell].label or hexes[cell].notes)
        }
        towns = [settlement_at(grid.id_of(choose_home(ground, free or rating)), "town")]
        remarks.append(f"there is no settlement, so a home town was put in {towns[0].hex}.")
    land = survey(ground, cover, {}, rivers, roads, towns, terrains, recipe.level)
    _name_regions(land, read.regions)
    _name_places(land, hexes)
    return land, [f"{name}: {remark}" for remark in remarks]


def _stacked(lines: list[MapLine], known: set[str]) -> dict[Cell, MapLine]:
    """Lines about one hex add up. Its name is the label beside its settlement, or else its first,
    and any other is a note. A label such as "forest" is a caption, and not a name."""
    by_hex: dict[Cell, list[MapLine]] = {}
    for line in lines:
        by_hex.setdefault(line.cells[0], []).append(line)
    hexes = {}
    for cell, some in by_hex.items():
        ranked = sorted(some, key=lambda line: SIZES.keys().isdisjoint(line.words))
        labels = [x.label for x in ranked if x.label.replace("_", "-") not in known and x.label]
        name, *others = dict.fromkeys(labels) or [""]
        notes = (*others, *(note for line in some for note in line.notes))
        words = [word for line in some for word in line.words]
        hexes[cell] = some[0]._replace(words=words, label=name, notes=notes)
    return hexes


def _left_out(read: MapText, known: set[str]) -> Iterator[str]:
    unknown: dict[str, tuple[int, Iterable[str]]] = {}
    for lines, words in ((read.hexes, known), (read.paths, set(PATH_WORDS))):
        for line in lines:
            for word in (word for word in line.words if word not in words):
                unknown.setdefault(word[:40], (line.number, words))
    if undrawn := [word for word in _UNDRAWN if unknown.pop(word, None)]:
        yield f"hexgen does not draw these, so they are left out: {', '.join(undrawn)}."
    for word, (number, choices) in list(unknown.items())[:_MOST_LISTED]:
        hint = suggest(word, choices, likeness=0.75)
        yield f"the unknown word '{word}' (line {number}) is left out.{hint}"
    if others := list(unknown)[_MOST_LISTED:]:
        yield f"so are these: {_some(others)}."
    if read.unread_columns:
        yield f"these columns are left out: {_some(read.unread_columns)}."
    if unread := sorted(read.unread + [path.number for path in read.paths if not path.words]):
        yield f"lines that could not be read are left out: {_some(list(map(str, unread)))}."


def _some(items: list[str]) -> str:
    more = f" and {len(items) - _MOST_LISTED:,} more" if items[_MOST_LISTED:] else ""
    return ", ".join(items[:_MOST_LISTED]) + more


def _settlements(ground: Ground, hexes: dict[Cell, MapLine]) -> list[Settlement]:
    """Home first: the one so marked, or else the most central town."""
    middle = Cell((ground.grid.columns + 1) // 2, (ground.grid.rows + 1) // 2)
    ranked = []
    for cell, line in hexes.items():
        if size := next((size for word, size in SIZES.items() if word in line.words), None):
            rank = HOME not in line.words, _HOME_SIZES.index(size), cell.distance(middle), cell
            ranked.append((rank, settlement_at(ground.grid.id_of(cell), size, line.label)))
    return [town for _, town in sorted(ranked, key=lambda pair: pair[0])]


def _name_regions(land: Land, lines: list[MapLine]) -> None:
    """A region takes the name that most of its hexes have, if no larger part of it has taken it."""
    given = {line.cells[0]: line.label for line in lines}
    votes = Counter(
        (place, given[cell])
        for place, region in enumerate(land.regions)
        for cell in map(cell_of, region.hexes)
        if given.get(cell)
    )
    for (place, name), _ in votes.most_common():
        if not land.regions[place].name and all(name != other.name for other in land.regions):
            land.regions[place].name, land.regions[place].name_given = name, True


def _name_places(land: Land, hexes: dict[Cell, MapLine]) -> None:
    """What the referee wrote of a hex is its landmark. A settlement's has no name of its own."""
    settled = {town.hex: town.name for town in land.settlements}
    terrains = {terrain.id: terrain.name for terrain in land.terrains}
    for place in land.hexes:
        if not (line := hexes.get(cell_of(place.id))):
            continue
        built = (name for word, name in BUILDINGS.items() if word in line.words)
        name = line.label or next(built, terrains[place.terrain] if line.notes else "")
        name = "" if settled.get(place.id) == line.label else name
        if name or line.notes:
            notes = [Line(text=[note]) for note in line.notes]
            site = Site(id=f"hex:{place.id}/landmark", name=name, kind="landmark", lines=notes)
            place.labelled, place.sites = True, [site]
