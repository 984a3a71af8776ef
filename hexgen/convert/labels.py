"""The ways that books and spreadsheets spell each field's label."""

import re
from functools import lru_cache
from itertools import groupby

from hexgen.convert.blocks import Field

_SPELLINGS: dict[Field, str] = {
    "name": "name, monster, creature, monster name, creature name, title",
    "hd": "hd, hit dice, hit die, hd hp, hit dice hit points",
    "level": "level, lv, lvl",
    "hp": "hp, hit points, hits",
    "ac": "ac, armor class, armour class, armor, armour, defense, defence, dac, descending ac, "
    "ac aac, ac descending, ac desc, armor class descend, ac manual, "
    "base ac, melee ac",
    "aac": "aac, ascending ac, ascending armor class, ascending armour class, ac ascending, "
    "asc ac, ac asc, armor class ascend",
    "df": "df",
    "dv": "dv, defense value, defence value",
    "attacks": "attacks, attack, atk, atks, att, at, #at, #att, #atk, #attacks, no of attacks, "
    "no attacks, number of attacks, attacks damage, weapons, melee, melee attacks",
    "missiles": "ranged, missile attacks, ranged attacks, full attack",
    "damage": "damage, dmg, dam, dg, damage attack, damage per attack",
    "special": "special, specials, spec, sp, sa, sd, sq, special attacks, special attack, "
    "special defenses, special defences, special abilities, special ability, special qualities, "
    "abilities, ability, traits, powers, keywords",
    "description": "description, desc, notes, note, appearance, flavor, flavour, biography",
    "morale": "morale, ml, mrl, mor, moral",
    "number": "number appearing, no appearing, #appearing, appearing, na, no app, #app, no enc, "
    "#enc, no encountered, number encountered, #encountered, number, nbr, encountered, "
    "encounters, enc, wandering group, lair group, group size",
    "habitat": "habitat, habitats, terrain, environment, environments, climate terrain, biome, "
    "climate",
    "kind": "type, kind, creature type, monster type, size type, class",
    "move": "move, movement, mv, mov, speed, movement rate",
    "resistance": "magic resistance, mr",
    "thac0": "thac0, thaco",
    "av": "av",
    "saves": "save, saves, sv, st, save as, saving throw, saving throws",
    "treasure": "treasure, treasure type, tt, hoard class, hc, loot, hoard, possessions",
    "adnd": "frequency, rarity, %in lair, in lair, lair probability, attack defense modes, "
    "psionic ability, activity cycle, active time, lair chance, diet, "
    "level xp, level x p, level xp value",
    "challenge": "challenge, cr, challenge rating",
    "turn": "init, initiative, act, action dice",
    "alignment": "alignment, al, align",
    "xp": "xp, xp value, x p value, exp, experience, experience points, cl xp, challenge level xp, "
    "hde xp",
    "list": "skills, senses, languages, organization, organisation, gear, feats, equipment, "
    "speech, behaviour, behavior, racial modifiers, combat gear, other gear, perception",
    "score": "str, dex, con, int, wis, wil, cha",
    "other": "cl, challenge level, size, sz, intelligence, attack bonus, ab, to hit, source, "
    "range of hd, hde, proficiency bonus, base atk, base attack, base attack grapple, bab, cmb, "
    "cmd, space, reach, space reach, advancement, level adjustment, shock, instinct, inst, skill, "
    "crit, passive perception",
}
_FIELDS = {
    spelling.replace(" ", ""): label
    for label, spellings in _SPELLINGS.items()
    for spelling in spellings.split(", ")
}
_BETWEEN = r"[ _./-]{0,3}"


def _pattern(spelling: str) -> str:
    return re.sub(r"(?<=[#%])| ", lambda _: _BETWEEN, spelling)


def _alternatives() -> str:
    """Grouped by first letter, for speed. "Special Attacks" is tried before "Special"."""
    spellings = sorted(", ".join(_SPELLINGS.values()).split(", "), key=lambda s: (s[0], -len(s)))
    return "|".join(
        f"{letter}(?:{'|'.join(_pattern(spelling)[1:] for spelling in group)})"
        for letter, group in groupby(spellings, key=lambda spelling: spelling[0])
    )


LABEL = re.compile(
    rf"(?<![\w'’-])(?!damage (?:imm|res|vul))(?:{_alternatives()})(?![^\W\d½¼⅛⅓¾]|['’]\w)",
    re.IGNORECASE,
)
_ARMOUR_WORD = re.compile(
    r"(?:(?:as|like|equal to|same as) )?(?:none|nil|no armou?r|unarmou?red|leather|chain|plate|"
    r"mail|shield|gambeson|light|medium|heavy)(?:mail)?\b(?![^\d]*\b(?<!\+)\d)",
    re.IGNORECASE,
)


def narrowed(label: Field, value: str) -> Field:
    """Armour that is given in words, as "chain", is a field apart from any armour class."""
    return "worn" if label == "ac" and _ARMOUR_WORD.match(value) else label


@lru_cache(maxsize=1024)
def field_of(label: str) -> Field | None:
    """The field that a label, a column's heading or a JSON key stands for."""
    words = label[:60].casefold()
    whole, bare = (
        re.sub(r"[^a-z0-9#%]", "", part) for part in (words, re.split(r"[(\[]", words)[0])
    )
    numbered = _FIELDS.get(whole.rstrip("123456789"))  # Attack 1, Attack 2
    several = numbered if numbered in ("special", "attacks", "damage") else None
    return _FIELDS.get(whole) or _FIELDS.get(bare) or several
