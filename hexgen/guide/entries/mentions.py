"""The backlinks that close an entry."""

from hexgen.guide.entries.keyed import joined
from hexgen.guide.homes import START, hex_entry
from hexgen.guide.tree import Link, Paragraph, Phrase, Section, sections
from hexgen.guide.voice import Sources


def add_mentions(sources: Sources, chapters: list[Section]) -> None:
    """Call it once all else is written. A dungeon is named once for all of its rooms, and its
    rooms' mentions of one another are left to their exits. So it is with a settlement."""
    written = list(sections(chapters))
    order = {section.id: place for place, section in enumerate(written)}
    whole_of = {
        part.id: section.id
        for section in written
        if section.kind in ("dungeon", "settlement")
        for part in sections([section])
    }
    mentions = {target: set(found) for target, found in sources.mentions.items()}
    for dungeon in sources.world.dungeons:
        outside = [s for s in mentions.get(dungeon.id, ()) if whole_of.get(s) != dungeon.id]
        mentions.setdefault(hex_entry(dungeon.hex), set()).update(outside)
    for section in written:
        found = {whole_of.get(source, source) for source in mentions.get(section.id, ())}
        found = {source for source in found if source == START or source in sources.homes}
        found -= {section.id, f"{section.id}/settlement", whole_of.get(section.id, "")}
        if found:
            links = [_link(sources, source) for source in sorted(found, key=order.__getitem__)]
            line = Paragraph(["Mentioned in ", *joined(links), "."], "mentions")
            inner = [at for at, block in enumerate(section.blocks) if isinstance(block, Section)]
            section.blocks.insert(min(inner, default=len(section.blocks)), line)


def _link(sources: Sources, section: str) -> Phrase:
    if section == START:
        return [Link("the first page", START)]
    thing = sources.index.named.get(section)
    return [Link(thing.name if thing else sources.homes[section].hex, section)]
