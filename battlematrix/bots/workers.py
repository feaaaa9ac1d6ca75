"""Other processes for bots to work in. They never outlive the program, however it ends."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")

MOST_WORKERS = 61
"""Windows can wait for no more."""

_LONGEST_TIDYING = 1.0
"""Seconds that the pool's own thread is waited for."""

_busy = Lock()
_write_lock: AbstractContextManager[object] = nullcontext()
"""In a worker, a lock shared by them all. Once one has ended the pool kills the rest, so none may be writing."""


@contextmanager
def writing() -> Iterator[None]:
    """No worker is stopped while one is in here, so none leaves a file half written."""
    with _write_lock, _busy:
        yield


def cores() -> int:
    """Those that this process is allowed."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(ProcessPoolExecutor):
    def __init__(self, number: int) -> None:
        # Forking would copy the window and the lock on the game's file.
        context = get_context("spawn")
        self._worker_pipe, self._parent_pipe = context.Pipe(duplex=False)
        self._write_lock = context.Lock()
        super().__init__(
            min(number, MOST_WORKERS), context, _start_worker, (self._worker_pipe, self._write_lock)
        )

    def submit(
        self, job: Callable[_Arguments, _Answer], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Answer]:
        if sys.platform == "win32":
            return super().submit(job, *args, **kwargs)
        # A worker starts here and inherits the mask, so Ctrl+C cannot reach it before `_start_worker`.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(job, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def stop(self) -> None:
        """At once, even in the middle of a job."""
        if self._parent_pipe.closed:
            return
        processes = list(self._processes.values()) if self._processes else []
        manager: object = self._executor_manager_thread
        self.shutdown(wait=False, cancel_futures=True)
        # However slow the disk is. But a worker that has died may have kept the lock.
        while not self._write_lock.acquire(timeout=0.05) and not wait(
            [each.sentinel for each in processes], 0
        ):
            pass
        self._parent_pipe.close()
        # One that is still starting is not yet watching its pipe, and would fail noisily on finding its pool gone.
        for process in processes:
            process.terminate()
        # Python's exit writes to a pipe that this thread is about to close, and prints a traceback if they meet.
        if isinstance(manager, Thread):
            manager.join(_LONGEST_TIDYING)


def _start_worker(parent_pipe: Connection, write_lock: AbstractContextManager[object]) -> None:
    global _write_lock
    _write_lock = write_lock

    def exit_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv_bytes()
        with _busy:
            os._exit(0)

    # Ctrl+C reaches every process, and is the main one's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()
