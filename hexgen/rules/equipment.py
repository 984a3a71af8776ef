"""What shops sell, at NSX prices."""

from hexgen.world.town import Ware

TOOL_PRICE, RARE_TOOL_PRICE, WEAPON_PRICE, HEAVY_WEAPON_PRICE, PRICE_PER_DV = 10, 30, 50, 100, 100

ARMOUR_DV = {"gambeson": 2, "chainmail": 4, "plate armour": 6, "shield": 1}

# The d20 that a new character rolls twice.
STARTING_GEAR = (
    "crowbar", "hammer", "holy water", "lantern", "sack", "50 ft of rope", "10 ft pole", "mirror",
    "grappling hook", "bucket", "caltrops", "10 ft of chain", "firewood", "marbles", "pickaxe",
    "saw", "shovel", "100 ft of twine", "whistle", "wine",
)  # fmt: skip
_RARE = ("holy water", "lantern", "mirror", "focus", "thieves' tools", "spellbook")
_LIGHT = ("club", "dagger", "axe", "javelin", "lance", "bow", "sling", "mace", "spear", "sword",
          "staff", "warhammer")  # fmt: skip
_HEAVY = ("greataxe", "crossbow", "polearm", "zweihander")

TOOLS = [
    Ware(name=name, price=TOOL_PRICE)
    for name in (*STARTING_GEAR, "six flasks of oil", "three torches", "tent", "cloak")
    if name not in _RARE
]
RARE_TOOLS = [Ware(name=name, price=RARE_TOOL_PRICE) for name in _RARE]
WEAPONS = [
    *(Ware(name=name, price=WEAPON_PRICE) for name in _LIGHT),
    *(Ware(name=name, price=HEAVY_WEAPON_PRICE, heavy=True) for name in _HEAVY),
]
ARMOUR = [
    Ware(name=name, price=dv * PRICE_PER_DV, heavy=name != "shield")
    for name, dv in ARMOUR_DV.items()
]
WARES: list[Ware] = [*TOOLS, *RARE_TOOLS, *WEAPONS, *ARMOUR]
