"""The guide as a two-column book, in one volume or several, set with Typst."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Literal, TypeAlias

from hexgen.children import child_command
from hexgen.draw.atlas import Atlas
from hexgen.draw.fonts import FONT_FOLDER
from hexgen.errors import HexgenError
from hexgen.guide.makeup import Edition, Makeup
from hexgen.guide.tree import Book
from hexgen.guide.volumes import volume_file, volumes
from hexgen.progress import advancing

_DESIGN = ("text.typ", "book.typ", "matter.typ")


Paper: TypeAlias = Literal["a4", "letter"]


def pdf(book: Book, atlas: Atlas, paper: Paper) -> dict[str, bytes]:
    with pdf_begun(book, atlas, paper) as finished:
        return finished()


@contextmanager
def pdf_begun(book: Book, atlas: Atlas, paper: Paper) -> Iterator[Callable[[], dict[str, bytes]]]:
    """Gives a function that waits for the files, so other work can go on while Typst sets a book
    of one volume. A larger world has no memory to spare for that."""
    if find_spec("typst") is None:
        raise HexgenError(
            "A PDF needs Typst, which comes with hexgen's pdf extra. "
            "Install hexgen again as hexgen[pdf], or leave pdf out of --formats."
        )
    edition = Edition(book, atlas, paper)
    books, made = volumes(edition.book), {}
    if len(books) == 1:
        with _composing(Makeup(edition, books[0], 1, 1)) as composed:
            del edition  # and the pictures that it keeps
            yield lambda: {volume_file(1): composed()}
        return
    for number, volume in enumerate(advancing("Setting the PDF", books), 1):
        with _composing(Makeup(edition, volume, number, len(books))) as composed:
            made[volume_file(number)] = composed()
    del edition
    yield lambda: made


@contextmanager
def _composing(makeup: Makeup) -> Iterator[Callable[[], bytes]]:
    """The compositor is stopped if its PDF is not waited for."""
    with TemporaryDirectory() as folder:
        main = _written(makeup, Path(folder))
        del makeup
        command = [*child_command("guide/compositor.py"), str(main), str(FONT_FOLDER)]
        with Popen(command, stdout=PIPE, stderr=PIPE) as compositor:
            try:
                yield partial(_composed, compositor)
            finally:
                compositor.kill()


def _written(makeup: Makeup, folder: Path) -> Path:
    """Puts a volume's sources and pictures in the folder, and gives its main file."""
    sources = {name: (files("hexgen.guide") / name).read_text("utf-8") for name in _DESIGN}
    sources |= {"edition.typ": makeup.settings(), "guide.typ": makeup.source()}
    for name, source in sources.items():
        (folder / name).write_text(source, encoding="utf-8")
    while makeup.pictures:
        name, draw = makeup.pictures.popitem()
        # Typst unpacks a PNG and packs it again, but takes a JPEG as it is.
        draw().convert("L" if makeup.ink else "RGB").save(folder / name, "JPEG", quality=86)
    return folder / "guide.typ"


def _composed(compositor: Popen[bytes]) -> bytes:
    made, complaint = compositor.communicate()
    if compositor.returncode:
        said = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise HexgenError(f"Typst could not set the PDF: {said or 'it was stopped'}.")
    return made
