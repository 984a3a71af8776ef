"""What to tell the user about words that the maps' typeface cannot draw."""

from collections.abc import Iterator

from hexgen.draw.fonts import lacking, typeable
from hexgen.world.model import World

_MOST_LETTERS = 20


def lettering_remarks(world: World) -> Iterator[str]:
    sites = [site for place in world.hexes if place.labelled for site in place.sites]
    named = (world.settlements, world.dungeons, world.regions, world.rivers, world.terrains)
    names = [
        world.name,
        *(thing.name for kind in (*named, world.monsters, sites) for thing in kind),
    ]
    if letters := lacking(" ".join(names)):
        listed = " ".join(letters[:_MOST_LETTERS]) + " …" * (len(letters) > _MOST_LETTERS)
        yield (
            f"The typeface of the maps and the PDF has no {listed}, so each is drawn there as a"
            " box. The other files have them. For a name that can be drawn, use Latin, Greek or"
            " Cyrillic letters."
        )
    seed = world.recipe.seed
    if typeable(seed) != seed:
        letters = [letter for letter in dict.fromkeys(seed) if typeable(letter) != letter]
        yield (
            f"The typeface of the maps and the PDF has no {' '.join(letters)}, so the command"
            f" printed there gives the seed by their codes, such as {typeable(letters[0])}. It"
            " makes the same world."
        )
