"""All of a world's maps, by the names of their files. Each is drawn once, when first wanted."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING

from hexgen.draw.remarks import lettering_remarks
from hexgen.draw.sheet import Sheet, Style
from hexgen.world.files import floor_file, map_file, town_file
from hexgen.world.index import Index
from hexgen.world.land import Settlement
from hexgen.world.model import World
from hexgen.world.player_town import player_town, referee_town
from hexgen.world.player_view import PlayerView, player_view
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite, mapped_towns

if TYPE_CHECKING:
    from hexgen.draw.town.sheet import DrawnTowns


def _laid_out(site: TownSite) -> TownPlan:
    from hexgen.townplan.layout import lay_out

    return lay_out(site)


class Atlas:
    """`cached` gives the PNG of a named sheet, if there is one that need not be drawn again, and
    `plans` a settlement's plan. `known` is the world as players think it is, after play.

    `referee` and `player` hold the maps that every world gets, which include those of its home
    town. `sheet` and `png` also give those of any other settlement that has buildings.
    """

    def __init__(
        self,
        world: World,
        style: Style = "colour",
        scale: int | None = None,
        cached: Callable[[str, Sheet], bytes | None] = lambda *_: None,
        plans: Callable[[TownSite], TownPlan] = _laid_out,
        known: World | None = None,
    ) -> None:
        self.world, self.style, self.scale = world, style, scale
        self._cached, self._plans, self.known = cached, plans, known or world
        self._towns: dict[str, Sheet] = {}
        self._drawn: DrawnTowns = {}
        self._pngs: dict[str, bytes | Future[bytes]] = {}
        self._encoding: Future[bytes] | None = None
        for remark in lettering_remarks(world):
            logging.getLogger("hexgen").warning(remark)

    @cached_property
    def referee(self) -> dict[str, Sheet]:
        return self.land | self._home("")

    @cached_property
    def land(self) -> dict[str, Sheet]:
        """The referee's maps of all but settlements."""
        world, sheets = self.world, {}
        if world.is_sandbox:
            from hexgen.draw.hexmap.sheet import hex_sheet

            sheets[map_file()] = hex_sheet(world, self.style, self.scale)
        for dungeon in world.dungeons:
            from hexgen.draw.plan.sheet import floor_sheets, side_sheets

            for floor, sheet in floor_sheets(world, dungeon, self.style, self.scale).items():
                sheets[floor_file(dungeon, floor)] = sheet
            sheets |= side_sheets(world, dungeon, self.style)
        return sheets

    @cached_property
    def player(self) -> dict[str, Sheet]:
        return player_sheets(
            player_view(self.known), self.style, self.scale, "player"
        ) | self._home("player")

    def town_files(self, *kinds: str) -> list[str]:
        """The names of these kinds of map, for home and the settlements nearest to it."""
        towns = mapped_towns(self.world, every=True)
        return [town_file(self.world, town, kind) for town in towns for kind in kinds]

    def add_towns(self, towns: Iterable[Settlement]) -> None:
        """To the referee's maps."""
        names = [town_file(self.world, town) for town in towns if town.buildings]
        self.referee.update({name: self.sheet(name) for name in names})

    def has(self, name: str) -> bool:
        """Whether there is such a map for the referee."""
        return (name in self._town_of and not self._town_of[name][1]) or name in self.referee

    def sheet(self, name: str) -> Sheet:
        if name not in self._town_of:
            return self.land.get(name) or self.player[name]
        if name not in self._towns:
            from hexgen.draw.town.sheet import town_sheet

            town, kind = self._town_of[name]
            if kind:
                view = player_town(self._known_index, self._known_index.settlement_at[town.hex])
            else:
                view = referee_town(self._index, town)
            recipe, plan = None if kind else self.world.recipe, self._plans(view.site)
            self._towns[name] = town_sheet(view, plan, self.style, self._drawn, recipe)
        return self._towns[name]

    def _home(self, kind: str) -> dict[str, Sheet]:
        names = [town_file(self.world, town, kind) for town in mapped_towns(self.world)]
        return {name: self.sheet(name) for name in names}

    @cached_property
    def _index(self) -> Index:
        return Index(self.world)

    @cached_property
    def _known_index(self) -> Index:
        return self._index if self.known is self.world else Index(self.known)

    @cached_property
    def _town_of(self) -> dict[str, tuple[Settlement, str]]:
        return {
            town_file(self.world, town, kind): (town, kind)
            for town in self.world.settlements
            for kind in ("", "player") * bool(town.buildings)
        }

    def draw(self, names: Iterable[str]) -> None:
        """Hex maps that are drawn together share their ground, which is too large to keep."""
        for name in names:
            self._begin(name)
        if self.world.is_sandbox:
            from hexgen.draw.hexmap.ground import shared_ground

            shared_ground.cache_clear()

    def png(self, name: str) -> bytes:
        self.draw([name])
        return self.coming(name)()

    def coming(self, name: str) -> Callable[[], bytes]:
        """What any thread may call to wait for the PNG of a map that has been drawn."""
        png = self._pngs[name]
        return (lambda: png) if isinstance(png, bytes) else png.result

    def _begin(self, name: str) -> None:
        """Encoding needs no Python, so it is left to a thread while the next work goes on."""
        if name in self._pngs:
            return
        sheet = self.sheet(name)
        if png := self._cached(name, sheet):
            self._pngs[name] = png
            return
        picture = sheet.draw()
        if self._encoding:
            self._encoding.result()  # so that pictures never pile up in memory
        thread = ThreadPoolExecutor(1)
        self._pngs[name] = self._encoding = thread.submit(sheet.encoded, picture)
        thread.shutdown(wait=False)


def player_sheets(view: PlayerView, style: Style, scale: int | None, kind: str) -> dict[str, Sheet]:
    """All the maps of a view, by the names of their files, which end in `kind`."""
    sheets = {}
    if view.land:
        from hexgen.draw.hexmap.sheet import view_sheet

        sheets[map_file(kind)] = view_sheet(view.land, style, scale)
    for known in view.plans:
        from hexgen.draw.plan.sheet import player_floor_sheets

        for floor, sheet in player_floor_sheets(known, style, scale).items():
            sheets[floor_file(known, floor, kind)] = sheet
    return sheets
