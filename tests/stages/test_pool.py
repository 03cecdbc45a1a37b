import os
import signal
import subprocess
import sys
import threading
from functools import partial

import cv2
import pytest
from threadpoolctl import threadpool_info

from gridkey.errors import GridkeyError, InputError
from gridkey.ocr.load import sniff
from gridkey.stages.pool import Pool, guarded


def outcomes(jobs, calls):
    with Pool(jobs) as pool:
        labelled = list(pool.run(enumerate(calls)))
    assert [label for label, _ in labelled] == list(range(len(calls)))
    return [outcome for _, outcome in labelled]


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_outcomes_keep_their_order(jobs):
    lengths = [2_000_000, *range(9)]
    assert outcomes(jobs, [partial(sum, range(length)) for length in lengths]) == [sum(range(n)) for n in lengths]


def test_no_calls_give_no_outcomes():
    assert outcomes(2, []) == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_is_an_outcome(jobs, tmp_path):
    refused, faulty, fine = outcomes(jobs, [partial(sniff, tmp_path / "none"), partial(int, "x"), partial(int, "7")])
    assert isinstance(refused, InputError) and "does not exist" in str(refused)
    assert isinstance(faulty, GridkeyError) and "gridkey failed on it (ValueError" in str(faulty)
    assert fine == 7


def test_a_lack_of_memory_is_named():
    assert "not enough memory" in str(guarded(partial(bytes, 2**60)))


def test_workers_that_die_cost_only_their_own_calls():
    die = partial(signal.raise_signal, signal.SIGKILL)
    found = outcomes(2, [die, die, partial(int, "1"), die, partial(int, "2")])
    assert found[2::2] == [1, 2]
    assert all("died" in str(found[place]) for place in (0, 1, 3))


def test_a_call_that_never_ends_is_stopped_even_alone():
    with Pool(2) as pool:
        ((_, stopped),) = pool.run([(0, signal.pause)], seconds=0.1, apart=True)
        assert "took over 0.1 s" in str(stopped)
        assert list(pool.run([(1, int)], apart=True)) == [(1, 0)]


GREEDY_WORKER = """
import signal
from gridkey.stages import pool

def hoard():
    held = b"x" * 100_000_000
    signal.pause()

pool.MOST_WORKER_BYTES = 20_000_000
with pool.Pool(2) as workers:
    print(*workers.run([(0, hoard)], apart=True))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker inherits the lowered limit")
def test_a_worker_that_takes_too_much_memory_is_stopped():
    assert "lack of memory" in subprocess.check_output([sys.executable, "-c", GREEDY_WORKER], text=True, timeout=60)


def test_calls_are_drawn_as_workers_fall_free():
    drawn = []
    calls = ((drawn.append(number), os.getpid) for number in range(3))
    with Pool(1) as pool:
        next(pool.run(calls))
    assert drawn == [0, 1]


def test_workers_have_one_thread_and_the_caller_keeps_its_own():
    threads = cv2.getNumThreads()
    opencv, libraries = outcomes(2, [cv2.getNumThreads, threadpool_info])
    assert {opencv, *(library["num_threads"] for library in libraries)} == {1}
    assert cv2.getNumThreads() == threads


def test_a_caller_with_threads_gets_workers_too():
    found = []
    thread = threading.Thread(target=lambda: found.extend(outcomes(2, [os.getpid, os.getpid])))
    thread.start()
    thread.join()
    assert len({*found, os.getpid()}) == 3


WORKERS_WITH_CHILDREN = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
import functools, subprocess
from gridkey.stages.pool import Pool

call = functools.partial(subprocess.run, ["sh", "-c", "echo started; sleep 600"])
try:
    with Pool(2) as pool:
        list(pool.run(enumerate([call] * 3)))
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize(("stop", "last_words"), [(signal.SIGINT, "interrupted\n"), (signal.SIGKILL, "")])
def test_a_stopped_parent_leaves_no_worker_and_no_child_of_one(stop, last_words):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", WORKERS_WITH_CHILDREN], start_new_session=True, **pipes) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == ["started\n"] * 2
        os.killpg(parent.pid, stop)
        # The pipe closes only when every process that inherited it has gone.
        assert parent.communicate(timeout=60)[0] == last_words
