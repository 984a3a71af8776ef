"""Draws the pictures in the README: python -m maps.gallery.make. The app's needs Chromium."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import hexgen
from hexgen.draw.atlas import Atlas
from tests.app.serving import Served

SMALL, WIDEST = {"size": "14x10", "dungeons": 3}, 1600
FEN = hexgen.sandbox("black fen")
# Each has its world, its style, and how its file's name ends.
PICTURES = {
    "temperate": (FEN, "colour", "map.png"),
    "town": (FEN, "colour", "town.png"),
    "village": (hexgen.town("parrot", kind="village", climate="tropical"), "colour", ""),
    "cold": (hexgen.sandbox("snow goose", climate="cold", **SMALL), "colour", ""),
    "arid": (hexgen.sandbox("dusty lion", climate="arid", land="inland", **SMALL), "colour", ""),
    "tropical": (
        hexgen.sandbox("parrot", climate="tropical", land="island", **SMALL),
        "colour",
        "",
    ),
    "ink": (hexgen.sandbox("crooked lantern", **SMALL), "ink", ""),
    "temple": (hexgen.dungeon("bronze moth", theme="temple"), "colour", ""),
    "cave": (hexgen.dungeon("hollow toad", theme="cave", rooms=12), "ink", ""),
    "side-view": (hexgen.dungeon("iron ladder", rooms=90, floors=5), "colour", "side-view.png"),
}


def keep(name, png):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.thumbnail((WIDEST, WIDEST), Image.Resampling.LANCZOS)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        Path(__file__).with_name(f"{name}.png")
    )


def app_in_play(top):
    hexgen.save(FEN, top / "shelf/fen")
    for action in ("ask", *[f"go {FEN.dungeons[0].hex}"] * 2):
        hexgen.explore(top / "shelf/fen", action)
    app = Served(top / "shelf", top / "state", "--port", "0")
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": WIDEST, "height": 900})
            page.goto(f"{app.referee}w/fen/")
            page.click("#where")
            page.wait_for_timeout(5000)
            return page.screenshot()
    finally:
        app.stop()


for name, (world, style, ending) in PICTURES.items():
    atlas = Atlas(world, style)
    keep(name, atlas.png(next(file for file in atlas.referee if file.endswith(ending))))
with tempfile.TemporaryDirectory() as folder:
    keep("app", app_in_play(Path(folder)))
