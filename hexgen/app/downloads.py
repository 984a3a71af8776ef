"""Making a world's files in any format, to take away."""

import asyncio
import shutil
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from hexgen.app.workers import Worker, campaign_at
from hexgen.campaign.campaign import Campaign
from hexgen.campaign.journal import chronicles
from hexgen.errors import HexgenError
from hexgen.options import OutputOptions
from hexgen.progress import watcher
from hexgen.store.spool import spooled
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import slug
from hexgen.world.saving import encode_world

_KEPT = 5
_PROGRESS = "progress.json"


class DownloadRequest(Struct, forbid_unknown_fields=True):
    """`format` is one of the command line's, or "journal"."""

    format: str
    rules: str | None = None
    style: str | None = None
    paper: str | None = None


class Progress(Struct):
    doing: str = "Starting"
    done: int = 0
    steps: int = 0
    ready: bool = False


class Downloads:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._numbers = worker, count(1)
        self._scratch = TemporaryDirectory(prefix="hexgen-", ignore_cleanup_errors=True)
        self._jobs: dict[int, asyncio.Task[Path]] = {}

    def start(self, folder: Path, wanted: DownloadRequest) -> int:
        for old in [number for number, job in self._jobs.items() if job.done()][:-_KEPT]:
            del self._jobs[old]
            shutil.rmtree(self._folder(old), ignore_errors=True)
        number = next(self._numbers)
        self._folder(number).mkdir()
        work = self._worker.run(_make, folder, wanted, self._folder(number))
        self._jobs[number] = asyncio.create_task(work)
        return number

    def progress(self, number: int) -> Progress:
        if self._job(number).done():
            return Progress(ready=bool(self._job(number).result()))
        with suppress(OSError, msgspec.DecodeError):  # it may be half written
            return msgspec.json.decode(
                (self._folder(number) / _PROGRESS).read_bytes(), type=Progress
            )
        return Progress()

    async def file(self, number: int) -> Path:
        return await asyncio.shield(self._job(number))

    def close(self) -> None:
        self._scratch.cleanup()

    def _job(self, number: int) -> asyncio.Task[Path]:
        if number not in self._jobs:
            raise HexgenError("That download has gone. Ask for it again.")
        return self._jobs[number]

    def _folder(self, number: int) -> Path:
        return Path(self._scratch.name, str(number))


def _make(folder: Path, wanted: DownloadRequest, into: Path) -> Path:
    def report(doing: str, done: int, steps: int) -> None:
        (into / _PROGRESS).write_bytes(msgspec.json.encode(Progress(doing, done, steps)))

    campaign, token = campaign_at(folder), watcher.set(report)
    stem = f"{slug(campaign.world.name) or 'world'}"
    try:
        with spooled() as files:
            files.add(_records(campaign, wanted.format))
            if wanted.format != "journal":
                look = OutputOptions(rules=wanted.rules, style=wanted.style, paper=wanted.paper)
                campaign.exporter(**look | {"formats": [wanted.format]}).fill(files)
            return _packed(files, into, stem, wanted.format)
    finally:
        watcher.reset(token)


def _records(campaign: Campaign, format: str) -> dict[str, bytes]:
    world = {WORLD_FILE: encode_world(campaign.world)} if format in ("json", "all") else {}
    steps = campaign.history.play() if format in ("journal", "all") else []
    return world | (chronicles(campaign.world, steps) if steps else {})


def _packed(files: Mapping[str, bytes], into: Path, stem: str, format: str) -> Path:
    """One file as it is, and several in a zip."""
    if not files:
        raise HexgenError("This world has nothing of that kind yet.")
    if len(files) == 1:
        ((name, data),) = files.items()
        own = Path(name).name
        path = into / (own if f"-{stem}-" in own else f"{stem}-{own}")
        path.write_bytes(data)
        return path
    with zipfile.ZipFile(
        into / f"{stem}-{format}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return into / f"{stem}-{format}.zip"
