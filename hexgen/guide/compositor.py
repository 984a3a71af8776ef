"""Run as a program, it sets one Typst file and writes the PDF to standard output.

Typst keeps what it has set until its process ends, so each volume has a process of its own.
"""

import json
import sys
from pathlib import Path
from typing import cast

from typst import Compiler


def compose(main: str, fonts: str) -> bytes:
    """Words that overrun their pages ask for smaller type: see `fitted` in book.typ. Typst sets
    only those again."""
    compiler = Compiler(main, font_paths=[fonts], ignore_system_fonts=True)
    sizes: dict[str, float] = {}
    while True:
        Path(main).with_name("sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
        asked = json.loads(compiler.query("<overruns>", field="value", one=True))
        if sizes | asked == sizes:
            return cast(bytes, compiler.compile(pdf_tags=False))  # tags would double the file
        sizes |= asked


if __name__ == "__main__":
    sys.stdout.buffer.write(compose(sys.argv[1], sys.argv[2]))
