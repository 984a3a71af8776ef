"""The app as a referee starts it, in a process of its own."""

import json
import os
import subprocess
import sys
import time

import httpx


class Served:
    def __init__(self, root, state, *options):
        self.root, self._state = root, state
        self.start(*options)

    def start(self, *options):
        command = [sys.executable, "-m", "hexgen", "app", self.root, "--no-browser", *options]
        settings = os.environ | {"XDG_STATE_HOME": str(self._state)}
        self.process = subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True)
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl+C" in line:
                break
        links = dict(line.split(": ", 1) for line in self.printed.splitlines() if ": http" in line)
        self.referee, self.players = links["Referee"], links.get("Players")
        self.port = httpx.URL(self.referee).port
        self.http = httpx.Client(base_url=self.referee, timeout=120, trust_env=False)

    def stop(self, kill=False):
        self.http.close()
        (self.process.kill if kill else self.process.terminate)()
        self.process.wait(60)
        self.process.stdout.close()

    def latest(self, address):
        """What a page would be sent on connecting."""
        with self.http.stream("GET", address) as events:
            line = next(line for line in events.iter_lines() if line.startswith("data: "))
        return json.loads(line.removeprefix("data: "))

    def status(self, world):
        return self.latest(f"w/{world}/events")

    def do(self, world, words="", **order):
        after = self.status(world).get("serial", 0)
        return self.http.post(f"w/{world}/do", json={"after": after, "words": words, **order})


def eventually(look):
    """What `look` gives, once that is something."""
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError("It never happened.")
