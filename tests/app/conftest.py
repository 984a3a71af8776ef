import shutil
from itertools import count

import pytest

from tests.app.serving import Served

NUMBERS = count()


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    top = tmp_path_factory.mktemp("app")
    served = Served(top / "shelf", top / "state", "--port", "0", "--share", "127.0.0.1")
    yield served
    served.stop()


@pytest.fixture
def world(app, saved_folder):
    """The name of a small sandbox on the shelf, which the players' screen follows."""
    name = f"world-{next(NUMBERS)}"
    shutil.copytree(saved_folder, app.root / name)
    app.http.post(f"w/{name}/project")
    return name


@pytest.fixture
def tab(browser):
    """Opens a page as another person. A script error or a request to elsewhere fails the test."""
    faults, contexts = [], []

    def tab(address, **device):
        context = browser.new_context(**{"viewport": {"width": 1400, "height": 900}} | device)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda raised: faults.append(raised.error))
        own = ("http://127.0.0.1:", "data:")
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page = context.new_page()
        page.goto(address)
        return page

    yield tab
    for context in contexts:
        context.close()
    assert not faults
