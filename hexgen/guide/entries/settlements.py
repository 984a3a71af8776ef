"""The key of a settlement that has buildings, and the gods and figures that all of them share."""

from msgspec.structs import replace

from hexgen.guide.entries.keyed import (
    aside,
    bullets,
    changes,
    details,
    joined,
    labelled,
    notes,
    paragraph,
    promised,
)
from hexgen.guide.entries.people import with_secrets
from hexgen.guide.homes import START, hex_entry
from hexgen.guide.tree import Block, Link, Paragraph, Phrase, Picture, Section, Strong, Table
from hexgen.guide.voice import Sources, Voice
from hexgen.world.files import town_file
from hexgen.world.index import kind_of, references
from hexgen.world.keyed import Line, Monster
from hexgen.world.land import Settlement
from hexgen.world.sentences import sentences
from hexgen.world.text import Coins, Ref, Text, Thief, bold, capitalised, listed
from hexgen.world.town import Building, God, Ware
from hexgen.world.town_site import mapped_towns

_MAP_ROWS = 20  # it takes about as much of a page as so many rows of hexes
_RUINS = {"burnt": "A burnt shell", "abandoned": "It stands empty"}
_DICE = (2, 3, 4, 6, 8)
_AFOOT = {
    "ruler": "Ruler", "trouble": "Trouble", "job": "Jobs", "hireling": "Hirelings",
    "faction": "Factions", "thread": "Threads",
}  # fmt: skip
_HOW_TO = (
    "A trouble, job or thread is keyed at the building where it is heard of. Standing a round, or "
    "an hour's talk, gets one rumour or piece of gossip. An encounter is a row of the street "
    "table. To carouse, a character rolls on its table and spends the cost; one who cannot pay "
    "owes it to the innkeeper, and counts as a thief after a week. A brawl draws in 1d4 "
    "ruffians on each side. Breaking in takes "
)


def settlements_chapter(sources: Sources) -> list[Block]:
    """Home comes first, and the rest by name."""
    world, voice = sources.world, sources.voice("settlements")
    towns = [town for town in world.settlements if town.buildings]
    towns.sort(key=lambda town: (town.id != world.home, town.name.casefold()))
    if not towns:
        return []
    mapped = {town.id for town in mapped_towns(world, every=True)}
    keys = [_settlement(sources, town, town.id in mapped) for town in towns]
    return [*town_procedure(voice), *keys]


def town_procedure(voice: Voice) -> list[Block]:
    how: Text = [
        _HOW_TO, Thief("locks"), ", and passing each sleeper or dog ", Thief("sneak"),
        "; on a failure they wake, and shout for the watch. A theft is found out at dawn, and "
        "laid to anyone who was seen, or who sells the goods here within a month.",
    ]  # fmt: skip
    folk = voice.sources.world.townsfolk
    return [*paragraph(voice, how), *(_figures(voice, one) for one in folk)]


def _settlement(sources: Sources, town: Settlement, mapped: bool) -> Section:
    world, voice = sources.world, sources.voice(town.id, town.hex)
    picture = Picture(town_file(world, town), f"Map of {town.name}", _MAP_ROWS)
    where: Phrase = [" in hex ", Link(town.hex, hex_entry(town.hex))]
    blocks: list[Block] = [
        *aside([capitalised(town.size), *(where if sources.world.is_sandbox else [])]),
        *paragraph(voice, town.seen, "seen"),
        *[picture] * mapped,
        *town_key(voice, town),
        *(_building(sources, town, building) for building in town.buildings),
    ]
    properties: dict[str, str | int] = {"settlement": town.size}
    spots = [] if town.id == world.home else [hex_entry(town.hex)]
    return Section(town.id, "settlement", 3, capitalised(town.name), blocks, properties, spots)


def town_key(voice: Voice, town: Settlement) -> list[Block]:
    """All that is not under a building."""
    standing = {building.id for building in town.buildings}
    gods: Text = [*listed([Ref(god)] for god in town.gods), "."]
    lines = [
        *(line for line in town.lines if line.at not in standing),
        *promised(voice, town),
        *([Line(label="Worships", text=gods)] if town.gods and not town.ruined else []),
        *town.law,
    ]
    gossip: list[list[Text]] = [[b.gossip, [Ref(b.id)]] for b in town.buildings if b.gossip]
    costs = [[[*bold([Coins(row.cost), "."]), " ", *row.text]] for row in town.carousing]
    return [
        *aside(*changes(voice, town)),
        *directory(voice, town),
        *_affairs(voice, town),
        *bullets(voice, lines),
        *notes(voice, town.id),
        *rumours(voice, town),
        *_rolled(voice, ["Gossip", "See"], gossip),
        *(
            table
            for table_id, (head, rows) in _streets(town).items()
            for table in _rolled(voice, [head], [[row.text] for row in rows], table_id)
        ),
        *_rolled(voice, ["Carousing"], costs),
    ]


def _streets(town: Settlement) -> dict[str, tuple[str, list[Line]]]:
    times = {"day": town.by_day, "night": town.by_night}
    return {f"{town.id}/by-{t}": (f"In the street by {t}", r) for t, r in times.items() if r}


def street_tables(town: Settlement | None) -> list[str]:
    """The ids of its tables of street encounters."""
    return list(_streets(town)) if town else []


def directory(voice: Voice, town: Settlement) -> list[Block]:
    def entry(building: Building) -> Phrase:
        kind = building.kind.replace("-", " ")
        plain = kind in building.name.casefold() or not building.public
        name = voice.link(building.id, building.name)
        return [f"{building.number} ", name, *([] if plain else [f" ({kind})"])]

    return aside(["Buildings: ", *joined(list(map(entry, town.buildings)), "; ")])


def _affairs(voice: Voice, town: Settlement) -> list[Block]:
    """Where to find what is afoot, since each such line is printed under its building."""
    numbers = {building.id: str(building.number) for building in town.buildings}
    found: dict[str, dict[str, None]] = {}
    for line in town.lines:
        sort = _AFOOT.get(line.kind) or _AFOOT.get(kind_of(line.of))
        if sort and line.at in numbers:
            found.setdefault(sort, {})[line.at] = None
    return aside(
        *(
            [f"{sort}: ", *joined([[voice.link(at, numbers[at])] for at in places])]
            for sort, places in found.items()
        )
    )


def _building(sources: Sources, town: Settlement, building: Building) -> Section:
    voice = sources.voice(building.id, town.hex)
    blocks = [*paragraph(voice, building.seen, "seen"), *building_key(voice, town, building)]
    spot = building.id if town.id == sources.world.home else hex_entry(town.hex)
    title = f"{building.number}. {capitalised(building.name)}"
    return Section(building.id, "building", 4, title, blocks, spots=[spot])


def building_key(voice: Voice, town: Settlement, building: Building) -> list[Block]:
    """Its own lines, between those of the settlement's that tell of it and those met there."""
    sources = voice.sources
    if town.ruined:
        return [*aside(_RUINS[town.fate]), *details(voice, building)]
    here = [with_secrets(sources, line) for line in town.lines if line.at == building.id]
    own = [line for line in here if line.of in (building.keeper, building.of) and line.of]
    sign = [line for line in here if line.entry.startswith("inns/")]
    leaders = [faction.leader for faction in sources.world.factions if faction.id == building.of]
    keepers = [line for line in building.lines if line.of == building.keeper]
    lines = [
        *(Line(label="Leader", text=[Ref(leader.id), "."]) for leader in leaders),
        *own,
        *keepers,
        *filter(lambda line: line.text, map(_without_name, sign)),
        *(line for line in building.lines if line not in keepers),
        *(line for line in here if line not in own and line not in sign),
    ]
    named, told = set(references(here)), {line.entry for line in here}
    whole = replace(
        building,
        lines=lines,
        people=[*building.people, *(p for p in town.people if p.id in named), *leaders],
        groups=[*building.groups, *(group for group in town.groups if group.monster in named)],
        items=[*building.items, *(item for item in town.items if item.id in named)],
        matters=[matter for matter in town.matters if matter.entry in told],
    )
    folk = [one for one in sources.world.townsfolk if building.kind in one.tags]
    return [
        *details(voice, whole),
        *(_figures(voice, one) for one in folk),
        *for_sale(voice, building.wares),
    ]


def _without_name(line: Line) -> Line:
    """An inn's line opens with its name, which is its heading here."""
    return replace(line, label="Known for", text=line.text[2:])


def _figures(voice: Voice, folk: Monster) -> Paragraph:
    figures = f": {voice.sources.system.figures(folk)}."
    special = [" ", *voice.say(folk.special)] if folk.special else []
    return Paragraph([Strong([capitalised(folk.name)]), figures, *special], "stats")


def for_sale(voice: Voice, wares: list[Ware]) -> list[Block]:
    goods = capitalised(", ".join(map(voice.sources.system.ware, wares)))
    return [Paragraph(labelled("for sale", [f"{goods}."]), "aside")] if wares else []


def rumours(voice: Voice, town: Settlement) -> list[Block]:
    rows = [[rumour.says, rumour.fact] for rumour in town.rumours]
    return _rolled(voice, ["Rumour", "The truth"], rows)


def _rolled(voice: Voice, head: list[str], rows: list[list[Text]], table: str = "") -> list[Block]:
    die = f"d{len(rows)}" if len(rows) in _DICE else "No."
    cells: list[list[Phrase]] = [
        [[str(number)], *map(voice.say, row)] for number, row in enumerate(rows, 1)
    ]
    return [Table([die, *head], cells, table)] if cells else []


def in_brief(voice: Voice, town: Settlement) -> list[Block]:
    """Its ruler, the first sentence of its trouble, and what play has done to it."""
    ruler, altered = town.ruler, aside(*changes(voice, town))
    if town.ruined:
        return altered
    office = f", the {ruler.job}." if ruler.job not in ("", "ruler") else "."
    lines = [Line(label="Ruler", text=[Ref(ruler.id), office])]
    for line in town.lines:
        if line.kind == "trouble" and line.text and not line.until:
            more: Text = ["See ", Ref(line.at), "."] if line.at else []
            first, *rest = sentences(line.text)
            lines.append(Line(label=line.label, text=[*first, *more] if rest else first))
    return bullets(voice, lines) + altered


def lone_town_page(sources: Sources) -> Section:
    (town,), voice = sources.world.settlements, sources.voice()
    blocks = [
        *paragraph(voice, town.seen, "seen"),
        *in_brief(voice, town),
        *directory(voice, town),
        *notes(voice, START),
    ]
    return Section(START, "chapter", 1, capitalised(sources.world.name), blocks)


def god_section(sources: Sources, god: God) -> Section:
    voice = sources.voice(god.id)
    blocks = [*paragraph(voice, god.seen), *details(voice, god)]
    return Section(god.id, "topic", 3, capitalised(god.name), blocks)
