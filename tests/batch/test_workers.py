import multiprocessing
import os
import signal
import time
from contextlib import closing

from compuerta.results.drivers.batch import workers
from compuerta.results.drivers.batch.workers import Fault, isolated_map


def misbehave(how):
    if how == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    if how == "hang":
        time.sleep(60)
    return 1 / 0 if how == "raise" else how


def meet_the_other(paths):
    ours, theirs = paths
    ours.touch()
    while not theirs.exists():
        time.sleep(0.005)
    return os.getpid()


def test_a_crash_a_hang_or_an_error_costs_only_its_own_task(monkeypatch):
    monkeypatch.setattr(workers, "TASK_SECONDS", 1.5)
    assert list(isolated_map(misbehave, ["hang", "a", "crash", "b", "raise", "c"], 2)) == [
        Fault("it took more than 1.5 seconds"),
        "a",
        Fault("its process ended with status -9"),
        "b",
        Fault("ZeroDivisionError: division by zero"),
        "c",
    ]


def test_tasks_run_at_the_same_time(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "TASK_SECONDS", 10)
    a, b = tmp_path / "a", tmp_path / "b"
    first, second = isolated_map(meet_the_other, [(a, b), (b, a)], 2)
    assert {type(first), type(second)} == {int}
    assert first != second


def test_no_worker_outlives_an_interrupted_run():
    with closing(isolated_map(misbehave, ["a", "hang", "hang"], 2)) as results:
        assert next(results) == "a"
        assert multiprocessing.active_children()
    assert not multiprocessing.active_children()
