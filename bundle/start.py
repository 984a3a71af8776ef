"""The bundle's program: the app if it is given no arguments, and otherwise the command line."""

import multiprocessing
import os
import subprocess
import sys
from contextlib import suppress

from hexgen.children import run_if_child


def start() -> None:
    if sys.platform == "linux":
        _restore_library_path()
    multiprocessing.freeze_support()
    run_if_child()

    from hexgen.cli import main  # only now, since no child needs it

    if sys.argv[1:]:
        main()
    elif sys.platform == "darwin" and os.getppid() == 1:  # Finder gives a program no window
        subprocess.run(["/usr/bin/open", "-a", "Terminal", sys.executable], check=True)
    else:
        sys.argv.append("app")
        try:
            main()
        except SystemExit as stop:
            if stop.code == 1 and sys.platform == "win32":  # or the message goes with the window
                with suppress(EOFError):
                    input("Press Enter to close this window.")
            raise


def _restore_library_path() -> None:
    """Or the browser would load the bundle's libraries in place of its own.

    This process has read the path already, and each of its own children is told to set it again.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = users
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    start()
