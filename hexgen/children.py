"""Running one of hexgen's own files in a child process, under Python or in the bundle.

Unlike multiprocessing, this never runs the user's script again, so that needs no `__main__` guard.
"""

import runpy
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
_SAFE_PATH = "-P"  # or the file's neighbours, such as html.py, would hide the standard library's


def child_command(file: str) -> list[str]:
    """`file` is a path within the package."""
    return [sys.executable, _SAFE_PATH, str(_PACKAGE / file)]


def run_if_child() -> None:
    """The bundle is its own `sys.executable`, so it answers `child_command` as Python would."""
    if sys.argv[2:] and sys.argv[1] == _SAFE_PATH and Path(sys.argv[2]).is_relative_to(_PACKAGE):
        del sys.argv[:2]
        runpy.run_path(sys.argv[0], run_name="__main__")
        sys.exit()
