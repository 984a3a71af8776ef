"""Measures dungeons for docs/figures.md: python -m tests.underground.figures 24"""

import re
import statistics
import sys
from collections import Counter

import hexgen
from hexgen.content.tables import built_in
from hexgen.world.text import literal_words

TABLES = built_in()
THEMES = list(TABLES.entries["themes"])
LEAST_WORDS = 6  # in a sentence that counts


def entry_of(source):
    table, _, entry_id = source.partition("/")
    return TABLES.entries[table][entry_id]


def tenancy_of(story):
    return next(entry_of(x.entry) for x in story.lines if x.entry.startswith("tenancies/"))


def is_told(template, text):
    """Going by the template's longest run of plain words."""
    return max(re.split(r"<[^>]*>|\*\*", template), key=len)[1:] in literal_words(text)


def rooms_showing(dungeon, story):
    """The rooms where the party sees something that was written for the story's idea or premise."""
    builder, tenancy = entry_of(story.entry), tenancy_of(story)
    owner = builder.of or story.entry
    sights = [builder.goal.seen]
    if tenancy.of == owner:
        sights += [prop.seen for prop in (tenancy.token, tenancy.lair) if prop]
    for table in ("rooms", "specials", "traps", "dressing"):
        own = [e for e in TABLES.entries[table].values() if e.of == owner and e.is_local]
        sights += [entry.text if table == "dressing" else entry.seen for entry in own]
    return [r for r in dungeon.rooms_of(story) if any(is_told(one, r.seen) for one in sights)]


def share_showing(dungeon, story):
    return len(rooms_showing(dungeon, story)) / len(dungeon.rooms_of(story))


def repeated_sentences(keyed):
    """The share of the entries' sentences that came before, with names and numbers masked."""
    texts = [t for entry in keyed for t in (entry.seen, *(x.text for x in entry.lines))]
    prose = ("".join(span if isinstance(span, str) else "#" for span in text) for text in texts)
    sentences = [one for words in prose for one in re.split(r"(?<=[.!?])\s+", words)]
    masked = [
        re.sub(r"(#\s*)+", "# ", re.sub(r"\b[A-Z][\w'-]*|\d[\d,]*", "#", sentence))
        for sentence in sentences
        if len(sentence.split()) >= LEAST_WORDS
    ]
    return 1 - len(set(masked)) / len(masked)


def shared_rooms(small, deep):
    """The share of a small dungeon's rooms that a deep one has too."""
    names = {room.name for room in deep.rooms}
    return sum(room.name in names for room in small.rooms) / len(small.rooms)


def loops(dungeon):
    return len(dungeon.passages) - len(dungeon.rooms) + 1


def dead_ends(dungeon):
    """The rooms with only one way out, counting an entrance as a way."""
    ways = Counter(number for passage in dungeon.passages for number in passage.rooms)
    return sum(ways[room.number] + room.entrance == 1 for room in dungeon.rooms)


def report(label, shares):
    print(f"{label}: mean {statistics.mean(shares):.0%}, {min(shares):.0%} to {max(shares):.0%}")


def main(count):
    one_shots = [hexgen.dungeon(seed).dungeons[0] for seed in range(5 * count)]
    report("loops per room", [loops(one) / len(one.rooms) for one in one_shots])
    report("dead ends", [dead_ends(one) / len(one.rooms) for one in one_shots])
    report("rooms that show the idea", [share_showing(one, one) for one in one_shots])
    print("tenancies:", dict(Counter(tenancy_of(one).kind for one in one_shots)))
    wings, repeats, shared = [], [], []
    for seed in range(count):
        theme = THEMES[seed % len(THEMES)]
        (deep,) = hexgen.dungeon(seed, rooms=150, floors=6, theme=theme).dungeons
        wings += [share_showing(deep, wing) for wing in deep.wings]
        repeats.append(repeated_sentences(deep.rooms))
        others = (hexgen.dungeon(f"{seed} {n}", theme=theme).dungeons[0] for n in range(10))
        shared += [shared_rooms(other, deep) for other in others]
    report("at 150 rooms, rooms that show their floor's idea", wings)
    report("at 150 rooms, repeated sentences", repeats)
    report("a one-shot's rooms that it shares", shared)
    print(f"one-shots that share over 40%: {sum(s > 0.4 for s in shared)} of {len(shared)}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
