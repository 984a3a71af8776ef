"""A keep: halls between rows of cells, wall to wall, with a tower at each corner.

(   )[  ][rear][  ](   )
  [ ][            ][ ]
  [ ][    hall    ][ ]
(   )[  ][gate][  ](   )
"""

from hexgen.chance.stream import Stream
from hexgen.underground.layout.footprints import Footprint, built
from hexgen.underground.layout.ground import NoRoomError
from hexgen.underground.layout.manners import Manner, pick_from
from hexgen.underground.layout.site import Annex, BuildingSite, Twins, straight
from hexgen.world.plan import Edge
from hexgen.world.shapes import box_of

LEAST_KEEP = 9  # rooms: the gate, a hall and two cells, the rear and four towers
_RANGE = 3  # squares from the curtain wall to the hall
_LEAST_HALL = 5  # squares long
_WIDEST_HALL = 7  # squares, unless it is short
_ROOMS_FOR_RANGES = 15
_MOST_CELLS, _MOST_HALLS = 4, 3  # down one side of a hall; in one keep


def raise_keep(site: BuildingSite, manner: Manner, stream: Stream) -> None:
    """What rooms it cannot use are left spare. A great tower may stand for the two at the rear."""
    last, great = site.twins[0], stream.chance(0.3)
    tower, rear = pick_from(manner.towers, stream), pick_from(manner.sanctums, stream)
    ranged = site.rooms >= _ROOMS_FOR_RANGES and stream.chance(0.4)
    half = max(_half(site.first.footprint), _half(rear))
    half = half + stream.between(2, 3) if ranged else max(2, half + stream.pick((0, 2, 3)))
    _flank(site, last, 0, half, tower, ranged)
    within = site.spare - (1 if great else 3 + 2 * ranged)
    halls = min(max(1, (within + stream.below(9)) // 7), _MOST_HALLS)
    pairs = min((within - halls) // 2, _MOST_CELLS * halls)
    for hall in range(halls):
        last = _ward(site, last, half, (pairs + hall) // halls, manner, stream)
    if great:
        _ahead(site, last, built(tower.shape, (7, 7))).plots[0].sanctum = True
    else:
        _flank(site, _ahead(site, last, rear), 1 - _RANGE, half, tower, ranged)


def _half(footprint: Footprint) -> int:
    return box_of(footprint.squares).east


def _ahead(site: BuildingSite, before: Twins, footprint: Footprint) -> Twins:
    made = site.add(Annex(before.plots[0].footprint.ahead, straight(0), footprint), before)
    if not made:
        raise NoRoomError
    return made


def _ward(
    site: BuildingSite, before: Twins, half: int, pairs: int, manner: Manner, stream: Stream
) -> Twins:
    """A hall as long as its rows of cells. A narrow one has deeper cells, or two ranks."""
    wide, deep = box_of(pick_from(manner.cells, stream).squares).size
    vast = 2 * half + 1 > _WIDEST_HALL and pairs == _MOST_CELLS
    narrow = vast or (pairs > 1 and (half < 4 or pairs % 2 == 0) and stream.chance(0.5))
    middle = 1 + (half == 3) if narrow else half
    depths = [half - middle, deep] if half - middle > 2 else [half - middle + deep]
    rows = pairs // len(depths)
    pitch = max(wide, -(-_LEAST_HALL // rows))
    ward = _ahead(site, before, built("rectangle", (2 * middle + 1, pitch * rows)))
    for row in range(rows):
        cells = [built("rectangle", (pitch, depth)) for depth in depths]
        if 2 * row + 1 == rows and pitch % 2 and stream.chance(0.6):
            cells[-1] = built("apse", (pitch, max(depths[-1] + 2, pitch)))  # a bastion
        port = Edge((middle, -pitch * row - pitch // 2), "east")
        inner = site.add(Annex(port, straight(0), cells[0]), ward)
        if inner and cells[1:]:
            site.add(Annex(cells[0].ahead, straight(0), cells[1]), inner)
    return ward


def _flank(
    site: BuildingSite, middle: Twins, row: int, half: int, tower: Footprint, ranged: bool
) -> None:
    """Run the curtain out along one `row` of the gate or rear, as rooms or as a passage."""
    start = _half(middle.plots[0].footprint)
    if not ranged:
        site.add(Annex(Edge((start, row), "east"), straight(half - start), tower), middle)
        return
    room = built("rectangle", (_RANGE, half - start))
    if wing := site.add(Annex(Edge((start, -1), "east"), straight(0), room), middle):
        site.add(Annex(Edge((row + 1, room.ahead.square[1]), "north"), straight(0), tower), wing)
