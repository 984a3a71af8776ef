"""The journal, for the referee."""

from itertools import groupby

from hexgen.campaign.history import PlayStep
from hexgen.guide.markdown import escaped
from hexgen.world.model import World
from hexgen.world.text import capitalised

JOURNAL = "journal.md"


def journal(world: World, steps: list[PlayStep]) -> str:
    parts = [
        f"# Journal: {escaped(capitalised(world.name))}",
        "*For the referee: it holds secrets.*",
    ]
    for day, done in groupby(steps, key=lambda step: step.day):
        parts += [f"## Day {day}"] * world.is_sandbox
        for step in done:
            lines = [line.strip() for _, said in step.said for line in said.splitlines()]
            heading = f"**{escaped(step.when)}: {escaped(step.title)}**"
            parts.append("  \n".join([heading, *map(escaped, filter(None, lines))]))
    return "\n\n".join(parts) + "\n"
