"""The journal, for the referee, and the news, for the referee and for the players."""

from itertools import groupby

from hexgen.campaign.history import PlayStep
from hexgen.guide.markdown import escaped
from hexgen.play.events import Audience
from hexgen.world.model import World
from hexgen.world.text import capitalised


def chronicles(world: World, steps: list[PlayStep]) -> dict[str, bytes]:
    """Their files, by name. There is no sheet of news until there is news."""
    pages = {
        "journal.md": journal(world, steps),
        "news.md": news(world, steps, "referee"),
        "news-player.md": news(world, steps, "everyone"),
    }
    return {name: page.encode() for name, page in pages.items() if page}


def journal(world: World, steps: list[PlayStep]) -> str:
    parts = [
        f"# Journal: {escaped(capitalised(world.name))}",
        "*For the referee: it holds secrets.*",
    ]
    for day, done in groupby(steps, key=lambda step: step.day):
        parts += [f"## Day {day}"] * (not world.is_dungeon)
        for step in done:
            lines = [line.strip() for *_, said in step.said for line in said.splitlines()]
            heading = f"**{escaped(step.when)}: {escaped(step.title)}**"
            parts.append("  \n".join([heading, *map(escaped, filter(None, lines))]))
    return "\n\n".join(parts) + "\n"


def news(world: World, steps: list[PlayStep], audience: Audience) -> str:
    """What happened, or what the party heard: a sheet for each action, the newest first."""
    parts = []
    for step in reversed(steps):
        told = [said for kind, whose, said in step.said if (kind, whose) == ("news", audience)]
        if told:
            days = dict.fromkeys((step.day, step.position.day))
            parts += [
                f"## Day {' to '.join(map(str, days))}",
                "\n".join(f"- {escaped(s)}" for s in told),
            ]
    warning = ["*For the referee: it holds secrets.*"] * (audience == "referee")
    title = f"# News of {escaped(world.name)}"
    return "\n\n".join([title, *warning, *parts]) + "\n" if parts else ""
