"""The command that starts the app."""

import gc
import re
from pathlib import Path
from typing import Annotated

import typer

from hexgen.cli import options as o
from hexgen.errors import HexgenError
from hexgen.options import user_path

_ADDRESS = re.compile(
    r"[0-9]+(\.[0-9]+){3}|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*|localhost", re.IGNORECASE
)


def app(
    words: Annotated[
        list[str] | None,
        o.argument(
            "[DIR]", "One world, or a folder of them. By default, hexgen in your Documents."
        ),
    ] = None,
    port: Annotated[int | None, o.option("N", "By default 7436, or the next that is free.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    share: Annotated[
        bool,
        typer.Option(
            "--share",
            help="Serve the players' pages on the local network, or at an ADDRESS that follows.",
        ),
    ] = False,
) -> None:
    """Make worlds, run them and show the players, in your browser."""
    from hexgen.app.launch import serve

    addresses = [word for word in words or () if share and _ADDRESS.fullmatch(word)]
    folders: list[Path] = [user_path(word) for word in words or () if word not in addresses]
    if folders[1:] or addresses[1:]:
        raise HexgenError('Give one folder, in "double quotes" if it has spaces, and one address.')
    # Unlike a command, it lives long enough to need its cycles freed. Old ones wait for a lull.
    gc.set_threshold(50_000, 200)
    serve(next(iter(folders), None), port, not no_browser, "".join(addresses) if share else None)
