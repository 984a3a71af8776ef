"""The guide's text as Foundry's HTML, in which `@UUID[...]{words}` is a link."""

import re
from collections.abc import Iterable
from html import escape

from hexgen.export.foundry.pages import Pages
from hexgen.guide.tree import (
    BOOKKEEPING,
    Block,
    Link,
    Paragraph,
    Phrase,
    Point,
    Points,
    Strong,
    Table,
)

_WORD_JOINER = "\u2060"
_UNFIT_FOR_A_LABEL = re.compile(r"[<>&{}\[\]]")


def literal(words: str) -> str:
    """Foundry would act on `[[1d6]]` or `@Macro[...]`, but for an unseen sign before each `[`."""
    return escape(words, quote=False).replace("[", f"{_WORD_JOINER}[").replace("\n", "<br>")


def link(uuid: str, words: str) -> str:
    """A label has no way to escape a sign, so such words stand before the link."""
    if not words or _UNFIT_FOR_A_LABEL.search(words):
        return f"{literal(words)} @UUID[{uuid}]{{see}}"
    return f"@UUID[{uuid}]{{{words}}}"


class Markup:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages

    def phrase(self, phrase: Phrase) -> str:
        marked = ""
        for run in phrase:
            if isinstance(run, str):
                marked += literal(run)
            elif isinstance(run, Link):
                marked += link(self._pages.uuid(run.to), run.words)
            elif isinstance(run, Strong):
                marked += f"<strong>{self.phrase(run.phrase)}</strong>"
            else:
                marked += f"<code>{literal(run.words)}</code>"
        return marked

    def block(self, block: Block) -> str:
        """Sections, pictures and rolls give nothing: they are documents of their own."""
        if isinstance(block, Paragraph):
            words = self.phrase(block.phrase)
            line = f"<p><em>{words}</em></p>" if block.role in BOOKKEEPING else f"<p>{words}</p>"
            return f"<blockquote>{line}</blockquote>" if block.role == "seen" else line
        if isinstance(block, Points):
            tag = "ol" if block.numbered else "ul"
            items = "".join(
                f"<li><p>{self.phrase(point.phrase)}</p>{self._within(point)}</li>"
                for point in block.points
            )
            return f"<{tag}>{items}</{tag}>"
        if isinstance(block, Table):
            head = _row("th", map(literal, block.head))
            rows = "".join(_row("td", map(self.phrase, row)) for row in block.rows)
            return f"<table><thead>{head}</thead><tbody>{rows}</tbody></table>"
        return ""

    def _within(self, point: Point) -> str:
        return "".join(map(self.block, point.blocks))


def _row(tag: str, cells: Iterable[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"
