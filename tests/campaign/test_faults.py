"""A kill, a full disk or a second writer loses nothing, in a new folder or during a migration."""

import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

import hexgen
from hexgen import HexgenError
from tests.campaign.folders import FORMAT_1, contents, text

DEEDS = {
    "edit": lambda folder: hexgen.note(folder, "0101", "my new words"),
    "play": lambda folder: hexgen.explore(folder, "note my new words"),
}


class Killed(BaseException):
    pass


@pytest.fixture(params=["new", "format 1"])
def folder(request, tmp_path):
    if request.param == "format 1":
        return shutil.copytree(FORMAT_1 / "played", tmp_path / "first")
    world = hexgen.sandbox("faults", size="4x4", dungeons=0)
    saved = hexgen.save(world, tmp_path / "first", formats="md", rules="bx", scale=20).folder
    hexgen.explore(saved, "rest")
    return saved


def failing(monkeypatch, methods, error, after, when=lambda *_: True):
    calls = count()

    def patch(method, real):
        def fail(path, *arguments, **options):
            if when(*arguments) and next(calls) >= after:
                raise error
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, method, fail)

    for method in methods:
        patch(method, getattr(Path, method))


def titles(folder):
    return [step.title for step in hexgen.Campaign(folder).steps()]


@pytest.mark.parametrize("deed", DEEDS)
def test_a_kill_between_any_two_moves_loses_nothing(folder, monkeypatch, deed):
    before, old, outcomes = titles(folder), hexgen.load(folder), set()
    for moves in count():
        copy = shutil.copytree(folder, folder.with_name(str(moves)))
        try:
            with monkeypatch.context() as patch:
                failing(patch, ["replace", "unlink"], Killed(), moves)
                DEEDS[deed](copy)
            break
        except Killed:
            assert hexgen.render(copy).remarks == []
        done = "my new words" in text(copy) + text(copy, "journal.md")
        outcomes.add(done)
        if done:
            hexgen.undo(copy)
        assert (titles(copy), hexgen.load(copy)) == (before, old)
        assert "B/X" in text(copy)
    assert outcomes == {False, True}


@pytest.mark.parametrize("deed", DEEDS)
def test_a_full_disk_changes_nothing(folder, monkeypatch, deed):
    before = contents(folder)
    for writes in count():
        try:
            with monkeypatch.context() as patch:
                full = OSError(errno.ENOSPC, "No space left on device")
                failing(patch, ["open"], full, writes, lambda *mode: mode == ("wb",))
                DEEDS[deed](folder)
            break
        except HexgenError as error:
            assert "Cannot write" in str(error)
        assert contents(folder) == before
    assert writes > 3


def test_a_campaign_that_could_not_save_forgets_the_deed(folder, monkeypatch):
    campaign, before = hexgen.Campaign(folder), titles(folder)
    with monkeypatch.context() as patch, pytest.raises(HexgenError, match="Cannot write"):
        failing(patch, ["open"], OSError(errno.EROFS, "no"), 0, lambda *mode: mode == ("wb",))
        campaign.do("note lost")
    campaign.do("note kept")
    assert titles(folder) == [*before, "note kept"]


def test_commands_at_once_take_turns(folder):
    before = len(titles(folder))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda deed: DEEDS[deed](folder), [*DEEDS] * 3))
    assert len(titles(folder)) == before + 6
    assert len(hexgen.load(folder).notes["hex:0101"]) == 3


def test_a_campaign_in_memory_sees_what_another_wrote(folder):
    one, other = hexgen.Campaign(folder), hexgen.Campaign(folder)
    for number, campaign in enumerate([one, other] * 2):
        campaign.do(f"note {number}", export=False)
    assert titles(folder)[-4:] == [f"note {number}" for number in range(4)]
    assert one.steps() == other.steps()
