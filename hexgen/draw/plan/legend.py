"""A plan's legend: each sign that is on it, and no other."""

from functools import partial

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.page import LegendKey
from hexgen.draw.plan.floor import FloorPlan
from hexgen.draw.plan.symbols import symbol
from hexgen.world.text import capitalised

_SAMPLE = 0.43  # of the page's unit
# A trap's letter is as large as the legend's. The rest are longer than a square.
_ZOOMS = {"trap": 0.5, "bridge": 0.33, "plank bridge": 0.33, "steps": 0.36, "crawlway": 0.36}
_RELIEFS = {"ledge": "high ledge", "chasm": "chasm", "sunken": "sunken floor"}
_NAMES = {
    "cave column": "stalagmite",
    "cave pool": "pool",
    "column": "pillar",
    "stream": "running water",
    "track": "cart track",
    "cave pit": "shaft down",
    "circle": "marked circle",
    "centrepiece": "thing of note",
    "great-bone": "great bone",
    "head": "great face",
    "key": "key or lever",
    "ledge": "one-way drop",
    "hatch": "hatch above",
    "hole in the roof": "chute above",
    "slope": "slope down",
    "steps": "steps down",
    "stairs": "stairs down",
}


def legend_of(plan: FloorPlan) -> list[LegendKey]:
    names = sorted({name for name, _ in plan.doors})
    names += ["trap"] * any(chamber.trap for chamber in plan.chambers)
    names += ["key"] * any(chamber.opens for chamber in plan.chambers)
    names += sorted({"track" if r.course.kind == "track" else "stream" for r in plan.reaches})
    reliefs = (chamber.outline.relief for chamber in plan.chambers)
    names += sorted({_RELIEFS[relief.kind] for relief in reliefs if relief})
    names += sorted({sign.name for sign in plan.signs})
    # Two signs for one thing share a line.
    signs = {_NAMES.get(name, name): name for name in names}
    return [LegendKey(capitalised(words), partial(_sample, name)) for words, name in signs.items()]


def _sample(name: str, canvas: Canvas) -> None:
    zoom = _ZOOMS.get(name, _SAMPLE)
    canvas.put(symbol(name, round(zoom * canvas.scale), canvas.palette), (0, 0))
