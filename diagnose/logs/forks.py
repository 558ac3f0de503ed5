"""A flat `map` on several cores, by plain forks. A `multiprocessing` pool takes too long to import and start."""

import gc
import marshal
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any, NoReturn, TypeVar

T = TypeVar("T")

_WORKERS = 4
"""Even on two cores, where two would finish far apart. More are held up by memory, or by their reader."""


@contextmanager
def map_in_forks(work: Callable[[int], Iterable[T]], items: Sequence[int]) -> Iterator[Iterator[T]]:
    """Start at once, and give all the items' results in order. Raises OSError if it cannot fork, or a worker fails."""
    # Forking is unsafe beside other threads, and only Linux tells whether a library has started one.
    if sys.platform != "linux" or len(os.listdir("/proc/self/task")) > 1:  # noqa: PTH208
        raise OSError("this process cannot fork safely")
    pipes: list[IO[bytes]] = []
    with ExitStack() as cleanup:
        for worker in range(_WORKERS):
            reading, writing = os.pipe()
            pipes.append(cleanup.enter_context(open(reading, "rb")))  # noqa: PTH123
            with open(writing, "wb") as results, _signals_held():  # noqa: PTH123
                if not (process := os.fork()):
                    _serve(map(work, items[worker::_WORKERS]), results, pipes)
                cleanup.callback(_stop, process)
        yield (result for index in range(len(items)) for result in _received(pipes[index % _WORKERS]))


@contextmanager
def _signals_held() -> Iterator[None]:
    """A worker never leaves this, so none of the caller's handlers runs in it."""
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


def _serve(batches: Iterator[Iterable[Any]], pipe: IO[bytes], parents_ends: list[IO[bytes]]) -> NoReturn:
    try:
        gc.disable()  # the caller's finalizers must not run here
        # So that the next write ends this process if its parent is killed.
        for end in parents_ends:
            end.close()
        for batch in batches:
            for result in batch:
                marshal.dump(marshal.dumps(result), pipe)  # as one piece, which is read in one call
            marshal.dump(None, pipe)
            pipe.flush()
    finally:
        os._exit(0)


def _received(pipe: IO[bytes]) -> Iterator[Any]:
    try:
        while piece := marshal.load(pipe):
            yield marshal.loads(piece)
    except EOFError as error:
        raise ChildProcessError("a worker ended early") from error


def _stop(process: int) -> None:
    with suppress(ChildProcessError):  # where SIGCHLD is ignored, nothing is left to wait for
        if not os.waitpid(process, os.WNOHANG)[0]:
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
