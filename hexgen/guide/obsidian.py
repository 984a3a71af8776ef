"""The guide as an Obsidian vault, with a note for each chapter, place, faction and monster."""

import json
import posixpath
import re
from collections.abc import Iterator

from hexgen.guide.markdown import Markdown, escaped
from hexgen.guide.tree import (
    Block,
    Book,
    Link,
    Paragraph,
    Picture,
    Point,
    Points,
    Section,
    anchor,
    sections,
)
from hexgen.world.index import slug

_FOLDERS = {
    "chapter": "",
    "faction": "factions/",
    "region": "regions/",
    "hex": "hexes/",
    "settlement": "settlements/",
    "dungeon": "dungeons/",
    "monster": "monsters/",
}
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # names that Windows keeps for itself
_LINKABLE = re.compile(r"[\w ,.'’()-]+")  # what a heading may hold if a link is to find it


def vault(book: Book, maps: dict[str, bytes]) -> dict[str, bytes]:
    notes = dict(_named(book))
    targets = {}
    for path, note in notes.items():
        targets[note.id] = (path, "")
        for inner in sections([block for block in note.blocks if not _is_note(block)]):
            targets[inner.id] = (path, inner.title if _LINKABLE.fullmatch(inner.title) else "")
    files = {_map_path(file): png for file, png in maps.items()}
    for path, note in notes.items():
        closing = [Paragraph(book.colophon, "aside")] if note is book.chapters[0] else []
        contents = [_list_of(book.chapters[1:])] if closing else []
        files[path] = _Note(path, targets).written(note, [*contents, *closing]).encode()
    return {f"obsidian/{path}": data for path, data in files.items()}


def _is_note(block: Block) -> bool:
    return isinstance(block, Section) and block.kind in _FOLDERS


def _named(book: Book) -> Iterator[tuple[str, Section]]:
    """No two notes share a name, even in different folders, since links go by name alone."""
    taken = {""}
    chapters_first = sorted(sections(book.chapters), key=lambda note: note.kind != "chapter")
    for note in filter(_is_note, chapters_first):
        name = note.id if note.kind == "chapter" else slug(note.title)
        if name in taken or _DEVICES.fullmatch(name):
            name = f"{name}--{anchor(note.id)[:120]}".lstrip("-")
        taken.add(name)
        yield f"{_FOLDERS[note.kind]}{name}.md", note


def _map_path(file: str) -> str:
    return f"maps/{file.removeprefix('dungeons/').removeprefix('towns/').replace('/', '-')}"


def _list_of(notes: list[Section]) -> Points:
    return Points([Point([Link(note.title, note.id)]) for note in notes])


class _Note(Markdown):
    """`targets` gives the path of the note that holds each section, and its heading there."""

    def __init__(self, path: str, targets: dict[str, tuple[str, str]]) -> None:
        super().__init__()
        self._path, self._targets = path, targets

    def written(self, note: Section, closing: list[Block]) -> str:
        properties = {"type": note.kind, "aliases": [note.title], **note.properties}
        # JSON's strings and lists are YAML's too, and keep 0507 from being read as a number.
        lines = [f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in properties.items()]
        own = [block for block in note.blocks if not _is_note(block)]
        body = self.blocks([*(own or [_list_of(note.subsections)]), *closing])
        return (
            "\n\n".join(["\n".join(["---", *lines, "---"]), f"# {escaped(note.title)}", *body])
            + "\n"
        )

    def section(self, section: Section) -> list[str]:
        level = 3 if section.kind == "room" else 2
        return [f"{'#' * level} {escaped(section.title)}", *self.blocks(section.blocks)]

    def link(self, link: Link, in_table: bool) -> str:
        """A wiki link has no way to escape a sign, so such words get a Markdown link."""
        path, heading = self._targets[link.to]
        words = escaped(link.words)
        if words != link.words:
            return f"[{words}]({'../' * self._path.count('/')}{path})"
        name = posixpath.basename(path).removesuffix(".md") + (f"#{heading}" if heading else "")
        bar = "\\|" if in_table else "|"
        return f"[[{name}{bar}{words}]]"

    def picture(self, picture: Picture) -> str:
        return f"![[{posixpath.basename(_map_path(picture.file))}]]"
