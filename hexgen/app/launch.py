"""Starting the app, and opening the browser."""

import asyncio
import webbrowser
from pathlib import Path

from platformdirs import user_documents_path

from hexgen.app.guard import Guarded
from hexgen.app.house import House
from hexgen.app.listening import Listener, bound
from hexgen.app.players import players_app
from hexgen.app.referee import referee_app

LOOPBACK, USUAL_PORT = "127.0.0.1", 7436


def serve(folder: Path | None, port: int | None, browser: bool, share: str | None) -> None:
    """It runs until it is interrupted or told to quit. A `share` of "" means the local network."""
    root = folder or user_documents_path() / "hexgen"
    asyncio.run(_serve(root, USUAL_PORT if port is None else port, browser, share))


async def _serve(root: Path, port: int, browser: bool, share: str | None) -> None:
    socket = bound(LOOPBACK, port)
    used = socket.getsockname()[1]
    if port not in (0, used):
        print(f"Port {port} is taken, so the app is using {used}.")
    house = House(root, used)
    listener = Listener(Guarded(referee_app(house), players_app(house), house), socket)
    house.quit = listener.ask_to_stop
    try:
        if share is not None:
            await house.sharing.start(players_app(house), share)
        address = f"http://{LOOPBACK}:{used}/r/{house.links.referee}/"
        print(f"Referee: {address}")
        if house.sharing.link:
            print(f"Players: {house.sharing.link}")
        print("Keep this window open while you play. Ctrl+C stops the app.", flush=True)
        if browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, address)
        await listener.listen(house.hang_up, signalled=True)
    finally:
        await house.close()
