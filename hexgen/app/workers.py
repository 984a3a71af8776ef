"""Other processes, which do the slow work so that the server always answers at once."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from hexgen.campaign.campaign import Campaign
from hexgen.errors import HexgenError

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """One process, started when it is first needed. One that is `patient` gives way to the rest."""

    def __init__(self, patient: bool = True) -> None:
        self._patient = patient
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(1, context, _begin, (self._patient,))
        try:
            return await asyncio.wrap_future(pool.submit(partial(work, *args, **kwargs)))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise HexgenError("That work stopped before it was done. Try again.") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


@lru_cache(maxsize=2)
def campaign_at(folder: Path) -> Campaign:
    """A worker's own copy."""
    return Campaign(folder)


def _begin(patient: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is for the server, which may have work left
    gc.set_threshold(100_000)  # a world is many small objects and next to no cycles
    if patient and hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_follow_server, daemon=True).start()


def _follow_server() -> None:
    """A write that is cut short loses nothing, so there is no need to finish one."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
