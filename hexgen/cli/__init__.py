"""The commands: parse, call the library, print."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from hexgen.cli import convert, editing, explore, making, serving, tables
from hexgen.cli.report import with_flags
from hexgen.errors import HexgenError
from hexgen.version import VERSION

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

for command in (
    serving.app, making.sandbox, making.dungeon, making.town, making.reproduce, making.render,
    explore.explore, editing.reroll, editing.rename, editing.note, editing.undo, editing.redo,
    convert.convert,
):  # fmt: skip
    # A referee's own words may start with a dash.
    free_text = command in (editing.rename, editing.note, explore.explore)
    app.command(context_settings={"ignore_unknown_options": free_text})(command)
app.add_typer(tables.app, name="tables")


@app.callback(invoke_without_command=True)
def _hexgen(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Hex sandboxes and dungeons for old-school tabletop games. Start with: hexgen sandbox"""
    if version:
        print(f"hexgen {VERSION}")
        raise typer.Exit
    if not context.invoked_subcommand:
        print(context.get_help())


def run(arguments: list[str]) -> int:
    """A command's exit code. A user's mistake gets a line or two, and never a traceback."""
    try:
        code = app(arguments, prog_name="hexgen", standalone_mode=False)
    except HexgenError as error:
        print(with_flags(error), file=sys.stderr)
        return 1
    except typer.TyperException as error:
        cause = error.format_message()
        quotes = 'Put "double quotes" round several words. ' * ("extra argument" in cause)
        print(f"{cause}\n{quotes}Add --help to see the choices.", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"{error.filename or 'hexgen'}: {error.strerror or error}.", file=sys.stderr)
        return 1
    except typer.Abort:
        return 130
    return code if isinstance(code, int) else 0


def main() -> None:
    # A command makes many small objects and next to no cycles, then exits.
    gc.set_threshold(1_000_000)
    sys.setswitchinterval(0.001)  # the threads that fetch and pack maps need Python briefly
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or importing shapely starts idle threads
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "64m")  # or a large map's memory is never given back
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    code = run(sys.argv[1:])
    gc.freeze()  # or Python would search them all for cycles on its way out
    sys.exit(code)
