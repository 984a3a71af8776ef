"""Pictures waiting to be drawn, by this process or by a child on another core."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Condition, Thread
from typing import Any, TypeVar

from hexgen.children import child_command

T = TypeVar("T")

CORES = os.cpu_count() or 1
_WORTH_A_CHILD = 3  # jobs. Fewer are done before it has started.
_MOST_AHEAD = 8


class Jobs:
    """A job is a function that can be pickled, and gives the same result in any process.

    This process does a job only when it wants a result. Whatever the child fails to do is left for
    this one, so that is where any error is raised.
    """

    def __init__(self) -> None:
        self._waiting: dict[Future[Any], Callable[[], Any]] = {}
        self._changed = Condition()
        self._enough = 0  # jobs to start a child for, if one may be started
        self._child: Popen[bytes] | None = None

    @contextmanager
    def shared(self, busy: bool = False) -> Iterator[None]:
        """Meanwhile a child may be started, even for one job if this process is to be `busy`."""
        if CORES > 1:
            self._enough = 1 if busy else _WORTH_A_CHILD
        try:
            yield
        finally:
            with self._changed:
                child, self._child, self._enough = self._child, None, 0
                self._changed.notify_all()
            if child:
                child.kill()
                child.wait()

    def add(self, work: Callable[[], T]) -> Future[T]:
        job: Future[T] = Future()
        self._put(job, work)
        if 0 < self._enough <= len(self._waiting):
            self._enough = 0
            with suppress(OSError):
                self._child = _started()
                Thread(target=self._feed, args=[self._child], daemon=True).start()
        return job

    def result(self, job: Future[T]) -> T:
        """While the child has this job, the newest of the others are done here."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: job.done() or self._waiting)
                if job.done():
                    return job.result()
                mine = job if job in self._waiting else next(reversed(self._waiting))
                work = self._waiting.pop(mine)
            try:
                mine.set_result(work())
            except BaseException:
                self._put(mine, work)
                raise

    def results(self, works: Iterable[Callable[[], T]]) -> Iterator[T]:
        """In order. Only a few are made ahead, so that they do not fill the memory."""
        ahead: deque[Future[T]] = deque()
        for work in works:
            ahead.append(self.add(work))
            if len(ahead) > _MOST_AHEAD:
                yield self.result(ahead.popleft())
        yield from map(self.result, ahead)

    def _put(self, job: Future[T], work: Callable[[], T]) -> None:
        with self._changed:
            self._waiting[job] = work
            self._changed.notify_all()

    def _feed(self, child: Popen[bytes]) -> None:
        """Gives the child the oldest job each time that it is free, until it ends."""
        assert child.stdin and child.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), child:
            pickle.load(child.stdout)
            while True:
                with self._changed:
                    self._changed.wait_for(lambda: self._waiting or self._child is not child)
                    if self._child is not child:
                        return
                    job = next(iter(self._waiting))
                    work = self._waiting.pop(job)
                try:
                    pickle.dump(work, child.stdin)
                    child.stdin.flush()
                    job.set_result(pickle.load(child.stdout))
                except BaseException:
                    self._put(job, work)
                    raise
                with self._changed:
                    self._changed.notify_all()


def _started() -> Popen[bytes]:
    """It finds hexgen wherever this process did."""
    surroundings = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    command = child_command("draw/painter.py")
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=surroundings)
