"""The guide as a two-column book, in one volume or several, set with Typst."""

import subprocess
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from hexgen.children import child_command
from hexgen.draw.atlas import Atlas
from hexgen.draw.fonts import FONT_FOLDER
from hexgen.errors import HexgenError
from hexgen.guide.makeup import Edition, Makeup
from hexgen.guide.tree import Book
from hexgen.guide.volumes import volume_file, volumes
from hexgen.progress import advancing

_DESIGN = ("text.typ", "book.typ", "matter.typ")


def pdf(book: Book, atlas: Atlas, paper: Literal["a4", "letter"]) -> dict[str, bytes]:
    if find_spec("typst") is None:
        raise HexgenError(
            "A PDF needs Typst, which comes with hexgen's pdf extra. "
            "Install hexgen again as hexgen[pdf], or leave pdf out of --formats."
        )
    edition = Edition(book, atlas, paper)
    books = volumes(edition.book)
    return {
        volume_file(number): _volume(Makeup(edition, volume, number, len(books)))
        for number, volume in enumerate(advancing("Setting the PDF", books), 1)
    }


def _volume(makeup: Makeup) -> bytes:
    sources = {name: (files("hexgen.guide") / name).read_text("utf-8") for name in _DESIGN}
    sources |= {"edition.typ": makeup.settings(), "guide.typ": makeup.source()}
    with TemporaryDirectory() as folder:
        for name, source in sources.items():
            Path(folder, name).write_text(source, encoding="utf-8")
        while makeup.pictures:
            name, draw = makeup.pictures.popitem()
            # Typst unpacks a PNG and packs it again, but takes a JPEG as it is.
            draw().convert("L" if makeup.ink else "RGB").save(
                Path(folder, name), "JPEG", quality=86
            )
        return _composed(Path(folder, "guide.typ"))


def _composed(main: Path) -> bytes:
    program = child_command("guide/compositor.py")
    arguments = [str(main), str(FONT_FOLDER)]
    done = subprocess.run([*program, *arguments], capture_output=True, check=False)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise HexgenError(f"Typst could not set the PDF: {said or 'it was stopped'}.")
    return done.stdout
