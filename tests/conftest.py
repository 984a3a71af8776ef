import gc
import shutil

import pytest
from hypothesis import settings

import hexgen
from hexgen.cli import run
from hexgen.draw import jobs

gc.set_threshold(200_000)  # or much of the run goes in searching the tables for cycles
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]  # an imitation of one is slow


@pytest.fixture(scope="session", autouse=True)
def _one_core():
    """The tests keep every core busy already, so a child would only slow them."""
    jobs.CORES = 1


@pytest.fixture(scope="session")
def full_sandbox():
    """A default sandbox. Tests must not change it."""
    return hexgen.sandbox("black fen")


@pytest.fixture(scope="session")
def _small_folder(tmp_path_factory):
    world = hexgen.sandbox("small beer", size="10x8", dungeons=2)
    return hexgen.save(world, tmp_path_factory.mktemp("saved") / "world", formats="md").folder


@pytest.fixture
def saved_folder(_small_folder, tmp_path):
    """A small sandbox with two dungeons, saved with its Markdown guide, for a test to change."""
    return shutil.copytree(_small_folder, tmp_path / "world")


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs a hexgen command in an empty folder, and gives its exit code, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run_command(*words):
        code = run([str(word) for word in words])
        return code, *capsys.readouterr()

    return run_command


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("the page's tests need chromium on the PATH")
    api = pytest.importorskip("playwright.sync_api", reason="the page's tests need playwright")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=NO_GPU)
        yield browser
        browser.close()
