"""Builds this system's bundle, and packs it as one archive in dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build/bundle", ROOT / "dist"


def build() -> None:
    if not (find_spec("PyInstaller") and find_spec("typst")):
        sys.exit('First install what it needs: pip install ".[bundle]"')
    places = ["--workpath", BUILD / "work", "--distpath", BUILD]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", *places]
    subprocess.run([*command, ROOT / "bundle/hexgen.spec"], cwd=ROOT, check=True)


def packed() -> Path:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    stem = DIST / f"hexgen-{system}-{platform.machine().lower()}"
    DIST.mkdir(exist_ok=True)
    if system == "macos":  # Python's zip would lose the links inside an app, and so its signature
        archive = Path(f"{stem}.zip")
        subprocess.run(["ditto", "-ck", "--keepParent", BUILD / "hexgen.app", archive], check=True)
        return archive
    shutil.copy(ROOT / "LICENSE", BUILD / "hexgen/LICENSE.txt")
    kind = "zip" if system == "windows" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, BUILD, "hexgen"))


if __name__ == "__main__":
    build()
    archive = packed()
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB).")
