"""The bundle answers a child's command as Python does, and leaves a user's commands alone."""

import subprocess
import sys

import pytest

from hexgen.children import child_command, run_if_child

BUNDLE = [sys.executable, "-c", "import hexgen.children as c; c.run_if_child(); print('no child')"]


def test_the_bundle_runs_a_child_as_python_does():
    command = [*child_command("__main__.py"), "--version"]
    by_python = subprocess.check_output(command)
    assert by_python.startswith(b"hexgen ")
    assert subprocess.check_output([*BUNDLE, *command[1:]]) == by_python


@pytest.mark.parametrize("words", [[], ["-P"], ["-P", "mine.py"], ["note", "-P"]])
def test_other_arguments_are_left_for_the_command_line(words, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["hexgen", *words])
    run_if_child()
    assert sys.argv == ["hexgen", *words]
