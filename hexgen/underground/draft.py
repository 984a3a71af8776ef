"""A room's entry as it is being put together, with its furnishings drawn as they are told."""

from collections.abc import Callable
from typing import TypeVar, cast

from hexgen.chance.dice import read_dice
from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Feature, Phrase, Prop
from hexgen.content.entries import Entry
from hexgen.engine.roles import Miscast, Role
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve
from hexgen.underground.layout.furnish import furnish, squeeze_in
from hexgen.underground.prose import (
    bold_noun,
    filled_text,
    join_sentences,
    length,
    length_of_lines,
    without_bold,
)
from hexgen.world.dungeon import Room
from hexgen.world.exits import Exit
from hexgen.world.keyed import Line
from hexgen.world.plan import SIDES, Furnishing, FurnishingKind, Placing, turned
from hexgen.world.text import Text, capitalised, in_words

E = TypeVar("E", bound=Entry)
R = TypeVar("R")

_EXIT_NOUNS = {"barred door": "door", "spiral stairs": "stair", "stairs": "stair"}


class RoomDraft:
    def __init__(self, delve: Delve, stream: Stream, room: Room) -> None:
        self.delve, self.stream, self.room = delve, stream, room
        self.ways = delve.exits[room.number]
        self.seen: list[Text] = []
        self.lines: list[Line] = []
        # A bullet's noun must mean one thing in its room, and never be that of a key or the token.
        self._nouns = {passage.key.casefold() for passage in delve.dungeon.passages if passage.key}
        self._nouns.add(_noun_in(delve.household.tenancy.token.seen))
        doors = delve.doors(room)
        self._door = stream.pick(doors) if doors else None
        busy = [way.side for way in self.ways] + ([room.way_in.side] if room.way_in else [])
        self._walls = sorted(stream.shuffled(SIDES), key=busy.count)
        self.scene = delve.scene(stream, room)
        if self._door:
            self.scene.roles["door"] = {"": [self.name_of(self._door)]}

    def name_of(self, way: Exit) -> str:
        return exit_name(way, self.ways)

    @property
    def words(self) -> int:
        return sum(map(length, self.seen)) + length_of_lines(self.lines)

    def deal(
        self,
        table: str,
        shape: type[E],
        tell: Callable[[Scene, E], R],
        wanted: Callable[[E], bool] = lambda _: True,
        again: bool = True,
    ) -> R | None:
        """An entry that this dungeon has not had yet, or failing that, any if `again`."""
        told = self.delve.told

        def note(scene: Scene, entry: E) -> R:
            before = self.room.furnishings
            try:
                result = tell(scene, entry)
            except Miscast:
                self.room.furnishings = before
                raise
            told.add(f"{table}/{entry.id}")
            if entry.is_local and table != "dungeon-treasures":
                self.delve.showing.add(self.room.number)
            return result

        new = self.scene.deal(
            table, shape, note, lambda e: f"{table}/{e.id}" not in told and wanted(e)
        )
        return self.scene.deal(table, shape, note, wanted) if new is None and again else new

    def deal_own(
        self,
        table: str,
        shape: type[E],
        tell: Callable[[Scene, E], R],
        wanted: Callable[[E], bool] = lambda _: True,
        again: bool = True,
    ) -> R | None:
        """Favours the theme's own entries while they last, by as much as the figures say."""
        theme = self.delve.dungeon.theme

        def own(entry: E) -> bool:
            return (bool(entry.of) or theme in entry.needs or theme in entry.where) and wanted(
                entry
            )

        favoured = self.stream.below(100) < self.delve.setting.figure(f"own-{table}-percent")
        told = self.deal(table, shape, tell, own, again=False) if favoured else None
        return told or self.deal(table, shape, tell, wanted, again)

    def phrase(self, table: str) -> Text:
        return self.deal(table, Phrase, filled_text) or []

    def dress(self) -> None:
        common = self.deal_own("dressing", Phrase, filled_text, lambda entry: not entry.is_local)
        self.seen.append(common or [])

    def show_idea(self) -> None:
        """A line of the idea's own dressing, while they last."""
        if words := self.deal("dressing", Phrase, filled_text, lambda e: e.is_local, again=False):
            self.seen.append(words)

    def stage(self, scene: Scene, feature: Feature | Prop, must_fit: bool = True) -> Scene:
        """Draw the feature's furnishings, and give the scene in which its words are true."""
        noun = _noun_in(feature.seen)
        if must_fit and noun and noun in self._nouns:
            raise Miscast(noun)
        placed = [self._draw(drawing, must_fit) for drawing in feature.draw]
        self._nouns.add(noun)
        first = placed[0] if placed else []
        side = turned(first[0].facing, 2) if first else self._walls[0]
        drawn: Role = {"count": [in_words(len(first) or 1)], "wall": [f"{side} wall"]}
        wall = scene.roles.get("wall") or {"": [f"{self._walls[0]} wall"]}
        for slot, taken in (("<wall>", self._walls[0]), ("<drawn.wall>", side)):
            if slot in feature.seen:
                self._walls.sort(key=taken.__eq__)  # so that the next thing has another wall
        return scene.within({}, drawn=drawn, wall=wall)

    def _draw(self, drawing: str, must_fit: bool) -> list[Furnishing]:
        """What has to be here, but finds no room in its proper place, goes wherever there is."""
        number, kind, place, *hidden = drawing.split()
        dice, pieces = read_dice(number), list[Furnishing]()
        passages, thing = [way.passage for way in self.ways], cast(FurnishingKind, kind)
        for where in (place,) if must_fit else (place, "scattered"):
            pieces += furnish(
                self.room, passages, thing,
                self.stream.roll(dice) - len(pieces), cast(Placing, where), self.stream,
                bool(hidden), self._door.passage if self._door else None,
            )  # fmt: skip
            if len(pieces) >= dice.least:
                return pieces
        if must_fit:
            raise Miscast(drawing)
        lacking = dice.least - len(pieces)
        return pieces + squeeze_in(self.room, passages, thing, lacking, bool(hidden))

    def show(self, seen: Text, text: Text, entry: str = "", aside: str = "") -> Line:
        """Add what is seen, and a bullet that picks up its bold noun."""
        line = Line(label=capitalised(f"{bold_noun(seen)} {aside}".strip()), text=text, entry=entry)
        self.seen.append(seen if text else without_bold(seen))
        self.lines += [line] if text else []
        return line

    def show_prop(
        self, scene: Scene, prop: Feature | Prop, entry: str = "", aside: str = ""
    ) -> None:
        """For what must be here, however cramped the room."""
        scene = self.stage(scene, prop, must_fit=False)
        self.show(scene.maybe(prop.seen), scene.maybe(prop.text), entry, aside)

    def take_back(self) -> tuple[list[Text], list[Line]]:
        """All that is told so far, to be put back after something else."""
        told, self.seen, self.lines = (self.seen, self.lines), [], []
        return told

    def put_back(self, told: tuple[list[Text], list[Line]]) -> None:
        self.seen += told[0]
        self.lines += told[1]

    def finish(self) -> None:
        self.room.seen, self.room.lines = join_sentences(self.seen), self.lines


def _noun_in(template: str) -> str:
    return "".join(template.split("**")[1:2]).casefold()


def exit_name(way: Exit, ways: list[Exit]) -> str:
    """Such as "north door", told apart from any other like it in the same wall."""
    look = way.passage.look
    noun = _EXIT_NOUNS.get(look, look)
    if way.within:
        return noun
    if way.passage.kind != "open" and not way.has_door and not way.climb:
        noun = "passage"
    twins = sum(other.side == way.side and other.passage.kind != "secret" for other in ways) > 1
    return f"{way.side} {noun}" + (f" ({way.which})" if twins and way.which else "")
