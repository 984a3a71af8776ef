"""What a settlement has for sale."""

from hexgen.chance.stream import Stream
from hexgen.rules.equipment import ARMOUR, RARE_TOOLS, TOOLS, WEAPONS
from hexgen.world.land import Size
from hexgen.world.town import Ware

_STAPLES = ("torches", "rope")  # no party should be unable to go underground
# By size: tools, rare tools, weapons, and the dearest armour.
_STOCK = {"hamlet": (2, 0, 1, 0), "village": (3, 1, 2, 200), "town": (6, 3, 5, 400)}


def stock_shops(stream: Stream, size: Size) -> list[Ware]:
    """A city has everything."""
    if size not in _STOCK:
        return [*TOOLS, *RARE_TOOLS, *WEAPONS, *ARMOUR]
    tools, rare, weapons, dearest = _STOCK[size]
    staples = [ware for ware in TOOLS if ware.name.endswith(_STAPLES)]
    return [
        *staples,
        *stream.shuffled(ware for ware in TOOLS if ware not in staples)[:tools],
        *stream.shuffled(RARE_TOOLS)[:rare],
        *stream.shuffled(WEAPONS)[:weapons],
        *(ware for ware in ARMOUR if ware.price <= dearest),
    ]
