"""Run as a program, it does the pickled jobs on standard input, until that is closed."""

import gc
import pickle
import sys


def _answer(result: object) -> None:
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    gc.set_threshold(1_000_000)  # a picture makes many small objects and next to no cycles
    import hexgen.draw.kit.page  # noqa: F401 - so that it takes no job before it can begin

    _answer("ready")
    while True:
        _answer(pickle.load(sys.stdin.buffer)())
