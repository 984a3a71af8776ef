"""A world's folder, and the one function that writes to it.

A write stages every file first, so a full disk changes nothing. It then takes effect by one
replace of the history. The ledger names the new files before any is moved into place, so
whenever the process is killed, the next one still knows which files are hexgen's own.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from hexgen.errors import HexgenError
from hexgen.world.files import WORLD_FILE

SCRATCH = ".hexgen"  # the lock, and work in hand
HISTORY = "history"
STEPS = f"{HISTORY}/steps.jsonl"
LEDGER = f"{HISTORY}/files.json"
SET_ASIDE = "set-aside"
_PATIENCE = 60  # seconds to wait for another command


class Written(msgspec.Struct, omit_defaults=True):
    """A file that hexgen wrote. `digests` has two while a write is under way."""

    group: str
    digests: list[str]
    subject: str = ""


class Ledger(msgspec.Struct, omit_defaults=True):
    """A world that came without its ledger has `adopted` whatever files were beside it."""

    files: dict[str, Written] = {}
    adopted: bool = False


@dataclass
class Batch:
    """All that one write does.

    `steps` is the history, and `stored` the files that it refers to. `world` is world.json, if that
    is to change. Each of the `groups`, such as the guides and maps, takes the place of all that
    was in it. `subjects` says what each picture shows. `aside` are copies for the user to keep.
    """

    steps: bytes
    stored: dict[str, bytes] = field(default_factory=dict)
    world: bytes | None = None
    groups: dict[str, Mapping[str, bytes]] = field(default_factory=dict)
    subjects: dict[str, str] = field(default_factory=dict)
    aside: list[tuple[str, bytes]] = field(default_factory=list)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def folder_of(path: Path) -> Path:
    """A world may be named by its folder or by its file."""
    return path.parent if path.name == WORLD_FILE and not path.is_dir() else path


@contextmanager
def open_folder(path: Path, create: bool = False) -> Iterator["Folder"]:
    """Holds the folder's lock, and words any trouble with the disk."""
    if not (create or (path / WORLD_FILE).is_file() or (path / STEPS).is_file()):
        raise HexgenError(f"{path} holds no {WORLD_FILE}. Give the folder that hexgen printed.")
    new = [made for made in (path / SCRATCH, path, *path.parents) if not made.exists()]
    try:
        (path / SCRATCH).mkdir(parents=True, exist_ok=True)
        with FileLock(path / SCRATCH / "lock", timeout=_PATIENCE):
            yield Folder(path)
    except Timeout:
        raise HexgenError(f"Another hexgen command is still using {path}. Try again.") from None
    except OSError as error:
        raise HexgenError(f"Cannot write to {path}: {error.strerror or error}.") from None
    finally:
        if new and not (path / LEDGER).exists():  # nothing was written, so leave no trace
            with suppress(OSError):
                (path / SCRATCH / "lock").unlink(missing_ok=True)
                for made in new:
                    made.rmdir()


class Folder:
    """Files are named by their path inside the folder, with forward slashes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Without a ledger every file is taken for the user's, so nothing can be lost.
        self.ledger = Ledger(adopted=self.at(WORLD_FILE).exists())
        with suppress(msgspec.DecodeError):
            self.ledger = msgspec.json.decode(self.read(LEDGER) or b"", type=Ledger)

    def at(self, name: str) -> Path:
        path = self.path / name
        if not path.parent.resolve().is_relative_to(self.path.resolve()) or path.name == "..":
            raise HexgenError(f"{path} leads out of {self.path}, so hexgen will not use it.")
        return path

    def read(self, name: str) -> bytes | None:
        path = self.at(name)
        return path.read_bytes() if path.is_file() else None

    def names(self, within: str) -> list[str]:
        paths = (path for path in sorted(self.at(within).rglob("*")) if path.is_file())
        return [path.relative_to(self.path).as_posix() for path in paths]

    def wrote(self, name: str, found: str) -> bool:
        """Whether a file with this digest is as hexgen left it."""
        return name in self.ledger.files and found in self.ledger.files[name].digests

    def unchanged(self, name: str, subject: str) -> bytes | None:
        """The file, if it is as hexgen wrote it, and was made from the same subject."""
        record = self.ledger.files.get(name)
        data = self.read(name) if record and record.subject == subject else None
        return data if record and data and record.digests == [digest(data)] else None

    def write(self, batch: Batch) -> list[Path]:
        """Gives the places of the files that were set aside."""
        before = self.ledger.files
        groups = ({WORLD_FILE: {WORLD_FILE: batch.world}} if batch.world else {}) | batch.groups
        made = {
            name: Written(group, [digest(data)], batch.subjects.get(name, ""))
            for group, files in groups.items()
            for name, data in files.items()
        }
        stale = [name for name, old in before.items() if old.group in groups and name not in made]
        found = {name: self._digest_of(name) for name in (*made, *stale)}
        changed = [name for name, new in made.items() if new.digests != [found[name]]]
        by_hand = [
            name
            for name in (*changed, *stale)
            if found[name] and not self.wrote(name, found[name]) and name != WORLD_FILE
        ]
        self._refuse_strangers(by_hand)
        meanwhile = {
            name: Written(
                made[name].group, [found[name]] * (name not in by_hand) + made[name].digests
            )
            for name in changed
        }
        final = {name: record for name, record in before.items() if name not in stale} | made
        with self._staging() as stage:
            first = [stage(name, data, durable=True) for name, data in batch.stored.items()]
            first.append(stage(LEDGER, self._ledger(before | meanwhile)))
            copies = [(name, stage(name, data, durable=True)[0]) for name, data in batch.aside]
            same = self.read(STEPS) == batch.steps  # then others need not read it again
            steps = [] if same else [stage(STEPS, batch.steps, durable=True)]
            rest = [stage(n, groups[made[n].group][n], durable=n == WORLD_FILE) for n in changed]
            last = stage(LEDGER, self._ledger(final))
            _place(first)
            aside = [
                self._set_aside(*pair) for pair in (*copies, *((n, self.at(n)) for n in by_hand))
            ]
            _place(steps)
            self._finish(rest, stale)
            _place([last])
        self.ledger.files = final
        return aside

    def keep(self, name: str, data: bytes) -> None:
        """Replace one file that is no part of the history."""
        with self._staging() as stage:
            _place([stage(name, data, durable=True)])

    def remove(self, name: str) -> None:
        """A file, and any folders that this leaves empty."""
        path = self.at(name)
        if not path.is_dir():
            path.unlink(missing_ok=True)
        with suppress(OSError):
            for parent in path.parents[: name.count("/")]:
                parent.rmdir()

    def _finish(self, moves: list[tuple[Path, Path]], stale: list[str]) -> None:
        """Windows will not replace a file that is open, and by now the change has been made."""
        try:
            _place(moves)
            for name in stale:
                self.remove(name)
        except PermissionError as error:
            raise HexgenError(
                f"That is saved, but {error.filename2 or error.filename} could not be replaced.\n"
                f'Close any program that has it open, then run: hexgen render "{self.path}"'
            ) from None

    def _digest_of(self, name: str) -> str:
        path = self.at(name)
        blocked = next((p for p in path.parents[: name.count("/")] if p.is_file()), None)
        if blocked or path.is_dir():
            raise HexgenError(f"{blocked or path} is in the way of {name}. Move it.")
        return digest(path.read_bytes()) if path.exists() else ""

    def _refuse_strangers(self, names: list[str]) -> None:
        for name in names:
            if name not in self.ledger.files and not self.ledger.adopted:
                raise HexgenError(
                    f"hexgen did not write {self.at(name)}, and will not replace it.\n"
                    "Move it, or choose another folder with `out`.",
                    "out",
                )

    def _set_aside(self, name: str, source: Path) -> Path:
        first = self.at(f"{SET_ASIDE}/{name}")
        others = (first.with_stem(f"{first.stem}-{n}") for n in count(2))
        target = next(path for path in others if not path.exists()) if first.exists() else first
        _place([(source, target)])
        return target

    def _ledger(self, files: dict[str, Written]) -> bytes:
        return msgspec.json.encode(Ledger(files, self.ledger.adopted))

    @contextmanager
    def _staging(self) -> Iterator["_Stager"]:
        folder = self.at(f"{SCRATCH}/staging")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield _Stager(self, folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


class _Stager:
    def __init__(self, folder: Folder, staging: Path) -> None:
        self._folder, self._staging, self._numbers = folder, staging, count()

    def __call__(self, name: str, data: bytes, durable: bool = False) -> tuple[Path, Path]:
        """Where the file waits, and where it is to go."""
        path = self._staging / str(next(self._numbers))
        with path.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        return path, self._folder.at(name)


def _place(moves: list[tuple[Path, Path]]) -> None:
    for source, target in moves:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
