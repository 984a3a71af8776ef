"""Building a fort from its ground plan, each room joined to one that already stands."""

from hexgen.chance.stream import Stream
from hexgen.underground.layout.footprints import built
from hexgen.underground.layout.forts import FORTS, Lot
from hexgen.underground.layout.ground import Connection, Excavation, Frame, NoRoomError, Plot
from hexgen.underground.layout.keep import LEAST_KEEP, raise_keep
from hexgen.underground.layout.manners import Manner
from hexgen.underground.layout.site import BuildingSite, Twins
from hexgen.world.plan import Edge, Square, step, turned
from hexgen.world.shapes import box_of

LEAST_FORT = 6  # rooms
_MOST_PLANNED = 26  # rooms; any more are added as outworks
_LONGEST_CAUSEWAY = 4  # squares


def raise_fort(site: BuildingSite, manner: Manner, stream: Stream) -> None:
    """What rooms it cannot use are left spare."""
    choice = stream.below(len(FORTS) + (site.rooms >= LEAST_KEEP))
    if choice == len(FORTS):
        raise_keep(site, manner, stream)
        return
    tower, _ = stream.pick(manner.towers)
    frame = site.first.frame._replace(hand=stream.pick((1, -1)))
    lots = FORTS[choice](stream, min(site.spare, _MOST_PLANNED), tower)
    waiting = [_plot(lot, frame, site.ground.floor) for lot in lots]
    while site.spare:
        link = next(filter(None, (_way_into(plot, site.ground) for plot in waiting)), None)
        if not link:
            break
        parent, plot = link.plots
        waiting.remove(plot)
        plot.depth = parent.depth + 1
        site.ground.add_plot(plot)
        site.ground.add_link(link)
        site.twins.append(Twins([plot]))
    if 2 * len(site.twins) < len(lots):
        raise NoRoomError


def _plot(lot: Lot, frame: Frame, floor: int) -> Plot:
    heading = frame.edge(Edge((0, 0), lot.heading)).side
    box = box_of(map(frame.square, (lot.box[:2], lot.box[2:])))
    footprint = built(lot.shape, box.size if heading in ("north", "south") else box.size[::-1])
    at_origin = box_of(map(Frame((0, 0), heading).square, footprint.claims))
    origin = box.west - at_origin.west, box.north - at_origin.north
    return Plot(floor, footprint, Frame(origin, heading), 0, sanctum=lot.sanctum)


def _way_into(plot: Plot, ground: Excavation) -> Connection | None:
    """The shortest straight way from a room that stands, and by choice mid-wall in a large one."""
    links = [
        Connection((parent, plot), (port, door), corridor[::-1])
        for door in plot.open_ports()
        for corridor, port in [_facing(door, ground)]
        if port.square in ground.claimed
        for parent in ground.plots
        if parent.box.holds(port.square) and not parent.natural and port in parent.open_ports()
    ]
    if not links or not all(
        ground.has_space(plot.frame.square(square), False) for square in plot.footprint.claims
    ):
        return None
    link = min(links, key=_awkwardness)
    planned = len(link.corridor) != 1 and (not link.corridor or plot.outline.shape != "rectangle")
    return link if planned or len(ground.plots) == 1 else None


def _facing(door: Edge, ground: Excavation) -> tuple[list[Square], Edge]:
    """The rock outside a door, and the edge that is met beyond it."""
    corridor, square = list[Square](), door.beyond
    while square not in ground.claimed and len(corridor) < _LONGEST_CAUSEWAY:
        corridor.append(square)
        square = step(square, door.side)
    return corridor, Edge(square, turned(door.side, 2))


def _awkwardness(link: Connection) -> float:
    along = link.ends[0].side in ("east", "west")
    askew = sum(abs(link.ends[0].square[along] - plot.box.middle[along]) for plot in link.plots)
    return 10 * len(link.corridor) + askew - len(link.plots[0].outline.squares) / 8
