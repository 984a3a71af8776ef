"""The first page, the overviews of the land and its dungeons, and the rules."""

from collections.abc import Iterable

from hexgen.guide.entries.keyed import bullets, joined, notes, paragraph, plain_table
from hexgen.guide.homes import START, hex_entry
from hexgen.guide.tree import (
    Block,
    Code,
    Paragraph,
    Phrase,
    Picture,
    Point,
    Points,
    Section,
    Strong,
)
from hexgen.guide.voice import Sources
from hexgen.rules import exploration, systems
from hexgen.rules.procedure import faces
from hexgen.world.files import map_file
from hexgen.world.grid import cell_of
from hexgen.world.index import hex_of
from hexgen.world.land import Settlement
from hexgen.world.text import Ref, Text, bold, capitalised, in_words


def first_page(sources: Sources) -> Section:
    world, voice = sources.world, sources.voice()
    blocks: list[Block] = []
    if premise := world.premise:
        blocks += paragraph(voice, [*bold([Ref(premise.id), "."]), " ", *premise.seen])
    for town in world.settlements:
        if town.id == world.home:
            region = sources.index.regions.get(sources.index.hexes[town.hex].region)
            start: Text = ["The party starts in ", *bold([Ref(town.id)]), f", a {town.size}"]
            start += [" in ", Ref(region.id), ". "] if region else [". "]
            blocks += paragraph(voice, start + town.seen + _hosts(town))
    blocks += notes(voice, START)
    if world.hooks:
        count = len(world.hooks)
        title = f"{capitalised(in_words(count))} thing{'s' * (count > 1)} to do"
        hooks = Points([Point(voice.say(hook)) for hook in world.hooks], numbered=True)
        blocks.append(Section("things-to-do", "topic", 2, title, [hooks]))
    if world.edges:
        edges = bullets(voice, world.edges)
        blocks.append(Section("beyond-the-map", "topic", 2, "Beyond the map", edges))
    blocks.append(Section("exploring", "topic", 2, "Exploring", _run_in(sources.system.procedure)))
    home = [hex_entry(hex_of(world.home))] if world.home else []
    return Section(START, "chapter", 1, capitalised(world.name), blocks, spots=home)


def _hosts(town: Settlement) -> Text:
    """Who rules the home base, and where the party sleeps."""
    ruler = town.ruler
    office = f", the {ruler.job}" if ruler.job not in ("", "ruler") else ""
    hosts: Text = [f" The {town.size} is ruled by ", Ref(ruler.id), f"{office}."]
    return hosts + ([" The inn is ", Ref(town.inn.id), "."] if town.inn else [])


def turn_procedure(sources: Sources) -> Section:
    """For a lone dungeon: the turn, and its three dice in a few lines."""
    by_turn = next(part for part in sources.system.procedure if part.title == "By turn")
    clues = ", then a ".join(exploration.CLUES)
    rules = sources.system
    reaction = str(rules.reaction_dice).removeprefix("1")
    dice = {
        "Exploration roll (d6)": f"{faces(exploration.UNDERGROUND)} A clue picks a row of the "
        f"encounter table and gives its {clues}; the next encounter is that row.",
        f"Reaction ({reaction})": faces(rules.reactions, rules.reaction_dice.least),
        "Distance (d6)": faces(exploration.DISTANCE_UNDERGROUND),
    }
    passages = [systems.Rubric(title, (words,)) for title, words in dice.items()]
    return Section("exploring", "chapter", 2, "Exploring", _run_in([by_turn, *passages]))


def rules_sheet(sources: Sources) -> Section:
    title = f"Rules: {sources.system.title}"
    return Section("rules", "chapter", 2, title, _run_in(sources.system.sheet))


def land_overview(sources: Sources) -> list[Block]:
    voice, index = sources.voice("land"), sources.index
    rows: list[list[Phrase]] = [
        [
            [voice.hex_link(town.hex)],
            [voice.link(town.id, capitalised(town.name))],
            [capitalised(town.size)],
            [voice.link(town.ruler.id, town.ruler.name)],
        ]
        for town in sorted(index.world.settlements, key=lambda town: cell_of(town.hex))
    ]
    picture = Picture(map_file(), f"Map of {sources.world.name}", sources.world.rows + 0.5)
    return [picture, *plain_table(["Hex", "Settlement", "Size", "Ruler"], rows)]


def dungeons_overview(sources: Sources) -> list[Block]:
    voice, monsters = sources.voice("dungeons"), sources.index.monsters
    rows: list[list[Phrase]] = [
        [
            [voice.hex_link(dungeon.hex)],
            [voice.link(dungeon.id, capitalised(dungeon.name))],
            [str(dungeon.level)],
            [str(len(dungeon.rooms))],
            joined([[voice.link(chief, monsters[chief].plural)] for chief in dungeon.tenants[:2]]),
        ]
        for dungeon in sorted(sources.world.dungeons, key=lambda dungeon: dungeon.level)
    ]
    return plain_table(["Hex", "Dungeon", "Level", "Rooms", "Chief tenants"], rows)


def colophon(sources: Sources) -> Phrase:
    world, recipe = sources.world, sources.world.recipe
    edits = f", and edited since ({world.edits} change{'s' * (world.edits > 1)})"
    return [
        f"Made by hexgen {recipe.version} with ",
        Code(recipe.command()),
        f"{edits if world.edits else ''}. Rules: {sources.system.title}. "
        f"Threats are rated for four characters of level {recipe.level}.",
    ]


def _run_in(passages: Iterable[systems.Rubric]) -> list[Block]:
    """Each title runs into its first paragraph, which keeps the rules to a page."""
    blocks: list[Block] = []
    for title, (first, *others), table in passages:
        blocks.append(Paragraph([Strong([f"{title}."]), f" {first}"]))
        blocks += [Paragraph([words]) for words in others]
        if table:
            blocks += plain_table(list(table[0]), [[[cell] for cell in row] for row in table[1:]])
    return blocks
