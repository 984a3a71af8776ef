"""A dungeon or a wing while its key is being written: its story, its ways and its scenes."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeVar

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Builder, Ruin, Tenancy, Theme
from hexgen.content.entries import Entry
from hexgen.engine.bestiary import Species
from hexgen.engine.names import new_name
from hexgen.engine.people import new_person
from hexgen.engine.roles import Role, age_role, monster_role, person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.underground.past import Past
from hexgen.underground.people import name_words
from hexgen.underground.tenants import Household
from hexgen.world.dungeon import Dungeon, Room, Story
from hexgen.world.exits import Exit, exits
from hexgen.world.index import kind_of, table_in
from hexgen.world.keyed import Encounter, Person
from hexgen.world.text import Coins, Ref
from hexgen.world.walking import steps_from

E = TypeVar("E", bound=Entry)

BARRED = ("locked", "secret", "one-way")
_SMALL, _SMALL_CAVE, _LARGE = 6, 11, 16  # squares


class FloorTable(NamedTuple):
    """An encounter table, and the rooms that it serves."""

    rows: list[Encounter]
    rooms: list[Room]
    level: int

    @property
    def floor(self) -> int:
        return self.rooms[0].floor


class Delve:
    """All that it knows can be read back from a saved dungeon, which is how a room is rerolled."""

    def __init__(
        self, setting: Setting, dungeon: Dungeon, story: Story, past: Past, household: Household
    ) -> None:
        self.setting, self.dungeon, self.story = setting, dungeon, story
        self.past, self.household = past, household
        self.rooms, self.goal = dungeon.rooms_of(story), dungeon.goal_of(story)
        self.exits = exits(dungeon)
        self.facts = past.facts(setting.facts(dungeon.hex))
        # The entries told here already, which are not told again while any others are left.
        self.told = {room.entry for room in dungeon.rooms}
        self.told |= {line.entry for room in dungeon.rooms for line in room.lines}
        self.showing: set[int] = set()  # the rooms in which its idea or premise shows
        self.sensed = Counter(
            str(text) for passage in dungeon.passages for text in passage.beyond or ()
        )
        cast = {**past.builder.cast, **past.ruin.cast, **household.tenancy.cast}
        self._people = {"founder": "person"} | {n: how for n, how in cast.items() if _person(how)}
        self._cast = {name: how for name, how in cast.items() if not _person(how)}

    @classmethod
    def recall(cls, setting: Setting, dungeon: Dungeon, story: Story) -> "Delve":
        saved = {table_in(line.entry): line.entry for line in story.lines}
        past = Past(
            saved_entry(setting, f"themes/{story.theme}", Theme),
            saved_entry(setting, story.entry, Builder),
            saved_entry(setting, saved["ruins"], Ruin),
        )
        homes = {
            part: species_of(setting, dungeon.rooms[number - 1])
            for part, number in story.parts.items()
            if part in ("seat", "other")
        }
        tenancy = saved_entry(setting, saved["tenancies"], Tenancy)
        household = Household(tenancy, homes["seat"], homes.get("other"))
        return cls(setting, dungeon, story, past, household)

    def holds(self, number: int) -> bool:
        return self.rooms[0].number <= number <= self.rooms[-1].number

    @property
    def tables(self) -> list[FloorTable]:
        """One for each floor that it is on."""
        floors = [list(rooms) for _, rooms in groupby(self.rooms, key=lambda room: room.floor)]
        return [
            FloorTable(self.dungeon.table_at(rooms[0]).encounters, rooms, self.level(rooms[0]))
            for rooms in floors
        ]

    def room(self, number: int) -> Room:
        return self.dungeon.rooms[number - 1]

    def level(self, room: Room) -> int:
        return self.dungeon.floors[room.floor - 1].level

    def plays(self, room: Room, *parts: str) -> bool:
        return any(self.story.parts.get(part) == room.number for part in parts)

    def purposes(self, room: Room) -> set[str]:
        """Why the plan has the passages that lead on to this room."""
        return {way.passage.purpose for way in self.exits[room.number] if way.end}

    def clutter(self, room: Room) -> int:
        """How many keys, locks, secret doors and drops its entry has to tell of."""
        ways = [way for way in self.exits[room.number] if way.passage.kind in BARRED]
        return len(room.keys) + sum(not way.end or way.passage.kind == "secret" for way in ways)

    def steps(self, start: Room) -> dict[int, int]:
        """How many passages away each room is, nearest first."""
        return steps_from([start.number], lambda number: [way.to for way in self.exits[number]])

    def doors(self, room: Room) -> list[Exit]:
        ways = self.exits[room.number]
        return [way for way in ways if way.passage.kind in ("door", "stuck") and way.has_door]

    def room_facts(self, room: Room) -> frozenset[str]:
        squares, natural = len(room.outline.squares), room.outline.shape == "cave"
        holding = {
            "natural" if natural else "built": True,
            "small": squares <= (_SMALL_CAVE if natural else _SMALL),
            "large": squares >= _LARGE,
            "door": bool(self.doors(room)),
            "dead-end": len(self.exits[room.number]) + room.entrance == 1,
            "entrance": room.entrance,
        }
        facts = self.past.facts(self.setting.facts("") | self.setting.own_facts(self.dungeon.hex))
        return frozenset([*facts, *(fact for fact, holds in holding.items() if holds)])

    def cast_people(self, stream: Stream) -> None:
        """Any that it lacks, with the founder first. Leaders who are not human go by nicknames."""
        scene = Scene(self.setting, self.story, stream, hex_id=self.dungeon.hex)
        present = {kind_of(person.id) for person in self.story.people}
        for name, how in self._people.items():
            if name not in present:
                new_person(scene, how.partition(" ")[2], name, unlike=name_words(self.dungeon))
        for part, species in self._homes.items():
            word = f"{part}-leader"
            if word in present:
                continue
            if species.entry.kind == "folk":
                new_person(scene, word=word, unlike=name_words(self.dungeon))
            elif "talks" in species.tags or self.household.tenancy.kind == "master":
                pick = (
                    "<pick dread-names>" if species is self.household.lone else "<pick nicknames>"
                )
                name = new_name(scene, pick, f"{pick} <pick surnames>", name_words(self.dungeon))
                leader = Person(id=f"{self.story.id}/{word}:1", name=name, pronoun="he")
                self.story.people.append(leader)

    def scene(self, stream: Stream, room: Room | None = None, **given: Role) -> Scene:
        """Set in a room, or in the dungeon as a whole."""
        scene = Scene(
            self.setting, room or self.story, stream, hex_id=self.dungeon.hex,
            facts=self.room_facts(room) if room else self.facts,
            level=self.level(room or self.rooms[0]),
            cast=self._cast, given={**self.roles, **self._prize, **given},
        )  # fmt: skip
        scene.riches = 100 * self.level(self.rooms[0])  # on every floor, so that its sums agree
        return scene

    @property
    def _homes(self) -> dict[str, Species]:
        _, tenants, other, _ = self.household
        return {"seat": tenants} | ({"other": other} if other else {})

    @property
    def _prize(self) -> dict[str, Role]:
        return {"prize": {"": self.story.prize, "worth": [Coins(self.goal.worth)]}}

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        """Not to be asked for until the people are cast and the parts given out."""
        roles: dict[str, Role] = {
            kind_of(person.id): person_role(person) for person in reversed(self.story.people)
        }
        for part, species in self._homes.items():
            count = 1 if part == "other" and self.household.lone else 2
            role = monster_role(species.id, count)
            role["room"] = [self._ref(part)]
            role["leader"] = roles.get(f"{part}-leader", {"": role["who"]})[""]
            roles["tenants" if part == "seat" else part] = role
        for age in self.setting.world.ages:
            if age.id == self.story.age:
                roles["age"] = age_role(age)
        places = {"token": self._ref("token"), "goal": Ref(self.goal.id)}
        places["dungeon"] = Ref(self.dungeon.id, "name")
        return roles | {name: {"": [ref]} for name, ref in places.items()}

    def _ref(self, part: str) -> Ref:
        return Ref(self.room(self.story.parts[part]).id)


def _person(how: str) -> bool:
    return how.partition(" ")[0] == "person"


def saved_entry(setting: Setting, source: str, shape: type[E]) -> E:
    if entry := setting.tables.recorded(source, shape):
        return entry
    table, _, entry_id = source.partition("/")
    raise HexgenError(f"The table '{table}' no longer has '{entry_id}'. Reroll the whole dungeon.")


def species_of(setting: Setting, room: Room) -> Species:
    """Those who live in a room of monsters."""
    monster = room.occupants.monster
    if monster not in setting.bestiary.by_id:
        raise HexgenError(f"The tables no longer have {monster}. Reroll the whole dungeon.")
    return setting.bestiary.by_id[monster]
