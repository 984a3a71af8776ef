"""What is built and is no house: bridges, piers, walls and their towers."""

from collections.abc import Iterator

from hexgen.draw.kit.geometry import between, heading, ring
from hexgen.draw.kit.pen import BroadPen
from hexgen.draw.sheet import Point
from hexgen.draw.town.buildings import wall_roofs
from hexgen.draw.town.fittings import planks
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import Stance, band, stances_along
from hexgen.draw.town.styles import OUTLINE, ROCK, TIMBER, VERNACULARS, lit, mixed
from hexgen.world.town_plan import Edging, TownPlan
from hexgen.world.town_site import TownSite


def draw_works(pen: BroadPen, site: TownSite, plan: TownPlan) -> None:
    """Those that lie low."""
    style = VERNACULARS[site.climate]
    for edging in plan.edgings:
        line, half = edging.line, edging.width / 2
        match edging.kind:
            case "bridge":
                _bridge(pen, site, edging)
            case "ford":
                pen.fill(band(line, -half - 1, half + 1), mixed(style.water[0], style.street, 0.5))
                for stone in stances_along(line, 2.2):
                    pen.shape(stone.oval(0, half, 1.4, 1.7), ROCK, OUTLINE, 0.6)
            case "ferry":
                _ferry(pen, line[0], line[-1])
            case "pier":
                planks(pen, line, edging.width)
            case "mole":
                for stone in stances_along(line, 2):
                    for hand in (-1, 1):
                        pen.shape(stone.oval(0, hand * half, 2.6, 2.2), ROCK, OUTLINE, 0.5)
                pen.shape(band(line, -half, half), lit(ROCK, 0.55), OUTLINE)
            case "palisade":
                for stake in stances_along(line, 1.25):
                    pen.shape(ring(stake.x, stake.y, 0.85, 8), "#a87c4c", OUTLINE, 0.7)


def _ferry(pen: BroadPen, start: Point, end: Point) -> None:
    raft = Stance(*between(start, end, 0.42), *heading(start, end))
    planks(pen, raft.path((-3.5, 0), (3.5, 0)), 4.4)
    pen.line([start, end], OUTLINE, 0.8)
    for x, y in (start, end):
        pen.shape(ring(x, y, 1.2, 10), TIMBER, OUTLINE)


def _bridge(pen: BroadPen, site: TownSite, bridge: Edging) -> None:
    line, half, style = bridge.line, bridge.width / 2, VERNACULARS[site.climate]
    if not site.large or bridge.width < 5:
        planks(pen, line, bridge.width)
        return
    east, south = heading(line[0], line[-1])
    lee = 1 if east > south else -1
    pen.tint(band(line, 0, lee * (half + 2.2)), "#7f9fb0")
    for pier in stances_along(line, 8.5)[:-1]:
        cutwater = pier.path(
            (3, -half - 1),
            (4.2, -half - 3),
            (5.4, -half - 1),
            (5.4, half + 1),
            (4.2, half + 3),
            (3, half + 1),
        )
        pen.shape(cutwater, style.stone, OUTLINE, 0.8)
    pen.fill(band(line, -half, half), style.street)
    for hand in (-1, 1):
        parapet = band(line, hand * (half - 0.1), hand * (half + 0.8))
        pen.shape(parapet, style.stone, OUTLINE, 0.8)


def high_works(site: TownSite, plan: TownPlan) -> Iterator[Roof]:
    """Those that stand up, and cast a shadow as a roof does."""
    style = VERNACULARS[site.climate]
    stone, turret = style.stone, style.turret
    walled = False
    for edging in plan.edgings:
        if edging.kind == "wall":
            walled = True
            yield from wall_roofs(edging.line, edging.width, 8, stone)
        elif edging.kind == "aqueduct":
            arches = stances_along(edging.line, 8)
            yield from (Roof("flat", at, 2.6, 6, 13, stone) for at in arches)
            yield from (Roof("flat", at, 8, edging.width, 3, lit(stone, 0.3)) for at in arches)
    for fitting in plan.fittings:
        at, size = Stance.of(fitting.at, fitting.turn), fitting.size
        match fitting.kind:
            case "turret":
                across = size if turret == "turret" else size * 0.88
                yield Roof(turret, at, across, across, 11, stone)
            case "gate" if walled:
                yield Roof("battlement", at, size, 5, 10, stone)
            case "gate":
                for hand in (-1, 1):
                    yield Roof("hip", at.moved(hand * (size / 2 + 1), 0), 4, 4, 7, TIMBER)
            case "rick":
                yield Roof("cone", at, size, size, 8, "#e2c264")
            case "great-tower":
                yield Roof(turret, at, size, size, 24, stone)
                yield Roof("cone", at, size * 0.55, size * 0.55, 0, style.tiles[0])
            case "dome":
                yield Roof("battlement", at, size * 0.9, size * 0.9, 9, stone)
                yield Roof("dome", at, size * 0.8, size * 0.8, 18, "#6fa593")
