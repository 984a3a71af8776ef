"""What ties the hexes together: ages, factions, threads, rival parties, regions and monsters."""

from collections.abc import Iterable

from hexgen.guide.entries.calendar import plans
from hexgen.guide.entries.encounters import encounter_table, rivals_threat
from hexgen.guide.entries.figures import Figures
from hexgen.guide.entries.keyed import (
    aside,
    award,
    details,
    joined,
    labelled,
    notes,
    paragraph,
    plain_table,
)
from hexgen.guide.entries.threads import ends_and_ways_in
from hexgen.guide.homes import hex_entry, table_of
from hexgen.guide.tree import Block, Paragraph, Phrase, Point, Points, Roll, Section
from hexgen.guide.voice import Sources, Voice
from hexgen.world.campaign import Age, Faction, Party, Thread
from hexgen.world.index import hex_of
from hexgen.world.keyed import Keyed, Monster
from hexgen.world.land import Region
from hexgen.world.text import Ref, Text, capitalised


def age_section(sources: Sources, age: Age) -> Section:
    return _topic(sources.voice(age.id), age, [])


def thread_section(sources: Sources, thread: Thread) -> Section:
    voice = sources.voice(thread.id)
    opening = [*aside(award(voice, "problem")), *paragraph(voice, thread.summary)]
    section = _topic(voice, thread, opening, map(hex_of, thread.ends))
    section.blocks += ends_and_ways_in(voice, thread)
    return section


def party_section(sources: Sources, party: Party) -> Section:
    voice = sources.voice(party.id)
    strength = f"{len(party.people)} adventurers ({rivals_threat(voice, party)})"
    return _topic(voice, party, aside(strength, award(voice, "friend")))


def faction_section(sources: Sources, faction: Faction) -> Section:
    voice, index = sources.voice(faction.id), sources.index
    seat = ["Seat: ", *voice.say([Ref(faction.seat)], opening=False)]
    section = _topic(voice, faction, aside(seat, award(voice, "feud")), [hex_of(faction.seat)])
    members: Text = ["Rank and file, as ", Ref(faction.members, "many")]
    section.blocks.append(Figures().kind(voice, index.monsters[faction.members], members))
    section.blocks += plans(voice, faction)
    section.kind = "faction"
    section.properties = {
        "seat": voice.name(Ref(faction.seat)),
        "leader": faction.leader.name,
        "rival": index.named[faction.rival].name,
    }
    return section


def region_section(sources: Sources, region: Region) -> Section:
    voice, index = sources.voice(region.id), sources.index
    terrain = index.terrains[region.terrain].name
    dangers = [index.hexes[hex_id].danger for hex_id in region.hexes]
    danger = " to ".join(map(str, sorted({min(dangers), max(dangers)})))
    notable = [index.settlement_at[h].id for h in region.hexes if h in index.settlement_at]
    notable += [dungeon.id for h in region.hexes for dungeon in index.dungeons_at.get(h, ())]
    places = joined([[voice.place(place)] for place in notable])
    extent = f"{len(region.hexes)} hexes, mostly " if len(region.hexes) > 1 else "One hex of "
    facts = aside(
        extent + terrain.lower(), f"Danger {danger}", ["Holds ", *places] if places else ""
    )
    section = _topic(voice, region, facts, region.hexes)
    weather: list[list[Phrase]] = [
        [[str(roll)], voice.say(text)] for roll, text in enumerate(region.weather, 1)
    ]
    section.blocks += plain_table([f"d{len(weather)}", "Weather"], weather)
    section.blocks += [Roll(table_of(region.id))] if region.encounters else []
    section.blocks += encounter_table(voice, "2d6", region.encounters)
    section.kind, section.properties = "region", {"terrain": terrain, "hexes": len(region.hexes)}
    return section


def monster_section(sources: Sources, monster: Monster) -> Section:
    voice = sources.voice(monster.id)
    parts = {"special": monster.special, "want": monster.want}
    points = [Point(labelled(label, voice.say(text))) for label, text in parts.items() if text]
    blocks: list[Block] = [
        Paragraph([f"{sources.system.figures(monster)}."], "stats"),
        *paragraph(voice, monster.look, "seen"),
        *([Points(points)] if points else []),
        *notes(voice, monster.id),
    ]
    properties: dict[str, str | int] = {"kind": monster.kind, "hd": monster.hd}
    return Section(monster.id, "monster", 3, capitalised(monster.name), blocks, properties)


def _topic(voice: Voice, entry: Keyed, facts: list[Block], hexes: Iterable[str] = ()) -> Section:
    blocks = [*facts, *paragraph(voice, entry.seen), *details(voice, entry)]
    spots = [hex_entry(hex_id) for hex_id in hexes]
    return Section(entry.id, "topic", 3, capitalised(entry.name or "unnamed"), blocks, {}, spots)
