"""Names that nothing else in the world has."""

from collections.abc import Iterator, Set
from functools import partial

from hexgen.engine.base_scene import BaseScene
from hexgen.errors import HexgenError

_TRIES = 8


def new_name(
    scene: BaseScene, template: str, crowded: str = "", unlike: Set[str] = frozenset()
) -> str:
    """It has none of the words in `unlike`. When the tables run short, `crowded` gives more.
    Failing that, two share a name."""
    return _first_unused(scene, _rolled(scene, template, crowded), unlike)


def new_place_name(scene: BaseScene, template: str, crowded: str = "") -> str:
    """As `new_name`, but a name that is taken may be told apart: Upper Ashby, the Far Crow Fen."""

    def choices() -> Iterator[str]:
        yield from _rolled(scene, template, crowded)
        for _ in range(_TRIES):
            for name in _rolled(scene, crowded or template):
                article = "the " if name.startswith("the ") else ""
                word = scene.attempt(partial(scene.plain, "<pick name-qualifiers>"))
                yield f"{article}{word} {name.removeprefix(article)}" if word else name

    return _first_unused(scene, choices())


def _rolled(scene: BaseScene, template: str, crowded: str = "") -> Iterator[str]:
    for choice in [template] * _TRIES + [crowded] * 3 * _TRIES * bool(crowded):
        if name := scene.attempt(partial(scene.plain, choice)):
            yield name.strip()


def _first_unused(scene: BaseScene, choices: Iterator[str], unlike: Set[str] = frozenset()) -> str:
    used, name = scene.setting.names, ""
    for name in choices:
        if name.casefold() not in used and unlike.isdisjoint(name.split()):
            break
    if not name:
        raise HexgenError(
            "A table of names gave no name. Give it an entry of plain words, with no cast."
        )
    used.add(name.casefold())
    return name
