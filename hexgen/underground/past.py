"""What a dungeon was: its theme, its builder, its ruin and its name."""

from collections import Counter
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Builder, Ruin, Theme
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import emptied
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError, suggest
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import name_key, slug


class Past(NamedTuple):
    theme: Theme
    builder: Builder
    ruin: Ruin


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


def choose_theme(setting: Setting, stream: Stream, hex_id: str) -> Theme:
    """One that suits the hex, and that this world has least of."""
    fitting = setting.decks.fitting("themes", Theme, setting.facts(hex_id))
    themes = [t for t in setting.decks.serving("themes", Theme) if t.weight]
    themes = fitting if hex_id and fitting else themes
    if not themes:
        raise emptied("themes")
    dug = Counter(dungeon.theme for dungeon in setting.world.dungeons)
    for premise in setting.world.premises:  # whose own dungeons may be yet to come
        if entry := setting.tables.recorded(premise.entry, PremiseEntry):
            dug.update(slug(own.theme) for own in (entry.source, entry.outpost) if own)
    fewest = min(dug[theme.id] for theme in themes)
    rarest = [theme for theme in themes if dug[theme.id] == fewest]
    return stream.weighted(rarest, (theme.weight for theme in rarest))


def choose_past(setting: Setting, stream: Stream, dungeon: Dungeon, theme: Theme) -> Past:
    facts, decks = setting.facts(dungeon.hex) | {theme.id}, setting.decks
    builder = decks.draw("builders", Builder, stream, facts, dungeon.hex)
    ruin = decks.draw("ruins", Ruin, stream, facts, dungeon.hex)
    dungeon.entry = f"builders/{builder.id}"
    dungeon.age = stream.pick(setting.world.ages).id if setting.world.ages else ""
    return Past(theme, builder, ruin)


def name_dungeon(scene: Scene, dungeon: Dungeon, builder: Builder) -> None:
    """When the builder's names are all taken, the founder's tells this one apart."""
    taken = scene.setting.names
    names = [scene.plain(name) for name in scene.stream.shuffled(builder.names)]
    fresh = [name for name in names if name.casefold() not in taken]
    dungeon.name = fresh[0] if fresh else f"{names[0]} of {dungeon.founder.name}"
    taken.add(dungeon.name.casefold())
