"""The tables, with the user's packs, made ready to deal from."""

import logging
import secrets
from collections.abc import Sequence

from hexgen.content.entries import Words
from hexgen.content.tables import Tables, load_tables
from hexgen.errors import HexgenError
from hexgen.options import Packs, pack_paths
from hexgen.world.recipe import Recipe, Source

_SEED_WORDS = 3


def usable(tables: Packs) -> Tables:
    """The built-in tables with these packs applied. A pack with a mistake is refused whole."""
    loaded = load_tables(pack_paths(tables))
    if loaded.packs or loaded.mistakes:
        from hexgen.content.check import Checker

        checker = Checker(loaded)
        if mistakes := checker.mistakes():
            more = f"\n'hexgen tables check' lists all {len(mistakes)} mistakes."
            raise HexgenError(
                mistakes[0].partition("\n")[0] + more if mistakes[1:] else mistakes[0]
            )
        for doubt in checker.doubts():
            logging.getLogger("hexgen").warning(doubt)
    return loaded


def check_packs(recipe: Recipe, loaded: Tables) -> None:
    if [p.fingerprint for p in recipe.packs] != [p.fingerprint for p in loaded.packs]:
        raise HexgenError(
            f"This world was made with {_named(recipe.packs)}, not {_named(loaded.packs)}.\n"
            "Give each pack with `tables`, unchanged and in that order.",
            "tables",
        )


def new_seed(loaded: Tables) -> str:
    """A few words that can be read aloud."""
    words = [entry.text for entry in loaded.all("seed-words", Words)] or ["hex"]
    return " ".join(secrets.choice(words) for _ in range(_SEED_WORDS))


def _named(sources: Sequence[Source]) -> str:
    names = ", ".join(f"{source.name} ({source.fingerprint})" for source in sources)
    return f"the tables {names}" if names else "the built-in tables alone"
