"""One run, as a worker does it. All that it needs comes in its arguments, and all that it found goes back."""

from __future__ import annotations

import contextlib
import importlib
import pickle
import shutil
import tempfile
import warnings
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core import __version__
from .._errors import Error, InputError, JounceWarning
from .._run_error import RunError
from .._simulation import run
from .._trajectory import Trajectory
from ._files import Files, Unpacked
from ._fingerprint import fingerprint
from ._results import Choice, Figures
from ._store import Record, replacing


@dataclass(frozen=True)
class Shared:
    """What is the same for every run."""

    version: str
    files: Files
    choices: bytes | None  # Pickled, if they can be.
    choices_fingerprint: str
    taken_columns: frozenset[str]
    keep_in: Path | None  # A folder for trajectories, as the worker sees it.
    send_back: bool


@dataclass(frozen=True)
class Job:
    name: str
    overrides: dict[str, Any]
    files: Files  # Those that only the overrides name.


@dataclass
class Outcome:
    record: Record
    trajectory: bytes | None = None
    needs_results: bool = False  # The worker lacks the user's functions, so the caller must apply them.


def pickled(choices: Sequence[Choice]) -> bytes | None:
    # cloudpickle, which comes with Dask, also takes lambdas and a notebook's functions.
    with contextlib.suppress(Exception):
        has_functions = any(callable(choice.result) for choice in choices)
        return bytes((importlib.import_module("cloudpickle") if has_functions else pickle).dumps(choices))
    with contextlib.suppress(Exception):
        return pickle.dumps(choices)
    return None


def unforeseen(error: BaseException) -> Outcome:
    """A failure that the next call of the sweep may not meet."""
    text = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return Outcome(Record(error=text, is_final=False))


@contextlib.contextmanager
def workplace() -> Iterator[Path]:
    """A temporary folder, and no warnings: they belong in the table."""
    with tempfile.TemporaryDirectory(prefix="jounce-run-") as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore", JounceWarning)
        yield Path(folder)


def measure(trajectory: Trajectory, choices: Sequence[Choice], taken_columns: Set[str]) -> Record:
    figures = Figures(trajectory)
    try:
        return Record(figures.columns(choices, taken_columns), warnings=" ".join(figures.warnings))
    except Exception as error:
        return unforeseen(error).record


def perform(shared: Shared, job: Job) -> Outcome:
    try:
        if shared.version != __version__:
            raise RunError(f"the worker has jounce {__version__}. Install {shared.version} there, as in the caller.")
        with workplace() as folder:
            return _perform_in(folder, shared, job)
    except Exception as error:
        return unforeseen(error)


def _perform_in(folder: Path, shared: Shared, job: Job) -> Outcome:
    copy, output = Unpacked(shared.files, job.files, folder), folder / "trajectory.h5"
    outcome = Outcome(Record())
    try:
        trajectory = run(copy.scenario, output, overrides=copy.overrides(job.overrides), threads=1)
    except InputError as error:
        is_about_the_disk = str(output) in str(error)
        message = copy.in_callers_terms(str(error))
        return Outcome(Record(error=message, has_started=False, is_final=not is_about_the_disk))
    except RunError as error:
        if error.trajectory is None or not error.trajectory.failure:
            raise
        outcome.record = Record(error=error.trajectory.failure, warnings=" ".join(error.trajectory.warnings))
    else:
        if (choices := _choices(shared)) is None:
            outcome.needs_results = True
        else:
            outcome.record = measure(trajectory, choices, shared.taken_columns)
    outcome.record.warnings = copy.in_callers_terms(outcome.record.warnings)
    if shared.send_back or outcome.needs_results:
        outcome.trajectory = output.read_bytes()
    if shared.keep_in is not None:
        kept = shared.keep_in.absolute() / f"{job.name}.h5"
        with replacing(kept) as partial:
            shutil.move(output, partial)
        outcome.record.trajectory = str(kept)
    return outcome


def _choices(shared: Shared) -> list[Choice] | None:
    """None if this worker lacks one of the user's modules, or has another version of it."""
    with contextlib.suppress(Exception):
        choices: list[Choice] = pickle.loads(shared.choices or b"")
        if fingerprint(choices) == shared.choices_fingerprint:
            return choices
    return None
