"""The one typeface, which ships with hexgen so that maps are the same on every machine."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from PIL import ImageFont

FONT_FOLDER = Path(str(files("fontpkg_source_serif_4"))) / "files"
_GREEK_STRESSES = {"\u0300", "\u0301", "\u0342"}
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\\.|\S)+""")  # as a shell sees it
_NO_LETTER = "\uffff"  # drawn as the box that stands for any missing letter


@lru_cache(maxsize=128)
def font(size: int, weight: int = 400, italic: bool = False) -> ImageFont.FreeTypeFont:
    path = FONT_FOLDER / f"SourceSerif4{'-Italic' if italic else ''}[opsz,wght].ttf"
    face = ImageFont.truetype(path, max(size, 1), layout_engine=ImageFont.Layout.BASIC)
    axes = [
        weight if axis["maximum"] == 900 else axis["default"] for axis in face.get_variation_axes()
    ]
    face.set_variation_by_axes([float(value or 0) for value in axes])
    return face


def tidy(words: str) -> str:
    """On one line, and without the accents that the typeface would draw as boxes."""
    line = " ".join(unicodedata.normalize("NFC", words).split())
    return line if line.isascii() else "".join(map(_drawable, line))


def lacking(words: str) -> list[str]:
    """The letters that would be drawn as boxes even so, each once."""
    return [letter for letter in dict.fromkeys(tidy(words)) if not _has(letter)]


def typeable(command: str) -> str:
    """Each letter that the typeface lacks becomes a code that a seed may use, like <U+9ED2>."""

    def spelt(word: re.Match[str]) -> str:
        coded = "".join(letter if _has(letter) else f"<U+{ord(letter):04X}>" for letter in word[0])
        return coded if coded == word[0] or coded[0] in "\"'" else f'"{coded}"'

    return _WORD.sub(spelt, command)


@lru_cache(maxsize=1024)
def _has(letter: str) -> bool:
    return letter.isascii() or bytes(font(20).getmask(letter)) != bytes(
        font(20).getmask(_NO_LETTER)
    )


@lru_cache(maxsize=1024)
def _drawable(letter: str) -> str:
    """Old Greek keeps its stress, written in the modern way."""
    if _has(letter):
        return letter
    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    stressed = "GREEK" in unicodedata.name(letter, "") and _GREEK_STRESSES.intersection(parts)
    return unicodedata.normalize("NFC", plain + "\u0301") if plain and stressed else plain
