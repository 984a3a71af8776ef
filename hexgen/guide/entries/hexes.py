"""A hex: what is seen on entering, then what is hidden, in the order that it is revealed."""

from hexgen.guide.entries.bearings import bearings
from hexgen.guide.entries.figures import Figures
from hexgen.guide.entries.keyed import aside, award, details, labelled, notes
from hexgen.guide.entries.settlements import for_sale, in_brief, rumours, street_tables
from hexgen.guide.homes import hex_entry, table_of
from hexgen.guide.tree import Block, Link, Paragraph, Phrase, Point, Points, Roll, Section, Strong
from hexgen.guide.voice import Sources, Voice
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import Index
from hexgen.world.keyed import Keyed
from hexgen.world.land import Hex, Settlement, Site
from hexgen.world.text import capitalised

_WORTH_EXPLORING = ("lair", "great-lair", "seat")


def hex_section(sources: Sources, place: Hex) -> Section:
    index, figures = sources.index, Figures()
    voice = sources.voice(hex_entry(place.id), place.id)
    title = index.title(place.id)
    blocks = bearings(voice, place)
    for entry in in_view(index, place):
        unnamed = entry.name in ("", title) and not isinstance(entry, Dungeon)
        seen = voice.say(entry.seen) if unnamed else _named(voice, entry)
        if seen and place.labelled and isinstance(entry, Site) and entry.kind == "sign":
            seen = labelled("elsewhere in the hex", seen)
        blocks += [Paragraph(seen, "seen")] if seen else []
        blocks += particulars(voice, entry, figures)
    hidden = [
        Point(_named(voice, site), particulars(voice, site, figures), site.id)
        for site in place.sites
        if site.hidden
    ]
    blocks += [Points(hidden, numbered=True)] if hidden else []
    blocks += notes(voice, voice.section)
    region, terrain = index.regions.get(place.region), index.terrains[place.terrain].name
    if region and region.encounters:
        streets = street_tables(index.settlement_at.get(place.id))
        blocks.insert(1, Roll(table_of(region.id), False, [point.id for point in hidden], streets))
    properties: dict[str, str | int] = {"hex": place.id, "terrain": terrain, "danger": place.danger}
    properties |= {"region": region.name} if region else {}
    if town := index.settlement_at.get(place.id):
        properties["settlement"] = town.size
    heading = hex_title(index, place)
    return Section(voice.section, "hex", 3, heading, blocks, properties, [voice.section])


def hex_title(index: Index, place: Hex) -> str:
    return f"{place.id} {capitalised(index.title(place.id) or index.terrains[place.terrain].name)}"


def way_in(dungeon: Dungeon) -> str:
    return f"A level {dungeon.level} dungeon of {len(dungeon.rooms)} rooms; this is its way in"


def in_view(index: Index, place: Hex) -> list[Keyed]:
    """What a party sees on entering a hex. What the referee's own map says of it comes first."""
    entries: list[Keyed] = [
        *filter(None, [index.settlement_at.get(place.id)]),
        *index.dungeons_at.get(place.id, ()),
        *(site for site in place.sites if not site.hidden),
    ]
    return sorted(entries, key=lambda entry: not (place.labelled and entry is place.landmark))


def particulars(voice: Voice, entry: Keyed, figures: Figures) -> list[Block]:
    """What a hex tells the referee of one of its places, after what is seen of it."""
    if isinstance(entry, Dungeon):
        return aside([f"{way_in(entry)}. ", voice.link(entry.id, "Go to its key")])
    if isinstance(entry, Settlement) and entry.buildings:
        key = Link(f"Go to the key of {entry.name}", entry.id)
        return in_brief(voice, entry) + aside([key])
    blocks = details(voice, entry, figures)
    if isinstance(entry, Settlement):
        return blocks + for_sale(voice, entry.wares) + rumours(voice, entry)
    worthy = isinstance(entry, Site) and entry.kind in _WORTH_EXPLORING
    return blocks + (aside(award(voice, "site")) if worthy else [])


def _named(voice: Voice, site: Keyed) -> Phrase:
    name: Phrase = [Strong([f"{capitalised(site.name)}."]), " "] if site.name else []
    return [*name, *voice.say(site.seen)]
