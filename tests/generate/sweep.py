"""Makes worlds over every option and reports any fault: python tests/generate/sweep.py 2000"""

import re
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import hexgen
from hexgen.chance.stream import Stream
from hexgen.content.tables import built_in
from hexgen.content.tones import Palette
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.rules.systems import SYSTEMS
from hexgen.world.saving import decode_world, encode_world

UNFILLED = re.compile(r"&lt;[a-z][\w. -]*\\?>|\b(?:monster|hex|faction):\w|\\\*\\\*")
STARRED = re.compile(r"HD [^ ]+")  # B/X marks special abilities with stars
PACK, OWN_CLIMATES = Path(__file__).with_name("lands.yaml"), ("burnt", "fungal")


def options(number):
    """Worlds 100 and 101 are the largest that the limits allow."""
    stream = Stream("sweep", number)
    level = stream.pick((1, 1, 2, 3, 5, 10))
    shared = {"level": level, "tone": stream.pick(("mixed", "mixed", "grim", "wondrous", "wry"))}
    allows = Palette(shared["tone"]).allows
    climate = stream.pick(("temperate", "cold", "arid", "tropical"))
    if number % 10 == 9:
        kind = stream.pick(("hamlet", "village", "town", "city"))
        return hexgen.town, {"kind": kind, "climate": climate, **shared}
    if number % 2:
        rooms = 500 if number == 101 else stream.pick((3, 4, 5, 8, 12, 15, 15, 22, 30, 60))
        floors = 10 if number == 101 else min(rooms, stream.pick((1, 1, 1, 2, 3, 10)))
        theme = stream.pick([None, *built_in().entries["themes"]])
        monsters = [m.id for m in built_in().entries["monsters"].values() if allows(m.tone)]
        tenants = stream.pick(monsters) if stream.chance(0.3) else None
        return hexgen.dungeon, {
            "rooms": rooms,
            "floors": floors,
            **shared,
            "theme": theme,
            "tenants": tenants,
        }
    sizes = ("4x4", "4x4", "6x5", "6x5", "4x30", "30x4", "10x8", "12x10", "20x15", "20x15")
    suited = [p.id for p in built_in().entries["premises"].values() if allows(p.tone)]
    if number % 10 == 4:
        shared["tables"], climate = [PACK], stream.pick(OWN_CLIMATES)
    return hexgen.sandbox, {
        "size": "150x150" if number == 100 else stream.pick(sizes),
        "land": stream.pick(("coast", "inland", "island")),
        "climate": climate,
        **shared,
        "premise": stream.pick((None, None, "none", stream.pick(suited))),
        "people": stream.pick(("some", "some", "few", "many")),
        "dungeons": stream.pick((None, None, 0, 3)),
        "deep": stream.pick((None, None, None, None, 40, 90)),
    }


def faults(number):
    make, chosen = options(number)
    try:
        world = make(number, **chosen)
        found = hexgen.check(world)
        if decode_world(encode_world(world), "the world") != world:
            found.append("the world changes when it is saved and opened")
        guide = markdown(write_book(world, Stream("rules", number).pick(list(SYSTEMS))))
        found += [f"unfilled: {slot}" for slot in UNFILLED.findall(STARRED.sub("", guide))]
    except Exception:
        found = [traceback.format_exc()]
    return [f"{make.__name__}({number}, **{chosen}): {fault}" for fault in found]


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(faults, range(int(sys.argv[1])), chunksize=5))
    print("\n".join(fault for found in results for fault in found))
    print(f"{sum(map(bool, results))} of {len(results)} worlds have a fault")
    sys.exit(any(results))
