"""Unpacks a bundle's archive and tries it as a referee would: python bundle/smoke.py ARCHIVE

The bundle gets an empty home, an empty PATH and next to no other environment.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

PATIENCE = 300  # seconds
PNG, PDF = b"\x89PNG", b"%PDF"
WINDOWS = sys.platform == "win32"
_open = build_opener(ProxyHandler({})).open


class Bundle:
    def __init__(self, archive: Path, home: Path) -> None:
        self.home = home
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-xk", archive, home], check=True)
            self.program = home / "hexgen.app/Contents/MacOS/hexgen"
        else:
            shutil.unpack_archive(archive, home)
            self.program = home / "hexgen" / ("hexgen.exe" if WINDOWS else "hexgen")
        (home / "empty").mkdir()
        self._environment = {"PATH": home / "empty", "HOME": home, "BROWSER": _browser(home)}
        if WINDOWS:
            self._environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC")}
            self._environment |= dict.fromkeys(("USERPROFILE", "TEMP"), home)
            self._environment["WIN_PD_OVERRIDE_PERSONAL"] = home / "Documents"
            self._environment["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = home / "Settings"

    @contextmanager
    def started(self, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        environment = {name: str(value) for name, value in self._environment.items()}
        with subprocess.Popen(
            [self.program, *arguments], cwd=self.home, env=environment, encoding="utf-8",
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        ) as process:  # fmt: skip
            try:
                yield process
            finally:
                process.kill()

    def run(self, *arguments: str, code: int = 0) -> str:
        with step(f"hexgen {' '.join(arguments)}"), self.started(*arguments) as process:
            return finished(process, code)


def _browser(home: Path) -> Path:
    """A stand-in, which writes down its link and its library path."""
    path = home / ("browser.bat" if WINDOWS else "browser")
    path.write_text(
        "@echo %~1> opened\n" if WINDOWS else '#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" > opened\n'
    )
    path.chmod(0o755)
    return path


def finished(process: subprocess.Popen[str], code: int = 0) -> str:
    """What it printed. This waits for its children too, since they share its output."""
    said = process.communicate(timeout=PATIENCE)[0]
    assert process.returncode == code and "Traceback" not in said, said
    return said


@contextmanager
def step(name: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{time.perf_counter() - began:6.2f} s  {name}", flush=True)


def wait_for(ready: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not ready():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


def get(address: str, body: bytes | None = None) -> bytes:
    try:
        with _open(address, body, PATIENCE) as response:
            return response.read()
    except HTTPError as error:
        raise AssertionError(f"{address}: {error.read().decode()}") from None


def post(address: str, **sent: object) -> Any:
    return json.loads(get(address, json.dumps(sent).encode()))


def followed(address: str, until: Callable[[Any], object]) -> Any:
    """The first event that will do."""
    deadline = time.monotonic() + PATIENCE
    with _open(address, None, PATIENCE) as events:
        for line in events:
            if line.startswith(b"data: ") and (value := json.loads(line[6:])) and until(value):
                return value
            if time.monotonic() > deadline:
                break
    raise AssertionError(f"{address} never sent it.")


def try_commands(bundle: Bundle) -> None:
    assert bundle.run("--version").startswith("hexgen ")
    bundle.run("sandbox", "--seed", "1", "--size", "8x6", "--formats", "all", "--out", "land")
    bundle.run("town", "--seed", "1", "--out", "town")
    bundle.run("dungeon", "--seed", "1", "--out", "dungeon")
    bundle.run("reproduce", "land/map.png", "--formats", "md", "--out", "again")
    land, again = bundle.home / "land", bundle.home / "again"
    assert (land / "guide.pdf").read_bytes().startswith(PDF)
    assert b"data:font/woff" in (land / "guide.html").read_bytes()
    assert (again / "world.json").read_bytes() == (land / "world.json").read_bytes()
    for folder in ("town", "dungeon"):
        assert next((bundle.home / folder).rglob("*.png")).read_bytes().startswith(PNG)
    bundle.run("tables", "new", "mine")
    bundle.run("tables", "check", "mine")
    assert "--size" in bundle.run("sandbox", "--size", "1x1", code=1)


def try_app(bundle: Bundle) -> None:
    opened = bundle.home / "opened"
    with bundle.started() as process:
        with step("the app, with no arguments, as far as its shelf"):
            assert process.stdout
            said = ""
            while "Referee: " not in said:
                said += (line := process.stdout.readline())
                assert line, said
            referee = said.split()[-1]
            assert referee.startswith("http://127.0.0.1:"), referee
            assert b"New sandbox" in get(referee)
        wait_for(lambda: opened.exists() and opened.read_text())
        assert opened.read_text().split() == [referee], opened.read_text()
        play(referee, bundle.home / "Documents/hexgen")
        with step("quit"):
            post(f"{referee}quit")
            finished(process)


def play(referee: str, shelf: Path) -> None:
    with step("a draft"):
        draft = post(f"{referee}drafts", kind="sandbox", seed="2", size="8x6")["id"]
        assert get(f"{referee}drafts/{draft}.png").startswith(PNG)
    with step("keep it, and open it"):
        folder = post(f"{referee}drafts/{draft}")["folder"]
        assert (shelf / folder / "world.json").is_file()
        world = f"{referee}w/{folder}/"
        assert b"importmap" in get(world)
    with step("an action"):
        before = followed(f"{world}events", bool)
        after = post(f"{world}do", after=before.get("serial", 0), words="wait 1 day")["status"]
        assert after["when"] != before["when"]
    with step("the players' screen"):
        players = urljoin(referee, post(f"{referee}sharing/show")["here"])
        assert b"importmap" in get(players)
        screen = followed(f"{players}events", lambda screen: screen.get("maps"))
        assert screen["when"] == after["when"], screen
        assert get(players + screen["maps"][0]["source"]).startswith(PNG)
    with step("a PDF download"):
        number = post(f"{world}downloads", format="pdf")["number"]
        assert get(f"{world}downloads/{number}/file").startswith(PDF)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    with TemporaryDirectory(prefix="hexgen é ", ignore_cleanup_errors=True) as scratch:
        unpacked = Bundle(Path(sys.argv[1]), Path(scratch).resolve())
        try_commands(unpacked)
        try_app(unpacked)
    print("The bundle works.")
