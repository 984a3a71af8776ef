"""Starting the app, and opening the browser."""

import asyncio
import webbrowser
from pathlib import Path
from socket import socket

from platformdirs import user_documents_path

from hexgen.app.guard import Guarded
from hexgen.app.links import Links
from hexgen.app.listening import Listener, bound
from hexgen.app.players import players_app
from hexgen.app.referee import referee_app
from hexgen.app.running import ShelfLock
from hexgen.app.shelf import Shelf
from hexgen.app.state import AppState

LOOPBACK, USUAL_PORT = "127.0.0.1", 7436


def serve(folder: Path | None, port: int | None, browser: bool, share: str | None) -> None:
    """It runs until it is interrupted or told to quit. A `share` of "" means the local network.

    If an app is running on that folder already, this only opens its page.
    """
    shelf = Shelf(folder or user_documents_path() / "hexgen")
    lock, wanted = ShelfLock(shelf.root), USUAL_PORT if port is None else port
    try:
        with lock.starting() as other:
            links = Links(shelf.root)
            if not other:
                listening = bound(LOOPBACK, wanted)
                used = listening.getsockname()[1]
                lock.announce(used)
        if other:
            _join(_address(other, links), browser, share is not None)
            return
        if wanted not in (0, used):
            print(f"Port {wanted} is taken, so the app is using {used}.")
        asyncio.run(_serve(AppState(shelf, links, used), listening, lock, browser, share))
    finally:
        lock.release()


def _address(port: int, links: Links) -> str:
    return f"http://{LOOPBACK}:{port}/r/{links.referee}/"


def _join(address: str, browser: bool, share: bool) -> None:
    print("The app is already running on this folder." + " To share, choose Players in it." * share)
    print(f"Referee: {address}", flush=True)
    if browser:
        webbrowser.open(address)


async def _serve(
    state: AppState, listening: socket, lock: ShelfLock, browser: bool, share: str | None
) -> None:
    listener = Listener(Guarded(referee_app(state), players_app(state), state), listening)
    state.quit = listener.ask_to_stop
    try:
        if share is not None:
            await state.sharing.start(players_app(state), share)
        address = _address(state.port, state.links)
        print(f"Referee: {address}")
        if state.sharing.link:
            print(f"Players: {state.sharing.link}")
        print("Keep this window open while you play. Ctrl+C stops the app.", flush=True)
        if browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, address)
        await listener.listen(state.hang_up, signalled=True)
    finally:
        lock.release()  # the last guides may take a while, and another app need not wait for them
        await state.close()
