"""The year, what is planned in it, and what has happened so far."""

from hexgen.guide.entries.keyed import aside, bullets, joined, labelled, plain_table
from hexgen.guide.tree import Block, Phrase, Point, Points, Section
from hexgen.guide.voice import Sources, Voice
from hexgen.world.calendar import SEASON, YEAR, Season
from hexgen.world.keyed import Keyed
from hexgen.world.text import capitalised


def calendar(sources: Sources) -> list[Block]:
    seasons = sources.world.seasons
    opening = aside(
        f"A year has four seasons of {SEASON} days, so day {YEAR + 1} is as day 1",
        "A season's weather takes the place of the same rolls on each region's table",
    )
    sections = [_season(sources.voice("calendar"), s, at * SEASON) for at, s in enumerate(seasons)]
    return [*opening, *sections] if seasons else []


def chronicle(sources: Sources) -> list[Block]:
    """The newest first."""
    return bullets(sources.voice("chronicle"), sources.world.chronicle[::-1])


def plans(voice: Voice, entry: Keyed) -> list[Block]:
    """Its steps. One that was stopped is left out, since it never happened."""
    rows: list[list[Phrase]] = [
        [[f"{step.day}{' (done)' * bool(step.state)}"], voice.say(step.deed), voice.say(step.sign)]
        for step in entry.steps
        if step.state != "stopped"
    ]
    return plain_table(["Day", "If the party does nothing", "What players see"], rows)


def _season(voice: Voice, season: Season, before: int) -> Section:
    weather = [[f"({roll}) ", *voice.say(text)] for roll, text in enumerate(season.weather, 1)]
    points = [Point(labelled("weather", [*joined(weather, ". "), "."]))] if weather else []
    points += [
        Point(labelled(f"{feast.name}, day {before + feast.day}", voice.say(feast.text)))
        for feast in season.feasts
    ]
    title = f"{capitalised(season.name)}: days {before + 1} to {before + SEASON}"
    return Section(
        f"season:{before // SEASON + 1}", "topic", 3, title, [Points(points)] if points else []
    )
