"""`explore` and the page, put through the same rolls: those of exploring.yaml."""

import re
import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

import networkx
import pytest
import yaml

import hexgen
from hexgen.guide.tree import anchor
from hexgen.world.exits import exits
from hexgen.world.grid import distance
from hexgen.world.index import Index, hex_of, kind_of
from tests.guide.browsing import Shown, go, roll

SCENARIOS = yaml.safe_load(Path(__file__).with_name("exploring.yaml").read_text(encoding="utf-8"))
STAGES = ("first sign", "fresher sign", "distant sight")


class Ground(NamedTuple):
    """The places that the scenarios speak of. `approach` leads from home to beside `wild`."""

    wild: str
    edge: str
    far: str
    row: int
    lair: str
    approach: list[str]


def grounds(world):
    index, grid = Index(world), world.grid
    land = [place.id for place in world.hexes if not index.is_water(place.id)]
    walks = networkx.Graph((a, b) for a in land for b in grid.neighbours(a) if b in land)
    home = hex_of(world.home)
    for wild in networkx.single_source_shortest_path(walks, home):
        place = index.hexes[wild]
        region = index.regions[place.region]
        taken = wild in index.settlement_at or wild in index.dungeons_at
        if taken or sum(site.hidden for site in place.sites) < 2:
            continue
        outside = {h: min(distance(h, inner) for inner in region.hexes) for h in land}
        yield from (
            Ground(wild, edge, far, row.roll, row.source, networkx.shortest_path(walks, home, wild))
            for edge in walks[wild]
            for far in walks[edge]
            if (outside[edge], outside[far]) == (1, 2)
            and not {edge, far} & set(index.settlement_at)
            for row in region.encounters[:-1]
            if kind_of(row.source) == "lair" and hex_of(row.source) != wild
        )


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """The first small world that has such places, with the party beside them."""
    worlds = (hexgen.sandbox(f"trail {n}", size="8x6", dungeons=0) for n in range(20))
    world, ground = next((world, ground) for world in worlds for ground in grounds(world))
    folder = tmp_path_factory.mktemp("scenarios") / "world"
    hexgen.save(world, folder, formats="md", scale=30)
    hexgen.add_dungeon(folder, ground.wild, "two floors", rooms=8, floors=2)
    for hex_id in ground.approach[1:-1]:
        hexgen.explore(folder, f"go {hex_id} roll 1 7")
    return folder, ground


class Referee:
    """Makes the scenarios' edits. What rolls the dice is left to a subclass."""

    def __init__(self, folder, ground):
        self.folder, self.ground = folder, ground
        self.reread()

    def reread(self):
        self.world = hexgen.load(self.folder)
        index = Index(self.world)
        place = index.hexes[self.ground.wild]
        self.dungeon = index.dungeons_at[place.id][0]
        self.points = [site for site in place.sites if site.hidden]
        self.rows = {row.roll: row for row in index.regions[place.region].encounters}

    def edit(self, verb, what):
        place = {"lair": self.ground.lair, "dungeon": self.dungeon.id, "point": self.points[0].id}
        before = self.rows[self.ground.row].who
        for tries in count():
            if verb == "rename":
                hexgen.rename(self.folder, place[what], f"the Renamed {what}")
            else:
                hexgen.reroll(self.folder, place[what])
            self.reread()
            if (verb, what) != ("reroll", "lair") or self.rows[self.ground.row].who != before:
                return
            assert tries < 10

    def hex_at(self, where):
        return {"edge": self.ground.edge, "far": self.ground.far}.get(where, self.ground.wild)

    def result(self, said):
        row = re.search(r"row (\d+)", said)
        if re.search("a point of interest|A hidden point", said):
            names = [f"{site.name}.".casefold() for site in self.points]
            return f"point {next(n for n, name in enumerate(names, 1) if name in said.casefold())}"
        if re.search(r"an encounter \(|Encounter \(", said):
            return f"encounter row {row[1]}"
        if stage := re.search(rf"(?:a clue, the|Clue:) ({'|'.join(STAGES)})", said):
            return f"clue {STAGES.index(stage[1]) + 1} of row {row[1]}"
        assert "nothing" in said.casefold()
        return "nothing"


class Explore(Referee):
    hex, room = "", None

    def do(self, action):
        return "\n".join(hexgen.explore(self.folder, action).said)

    def edit(self, verb, what):
        super().edit(verb, what)
        self.room = None if what == "dungeon" else self.room

    def walk_to(self, goals):
        if not self.room:
            self.room = next(room.number for room in self.dungeon.rooms if room.entrance)
            self.do(f"enter {self.room}")
        ways = exits(self.dungeon).items()
        plan = networkx.DiGraph((n, way.to) for n, out in ways for way in out if way.passable)
        paths = networkx.single_source_shortest_path(plan, self.room)
        for self.room in next(path for end, path in paths.items() if end in goals)[1:]:
            self.do(f"go {self.room}")

    def roll(self, where, die, row):
        if where.startswith("floor"):
            self.walk_to([r.number for r in self.dungeon.rooms if f"floor {r.floor}" == where])
            action = "noise"
        else:
            if self.room:
                self.walk_to([room.number for room in self.dungeon.rooms if room.entrance])
                self.do("leave")
            there = self.hex_at(where)
            action = f"go {there}" if there != self.hex else "rest" if where == "camp" else "search"
            self.hex, self.room = there, None
        said = self.do(f"{action} roll {die} {row}")
        return self.result(said[said.index("Exploration roll") :])


class Page(Referee):
    def __init__(self, folder, ground, visit):
        super().__init__(folder, ground)
        self.page = visit(Shown(self.world, folder / "page.html").file)

    def edit(self, verb, what):
        super().edit(verb, what)
        Shown(self.world, self.folder / "page.html")
        self.page.reload()

    def roll(self, where, die, row):
        below = where.startswith("floor")
        place = f"{self.dungeon.id}/floor:{where[-1]}" if below else f"hex:{self.hex_at(where)}"
        faces = [row] if below else [row // 2, row - row // 2]
        button = "Roll while resting" if where == "camp" else "Exploration roll"
        go(self.page, anchor(place))
        return self.result(roll(self.page, die, *faces, button=button, within=f"#{anchor(place)}"))


@pytest.fixture(params=["explore", "page"])
def referee(request, start, tmp_path):
    folder, ground = shutil.copytree(start[0], tmp_path / "world"), start[1]
    if request.param == "explore":
        return Explore(folder, ground)
    return Page(folder, ground, request.getfixturevalue("visit"))


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(referee, name):
    lair = referee.ground.row
    for step in SCENARIOS[name]:
        if step == "find all":
            for number in range(1, len(referee.points) + 1):
                assert referee.roll("wild", 4, 7) == f"point {number}"
        elif isinstance(step, str):
            referee.edit(*step.split())
        else:
            where, die, row, result = step
            got = referee.roll(where, die, lair if row == "lair" else row)
            assert got == result.replace("lair", str(lair)), step
