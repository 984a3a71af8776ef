"""All of a world's maps, by the names of their files. Each is drawn once, when first wanted."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

from hexgen.draw.sheet import Sheet, Style
from hexgen.world.files import floor_file, map_file
from hexgen.world.model import World


class Atlas:
    """`spared` gives the PNG of a named sheet, if there is one that need not be drawn again."""

    def __init__(
        self,
        world: World,
        style: Style = "colour",
        scale: int | None = None,
        spared: Callable[[str, Sheet], bytes | None] = lambda *_: None,
    ) -> None:
        self.world, self.style, self.scale = world, style, scale
        self._spared = spared
        self._pngs: dict[str, bytes | Future[bytes]] = {}
        self._encoding: Future[bytes] | None = None

    @cached_property
    def referee(self) -> dict[str, Sheet]:
        return self._sheets(player=False)

    @cached_property
    def player(self) -> dict[str, Sheet]:
        return self._sheets(player=True)

    def draw(self, names: Iterable[str]) -> None:
        """Hex maps that are drawn together share their ground, which is too large to keep."""
        for name in names:
            self._begin(name)
        if self.world.is_sandbox:
            from hexgen.draw.hexmap.ground import shared_ground

            shared_ground.cache_clear()

    def png(self, name: str) -> bytes:
        self.draw([name])
        png = self._pngs[name]
        return png if isinstance(png, bytes) else png.result()

    def _begin(self, name: str) -> None:
        """Encoding needs no Python, so it is left to a thread while the next work goes on."""
        if name in self._pngs:
            return
        sheet = self.referee.get(name) or self.player[name]
        if png := self._spared(name, sheet):
            self._pngs[name] = png
            return
        picture = sheet.draw()
        if self._encoding:
            self._encoding.result()  # so that pictures never pile up in memory
        thread = ThreadPoolExecutor(1)
        self._pngs[name] = self._encoding = thread.submit(sheet.encoded, picture)
        thread.shutdown(wait=False)

    def _sheets(self, player: bool) -> dict[str, Sheet]:
        world, sheets = self.world, {}
        if world.is_sandbox:
            from hexgen.draw.hexmap.sheet import hex_sheet

            sheets[map_file(player)] = hex_sheet(world, self.style, self.scale, player)
        for dungeon in world.dungeons:
            from hexgen.draw.plan.sheet import floor_sheets

            scale = None if world.is_sandbox else self.scale
            for floor, sheet in floor_sheets(world, dungeon, self.style, scale, player).items():
                sheets[floor_file(dungeon, floor, player)] = sheet
        return sheets
