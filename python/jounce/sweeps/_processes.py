"""The default executor: local processes, of which one may die without harm to the others.

ProcessPoolExecutor gives up when a process dies, and either forks a process that has threads or imports the user's
script again. These are fresh interpreters that import only jounce.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection, Pipe
from typing import Any

_START = f"import sys; sys.path[:] = sys.argv[3:]; from {__name__} import serve; serve(int(sys.argv[1]), sys.argv[2])"
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerDied(Exception):
    """A local process ended before it gave its answer."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalProcesses:
    """Starts up to `count` processes, as they are needed."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._idle: queue.SimpleQueue[_Process] = queue.SimpleQueue()
        self._all: set[_Process] = set()
        self._lock = threading.Lock()
        self._is_closed = False

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self._threads.submit(self._call, function, arguments)

    def close(self) -> None:
        """Ends the processes at once, busy or not."""
        with self._lock:
            self._is_closed = True
            for process in self._all:
                process.handle.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._all:
            process.clean_up()

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        process = self._take()
        try:
            process.connection.send((function, arguments))
            answer = process.connection.recv()
        except (EOFError, OSError):
            self._forget(process)
            status = process.handle.returncode
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise WorkerDied(f"the worker process died during this run ({cause}).") from None
        self._idle.put(process)
        return answer

    def _take(self) -> _Process:
        with contextlib.suppress(queue.Empty):
            while (process := self._idle.get_nowait()).handle.poll() is not None:
                self._forget(process)
            return process
        with self._lock:
            if self._is_closed:
                raise WorkerDied("the sweep has stopped.")
            process = _Process()
            self._all.add(process)
            return process

    def _forget(self, process: _Process) -> None:
        with self._lock:
            self._all.discard(process)
        process.clean_up()


class _Process:
    def __init__(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="jounce-sweep-")
        self.connection, theirs = Pipe()
        with theirs:
            self.handle = subprocess.Popen(
                [sys.executable, "-c", _START, str(theirs.fileno()), self._scratch, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=os.environ | _ONE_THREAD,
                start_new_session=True,  # Ctrl-C is for the caller, who ends the workers.
            )

    def clean_up(self) -> None:
        self.connection.close()
        self.handle.communicate()
        shutil.rmtree(self._scratch, ignore_errors=True)


def serve(descriptor: int, scratch: str) -> None:
    """The life of a worker."""
    tempfile.tempdir = scratch

    def leave_with_the_caller() -> None:
        # Standard input closes however the caller ends, and so even a long run is not left behind.
        while os.read(0, 1):
            pass
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)

    watcher = threading.Thread(target=leave_with_the_caller, daemon=True)
    watcher.start()
    connection = Connection(descriptor)
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            function, arguments = connection.recv()
            connection.send(function(*arguments))
    connection.close()
    watcher.join()
