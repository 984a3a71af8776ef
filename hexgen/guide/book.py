"""The whole guide, in the order that it is read."""

from hexgen.guide.entries import calendar, campaign, opening
from hexgen.guide.entries.dungeons import dungeon_section
from hexgen.guide.entries.hexes import hex_section
from hexgen.guide.entries.mentions import add_mentions
from hexgen.guide.entries.people import people_sections
from hexgen.guide.entries.premises import premise_section
from hexgen.guide.entries.settlements import god_section, lone_town_page, settlements_chapter
from hexgen.guide.homes import has_entry
from hexgen.guide.tree import Block, Book, Section
from hexgen.guide.voice import Sources
from hexgen.world.model import World


def write_book(world: World, rules: str) -> Book:
    sources = Sources(world, rules)
    if world.is_dungeon:
        chapters = [dungeon_section(sources, world.dungeons[0]), opening.turn_procedure(sources)]
    else:
        chapters = _sandbox(sources) if world.is_sandbox else _lone_town(sources)
        add_mentions(sources, chapters)
    title, colophon = chapters[0].title, opening.colophon(sources)
    return Book(title, chapters, colophon, not world.is_sandbox, rules)


def _sandbox(sources: Sources) -> list[Section]:
    world = sources.world
    start = opening.first_page(sources)
    keyed = [place for place in world.hexes if has_entry(sources.index, place)]
    regions = sorted(world.regions, key=lambda region: region.name.casefold().removeprefix("the "))
    threads = sorted(world.threads, key=lambda thread: not thread.contested)
    chapters: dict[str, list[Block]] = {
        "Chronicle": calendar.chronicle(sources),
        "Premise": [premise_section(sources, premise) for premise in world.premises],
        "Land": opening.land_overview(sources),
        "Calendar": calendar.calendar(sources),
        "History": [campaign.age_section(sources, age) for age in world.ages],
        "Factions": [campaign.faction_section(sources, faction) for faction in world.factions],
        "Threads": [campaign.thread_section(sources, thread) for thread in threads],
        "Rivals": [campaign.party_section(sources, party) for party in world.parties],
        "Regions": [campaign.region_section(sources, region) for region in regions],
        **_settled(sources),
        "Hexes": [hex_section(sources, place) for place in keyed],
        "Dungeons": [
            *opening.dungeons_overview(sources),
            *(dungeon_section(sources, dungeon) for dungeon in world.dungeons),
        ],
        **_cast(sources),
    }
    return [start, *_chapters(chapters), opening.rules_sheet(sources)]


def _lone_town(sources: Sources) -> list[Section]:
    return [lone_town_page(sources), *_chapters(_settled(sources) | _cast(sources))]


def _settled(sources: Sources) -> dict[str, list[Block]]:
    return {
        "Gods": [god_section(sources, god) for god in sources.world.gods],
        "Settlements": settlements_chapter(sources),
    }


def _cast(sources: Sources) -> dict[str, list[Block]]:
    monsters = sorted(sources.world.monsters, key=lambda monster: monster.name.casefold())
    return {
        "People": people_sections(sources),
        "Monsters": [campaign.monster_section(sources, monster) for monster in monsters],
    }


def _chapters(chapters: dict[str, list[Block]]) -> list[Section]:
    return [
        Section(title.lower(), "chapter", 2, title, blocks)
        for title, blocks in chapters.items()
        if blocks
    ]
