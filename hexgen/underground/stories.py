"""Giving a dungeon, or each wing of a deep one, its past and its tenants."""

from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Idea, Theme
from hexgen.engine.bestiary import Species
from hexgen.engine.setting import Setting
from hexgen.underground.delve import Delve
from hexgen.underground.dwellers import is_loner
from hexgen.underground.ideas import choose_idea
from hexgen.underground.past import choose_past
from hexgen.underground.tenants import Lodging, choose_household
from hexgen.underground.wings import themes_for, wing_for
from hexgen.world.dungeon import Dungeon, Story, Wing


class Asked(NamedTuple):
    """What is settled beforehand. A `plain` dungeon has builders in place of ideas."""

    theme: Theme
    idea: Idea | None
    tenants: Species | None
    plain: bool


def choose_stories(setting: Setting, stream: Stream, dungeon: Dungeon, asked: Asked) -> list[Delve]:
    """One for each wing, in the key's order, or one for the whole."""
    if not dungeon.wings:
        return [_tell(setting, stream, dungeon, dungeon, asked, [])]
    chief = wing_for(dungeon, asked.theme)
    chief.theme = asked.theme.id
    alone = asked.tenants and is_loner(asked.tenants, dungeon.level)
    home = dungeon.wings[-1] if alone else chief
    delves: list[Delve] = []
    for wing in sorted(dungeon.wings, key=lambda wing: wing is not chief):
        own = stream.branch(wing.first)
        wish = asked._replace(tenants=asked.tenants if wing is home else None)
        if delves:
            wish = _vary(setting, own, wing, wish, delves)
        spoken_for = [species for delve in delves for species in delve.household.kinds]
        spoken_for += [asked.tenants] if asked.tenants and wing is not home else []
        delves.append(_tell(setting, own, dungeon, wing, wish, spoken_for))
    for delve in delves:
        delve.told, delve.sensed = delves[0].told, delves[0].sensed
    return sorted(delves, key=lambda delve: delve.rooms[0].number)


def _vary(setting: Setting, stream: Stream, wing: Wing, asked: Asked, told: list[Delve]) -> Asked:
    """The best theme that has an idea left, with that idea. Ideas that suit the dungeon's own
    theme are left for the next dungeon of it, and those that the world has had come last."""
    dungeon = told[0].dungeon
    themes = themes_for(setting, stream, dungeon, wing, told[-1].past.theme)
    had = {delve.past.entry for delve in told}
    elsewhere = {story.entry for other in setting.world.dungeons for story in (other, *other.wings)}
    akin = {f"ideas/{i.id}" for i in setting.tables.all("ideas", Idea) if dungeon.theme in i.where}
    barred = (had | elsewhere | akin, had | elsewhere, had)
    for unlike, theme in () if asked.plain else product(barred, themes):
        facts = setting.facts(dungeon.hex) | {theme.id}
        if idea := choose_idea(setting, stream, facts, asked.tenants, unlike):
            return asked._replace(theme=theme, idea=idea)
    return asked._replace(theme=themes[0], idea=None, plain=True)


def _tell(
    setting: Setting,
    stream: Stream,
    dungeon: Dungeon,
    story: Story,
    asked: Asked,
    spoken_for: list[Species],
) -> Delve:
    theme, idea, ages = asked.theme, asked.idea, setting.world.ages
    if not (idea or asked.plain):
        facts = setting.facts(dungeon.hex) | {theme.id}
        idea = choose_idea(setting, stream.branch("idea"), facts, asked.tenants)
    past = choose_past(setting, stream.branch("past"), dungeon.hex, theme, idea)
    story.theme, story.entry = theme.id, past.entry
    story.age = stream.branch("age").pick(ages).id if ages else ""
    rooms = dungeon.rooms_of(story)
    top, deepest = (dungeon.floors[r.floor - 1].level for r in (rooms[0], dungeon.goal_of(story)))
    lodging = Lodging(dungeon.hex, past.facts(setting.facts(dungeon.hex)), len(rooms), top, deepest)
    barred = [*past.habitat.unless, *(species.entry.id for species in spoken_for)]
    habitat = replace(past.habitat, unless=barred)
    household = choose_household(setting, stream.branch("tenants"), lodging, habitat, asked.tenants)
    return Delve(setting, dungeon, story, past, household)
