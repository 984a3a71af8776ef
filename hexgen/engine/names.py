"""Names that nothing else in the world has."""

from functools import partial
from itertools import count

from hexgen.engine.base_scene import BaseScene

_TRIES = 8


def new_name(scene: BaseScene, template: str, crowded: str = "") -> str:
    """When the tables run short of names, `crowded` gives more; after that they are numbered."""
    used = scene.setting.names
    name = ""
    for choice in [template] * _TRIES + [crowded] * _TRIES * bool(crowded):
        name = scene.attempt(partial(scene.plain, choice)) or name
        if name and name.casefold() not in used:
            break
    else:
        name = next(f"{name} {n}" for n in count(2) if f"{name} {n}".casefold() not in used)
    used.add(name.casefold())
    return name.strip()
