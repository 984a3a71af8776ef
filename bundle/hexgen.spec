"""What PyInstaller puts in the bundle. build.py runs it."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from hexgen.version import VERSION

ROOT = Path(SPECPATH).parent


def files(folder):
    found = (ROOT / folder).rglob("[!.]*")
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def copies(folder, package):
    """Each file, and the folder that it goes to."""
    top = ROOT / folder
    return [(str(path), str(package / path.parent.relative_to(top))) for path in files(folder)]


# Every module is named, since some are imported only by name.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in files("hexgen")
    if path.suffix == ".py"
]
analysis = Analysis(
    [str(ROOT / "bundle/start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, "fontpkg_source_serif_4"],
    datas=[
        # With the source: the caches watch it for changes, and the compositor is run from it.
        *copies("hexgen", Path("hexgen")),
        *copies("tables", Path("hexgen_tables")),
        *collect_data_files("fontpkg_source_serif_4"),
        # These hold the licences.
        *copy_metadata("hexgen", recursive=True),
        *copy_metadata("typst"),
    ],
    # The tables are imported from their copy, above. The rest are never used.
    excludes=["hexgen_tables", "PIL._avif", "readline", "setuptools", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, name="hexgen", exclude_binaries=True, upx=False)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="hexgen", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="hexgen.app", version=VERSION, bundle_identifier="hexgen")
