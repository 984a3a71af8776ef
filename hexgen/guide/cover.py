"""The words and colour of a book's cover."""

from typing import NamedTuple

from hexgen.guide.tree import words_of
from hexgen.guide.voice import Sources
from hexgen.world.model import World
from hexgen.world.text import capitalised, spoken

# Each is dark enough for links, and for white lettering on it.
_COLOURS = {"grim": "#5c1620", "wondrous": "#22346e", "wry": "#7d3a10", "plain": "#1f4a35"}
_USUAL_COLOUR = "#7a2318"


class CoverWords(NamedTuple):
    """`kind` stands over the title, and `holds` at the foot."""

    kind: str
    title: str
    subtitle: str
    blurb: str
    holds: str


def cover(sources: Sources, title: str) -> CoverWords:
    """Players see a cover, so its blurb is always something that may be read aloud."""
    world, level = sources.world, sources.world.recipe.level
    subtitle, blurb = "", next((t.seen for t in world.settlements if t.id == world.home), [])
    if world.is_dungeon:
        dungeon = world.dungeons[0]
        kind, level, blurb = "A dungeon", dungeon.level, dungeon.seen
        counts = {"room": len(dungeon.rooms), "floor": len(dungeon.floors)}
    elif world.is_sandbox:
        kind, counts = "A hex crawl", {"hex": len(world.hexes)}
        counts |= {"settlement": len(world.settlements), "dungeon": len(world.dungeons)}
    else:
        town = world.settlements[0]
        kind, counts = f"A {town.size}", {"keyed building": len(town.buildings)}
    if world.premise:
        subtitle, blurb = capitalised(world.premise.name), world.premise.seen
    holds = [_counted(count, thing) for thing, count in counts.items() if count]
    return CoverWords(
        f"{kind} for characters of level {level}",
        title,
        subtitle,
        words_of(sources.voice().say(spoken(blurb))),
        "  ·  ".join([*holds, f"For {sources.system.title}"]),
    )


def colour(world: World) -> str:
    """By the tone of its premise, or else of the whole."""
    return _COLOURS.get(world.premise.tone if world.premise else world.recipe.tone, _USUAL_COLOUR)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 'es' if thing.endswith('x') else 's'}"
