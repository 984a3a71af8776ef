"""Run as a program, it sets one Typst file and writes the PDF to standard output.

Typst keeps what it has set until its process ends, so each volume has a process of its own.
"""

import sys
from typing import cast

from typst import Compiler


def compose(main: str, fonts: str) -> bytes:
    compiler = Compiler(main, font_paths=[fonts], ignore_system_fonts=True)
    return cast(bytes, compiler.compile(pdf_tags=False))  # tags would more than double the file


if __name__ == "__main__":
    sys.stdout.buffer.write(compose(sys.argv[1], sys.argv[2]))
