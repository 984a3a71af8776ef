"""What a dungeon was: its theme, its builder, its ruin and its name."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Builder, Idea, Ruin, Theme
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import emptied
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError, suggest
from hexgen.underground.ideas import has_new_idea
from hexgen.world.dungeon import Story
from hexgen.world.index import name_key, slug


class Past(NamedTuple):
    theme: Theme
    builder: Builder
    ruin: Ruin

    @property
    def idea(self) -> Idea | None:
        return self.builder if isinstance(self.builder, Idea) else None

    @property
    def entry(self) -> str:
        return f"{'ideas' if self.idea else 'builders'}/{self.builder.id}"

    @property
    def rule(self) -> str:
        return self.builder.rule or self.ruin.rule

    def doings(self, folk: bool) -> list[str]:
        """What the place has wandering monsters doing, if they have hands and speech or if not."""
        parts = (self.builder, self.ruin)
        return [doing for part in parts for doing in (part.folk if folk else part.beasts)]

    @property
    def habitat(self) -> Theme:
        """The theme, with the monsters that the idea favours and bars."""
        theme, idea = self.theme, self.idea
        if not idea:
            return theme
        return replace(theme, tenants=idea.tenants or theme.tenants, unless=idea.unless)

    def facts(self, place: frozenset[str]) -> frozenset[str]:
        return _facts(place, self.theme, self.idea)


def _facts(place: frozenset[str], theme: Theme, idea: Idea | None) -> frozenset[str]:
    """An idea lets its own pieces in, and keeps out those of a premise's dungeons."""
    if not idea:
        return place | {theme.id}
    return place - {"source", "outpost"} | {theme.id, "idea", f"ideas/{idea.id}"}


def theme_named(setting: Setting, name: str) -> Theme:
    """By any of its names, singular or plural, in any letter case."""
    themes = setting.tables.all("themes", Theme)
    known = {name_key(word): theme for theme in themes for word in theme.also}
    known |= {name_key(word): theme for theme in themes for word in (theme.name, theme.id)}
    word = name_key(name)
    for form in (word, word.removesuffix("s"), word.removesuffix("es"), word[:-3] + "y"):
        if form in known and (form.startswith(word[:-2]) or word.endswith("ies")):
            return known[form]
    choices = ", ".join(sorted(theme.id for theme in themes))
    raise HexgenError(f"There is no theme '{name}'.{suggest(name, known)}\nThemes: {choices}.")


def choose_theme(setting: Setting, stream: Stream, hex_id: str, idea: Idea | None = None) -> Theme:
    """One that suits the idea and the hex, has an idea to spare, and is rarest in the world."""
    fitting = setting.decks.fitting("themes", Theme, setting.facts(hex_id))
    themes = [t for t in setting.decks.serving("themes", Theme) if t.weight]
    if idea and idea.where:
        fitting, themes = ([t for t in some if t.id in idea.where] for some in (fitting, themes))
        if not themes:
            raise HexgenError(f"The table 'themes' has none left that '{idea.name}' suits.")
    themes = fitting if hex_id and fitting else themes
    if not themes:
        raise emptied("themes")
    if not idea:
        themes = [theme for theme in themes if has_new_idea(setting, hex_id, theme)] or themes
    dug = Counter(dungeon.theme for dungeon in setting.world.dungeons)
    for premise in setting.world.premises:  # whose own dungeons may be yet to come
        if entry := setting.tables.recorded(premise.entry, PremiseEntry):
            dug.update(slug(own.theme) for own in (entry.source, entry.outpost) if own)
    fewest = min(dug[theme.id] for theme in themes)
    rarest = [theme for theme in themes if dug[theme.id] == fewest]
    return stream.weighted(rarest, (theme.weight for theme in rarest))


def choose_past(
    setting: Setting, stream: Stream, hex_id: str, theme: Theme, idea: Idea | None
) -> Past:
    facts, decks = _facts(setting.facts(hex_id), theme, idea), setting.decks
    if idea:
        decks.renew(decks.take("ideas", idea.id, hex_id))
    builder = idea or decks.draw("builders", Builder, stream, facts, hex_id)
    return Past(theme, builder, decks.draw("ruins", Ruin, stream, facts, hex_id))


def name_dungeon(scene: Scene, story: Story, choices: list[str]) -> None:
    """When its names are all taken, the founder's tells this one apart."""
    taken = scene.setting.names
    names = [scene.plain(name) for name in scene.stream.shuffled(choices)]
    fresh = [name for name in names if name.casefold() not in taken]
    story.name = fresh[0] if fresh else f"{names[0]} of {scene.owner.people[0].name}"
    taken.add(story.name.casefold())
