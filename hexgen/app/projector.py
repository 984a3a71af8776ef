"""Keeping the players' screen up to date. The words go out at once, and a new map follows."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from hexgen.app.feeds import Feed
from hexgen.app.workers import Worker, campaign_at
from hexgen.campaign.screen import FloorView, Screen
from hexgen.draw.sheet import Sheet, Style
from hexgen.errors import HexgenError
from hexgen.store.folder import digest
from hexgen.world.player_land import LandView
from hexgen.world.player_town import StreetView
from hexgen.world.text import capitalised

View = FloorView | StreetView | LandView
_KEPT = 6  # pictures
_STREETS = "streets"


class Drawn(NamedTuple):
    """`middles` has that of each hex, room or public building, in pixels."""

    view: View
    style: Style
    name: str
    png: bytes
    size: tuple[int, int]
    middles: dict[str, tuple[int, int]]


class Projector:
    def __init__(self) -> None:
        self.feed = Feed()
        self._worker = Worker(patient=False)
        self._drawn: list[Drawn] = []
        self._maps: list[object] = []
        self._wanted: tuple[Screen, Path, Style] | None = None
        self._drawing: asyncio.Task[None] | None = None

    def show(self, screen: Screen, folder: Path, style: Style) -> None:
        if self._wanted and self._wanted[1] != folder:
            self._maps = []
        self._wanted = screen, folder, style
        if self._publish() and not (self._drawing and not self._drawing.done()):
            self._drawing = asyncio.create_task(self._draw())

    def picture(self, name: str) -> bytes | None:
        """Only one that is on the screen now."""
        shown = f"maps/{name}.png".encode() in self.feed.data
        return next((drawn.png for drawn in self._drawn if shown and drawn.name == name), None)

    def torch_left(self) -> int:
        """In seconds, since a player's clock may be wrong."""
        ends = self._wanted[0].words.torch_ends if self._wanted else 0
        return max(0, round(ends - time.time()))

    def close(self) -> None:
        self._worker.close()

    async def _draw(self) -> None:
        with suppress(HexgenError):  # the last map stays, and the next action tries again
            while view := self._publish():
                assert self._wanted
                drawn = await self._worker.run(_drawn, view, *self._wanted[1:])
                self._drawn = [drawn._replace(view=view), *self._drawn[: _KEPT - 1]]

    def _publish(self) -> View | None:
        """Gives the first map that has yet to be drawn."""
        assert self._wanted
        screen, _, style = self._wanted
        found = [
            next((d for d in self._drawn if d.view == view and d.style == style), None)
            for view, _ in screen.maps
        ]
        ready = [(drawn, at) for drawn, (_, at) in zip(found, screen.maps, strict=True) if drawn]
        if not found or found[0]:
            self._maps = [_described(*pair) for pair in ready]
            using = [drawn for drawn, _ in ready]
            self._drawn = using + [old for old in self._drawn if all(old is not d for d in using)]
        self.feed.publish({**screen.words._asdict(), "maps": self._maps})
        return screen.maps[found.index(None)][0] if None in found else None


def _described(drawn: Drawn, at: str) -> dict[str, object]:
    view = drawn.view
    title = f"Floor {view.floor}" if isinstance(view, FloorView) else capitalised(view.name)
    source = f"maps/{drawn.name}.png"
    party = drawn.middles.get(at) or drawn.middles.get(_STREETS)
    return {"title": title, "source": source, "size": drawn.size, "party": party}


def _drawn(view: View, folder: Path, style: Style) -> Drawn:
    sheet = _sheet(view, folder, style)
    png, middles = sheet.png(), {}
    for spot, outline in sheet.spots.items():
        across, down = zip(*outline, strict=True)
        middles[spot] = round((min(across) + max(across)) / 2), round((min(down) + max(down)) / 2)
    if isinstance(view, StreetView) and middles:  # in no building that they know of
        across, down = zip(*middles.values(), strict=True)
        middles[_STREETS] = round(fmean(across)), round(fmean(down))
    return Drawn(view, style, digest(png), png, sheet.size, middles)


def _sheet(view: View, folder: Path, style: Style) -> Sheet:
    from hexgen.draw.hexmap.sheet import known_sheet
    from hexgen.draw.plan.sheet import player_floor_sheets
    from hexgen.draw.town.sheet import DrawnTowns, town_sheet

    if isinstance(view, StreetView):
        return town_sheet(view, campaign_at(folder).town_plan(view.site), style, DrawnTowns())
    if isinstance(view, FloorView):
        return player_floor_sheets(view.plan, style, None)[view.floor]
    return known_sheet(view, style)
