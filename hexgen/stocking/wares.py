"""What a settlement has for sale."""

from copy import copy
from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Product
from hexgen.engine.roles import settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.rules.equipment import ARMOUR, RARE_TOOLS, TOOLS, WEAPONS
from hexgen.world.keyed import Keyed, Line
from hexgen.world.land import Settlement, Size
from hexgen.world.town import Ware

_STAPLES = ("torches", "rope")  # no party should be unable to go underground
_ARMS = frozenset(ware.name for ware in (*WEAPONS, *ARMOUR))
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


def share_out_wares(town: Settlement, complete: bool) -> None:
    """Arms are at the smithy and the rest at the shop, or else at the inn. A `complete` shop has
    arms as well."""
    kinds = {building.kind: building for building in town.buildings}
    shop, smith = kinds.get("shop") or kinds["inn"], kinds.get("smith")
    arms = [ware for ware in town.wares if smith and ware.name in _ARMS]
    shop.wares = [copy(ware) for ware in town.wares if complete or ware not in arms]
    if smith:
        smith.wares = list(map(copy, arms))


def sell_premise_goods(setting: Setting, stream: Stream, town: Settlement) -> None:
    """One of the premise's own products, while it has any that are not sold elsewhere."""
    premise, decks = setting.premise_at(town.hex), setting.decks
    if not premise or any(line.of == premise.id and line.kind == "product" for line in town.lines):
        return
    scene = Scene(setting, town, stream, given={"town": settlement_role(town, town.hex)})

    def wanted(entry: Product) -> bool:
        return entry.of == premise.entry and not decks.uses("products", entry.id)

    town.lines += filter(None, [scene.deal("products", Product, partial(product, premise), wanted)])


def product(whence: Keyed, scene: Scene, entry: Product) -> Line:
    name, text = scene.plain(entry.name), scene.fill(entry.text)
    return Line(kind="product", label=name, text=text, of=whence.id, entry=f"products/{entry.id}")
