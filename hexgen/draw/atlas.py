"""All of a world's maps, by the names of their files. Each is drawn once, when first wanted."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hexgen.draw.jobs import Jobs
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

TABLETOP_MAP = "vtt/hex-map.png"
_SMALLEST_GRID = 50  # pixels; some versions of Foundry refuse less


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
        jobs: Jobs | None = None,
    ) -> None:
        self.world, self.style, self.scale = world, style, scale
        self._cached, self._plans, self.known = cached, plans, known or world
        self._towns: dict[str, Sheet] = {}
        self.jobs = jobs or Jobs()
        self._pngs: dict[str, Future[dict[str, bytes]]] = {}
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
        return self.player_land | self._home("player")

    @cached_property
    def player_land(self) -> dict[str, Sheet]:
        """The players' maps of all but settlements."""
        return player_sheets(self._player_view, self.style, self.scale, "player")

    @cached_property
    def tabletop(self) -> tuple[Sheet, int] | None:
        """A sandbox's TABLETOP_MAP, and the pixels to a hex."""
        if not (land := self._player_view.land):
            return None
        from hexgen.draw.hexmap.sheet import bare_sheet, choose_scale

        scale = max(_SMALLEST_GRID, choose_scale(land.country.grid, self.scale))
        return bare_sheet(land, self.style, scale), scale

    def home_files(self, kind: str) -> list[str]:
        return [town_file(self.world, town, kind) for town in mapped_towns(self.world)]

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
        if name == TABLETOP_MAP and self.tabletop:
            return self.tabletop[0]
        if name not in self._town_of:
            return self.land.get(name) or self.player_land[name]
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
        return {name: self.sheet(name) for name in self.home_files(kind)}

    @cached_property
    def _drawn(self) -> "DrawnTowns":
        from hexgen.draw.town.sheet import DrawnTowns

        return DrawnTowns()

    @cached_property
    def _player_view(self) -> PlayerView:
        return player_view(self.known)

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

    def begin(self, names: Iterable[str]) -> None:
        """Adds these maps to the jobs. Two maps of the same ground are one job."""
        together: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            if name not in self._pngs:
                together.setdefault(self._ground_of(name), []).append(name)
        for group in together.values():
            makers = {}
            for name in group:
                sheet = self.sheet(name)
                if png := self._cached(name, sheet):
                    self._pngs[name] = Future()
                    self._pngs[name].set_result({name: png})
                else:
                    makers[name] = sheet.png
            if makers:
                self._pngs |= dict.fromkeys(makers, self.jobs.add(partial(_made, makers)))

    def png(self, name: str) -> bytes:
        self.begin([name])
        return self.jobs.result(self._pngs[name])[name]

    def when_drawn(self, name: str, use: Callable[[bytes], object]) -> None:
        """`use` is given the PNG, perhaps in another thread."""
        self.begin([name])
        self._pngs[name].add_done_callback(lambda job: use(job.result()[name]))

    def _ground_of(self, name: str) -> str:
        if name in self._town_of:
            return self._town_of[name][0].id
        return map_file() if name == map_file("player") else name


def _made(makers: dict[str, Callable[[], bytes]]) -> dict[str, bytes]:
    pngs = {name: make() for name, make in makers.items()}
    if makers.keys() & {map_file(), map_file("player")}:
        from hexgen.draw.hexmap.ground import shared_ground

        shared_ground.cache_clear()  # it is too large to keep
    return pngs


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
