"""Treasure is things: valuables with an origin, magic items, scrolls, and coin for the rest."""

from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

from hexgen.chance.dice import read_dice
from hexgen.content.campaign_entries import MagicItem, Valuable, Writing
from hexgen.engine.base_scene import BaseScene
from hexgen.engine.setting import free_id
from hexgen.rules.spells import SPELLS
from hexgen.world.keyed import Item
from hexgen.world.text import Coins, Ref, Spell, Term, Text, listed, with_article

_MOST_VALUABLES = 2
_COINS_TO_A_BAG = 1500
_ORDINARY = "ordinary-magic"


class Found(NamedTuple):
    worth: int
    priced: Text  # a silver cup (120c)
    short: Text  # the cup
    origin: Text
    bulky: bool = False


class HoardPart(NamedTuple):
    """One part of a hoard. What is `bulky` would not go into a bag of coin."""

    text: Text
    bulky: bool = False


_NOTHING = HoardPart([])


@cache
def _mean(dice: str) -> float:
    return read_dice(dice).mean


def valuable(scene: BaseScene, least: int, most: int, portable: bool = False) -> Found | None:
    def tell(scene: BaseScene, entry: Valuable) -> Found:
        worth = max(1, scene.stream.roll(entry.worth))
        name = scene.plain(entry.text)
        mark: Text = [" ", Term("heavy")] if entry.heavy else []
        priced: Text = [with_article(name), *mark, " (", Coins(worth), ")"]
        short: Text = [f"the {entry.short or name}"]
        return Found(worth, priced, short, scene.fill(entry.origin), entry.heavy or entry.bulky)

    def wanted(entry: Valuable) -> bool:
        return least <= _mean(entry.worth) <= most and not (portable and entry.heavy)

    return scene.deal("valuables", Valuable, tell, wanted)


def _placed(table: str, scene: BaseScene, entry: MagicItem) -> HoardPart:
    """Its name. The item is added to the scene's owner, whose entry shows its powers."""
    owner = scene.owner
    item = Item(
        id=free_id(f"{owner.id}/item", [other.id for other in owner.items]),
        name=scene.plain(entry.name),
        entry=f"{table}/{entry.id}",
        text=scene.fill(entry.text),
        power=entry.power,
        consumable=entry.consumable,
    )
    owner.items.append(item)
    return HoardPart([Ref(item.id, "name")], entry.bulky)


def _suits(scene: BaseScene, entry: MagicItem) -> bool:
    return entry.power <= scene.level + 2


def magic_item(scene: BaseScene) -> HoardPart:
    tell = partial(_placed, "magic-items")
    return scene.deal("magic-items", MagicItem, tell, partial(_suits, scene)) or _NOTHING


def _ordinary_magic(scene: BaseScene, worth: int, unlike: Collection[str]) -> HoardPart:
    """It is drawn by weight, not dealt, since a world holds many a potion of healing."""
    setting, stream = scene.setting, scene.stream
    sure = setting.figure("coins-per-ordinary-magic") * scene.level
    fitting = setting.decks.fitting(_ORDINARY, MagicItem, scene.facts)
    entries = [e for e in fitting if _suits(scene, e) and f"{_ORDINARY}/{e.id}" not in unlike]
    if not entries or not stream.chance(worth / (sure or 1)):
        return _NOTHING
    entry = stream.weighted(entries, [entry.weight for entry in entries])
    return scene.attempt(lambda: _placed(_ORDINARY, scene, entry)) or _NOTHING


def is_ordinary(item: Item) -> bool:
    return item.entry.startswith(f"{_ORDINARY}/")


def spell(scene: BaseScene, discipline: str = "") -> Spell:
    return _spells(scene, 1, discipline)[0]


def _spells(scene: BaseScene, count: int, discipline: str = "") -> list[Spell]:
    lists = [spells for name, spells in SPELLS.items() if name == discipline]
    spells = scene.stream.pick(lists or list(SPELLS.values()))
    return scene.stream.shuffled(s for s in spells if s.circle <= 1 + scene.level // 2)[:count]


def _writing(scene: BaseScene, table: str, count: int) -> Text:
    spells = {"": listed([found] for found in _spells(scene, count))}
    inner = scene.within({}, spells=spells)
    return inner.deal(table, Writing, lambda scene, entry: scene.fill(entry.text)) or []


def _magic(scene: BaseScene, worth: int) -> HoardPart:
    """The richer a hoard is for its level, the likelier it holds magic."""
    stream = scene.stream
    if not stream.chance(worth / (scene.setting.figure("coins-per-magic") * scene.level or 1)):
        return _NOTHING
    roll = stream.roll("1d6")
    if roll <= 3:
        return magic_item(scene)
    if roll <= 5:
        return HoardPart(_writing(scene, "scrolls", 1))
    return HoardPart(_writing(scene, "spellbooks", 3), bulky=True)


def loot(scene: BaseScene, worth: int, unlike: Collection[str] = ()) -> list[HoardPart]:
    """Things worth about so many coins, with no ordinary magic whose entry is in `unlike`."""
    things: list[HoardPart] = []
    left = worth
    for _ in range(_MOST_VALUABLES):
        found = valuable(scene, min(left // 3, 1000), left) if left > worth // 3 else None
        if found:
            origin = [", ", *found.origin] if found.origin else []
            things.append(HoardPart([*found.priced, *origin], found.bulky))
            left -= found.worth
    if left >= 10 or not things:
        coins = Coins(max(1, left if left < 100 else left // 10 * 10))
        kind = scene.words("coinage")
        things.append(HoardPart([coins, " ", *kind] if kind else [coins], left > _COINS_TO_A_BAG))
    things += [_magic(scene, worth), _ordinary_magic(scene, worth, unlike)]
    return [thing for thing in things if thing.text]


def hoard(scene: BaseScene, worth: int) -> Text:
    """Loot as a list with no full stop."""
    return listed((thing.text for thing in loot(scene, worth)), "; ", "; ")
