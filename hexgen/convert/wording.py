"""Telling what a line of words is: a section's title, a size and type, an ability, a sentence."""

import re

_ABILITY_TITLES = (
    r"(?:legendary |bonus |lair |mythic |re)?actions|traits|powers|spells|spellcasting|"
    r"(?:special )?(?:abilities|features|qualities|rules)|special(?: attacks| defen[cs]es)?|"
    r"immunities(?: and resistances)?|weaknesses"
)
ABILITY_SECTION = re.compile(rf"(?:{_ABILITY_TITLES})\W*", re.IGNORECASE)
SECTION = re.compile(
    rf"(?:{_ABILITY_TITLES}|stat(?:istic)?s|stat ?block|combat|description|contents|attacks|notes|"
    r"ecology|tactics|(?:de|of)fen[cs]es?|habitat(?: ?/ ?society)?|behaviou?r|lore|appearance|"
    r"overview|languages?|treasure|ability scores|(?:page |level )?\d+|[a-z])\W*",
    re.IGNORECASE,
)
# Labels that are part of the ability which they bring in.
ABILITY_LABEL = re.compile(
    r"(?:(?:Damage|Condition) (?:Imm|Res|Vul)\w+|Immun(?:e|ity|ities)|Resist(?:ances?)?|DR|SR|"
    r"Aura(?! [A-Z])|Vulnerab\w+|Weakness(?:es)?|Defensive Abilities|(?:\w+ )?Spell-Like Abilities|"
    r"(?:\w+ )?Spells (?:Known|Prepared)):? (?=\S)"
)
ABILITY_HEADING = re.compile(  # of a column, or a key
    r"(?:damage.|condition.)?(?:immun|resist|vulnerab|weakness)|spells$|spellcasting$",
    re.IGNORECASE,
)
ABILITY = re.compile(
    r"(?:[^\s.:]+ ){0,4}[^\s.:]+(?: \([^()]{1,40}\))?: "
    r"|(?:[A-Z][\w'’-]* (?:and |of |the |to |in |from ){0,2}){0,3}[A-Z][\w'’-]+"
    r"(?:(?: \([^()]{1,50}\))?\.(?: \S|$)| \((?:Ex|Su|Sp)\b)"
    r"|[A-Z](?:[\w'’-]+ ){1,3}\([^()]{0,40}(?:\bDC ?\d|\bsave\b|\dd\d|/day)"
    rf"|{ABILITY_LABEL.pattern}"
)
RULE = re.compile(
    r"\b(?:saves? (?:vs|versus|against|or)\b|saving throw|must save|DC ?\d|immune|regenerat|"
    r"breath weapon|only be (?:hit|harmed)|(?:half|double) damage|\d*d\d+(?: ?\+ ?\d+)? (?:\w+ )?"
    r"(?:points of )?damage)",
    re.IGNORECASE,
)
HINT_OF_RULE = re.compile(
    rf"{RULE.pattern}|\b(?:paraly|poison|venom|drain|surpris|petrif|swallow|invisib|"
    r"\d-in-\d|to hit\b|\d*d\d+ (?:rounds|turns)|per day|/day|(?:\d|magic|magical|silver) weapons)",
    re.IGNORECASE,
)
_CLASSES = (
    "fighter|fighting.man|cleric|magic.user|mage|wizard|thief|rogue|paladin|ranger|druid|assassin|"
    "monk|bard|illusionist|barbarian|sorcerer|warrior|knight|dwarf|elf|halfling|specialist|expert"
)
CLASS_LEVEL = re.compile(
    rf"\b(?:(?:{_CLASSES}|ftr|clr|thf|pal|rgr|drd|m-?u),? ?(?:level |lvl? ?)?(\d{{1,2}})"
    rf"|(?:^|(?<=[(:] )|(?<=\())[fct] ?(\d{{1,2}})"
    rf"|(\d{{1,2}})(?:st|nd|rd|th)[- ](?:level|lvl) (?:\w+ )?(?:{_CLASSES})"
    rf"|(?:level|lvl) (\d{{1,2}}) (?:\w+ )?(?:{_CLASSES}))\b",
    re.IGNORECASE,
)

_SIZE = "(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-sized?)?"
_TYPE = (
    "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|"
    "ooze|plant|undead|animal|vermin|outsider|fairy|mortal|bug|fungus|demi-fey|swarm)s?"
)
SCORES = re.compile(  # the six ability scores, as a table's heading, its figures, or both
    r"(?!save\b[\W\d]*$)(?:(?:str|dex|con|int|wis|cha|mod|save|score)(?![a-z])[\W\d]*+)+"
    r"|s\W+d\W+c\W+i\W+w\W+ch\W*"
    r"|(?:\d+ ?\([-+–−]?\d+\)\W*){6}",
    re.IGNORECASE,
)
_ALIGNED = r"(?:unaligned|any\b|lawful|neutral|chaotic|good\b|evil\b|typically|[lnc][gne]\b)"
ALIGNMENT = re.compile(rf"\b{_ALIGNED}[\w -]*$|^[lnc][gne]?\b", re.IGNORECASE)
TYPE_LINE = re.compile(
    rf"{_SIZE}\b[\w /()',-]{{0,80}}?(?:, ?| ?[-–—|•] ?){_ALIGNED}|{_SIZE} \w+ ?—"
    rf"|(?:(?:un)?common |rare |unique )?(?:[lnc][gne]?|{_ALIGNED}(?: {_ALIGNED})?),? {_SIZE} \w",
    re.IGNORECASE,
)
SIZE_AND_TYPE = re.compile(
    rf"{_SIZE},? (?:magical |monstrous )?{_TYPE}(?: \([^()]*\))?", re.IGNORECASE
)
KIND_AND_CLASS = re.compile(rf"(?:[\w-]+ ){{1,3}}(?-i:{_CLASSES}) \d+(?:/.*)?")  # Orc warrior 1
# Either a type or a name: a Large Elemental may be the monster itself.
PERHAPS_TYPE = re.compile(
    rf"{SIZE_AND_TYPE.pattern}|{_TYPE}(?: \([^()]*\))?|{_SIZE}"
    rf"|{_TYPE}(?: \([^()]*\))?, ?(?:{_SIZE}, ?)?{_ALIGNED}.*"
    rf"|{KIND_AND_CLASS.pattern}",
    re.IGNORECASE,
)
VALUE = re.compile(
    r"(?:(?:very|rare|(?:un)?common|unique|any|none|nil|n/a|standard|varies|variable|see|below|day|"
    r"night|nocturnal|diurnal|solitary|temperate|tropical|subterranean|(?:carn|herb|omn)ivore|"
    r"lawful|neutral|chaotic|unaligned|usually|average|low|high|semi|non|or|to)\b[\W\d]*+)+",
    re.IGNORECASE,
)
SMALL_WORDS = frozenset(("a", "an", "the", "of", "and", "or", "in", "with", "on", "from", "to"))


def is_sentence(words: str) -> bool:
    return words.count(" ") > 2 and not is_capitalised(words) and not TYPE_LINE.match(words)


def is_capitalised(words: str) -> bool:
    main = [word for word in words.split() if word not in SMALL_WORDS and word[0].isalpha()]
    return bool(main) and not any(word[0].islower() for word in main)


def ends_sentence(words: str) -> bool:
    return words.rstrip("\"'”’)").endswith((".", "!", "?"))
