"""Making a Foundry module with small pictures, and reading it back."""

import io
import json
import struct
import zipfile
from typing import NamedTuple
from unittest.mock import patch

from hexgen.draw.atlas import Atlas
from hexgen.export.foundry import dungeons
from hexgen.export.foundry.module import module_files
from hexgen.guide.book import write_book

CELL = 20


class Module(NamedTuple):
    zipped: bytes
    files: dict[str, bytes]
    manifest: dict
    adventure: dict

    @property
    def pages(self):
        """By their entry's id and their own."""
        return {(e["_id"], p["_id"]): p for e in self.adventure["journal"] for p in e["pages"]}

    def picture(self, scene):
        return self.files[scene["background"]["src"].removeprefix("modules/")]


def module_of(world):
    with patch.object(dungeons, "_PIXELS_TO_A_CELL", CELL):
        (zipped,) = module_files(write_book(world, "nsx"), Atlas(world, scale=50), "nsx").values()
    return opened(zipped)


def opened(zipped):
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    (folder,) = {name.split("/")[0] for name in files}
    manifest = json.loads(files[f"{folder}/module.json"])
    assert manifest["id"] == folder
    write = record(files[f"{folder}/{manifest['packs'][0]['path']}/000003.log"])
    return Module(zipped, files, manifest, json.loads(write[write.index(b'{"_id"') :]))


def record(log):
    blocks = [log[start : start + 32_768] for start in range(0, len(log), 32_768)]
    assert all(struct.unpack("<IHB", block[:7])[1] == len(block) - 7 for block in blocks)
    return b"".join(block[7:] for block in blocks)
