"""Table packs: checking them, and starting a new one."""

from importlib.resources import files
from pathlib import Path

from hexgen.content.tables import load_tables
from hexgen.errors import HexgenError
from hexgen.options import Packs, pack_paths, user_path


def check_tables(tables: Packs = ()) -> list[str]:
    """Each mistake in these packs, with its file and line. With none, checks the built-in ones."""
    from hexgen.content.check import Checker

    loaded = load_tables(pack_paths(tables))
    checker = Checker(loaded, everything=not loaded.packs)
    return checker.mistakes() + checker.doubts()


def new_pack(folder: Path) -> Path:
    """Write a commented starter pack, and give its file."""
    folder = user_path(folder)
    path = folder / "my-tables.yaml"
    if path.exists():
        raise HexgenError(f"{path} is already there, and hexgen will not replace it.")
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes((files("hexgen.content") / "starter.yaml").read_bytes())
    return path
