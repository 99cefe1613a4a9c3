"""Feeds runs to an executor a few at a time, and hands back their outcomes as they come."""

from __future__ import annotations

import asyncio
import contextlib
import queue
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from .._run_error import RunError
from ._processes import LocalProcesses, usable_cores
from ._run import Job, Outcome, Shared, perform, unforeseen

_LEAST_QUEUE = 64  # For an executor of unknown size, or a cluster that grows with its queue.
_BEAT = 0.2  # Seconds between calls of `waiting`.


class Executor(Protocol):
    """A `concurrent.futures` executor, or a Dask client."""

    def submit(self, function: Any, /, *arguments: Any, **options: Any) -> Any: ...


class Dispatcher:
    """Leaves a user's executor open, and with none of the sweep's runs waiting in it."""

    def __init__(self, executor: Executor | None, workers: int | None, shared: Shared) -> None:
        self._own = LocalProcesses(workers or usable_cores()) if executor is None else None
        self._executor: Any = self._own or executor
        self._workers = workers or (usable_cores() if self._own else getattr(executor, "_max_workers", None))
        self._client = _dask_client(executor)
        self._shared: Any = shared
        self._options: dict[str, Any] = {}
        self._pending: dict[Any, str] = {}
        self._room, self._room_measured = 0, -float("inf")
        if self._client is not None:
            # Runs write files, so Dask must not take two alike for one.
            self._options = {"pure": False}
            # Sent once. Scattered data would be lost with its worker; the result of a task is made again.
            self._shared = self._client.submit(_itself, shared, pure=False)

    def outcomes(self, jobs: Iterable[Job], waiting: Callable[[], None]) -> Iterator[tuple[str, Outcome]]:
        finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        remaining = iter(jobs)
        while True:
            while len(self._pending) < self._measure_room() and (job := next(remaining, None)):
                try:
                    if self._is_cut_off():
                        raise RunError("the Dask client has lost its scheduler. Connect again, and repeat the sweep.")
                    future = self._executor.submit(perform, self._shared, job, **self._options)
                except Exception as error:
                    yield job.name, unforeseen(error)
                    continue
                self._pending[future] = job.name
                future.add_done_callback(finished.put)
            if not self._pending:
                return
            with contextlib.suppress(queue.Empty):
                future = finished.get(timeout=_BEAT)
                yield self._pending.pop(future), _outcome_of(future)
            waiting()

    def close(self) -> None:
        for future in self._pending:
            with contextlib.suppress(Exception):
                future.cancel()
        if self._own:
            self._own.close()

    def _is_cut_off(self) -> bool:
        """Such a client would take runs, and hold each of them until a time-out."""
        return self._client is not None and self._client.status != "running"

    def _measure_room(self) -> int:
        if self._workers:
            return 2 * self._workers
        if time.monotonic() - self._room_measured > 5:
            self._room_measured = time.monotonic()
            self._room = 4 * _LEAST_QUEUE
            if self._client is not None and not self._is_cut_off():
                with contextlib.suppress(Exception):  # A lost scheduler shows in the runs.
                    self._room = max(_LEAST_QUEUE, 2 * sum(self._client.nthreads().values()))
        return self._room


def _dask_client(executor: object) -> Any:
    for candidate in (executor, getattr(executor, "_client", None)):
        if hasattr(candidate, "get_executor") and hasattr(candidate, "nthreads"):
            return candidate
    return None


def _itself(shared: Shared) -> Shared:
    return shared


def _outcome_of(future: Any) -> Outcome:
    try:
        outcome: Outcome = future.result()
    except (Exception, asyncio.CancelledError) as error:
        return unforeseen(error)
    return outcome
