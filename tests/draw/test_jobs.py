"""Sharing pictures with a child process."""

import os
import sys
from functools import partial
from threading import Event

import pytest

import hexgen
from hexgen.draw import jobs
from hexgen.draw.jobs import Jobs


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(jobs, "CORES", 2)


def test_a_child_does_a_job_while_this_process_is_busy():
    queue = Jobs()
    with queue.shared(busy=True):
        assert queue.add(os.getpid).result(60) != os.getpid()


def test_too_few_jobs_start_no_child(monkeypatch):
    monkeypatch.setattr(jobs, "Popen", None)
    queue = Jobs()
    with queue.shared():
        assert queue.result(queue.add(os.getpid)) == os.getpid()


def test_a_job_that_fails_in_the_child_raises_its_error_here():
    queue, sent = Jobs(), Event()

    class Failing:
        __call__ = staticmethod(partial(int, "x"))

        def __reduce__(self):
            sent.set()
            return partial, (int, "x")

    with queue.shared(busy=True):
        job = queue.add(Failing())
        assert sent.wait(60)
        with pytest.raises(ValueError, match="invalid literal"):
            queue.result(job)
        assert queue.result(queue.add(os.getpid)) == os.getpid()


def test_with_no_python_to_start_the_jobs_are_done_here(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    queue = Jobs()
    with queue.shared(busy=True):
        assert queue.result(queue.add(os.getpid)) == os.getpid()


def test_the_files_are_the_same_whichever_process_draws_them(monkeypatch, tmp_path):
    world = hexgen.sandbox("two cores", size="6x5", dungeons=1)

    def files(name):
        saved = hexgen.save(world, tmp_path / name, formats="map,player-map,vtt,foundry")
        return {file.relative_to(saved.folder): file.read_bytes() for file in saved.files}

    with monkeypatch.context() as all_in_the_child:
        all_in_the_child.setattr(jobs, "_WORTH_A_CHILD", 1)
        all_in_the_child.setattr(Jobs, "result", lambda _, job: job.result(60))
        shared = files("shared")
    monkeypatch.setattr(jobs, "CORES", 1)
    assert files("alone") == shared
