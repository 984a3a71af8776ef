"""Reading a pack's files into the changes that they ask for. A pack is data, and only its own."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from hexgen.content.plain_yaml import Items, read_yaml
from hexgen.content.slips import mended
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError, suggest
from hexgen.limits import MAX_INPUT_BYTES
from hexgen.reading import read_text

Verb = Literal["replace", "remove", "add", "weights"]
VERBS: tuple[Verb, ...] = get_args(Verb)  # in the order that they are applied

_TABLES = (".yaml", ".yml", ".txt")
_MAY_BE_TABLES = (".md", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
_NOT_TABLES = ("readme", "licence", "license")
_MOST_FILES = 5000
_ASKS = re.compile(rf"^ *(?:{'|'.join(VERBS)}):", re.MULTILINE)
_STRUCTURE = re.compile(r"^\s*(- |\[|[\w -]+:\s*($|\[|\{|#))", re.MULTILINE)


class TableChange(NamedTuple):
    """`items` pairs each entry, name or weight with the file and line that it is on."""

    table: str
    verb: Verb
    items: list[tuple[Any, str]]


def pack_files(pack: Path) -> dict[str, Path]:
    """A pack's files by their names within it, in the order that they are read."""
    if not pack.exists():
        raise HexgenError(f"There is no table pack at {pack}.")
    paths = [pack] if pack.is_file() else sorted(_walk(pack), key=lambda path: path.parts)
    if pack.is_file() and not is_table_file(pack) and pack.suffix.casefold() not in _MAY_BE_TABLES:
        read_text(pack)  # which names a format such as Word's, and says what to do
        paths = []
    if not paths:
        kinds = ", ".join((*_TABLES, *_MAY_BE_TABLES))
        raise HexgenError(f"{pack} holds no tables: they are {kinds} files.")
    sure = list(filter(is_table_file, paths))
    if _size(sure or paths) > MAX_INPUT_BYTES:
        raise HexgenError(f"{pack} is over the limit of {MAX_INPUT_BYTES // 1_000_000} MB.")
    paths = paths if _size(paths) <= MAX_INPUT_BYTES else sure
    root = pack.parent if pack.is_file() else pack
    return {path.relative_to(root).as_posix(): path for path in paths}


def is_table_file(path: Path) -> bool:
    """Any other kind of file in a pack may as well be its author's notes."""
    return path.suffix.casefold() in _TABLES


def _size(paths: list[Path]) -> int:
    return sum(path.stat().st_size for path in paths)


def _walk(pack: Path) -> Iterator[Path]:
    """A spreadsheet or note is passed over if a text file of its name was saved beside it."""
    seen, inside = 0, pack.resolve()
    for folder, folders, names in os.walk(pack):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        seen += len(names) + len(folders)
        if seen > _MOST_FILES:
            raise HexgenError(f"{pack} holds over {_MOST_FILES} files. Is it really a table pack?")
        paths = [Path(folder, name) for name in names if not name.startswith((".", "~"))]
        saved = {path.stem for path in paths if is_table_file(path)}
        for path in (path for path in paths if path.stem.casefold() not in _NOT_TABLES):
            outside = path.is_symlink() and not path.resolve().is_relative_to(inside)
            if outside and is_table_file(path):
                raise HexgenError(f"{path} is a link to a file outside the pack.")
            other = path.suffix.casefold() in _MAY_BE_TABLES and path.stem not in saved
            if (is_table_file(path) or other) and path.is_file() and not outside:
                yield path


def unread_files(pack: Path, read: Collection[Path]) -> list[Path]:
    """Such as a table that was saved as a Word file, with no text file of that name beside it."""
    files = sorted(pack.iterdir()) if pack.is_dir() else []
    stems = {path.stem for path in read}
    return [path for path in files if path.is_file() and path.stem not in stems]


def table_of(path: Path) -> str:
    """Notepad saves "pack.yaml" as "pack.yaml.txt"."""
    return keyword(re.sub(r"(?i)\.(ya?ml|txt|md|[ct]sv|json)$", "", path.stem))


def is_yaml(path: Path) -> bool:
    if not is_table_file(path):
        return False
    source = read_text(path)
    meant = re.search(r"(?i)\.ya?ml(\.txt)?$", path.name) or _ASKS.search(source)
    return bool(meant and _STRUCTURE.search(source))


def read_changes(path: Path, name: str, by_user: bool) -> Iterator[TableChange]:
    """A YAML file that does not name its tables holds one, named after the file."""
    source, table = read_text(path), table_of(path)
    source = mended(_untitled(source), name) if by_user else source
    for document in filter(None, read_yaml(source, name)):
        named = isinstance(document, dict) and not set(map(keyword, document)) <= set(VERBS)
        for key, value in document.items() if named else [(table, document)]:
            yield from _changes(keyword(key), value, name, _line_of(key, source))


def pieces_of(item: Any, origin: str) -> list[TableChange]:
    """Take out of an entry the `pieces` that it brings to other tables."""
    keys = [key for key in item if keyword(key) == "pieces"] if isinstance(item, dict) else []
    pieces = item.pop(keys[0]) if keys else {}
    if not isinstance(pieces, dict):
        raise HexgenError("under 'pieces' come the names of tables, each with its list.")
    name, _, line = origin.rpartition(", line ")
    return [
        TableChange(keyword(table), "add", _located(items, "add", name, int(line)))
        for table, items in pieces.items()
    ]


def _untitled(source: str) -> str:
    """A title above the tables becomes a comment, and tabs that indent become spaces."""
    if "\t" in source:
        source = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), source)
    return re.sub(r"\A((?:[ \t]*(?:#.*)?\n)*)(?=\w[^:\n]*\n)", r"\1# ", source)


def _line_of(key: str, source: str) -> int:
    return source.count("\n", 0, f"\n{source}".find(f"\n{key}") + 1) + 1


def _changes(table: str, value: Any, name: str, line: int) -> Iterator[TableChange]:
    verbs = value if isinstance(value, dict) else {"add": value}
    asked = {keyword(verb): items for verb, items in verbs.items()}
    for verb in asked:
        if verb not in VERBS:
            raise HexgenError(
                f"{name}, line {line}: '{table}' is a list whose entries start with '- ', or has"
                f" {', '.join(VERBS)}; not '{verb}'.{suggest(verb, VERBS)}"
            )
    for verb in VERBS:
        if verb in asked:
            yield TableChange(table, verb, _located(asked[verb], verb, name, line))


def _located(items: Any, verb: Verb, name: str, line: int) -> list[tuple[Any, str]]:
    if isinstance(items, Items):
        pairs = list(zip(items, items.lines, strict=True))
    elif isinstance(items, dict) and verb == "weights":
        pairs = [({key: weight}, line) for key, weight in items.items()]
    elif isinstance(items, str) and verb == "remove":
        pairs = [(word.strip(), line) for word in re.split("[,;]", items)]
    else:
        pairs = [(items, line)]
    return [(item, f"{name}, line {at}") for item, at in pairs if item != ""]
