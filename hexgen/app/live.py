"""A world that is open in the app."""

import asyncio
import gc
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from hexgen.app.feeds import Feed
from hexgen.app.guides import Guides
from hexgen.app.orders import Order, OrderResult, carry_out
from hexgen.app.projector import Projector
from hexgen.app.status import Status, status_of
from hexgen.app.workers import Worker, campaign_at
from hexgen.campaign.campaign import Campaign
from hexgen.errors import HexgenError

T = TypeVar("T")

_WATCH = 0.25  # seconds between looks at the folder, for what a typed command has done
_LULL = 4  # seconds with no action, after which the folder's guides and maps are written
_YOUNG_SWEEPS = 10  # by the garbage collector, after which a lull is used for a full one


class LiveWorld:
    """Its campaign is used by one thread, so requests take turns and none holds up the server."""

    def __init__(self, folder: Path, writer: Worker, chores: Worker) -> None:
        self.folder, self.feed, self.guides = folder, Feed(), Guides(folder, writer)
        self.projector: Projector | None = None
        self._campaign, self._thread, self._chores = Campaign(folder), ThreadPoolExecutor(1), chores
        self._tasks: set[asyncio.Task[None]] = set()
        self._writing: asyncio.Task[None] | None = None
        self._trouble = ""  # with the last writing
        self.soon(self._watch())

    async def using(self, work: Callable[..., T], *args: object) -> T:
        """`work` is given the campaign first."""
        return await asyncio.wrap_future(self._thread.submit(work, self._campaign, *args))

    async def do(self, order: Order) -> tuple[OrderResult, Status]:
        answer = await self.using(carry_out, order)
        if answer.changed:
            if self._writing:
                self._writing.cancel()
            self._writing = self.soon(self._write(_LULL))
        return answer, await self.status()

    async def status(self) -> Status:
        """The referee's other pages get it too, and then the players get their screen."""
        status = await self.using(status_of, self._trouble)
        self.feed.publish(status)
        self.soon(self._project())
        return status

    async def refresh(self) -> None:
        await self.status()

    def soon(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        unwritten = self._writing and not self._writing.done()
        for task in list(self._tasks):
            task.cancel()
        if unwritten:
            with suppress(HexgenError):
                await self._chores.run(_export, self.folder)
        self._thread.shutdown(wait=False)

    async def _project(self) -> None:
        with suppress(HexgenError):  # the referee is told, and the screen stays as it was
            if self.projector:
                screen, style = await self.using(lambda c: (c.screen(), c.output.style))
                if self.projector:
                    self.projector.show(screen, self.folder, style)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH)
            if (self.feed.followers or self.projector) and await self.using(Campaign.is_stale):
                await self.refresh()

    async def _write(self, after: float) -> None:
        await asyncio.sleep(after)
        if gc.get_count()[1] > _YOUNG_SWEEPS:
            gc.collect()  # in a large world it takes longer than an action may
        before, self._trouble = self._trouble, ""
        try:
            self._trouble = " ".join(await self._chores.run(_export, self.folder))
        except HexgenError as error:
            self._trouble = f"Your play is saved, but the folder's guides are out of date. {error}"
            logging.getLogger("hexgen").warning(self._trouble)
        if self._trouble != before:
            await self.refresh()


def _export(folder: Path) -> list[str]:
    return campaign_at(folder).export_meanwhile()
