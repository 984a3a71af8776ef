"""The module as one zip file. Its manifest and pictures can be fetched by players, so all that is
secret is in its pack, and the seed is nowhere."""

import io
import zipfile
from functools import partial
from importlib.resources import files

import msgspec

from hexgen.draw.atlas import Atlas
from hexgen.export.foundry.documents import FOUNDRY, STATS, Document, Documents, module_id
from hexgen.export.foundry.dungeons import add_dungeon, floor_pictures
from hexgen.export.foundry.journal import Journal
from hexgen.export.foundry.leveldb import database
from hexgen.export.foundry.markup import Markup
from hexgen.export.foundry.outdoors import add_hex_map, add_town
from hexgen.export.foundry.pages import Pages
from hexgen.export.foundry.scenes import Scenes
from hexgen.export.foundry.tables import roll_table, rollables
from hexgen.guide.tree import Book
from hexgen.guide.voice import Sources
from hexgen.progress import advancing
from hexgen.version import VERSION
from hexgen.world.text import capitalised
from hexgen.world.town_site import mapped_towns

_PACK, _SCRIPT = "packs/adventure", "whisper.js"
_ABOUT = "<p>Scenes, a journal and roll tables, for the referee to import.</p>"
_PLAYERS, _REFEREES = ("NONE", "PLAYER", "TRUSTED"), ("ASSISTANT", "GAMEMASTER")
_UNIX, _READABLE = 3, 0o100644 << 16


def module_files(book: Book, atlas: Atlas, rules: str) -> dict[str, bytes]:
    module, title = module_id(atlas.world), capitalised(atlas.world.name or book.title)
    documents = Documents(module, title)
    pages = Pages(book, documents)
    scenes, rolled = _scenes(documents, pages, atlas), rollables(pages, Sources(atlas.world, rules))
    markup = Markup(pages)
    adventure: Document = {
        "_id": documents.id("Adventure"),
        "name": title,
        "description": _ABOUT,
        "scenes": scenes.made,
        "journal": Journal(documents, pages, scenes.keys, rolled).entries(),
        "tables": [roll_table(one, documents, markup) for some in rolled.values() for one in some],
        "folders": list(documents.folders.values()),
        "_stats": STATS,
    }
    pack = database(f"!adventures!{adventure['_id']}".encode(), msgspec.json.encode(adventure))
    contents = {
        "module.json": msgspec.json.format(msgspec.json.encode(_manifest(module, title))),
        _SCRIPT: files("hexgen.export.foundry").joinpath(_SCRIPT).read_text("utf-8").encode(),
        **{f"{_PACK}/{name}": data for name, data in pack.items()},
        **scenes.files,
    }
    return {f"foundry/{module}.zip": _zipped(module, contents)}


def _scenes(documents: Documents, pages: Pages, atlas: Atlas) -> Scenes:
    """The hex map needs much memory to draw, so it comes before the other pictures pile up."""
    scenes = Scenes(documents, pages)
    add_hex_map(scenes, atlas)
    for town in advancing("Making scenes of settlements", mapped_towns(atlas.world, every=True)):
        add_town(scenes, atlas, town)
    dungeons = atlas.world.dungeons
    pictures = atlas.jobs.results(partial(floor_pictures, each, atlas.style) for each in dungeons)
    for dungeon in advancing("Making scenes of dungeons", dungeons):
        add_dungeon(scenes, dungeon, next(pictures))
    return scenes


def _manifest(module: str, title: str) -> Document:
    pack = {
        "name": "adventure",
        "label": title,
        "path": _PACK,
        "type": "Adventure",
        "ownership": dict.fromkeys(_PLAYERS, "NONE") | dict.fromkeys(_REFEREES, "OWNER"),
    }
    return {
        "id": module,
        "title": title,
        "description": _ABOUT,
        "version": VERSION,
        "compatibility": {"minimum": FOUNDRY},
        "esmodules": [_SCRIPT],
        "packs": [pack],
    }


def _zipped(folder: str, contents: dict[str, bytes]) -> bytes:
    """With no trace of when or on what system it was made."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in contents.items():
            member = zipfile.ZipInfo(f"{folder}/{name}")
            member.create_system, member.external_attr = _UNIX, _READABLE
            packed = name.endswith(".png")
            archive.writestr(member, data, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return file.getvalue()
