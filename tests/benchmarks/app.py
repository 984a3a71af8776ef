"""Times the app, with ten players following it: python -m tests.benchmarks.app [--actions 100]"""

import argparse
import json
import random
import secrets
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import httpx

import hexgen
from hexgen.guide.tree import anchor
from hexgen.world.index import Index, hex_of
from tests.app.serving import Served

PLAYERS = 10
PAUSE = 1.0  # seconds between actions, which is faster than any table plays


def follow(link, heard):
    """Notes when each screen arrives, and which maps it has."""
    with suppress(httpx.HTTPError), httpx.stream("GET", link, timeout=60, trust_env=False) as feed:
        for line in feed.iter_lines():
            if line.startswith("data: {"):
                maps = [shown["source"] for shown in json.loads(line[6:])["maps"]]
                heard.append((time.perf_counter(), maps))


def wander(world):
    """Half are steps to a neighbouring hex, which redraw the players' map."""
    index, here = Index(world), hex_of(world.home)
    while True:
        here = random.choice([h for h in world.grid.neighbours(here) if not index.is_water(h)])
        yield {"spot": anchor(f"hex:{here}")}
        yield {"words": random.choice(("search", "roll", "rest"))}


def play(app, size, actions):
    world = hexgen.save(hexgen.sandbox(secrets.token_hex(4), size=size), app.root / size).world
    app.http.post(f"w/{size}/project")
    serial, screens = app.status(size).get("serial", 0), [[] for _ in range(PLAYERS)]
    for heard in screens:
        threading.Thread(target=follow, args=(f"{app.players}events", heard), daemon=True).start()
    time.sleep(5)
    answers, words, maps = [], [], []
    for order, _ in zip(wander(world), range(actions), strict=False):
        before, start = screens[0][-1][1], time.perf_counter()
        reply = app.http.post(f"w/{size}/do", json={"after": serial, **order}).json()
        answers.append(time.perf_counter() - start)
        serial = reply.get("status", {}).get("serial", serial)
        time.sleep(PAUSE)
        since = [[(at - start, shown) for at, shown in heard if at > start] for heard in screens]
        if all(since):
            words.append(max(heard[0][0] for heard in since))
            if since[0][-1][1] != before:
                maps.append(max(heard[-1][0] for heard in since))
    row(f"{size}: an action is answered", answers)
    row(f"{size}: its words reach the last player", words)
    row(f"{size}: a new map reaches the last player", maps)


def another(app, times=20):
    taken = []
    for _ in range(times + 1):
        start = time.perf_counter()
        preview = app.http.post("drafts", json={"kind": "sandbox"}).json()
        app.http.get(f"drafts/{preview['id']}.png")
        taken.append(time.perf_counter() - start)
        time.sleep(2)  # the referee looks at it
    row("Another, with its picture", taken[1:])


def row(name, seconds):
    figures = median(seconds), quantiles(seconds, n=20, method="inclusive")[-1]
    print(f"| {name}", *(f"{1000 * figure:.0f} ms" for figure in figures), "", sep=" | ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100)
    actions = parser.parse_args().actions
    print("| Work | Median | 95th percentile |")
    with tempfile.TemporaryDirectory() as top:
        app = Served(Path(top, "shelf"), Path(top, "state"), "--port", "0", "--share", "127.0.0.1")
        try:
            for size in ("20x15", "60x50"):
                play(app, size, actions)
            another(app)
        finally:
            app.stop()


if __name__ == "__main__":
    main()
