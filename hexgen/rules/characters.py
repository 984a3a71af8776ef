"""Non-player adventurers, made by NSX's character rules."""

from hexgen.chance.dice import Dice
from hexgen.chance.stream import Stream
from hexgen.rules.conversion import attack_value
from hexgen.rules.equipment import ARMOUR_DV, STARTING_GEAR
from hexgen.rules.spells import SPELLS, TOP_CIRCLE
from hexgen.world.keyed import Adventurer, Ancestry, Calling, Discipline
from hexgen.world.text import Bonus, Spell, Term, Text

NON_HUMAN_LEVEL = 6  # the highest that a dwarf, elf or halfling reaches
TALENT_LEVELS = (1, 4, 7)
FIRST_SPELLS = 3

# A saved talent is one of these names, followed by its weapon or foe in brackets if it has one.
TALENTS: dict[str, Text] = {
    "weapon master": [Bonus("attack", 1), " and +1 damage with it"],
    "grudge": [Bonus("attack", 1), " and +1 damage against them"],
    "marshal": ["hirelings use their leader's save"],
    "bulwark": ["draws an attack off a nearby ally"],
    "wound-binder": ["after a fight heals 2 ", Term("hp"), " a level each day"],
    "two-weapon fighter": [Bonus("attack", 1), " or ", Bonus("armour", 1)],
}
GIFTS: dict[Ancestry, Text] = {
    "human": [],
    "dwarf": ["heals well, and sees through stone after ten minutes' communion"],
    "elf": ["cannot be paralysed or aged"],
    "halfling": ["hides anywhere 2 times in 6, and has ", Term("advantage"), " against poison"],
}
SHAPE_CHANGE = "can try once a day to become an animal of no more HD"

_CALLINGS: tuple[Calling, ...] = ("fighter", "fighter", "magician", "thief")
_ANCESTRIES: tuple[Ancestry, ...] = ("human",) * 7 + ("dwarf", "elf", "halfling")
_DISCIPLINES: tuple[Discipline, ...] = ("arcane", "arcane", "divine", "natural")
_HALF_CASTERS = 1 / 8
_FOES = ("bandits", "beasts", "giants", "goblins", "the undead", "spell-casters")
_WEAPONS: dict[Calling, tuple[str, ...]] = {
    "fighter": ("sword", "sling", "mace", "axe", "crossbow", "zweihander"),
    "magician": ("sling", "staff", "club", "sword", "mace", "axe"),
    "thief": ("club", "dagger", "sword", "axe", "sling", "bow"),
}
_FIGHTER_ARMOUR = [
    [suit, *shield]
    for suit in ("gambeson", "chainmail", "plate armour")
    for shield in ((), ("shield",))
]
_THIEF_ARMOUR = [[], [], [], ["gambeson"], ["gambeson"], ["gambeson", "shield"]]


def roll_adventurer(stream: Stream, level: int, calling: Calling | None = None) -> Adventurer:
    calling = calling or stream.pick(_CALLINGS)
    casts = calling == "magician" or stream.chance(_HALF_CASTERS)
    discipline = stream.pick(_DISCIPLINES) if casts else None
    weapons = stream.shuffled(_WEAPONS[calling])[: 2 if calling == "fighter" else 1]
    armour = _armour(stream, calling, discipline)
    tools = ["thieves' tools"] * (calling == "thief") + ["spellbook"] * casts
    return Adventurer(
        calling=calling,
        ancestry=stream.pick(_ANCESTRIES) if level <= NON_HUMAN_LEVEL else "human",
        level=level,
        might=stream.roll("3d6"),
        agility=stream.roll("3d6"),
        wisdom=stream.roll("3d6"),
        hp=stream.roll(Dice(level, 6)),
        dv=sum(ARMOUR_DV[piece] for piece in armour),
        talents=_talents(stream, level, weapons[0]) if calling == "fighter" else [],
        discipline=discipline,
        spells=_spells(stream, level, discipline, calling) if discipline else [],
        kit=[*weapons, *armour, *tools, *stream.shuffled(STARTING_GEAR)[:2]],
    )


def sorcery(adventurer: Adventurer) -> int:
    """As a monster's check at what it does well. A half-caster counts half their levels."""
    whole = adventurer.calling == "magician"
    return attack_value(adventurer.level if whole else (adventurer.level + 1) // 2)


def skullduggery(adventurer: Adventurer) -> int:
    """In 6. It never becomes certain."""
    return min(5, 2 + (adventurer.level - 1) // 3)


def _armour(stream: Stream, calling: Calling, discipline: Discipline | None) -> list[str]:
    if calling == "magician":
        return [stream.pick(("gambeson", "chainmail"))] if discipline == "divine" else []
    return stream.pick(_FIGHTER_ARMOUR if calling == "fighter" else _THIEF_ARMOUR)


def _talents(stream: Stream, level: int, weapon: str) -> list[str]:
    objects = {"weapon master": weapon, "grudge": stream.pick(_FOES)}
    names = stream.shuffled(TALENTS)[: sum(level >= gained for gained in TALENT_LEVELS)]
    return [f"{name} ({objects[name]})" if name in objects else name for name in names]


def _spells(stream: Stream, level: int, discipline: Discipline, calling: Calling) -> list[Spell]:
    """A magician adds one spell at each level, and reaches a new circle at every odd one.
    A half-caster starts with one spell and learns at half that pace."""
    start, learnt = (FIRST_SPELLS, level) if calling == "magician" else (1, (level + 1) // 2)
    circles = [1] * start + [min(TOP_CIRCLE, (at + 1) // 2) for at in range(2, learnt + 1)]
    pool = stream.shuffled(SPELLS[discipline])
    book: dict[str, Spell] = {}
    for circle in sorted(set(circles)):
        fresh = [spell for spell in pool if spell.circle == circle and spell.name not in book]
        book |= {spell.name: spell for spell in fresh[: circles.count(circle)]}
    return list(book.values())
