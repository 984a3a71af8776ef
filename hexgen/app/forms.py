"""The choices that the pages' forms offer."""

from functools import cache
from typing import Any

from hexgen import limits
from hexgen.content.tables import built_in
from hexgen.play.parsing import VERBS
from hexgen.rules.titles import TITLES
from hexgen.world.text import capitalised

_FORMATS = (
    ("pdf", "The book", "A PDF to print"),
    ("html", "The guide", "One web page that needs no app"),
    ("handout", "Players' handout", "The home town and its country"),
    ("map", "Referee's maps", "Pictures that hold their world"),
    ("player-map", "Players' maps", "With no secrets"),
    ("towns", "Town maps", "For you and for players"),
    ("vtt", "Virtual tabletop", "Universal VTT files and a hex map"),
    ("foundry", "Foundry module", "Scenes, journal and roll tables"),
    ("obsidian", "Obsidian vault", "Linked notes"),
    ("md", "Markdown", "The guide as plain text"),
    ("textmapper", "Text Mapper", "The hex map as text"),
    ("journal", "Journal and news", "All that has happened"),
    ("json", "World file", "As it was on the first day"),
    ("all", "Everything", "In one zip file"),
)
# The fact of the status without which a format has nothing in it.
_NEEDS = {"handout": "towns", "towns": "towns", "textmapper": "hexes", "vtt": "dungeons"}
_LISTS = (
    ("rumours", "Rumours"),
    ("names", "People's names"),
    ("landmarks", "Landmarks"),
    ("inns", "Inns"),
    ("weather", "Weather"),
    ("magic-items", "Magic items"),
    ("traps", "Traps"),
    ("dressing", "Dungeon dressing"),
)
_RULES = tuple(TITLES.items())
_LISTED = ("premises", "themes", "ideas", "climates", "monsters")


@cache
def options() -> dict[str, Any]:
    """For each table, the id, name and tone of each entry."""
    listed = {
        table: [
            (found, capitalised(getattr(entry, "name", found)), entry.tone)
            for found, entry in built_in().entries[table].items()
            if not entry.of and entry.weight
        ]
        for table in _LISTED
    }
    verbs = [(verb.names.split()[0], verb.form, verb.help) for verb in VERBS]
    formats = [(*one, _NEEDS.get(one[0], "")) for one in _FORMATS]
    fixed = {"limits": limits, "rules": _RULES, "lists": _LISTS}
    return {**listed, **fixed, "verbs": verbs, "formats": formats}
