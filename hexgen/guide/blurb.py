"""A few lines that say what a world is about, for choosing between worlds."""

from hexgen.guide.plain import Plain
from hexgen.world.model import World
from hexgen.world.text import capitalised

_MOST_LINES = 3


def blurb(world: World) -> list[tuple[str, str]]:
    """Each is a label and its words."""
    plain = Plain(world, "nsx")
    if subject := world.subject:
        told = [line for line in subject.lines if line.label and not line.of]
        told = [line for line in subject.lines if line.kind == "trouble"] or told
        lines = [("", subject.seen), *((line.label, line.text) for line in told)]
    else:
        lines = [(premise.name, premise.seen) for premise in world.premises[:1]]
        lines += [("To do", hook) for hook in world.hooks[: 3 - 2 * len(lines)]]
    return [(capitalised(label), plain.text(text)) for label, text in lines if text][:_MOST_LINES]
