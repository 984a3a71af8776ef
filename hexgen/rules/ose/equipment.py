"""The book's names and prices for what shops sell and adventurers carry."""

from typing import NamedTuple

from hexgen.rules.equipment import WARES
from hexgen.world.town import Ware


class Gear(NamedTuple):
    name: str
    price: int
    damage: str = ""


# By a world's name for it.
_WEAPONS = {
    "axe": Gear("hand axe", 4, "1d6"),
    "bow": Gear("short bow", 25, "1d6"),
    "club": Gear("club", 3, "1d4"),
    "crossbow": Gear("crossbow", 30, "1d6"),
    "dagger": Gear("dagger", 3, "1d4"),
    "greataxe": Gear("battle axe", 7, "1d8"),
    "javelin": Gear("javelin", 1, "1d4"),
    "lance": Gear("lance", 5, "1d6"),
    "mace": Gear("mace", 5, "1d6"),
    "polearm": Gear("pole arm", 7, "1d10"),
    "sling": Gear("sling", 2, "1d4"),
    "spear": Gear("spear", 3, "1d6"),
    "staff": Gear("staff", 2, "1d4"),
    "sword": Gear("sword", 10, "1d8"),
    "warhammer": Gear("war hammer", 5, "1d6"),
    "zweihander": Gear("two-handed sword", 15, "1d10"),
}
_RENAMED = {
    "gambeson": Gear("leather armour", 20),
    "plate armour": Gear("plate mail", 60),
    "focus": Gear("holy symbol", 25),
    "three torches": Gear("six torches", 1),
}
_LISTED = {
    "chainmail": 40, "shield": 10, "crowbar": 10, "grappling hook": 25, "hammer": 2,
    "holy water": 25, "lantern": 10, "mirror": 5, "six flasks of oil": 12, "10 ft pole": 1,
    "50 ft of rope": 1, "sack": 1, "thieves' tools": 25, "wine": 1,
}  # fmt: skip
# The book leaves these to the referee.
_UNLISTED = {
    "bucket": 1, "caltrops": 1, "10 ft of chain": 10, "firewood": 1, "marbles": 1, "pickaxe": 4,
    "saw": 2, "shovel": 2, "100 ft of twine": 1, "whistle": 1, "tent": 20, "cloak": 1,
    "spellbook": 30,
}  # fmt: skip
GEAR = _WEAPONS | _RENAMED | {name: Gear(name, gp) for name, gp in (_LISTED | _UNLISTED).items()}
# In the book, but in no world's shops.
SUNDRIES = {
    "backpack": 5, "waterskin": 1, "tinder box": 3, "12 iron spikes": 1, "a week's rations": 5,
    "iron rations": 15, "large sack": 2, "stakes and mallet": 3, "garlic": 5, "wolfsbane": 10,
    "20 arrows": 5, "30 bolts": 10, "silver arrow": 5, "short sword": 7, "silver dagger": 30,
    "long bow": 40,
}  # fmt: skip
_USUAL = {ware.name: ware.price for ware in WARES}


def by_the_book(ware: Ware) -> Ware:
    """What is dearer or cheaper than usual stays so, in proportion."""
    if ware.name not in GEAR or ware.name not in _USUAL:
        return ware
    name, price, _ = GEAR[ware.name]
    price = max(1, round(price * ware.price / _USUAL[ware.name]))
    return Ware(name=name, price=price, heavy=ware.heavy)
