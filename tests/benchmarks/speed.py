"""Times whole hexgen processes, and their peak memory, as medians over fresh seeds.

    python tests/benchmarks/speed.py [--yardstick "COMMAND"] [--runs 5] [--only WORD]

With --yardstick, that command is timed in the same run, and times are also given in its units.
hexgen is byte-compiled first, as pip does on installing it, and one untimed run compiles the
built-in tables. Needs Linux or macOS.
"""

import argparse
import compileall
import os
import secrets
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import hexgen

STAT_BLOCK = "Bear {}: HD 4+1; AC 7[12]; Atk 2 claws (1d3); Special: hugs.\n"
NEW = "--seed {seed} --out {new}"
SANDBOX, DUNGEON = f"sandbox {NEW}", f"dungeon {NEW}"
BARE, PLAN = "--dungeons 0 --formats map,md", "--scale 70 --formats map,md"

# Name, command, and the target in yardsticks if there is one. {world} and {year} are saved
# default sandboxes, and {played} is one after a year of about 250 actions.
WORK = (
    ("20x15, map and Markdown", f"{SANDBOX} {BARE}", 0.35),
    ("60x50, map and Markdown", f"{SANDBOX} --size 60x50 {BARE}", 1.1),
    ("Default sandbox", SANDBOX, 1.1),
    ("Default sandbox, every format", f"{SANDBOX} --formats all", 5),
    ("30 rooms", f"{DUNGEON} --rooms 30 {PLAN}", 0.25),
    ("100 rooms", f"{DUNGEON} --rooms 100 {PLAN}", 0.4),
    ("A town", f"town {NEW}", 0.6),
    ("A village", f"town {NEW} --kind village", 0.35),
    ("--help", "--help", 0.1),
    ("Converting one monster", "convert {one}", 0.1),
    ("One explore action", "explore {world} go {dungeon}", 0.25),
    ("Waiting a year", "explore {year} wait 360 days", 1),
    ("One explore action after a year of play", "explore {played} search", 0.25),
    ("reroll a hex", "reroll {world} {lair}", 0.6),
    ("reroll a dungeon", "reroll {world} hex:{dungeon}/dungeon", 0.6),
    ("rename", "rename {world} {home} {seed}", None),
    ("note", "note {world} 0101 mine", None),
    ("undo", "undo {world}", None),
    ("redo", "redo {world}", None),
    ("dungeon --into", "dungeon --into {world} --hex {lair}", None),
    ("reproduce", "reproduce {world}/map.png --out {new}", None),
    *(
        (f"render {name}", f"render {{world}} --out {{new}} --formats {name}", None)
        for name in ("html", "pdf", "obsidian", "handout", "vtt", "textmapper", "towns", "foundry")
    ),
    ("Default dungeon", DUNGEON, None),
    ("Converting 1,000 monsters", "convert {thousand}", None),
    ("tables check", "tables check", None),
    ("tables roll", "tables roll situations", None),
    ("6x5 sandbox", f"{SANDBOX} --size 6x5", None),
    ("60x50 sandbox", f"{SANDBOX} --size 60x50", None),
    ("Largest dungeon", f"{DUNGEON} --rooms 500", None),
    ("Largest sandbox", f"{SANDBOX} --size 150x150", None),
)
API = """
import sys, time, hexgen
for make, options in ((hexgen.dungeon, {}), (hexgen.dungeon, {"rooms": 500}),
                      (hexgen.sandbox, {}), (hexgen.sandbox, {"size": "60x50"})):
    make(**options)
    start = time.perf_counter()
    for _ in range(3):
        make(**options)
    print(f"| API: {make.__name__}({options or ''}) | {(time.perf_counter() - start) / 3:.2f} s |")
"""
PREPARE = """
import contextlib, random, shutil, sys, hexgen
seed, folder, year, played = sys.argv[1:]
world = hexgen.save(hexgen.sandbox(seed), folder).world
shutil.copytree(folder, year)
campaign = hexgen.Campaign(shutil.copytree(folder, played))
for week in range(52):
    for words in (f"go {random.choice(world.hexes).id}", "search", "roll", "rest", "wait 6 days"):
        with contextlib.suppress(hexgen.HexgenError):
            campaign.do(words, export=False)
campaign.export()
land = [place for place in world.hexes if place.terrain not in ("sea", "lake")]
print(world.dungeons[0].hex, world.home[4:8],
      next(place.id for place in land for site in place.sites if site.kind == "lair"))
"""


def timed(words):
    """Seconds on the clock, seconds of processor time, and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{shlex.join(words)} failed:\n{process.stderr.read().decode()}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def one_run(work, folder):
    seed = secrets.token_hex(4)
    values = {name: folder / name for name in ("world", "year", "played", "one", "thousand")}
    values["one"].write_text(STAT_BLOCK.format(1))
    values["thousand"].write_text("".join(map(STAT_BLOCK.format, range(1000))))
    worlds = values["world"], values["year"], values["played"]
    places = subprocess.check_output([sys.executable, "-c", PREPARE, seed, *worlds])
    values |= dict(zip(("dungeon", "home", "lair"), places.decode().split(), strict=True))
    for number, (_, command, _) in enumerate(work):
        words = [w.format(seed=seed, new=folder / str(number), **values) for w in command.split()]
        yield timed([sys.executable, "-m", "hexgen", *words])


def medians(results):
    return [median(values) for values in zip(*results, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="", help="a word in the names to time, or 'targets'")
    asked = parser.parse_args()
    work = [w for w in WORK if (w[2] if asked.only == "targets" else asked.only in w[0])]
    compileall.compile_dir(Path(hexgen.__file__).parent, quiet=1)
    runs, sticks = [], []
    for _ in range(asked.runs):
        with tempfile.TemporaryDirectory() as folder:
            runs.append(list(one_run(work, Path(folder))))
        sticks += [timed(shlex.split(asked.yardstick))] if asked.yardstick else []
    units = medians(sticks)[:2]
    print(
        "Y = {:.2f} s, or {:.2f} s of processor time".format(*units) if units else "No yardstick."
    )
    print("| Work | Time | In Y | In Y, by processor time | Target | Memory |")
    for (name, _, target), results in zip(work, zip(*runs, strict=True), strict=True):
        *times, memory = medians(results)
        relative = [f"{t / unit:.2f} Y" for t, unit in zip(times, units, strict=False)] or ["", ""]
        aim = f"{target} Y" if target else ""
        print(f"| {name}", f"{times[0]:.2f} s", *relative, aim, f"{memory:.0f} MB |", sep=" | ")
    sys.stdout.flush()
    if not asked.only:
        subprocess.run([sys.executable, "-c", API], check=True)


if __name__ == "__main__":
    main()
