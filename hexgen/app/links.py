"""The secrets in the referee's and the players' links.

They are kept with the user's settings and not with the worlds, which may be copied or shared. So an
open page finds the app again after a restart.
"""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_state_path

from hexgen.store.folder import digest


class Links:
    def __init__(self, root: Path) -> None:
        self._file = settings_file(root, "links", "json")
        try:
            saved = msgspec.json.decode(self._file.read_bytes(), type=tuple[str, str])
            self.referee, self.players = saved
        except (OSError, msgspec.DecodeError):
            self.referee = secrets.token_urlsafe(24)
            self.replace_players()

    def replace_players(self) -> None:
        self.players = secrets.token_urlsafe(16)
        with suppress(OSError):  # then the links last only until the app stops
            self._file.unlink(missing_ok=True)
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.touch(mode=0o600)
            self._file.write_bytes(msgspec.json.encode((self.referee, self.players)))


def settings_file(root: Path, stem: str, suffix: str) -> Path:
    """One that belongs to the shelf at `root`."""
    return user_state_path("hexgen") / f"{stem}-{digest(bytes(root.resolve()))}.{suffix}"


def matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
