"""Measures the words of default sandboxes for docs/figures.md: python -m tests.stocking.figures 3

Each set is four worlds of one climate, with different premises. The argument is the number of sets
in each climate.
"""

import sys
from collections import Counter, defaultdict
from itertools import count, islice, permutations
from statistics import mean, median

import hexgen
from hexgen.chance.dice import read_dice
from hexgen.content.entries import Entry
from hexgen.content.tables import built_in
from hexgen.guide.plain import Plain
from hexgen.rules.threat import THREATS, threat
from hexgen.world.index import Index, hex_of, references
from hexgen.world.text import Coins
from tests.underground.figures import repeated_sentences

CLIMATES = ("temperate", "cold", "arid", "tropical")


def unlike_worlds(seed, **options):
    premises = set()
    for number in count():
        world = hexgen.sandbox(f"{seed} {number}", **options)
        if world.premise.name not in premises:
            premises.add(world.premise.name)
            yield world


def sites(world):
    return [site for place in world.hexes for site in place.sites]


def texts(site):
    return [site.seen, *(line.text for line in site.lines)]


def piece(site):
    """What it was dealt from. A lair or a thread has no entry of its own, so its name stands in."""
    return site.entry if site.kind == "situation" else site.name


def owners(place):
    """The tables, such as `premises`, whose own pieces are in a hex."""
    dealt = (built_in().recorded(site.entry, Entry) for site in place.sites)
    return {entry.of.partition("/")[0] for entry in dealt if entry and entry.of}


def alone(world):
    index, plain = Index(world), Plain(world, "nsx")
    land = [place for place in world.hexes if not index.is_water(place.id)]
    keyed = [place for place in world.hexes if place.sites]
    words = (" ".join(plain.text(t) for s in place.sites for t in texts(s)) for place in keyed)
    linked = [
        {hex_of(to) for site in place.sites for to in references(site)} - {"", place.id}
        for place in keyed
    ]
    return {
        "land hexes with a piece of the premise": mean("premises" in owners(p) for p in land),
        "with one of the premise, region or a people": mean(bool(owners(p)) for p in land),
        "sentences that repeat": repeated_sentences(sites(world)),
        "kinds of monster": len(index.monsters),
        "median words in a hex's sites": median(len(one.split()) for one in words),
        "other hexes that they name": mean(map(len, linked)),
    }


def met_again(worlds, climate):
    kinds = {
        "landmarks": lambda world: {s.entry for s in sites(world) if s.kind == "landmark"},
        "hidden points": lambda world: {piece(s) for s in sites(world) if s.hidden},
        "monsters": lambda world: set(Index(world).monsters),
    }
    return {
        f"{climate} {kind} met again": mean(
            len(a & b) / len(b) for a, b in permutations(map(dealt_in, worlds), 2)
        )
        for kind, dealt_in in kinds.items()
    }


def danger(level):
    worlds = list(islice(unlike_worlds(f"level {level}", level=level), 4))
    rated = Counter(
        threat(monster, read_dice(row.number), level)
        for world, index in zip(worlds, map(Index, worlds), strict=True)
        for region in world.regions
        for row in region.encounters
        if (monster := index.monsters.get(row.who))
    )
    spans = (x for w in worlds for s in sites(w) if s.hidden for t in texts(s) for x in t)
    middle = median(span.amount for span in spans if isinstance(span, Coins))
    shares = ", ".join(f"{rated[rating] / rated.total():.0%} {rating}" for rating in THREATS)
    return f"level {level}: {shares}; median sum {middle:.0f}c"


def main(sets):
    figures = defaultdict(list)
    for climate in CLIMATES:
        for number in range(sets):
            worlds = list(islice(unlike_worlds(f"{climate} {number}", climate=climate), 4))
            for measured in (*map(alone, worlds), met_again(worlds, climate)):
                for name, value in measured.items():
                    figures[name].append(value)
    for name, values in figures.items():
        print(f"{name}: median {median(values):.3g}, {min(values):.3g} to {max(values):.3g}")
    print(*map(danger, (1, 5, 9)), sep="\n")
    print({table: len(entries) for table, entries in built_in().entries.items()})


if __name__ == "__main__":
    main(int(sys.argv[1]))
