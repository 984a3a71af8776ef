"""Choosing a dungeon's one idea, which takes the place of a builder."""

from collections.abc import Collection

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Builder, Idea, Theme
from hexgen.content.pieces import pieces_in
from hexgen.content.tables import built_in
from hexgen.engine.bestiary import Species
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError, suggest
from hexgen.world.index import name_key

NO_IDEA = "none"
_NEEDED = ("rooms", "ruins")  # tables of which an idea must keep half of its pieces


def idea_named(setting: Setting, name: str) -> Idea:
    """By its id or its name, with or without "the". It must be one that this world can have."""
    ideas = setting.tables.all("ideas", Idea)
    known = {_key(word): idea for idea in ideas for word in (idea.name, idea.id)}
    idea = known.get(_key(name))
    if not idea:
        hint = suggest(name, [idea.id for idea in ideas])
        raise HexgenError(f"There is no idea '{name}'.{hint} See: hexgen tables list ideas")
    if not setting.decks.palette.allows(idea.tone):
        raise HexgenError(
            f"'{idea.name}' is {idea.tone}, so it cannot be in a {setting.world.recipe.tone} "
            "dungeon. Choose another idea, or another tone."
        )
    if not _is_whole(setting, idea):
        raise HexgenError(
            f"'{idea.name}' cannot be used: the packs or the premise have taken too much of it."
        )
    return idea


def _key(name: str) -> str:
    return name_key(name.strip().casefold().replace("-", " ").removeprefix("the "))


def check_theme(idea: Idea, theme: Theme) -> None:
    if idea.where and theme.id not in idea.where:
        raise HexgenError(
            f"'{idea.name}' does not suit the theme {theme.id}. It suits: {', '.join(idea.where)}."
        )


def choose_idea(
    setting: Setting,
    stream: Stream,
    facts: frozenset[str],
    tenants: Species | None,
    unlike: Collection[str] = (),
) -> Idea | None:
    """One that this world has had least. None, if a premise or a pack has a builder for it."""
    decks, own = setting.decks, setting.tables.own
    if decks.pieces("builders", Builder, facts):
        return None
    builders = decks.fitting("builders", Builder, facts)
    users = [builder for builder in builders if ("builders", builder.id) in own]
    replaced = len(users) == len(builders)

    def wanted(idea: Idea) -> bool:
        barred = tenants and any(map(tenants.matches, idea.unless))
        allowed = not replaced or ("ideas", idea.id) in own
        return (
            allowed and not barred and f"ideas/{idea.id}" not in unlike and _is_whole(setting, idea)
        )

    ideas = list(filter(wanted, decks.fitting("ideas", Idea, facts)))
    fresh = [builder for builder in users if not decks.uses("builders", builder.id)]
    if not ideas or stream.weighted([False, True], [_weight(ideas), _weight(fresh)]):
        return None
    fewest = min(decks.uses("ideas", idea.id) for idea in ideas)
    rarest = [idea for idea in ideas if decks.uses("ideas", idea.id) == fewest]
    return next(decks.in_turn("ideas", rarest, stream))


def has_new_idea(setting: Setting, hex_id: str, theme: Theme) -> bool:
    """Whether the theme has an idea, or a pack's builder, that this world has not had."""
    decks, facts = setting.decks, setting.facts(hex_id) | {theme.id}
    builders = decks.fitting("builders", Builder, facts)
    users = [builder for builder in builders if ("builders", builder.id) in setting.tables.own]
    ideas = decks.fitting("ideas", Idea, facts)
    return any(map(decks.unused("ideas"), ideas)) or any(map(decks.unused("builders"), users))


def _weight(entries: list[Idea] | list[Builder]) -> float:
    return sum(entry.weight for entry in entries)


def _is_whole(setting: Setting, idea: Idea) -> bool:
    """False if packs, or a premise's bans, have taken what a built-in idea cannot do without."""
    if ("ideas", idea.id) in setting.tables.own:
        return True
    owner = f"ideas/{idea.id}"
    return all(
        2 * len(pieces_in(setting.tables, table, owner)) >= len(pieces_in(built_in(), table, owner))
        for table in _NEEDED
    )
