"""Whether an app is already running on a shelf, and on which port."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from hexgen.app.links import settings_file

_PATIENCE = 30  # seconds to wait for another that is starting


class ShelfLock:
    """The system lets go of it when an app is killed.

    If the user's settings cannot be written, each app takes itself for the only one.
    """

    def __init__(self, root: Path) -> None:
        self._port = settings_file(root, "port", "txt")
        self._starting = FileLock(settings_file(root, "starting", "lock"), timeout=_PATIENCE)
        self._running = FileLock(settings_file(root, "running", "lock"), timeout=0)

    @contextmanager
    def starting(self) -> Iterator[int | None]:
        """Gives the port of the app that has the shelf, or else takes it. Apps start in turn."""
        with ExitStack() as turn:
            other = None
            with suppress(OSError, ValueError):
                turn.enter_context(self._starting)
                try:
                    self._running.acquire()
                except Timeout:
                    other = int(self._port.read_text(encoding="ascii"))
            yield other

    def announce(self, port: int) -> None:
        with suppress(OSError):
            self._port.write_text(str(port), encoding="ascii")

    def release(self) -> None:
        self._running.release()
