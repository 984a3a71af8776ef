"""The command that runs play, one action at a time or at a prompt."""

import shutil
import sys
import textwrap
from contextlib import suppress
from typing import Annotated

import hexgen
from hexgen.cli import options as o

_WIDEST = 100


def explore(
    folder: o.Folder,
    action: Annotated[
        list[str] | None, o.argument("[ACTION]...", "Such as: go ne. 'help' lists them.")
    ] = None,
    roll: Annotated[str | None, o.option("D6", "Your own exploration roll.")] = None,
) -> None:
    """Run the exploration procedure. With no ACTION, gives a prompt."""
    words = [*(action or ()), *(("roll", roll) if roll else ())]
    campaign = hexgen.Campaign(folder)
    if words:
        _act(campaign, " ".join(words))
        return
    with suppress(ImportError):  # gives the prompt its arrow keys, where Python has it
        import readline  # noqa: F401
    _act(campaign, "look")
    print("'help' lists the actions and 'quit' stops. Every action is saved at once.")
    with suppress(EOFError, KeyboardInterrupt):
        while (typed := input("\n> ").strip()).casefold() not in ("quit", "q", "exit"):
            try:
                if typed:
                    _act(campaign, typed)
            except hexgen.HexgenError as error:
                print(error, file=sys.stderr)
    print(f"Saved. The journal and the players' map are in {folder}.")


def _act(campaign: "hexgen.Campaign", typed: str) -> None:
    outcome = hexgen.explore(campaign, typed)
    width = min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns)
    for line in "\n".join(outcome.said).splitlines():
        wrap = sys.stdout.isatty()
        print(textwrap.fill(line, width, subsequent_indent="   ") if wrap else line)
    print(f"[{outcome.when}: {outcome.where}]")
