"""A large file is searched by forked workers. Each test runs in a new process, since pytest's own may have threads."""

import gzip
import os
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from diagnose import analyze
from diagnose.logs.forks import map_in_forks
from diagnose.logs.sources import BLOCK_SIZE, LARGE_FILE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

STEP = b"step 1 loss 0.5\n"
CRASH = b'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nKeyError: 3\n'


@pytest.fixture(scope="module")
def alone():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result()


def padded(text, at, size=LARGE_FILE + 5):
    def steps(length):
        return b"\n" * (length % len(STEP)) + STEP * (length // len(STEP))

    return steps(at) + text + steps(size - at - len(text))


def mapped(items):
    with map_in_forks(lambda item: [(60 // item, os.getpid())], items) as results:
        found = list(results)
    return [value for value, _ in found], os.getpid() in {process for _, process in found}


def children_after_stopping_early():
    with map_in_forks(lambda _: [bytes(1 << 20)], range(1000)) as results:
        next(results)
    return os.waitpid(-1, os.WNOHANG)


def beside_a_thread(function, *arguments):
    done = threading.Event()
    thread = threading.Thread(target=done.wait)
    thread.start()
    try:
        return function(*arguments)
    finally:
        done.set()
        thread.join()


def analyzed(path, stop_after=None, shrink_to=None):
    """Return the report, the bytes reported as read, and whether it forked."""
    sizes, forks = [], []
    os.register_at_fork(before=lambda: forks.append(1))

    def progress(size):
        sizes.append(size)
        if shrink_to:
            os.truncate(path, shrink_to)
        if len(sizes) == stop_after:
            raise EOFError

    return analyze(path, progress=progress), sum(sizes), bool(forks)


def test_results_come_from_other_processes_in_order(alone):
    assert alone(mapped, range(1, 40)) == ([60 // item for item in range(1, 40)], False)


def test_a_failed_worker_is_an_error(alone):
    with pytest.raises(ChildProcessError, match="ended early"):
        alone(mapped, [1, 2, 0, 3])


def test_no_worker_outlives_its_reader(alone):
    with pytest.raises(ChildProcessError, match="No child"):
        alone(children_after_stopping_early)


@pytest.mark.parametrize("at", [0, 3 * BLOCK_SIZE - 4, 8 * BLOCK_SIZE - 75, 20_000_000, LARGE_FILE + 5 - len(CRASH)])
def test_a_file_gives_the_same_finding_as_its_bytes(alone, tmp_path, at):
    data = padded(CRASH, at)
    (log := tmp_path / "job.log").write_bytes(data)
    report, read, forked = alone(analyzed, log)
    (ours,), (streamed,) = report.findings, analyze(data).findings
    assert ours.error.log_line == streamed.error.log_line == data.count(b"\n", 0, at) + 3
    assert (ours.frames, ours.lead_up, ours.count) == (streamed.frames, streamed.lead_up, 1)
    assert (read, forked) == (len(data), True)


def test_the_latest_checkpoint_before_the_crash_is_kept(alone, tmp_path):
    saves = [padded(b"Saving checkpoint to out/%d.pt\n" % number, 500_000, 2 * BLOCK_SIZE) for number in range(16)]
    (log := tmp_path / "job.log").write_bytes(b"".join([*saves[:9], CRASH, *saves[9:]]))
    report, _, forked = alone(analyzed, log)
    assert (report.findings[0].lead_up.checkpoint, forked) == ("out/8.pt", True)


def test_a_process_with_threads_does_not_fork(alone, tmp_path):
    (log := tmp_path / "job.log").write_bytes(padded(CRASH, 20_000_000))
    report, _, forked = alone(beside_a_thread, analyzed, log)
    assert (report.findings[0].error.type, forked) == ("KeyError", False)


def test_a_packed_file_is_unpacked(alone, tmp_path):
    (log := tmp_path / "job.log").write_bytes(gzip.compress(padded(CRASH, 20_000_000), compresslevel=0))
    report, _, forked = alone(analyzed, log)
    assert (report.findings[0].error.log_line, forked) == (20_000_000 // len(STEP) + 3, False)


def test_reading_ends_where_progress_stops_it(alone, tmp_path):
    (log := tmp_path / "job.log").write_bytes(padded(CRASH, 20_000_000))
    report, read, _ = alone(analyzed, log, 3)
    assert (report.findings, read) == ((), 3 * BLOCK_SIZE)


def test_a_file_that_shrinks_is_read_as_it_then_is(alone, tmp_path):
    (log := tmp_path / "job.log").write_bytes(padded(CRASH, 2_000_000))
    report, _, _ = alone(analyzed, log, None, 3_000_000)
    assert report.findings[0].error.log_line == 2_000_000 // len(STEP) + 3
