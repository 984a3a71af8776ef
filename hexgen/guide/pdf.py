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
from hexgen.guide.tree import Book, sections
from hexgen.guide.typeset import Typesetter
from hexgen.guide.volumes import volume_file, volumes
from hexgen.progress import advancing

_FEW_ROOMS = 30  # a lone dungeon of no more has its type sized to fill its sheets
_PNGS = 12  # Typst unpacks a PNG and keeps it, but takes a JPEG as it is, so the rest are those


def pdf(book: Book, atlas: Atlas, paper: Literal["a4", "letter"]) -> dict[str, bytes]:
    if find_spec("typst") is None:
        raise HexgenError(
            "A PDF needs Typst, which comes with hexgen's pdf extra. "
            "Install hexgen again as hexgen[pdf], or leave pdf out of --formats."
        )
    return {
        volume_file(number): _volume(volume, atlas, paper)
        for number, volume in enumerate(advancing("Setting the PDF", volumes(book)), 1)
    }


def _volume(book: Book, atlas: Atlas, paper: str) -> bytes:
    design = (files("hexgen.guide") / "book.typ").read_text(encoding="utf-8")
    rooms = sum(section.kind == "room" for section in sections(book.chapters))
    squeeze = book.leaflet and rooms <= _FEW_ROOMS
    typesetter = Typesetter(book, atlas.sheet, squeeze)
    with TemporaryDirectory() as folder:
        main = Path(folder, "guide.typ")
        main.write_text(design + typesetter.source(paper), encoding="utf-8")
        while typesetter.plates:
            name, plate = typesetter.plates.popitem()
            picture = plate.sheet.draw()
            if len(typesetter.plates) < _PNGS:
                picture.save(Path(folder, name), "PNG", compress_level=1)
            else:
                picture.convert("RGB").save(Path(folder, name), "JPEG", quality=88, subsampling=0)
        return _composed(main, squeeze)


def _composed(main: Path, squeeze: bool) -> bytes:
    program = child_command("guide/compositor.py")
    arguments = [str(main), str(FONT_FOLDER), *["squeeze"] * squeeze]
    done = subprocess.run([*program, *arguments], capture_output=True, check=False)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise HexgenError(f"Typst could not set the PDF: {said or 'it was stopped'}.")
    return done.stdout
