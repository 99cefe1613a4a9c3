"""The sweep as its caller sees it: what is missing is run, and the table is kept up to date."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib
import json
import time
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from .._arrays import FilePath
from .._core import __version__
from .._errors import InputError, JounceWarning
from .._scenario import Scenario
from .._trajectory import load
from ._dispatch import Dispatcher, Executor
from ._files import Files, names_in
from ._fingerprint import fingerprint
from ._parameters import combinations
from ._progress import Progress
from ._results import Choice, Results, choices_of
from ._run import Job, Outcome, Shared, measure, pickled, workplace
from ._store import Journal, Record, open_journal, replacing, write_table
from ._trial import try_out

_OWN_COLUMNS = ("run", "error", "warnings", "trajectory")
_SECONDS_BETWEEN_TABLES = 5


def sweep(
    scenario: Scenario,
    parameters: Mapping[str, Any] | Iterable[Mapping[str, Any]],
    folder: FilePath,
    executor: Executor | None = None,
    *,
    results: Results | None = None,
    draws: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    trajectories: bool | FilePath = False,
    progress: bool = True,
) -> Any:
    """Runs every combination of the parameters that `folder` does not hold yet, and returns a row for each.

    `parameters` maps keys, as for `--set`, to lists of values or to distributions, of which `draws` are made with
    `seed`; or it lists the runs, each as {KEY: value}. `results` are names such as "head.hic15", "ledger_error" and
    "limits", or functions of a trajectory: one, a list, or a dict by column.

    `executor` is one of `concurrent.futures` or a Dask client; without one, `workers` local processes are used.
    `trajectories` is True to bring them to `folder`, or a folder on the workers' disks to leave them in.

    The table is a DataFrame if pandas is installed, and else a list of dicts. It is also `folder`/table.csv.
    A failed run has its `error` in its row. What is wrong with every run raises InputError at once.
    """
    if workers is not None and (not isinstance(workers, int) or workers < 1):
        raise InputError(f"workers: found {workers!r}. Give 1 or more, or None for one on each core.")
    if executor is not None and not hasattr(executor, "submit"):
        raise InputError(f"executor: found {executor!r}. Give a concurrent.futures executor or a Dask client.")
    work = _Sweep(
        Files.of(scenario),
        combinations(parameters, draws, seed),
        choices_of(results),
        Path(folder).absolute(),
        trajectories if isinstance(trajectories, bool) else str(Path(trajectories)),
    )
    # Workers may be threads of this process, which would leave each other's warning filters behind.
    with open_journal(work.folder) as journal, warnings.catch_warnings():
        warnings.simplefilter("ignore", JounceWarning)
        work.complete(journal, executor, workers, progress)
    columns, rows = work.table()
    try:
        pandas = importlib.import_module("pandas")
    except ImportError:
        return rows
    return pandas.DataFrame(rows, columns=columns)


class _Sweep:
    def __init__(
        self, files: Files, runs: list[dict[str, Any]], choices: list[Choice], folder: Path, keep: bool | str
    ) -> None:
        self.folder = folder
        self._files, self._runs, self._choices, self._keep = files, runs, choices, keep
        self._keys = list(dict.fromkeys(key for run in runs for key in run))
        self._taken = frozenset([*_OWN_COLUMNS, *self._keys])
        for label in {choice.label for choice in choices} & self._taken:
            raise InputError(f"results: the column {label!r} is there already. Give it another name.")
        self._choices_fingerprint = fingerprint(choices)
        self._common = [__version__, files.fingerprint(), self._choices_fingerprint]
        files_fingerprint = functools.cache(lambda names: files.named_by(names).fingerprint())
        self._names = [self._name(run, files_fingerprint(names_in(run))) for run in runs]
        self._records: dict[str, Record] = {}
        self._table_due = 0.0

    def complete(self, journal: Journal, executor: Executor | None, workers: int | None, shows_progress: bool) -> None:
        copies = Counter(self._names)
        self._records = {name: got for name, got in journal.read(copies.keys()).items() if self._will_do(got)}
        missing = {name: run for name, run in zip(self._names, self._runs, strict=True) if name not in self._records}
        if missing:
            try_out(self._files, self._runs, self._choices, self._taken)
        failed = sum(copies[name] for name, record in self._records.items() if record.error)
        progress = Progress(len(self._runs), sum(copies[name] for name in self._records), failed, shows_progress)

        def waiting() -> None:
            progress.refresh()
            if time.monotonic() > self._table_due:
                self._write_table()

        with contextlib.ExitStack() as ending:
            ending.callback(progress.close)
            ending.callback(self._write_table)
            if not missing:
                return
            self._write_table()
            dispatcher = Dispatcher(executor, workers, self._shared(is_local=executor is None))
            ending.callback(dispatcher.close)
            for name, outcome in dispatcher.outcomes(self._jobs(missing), waiting):
                record = self._records[name] = self._receive(name, outcome)
                journal.add(name, record)
                progress.add(copies[name], failed=bool(record.error))

    def table(self) -> tuple[list[str], list[dict[str, Any]]]:
        """The columns, and the rows of the runs that have ended."""
        ended = [(index, self._records[name]) for index, name in enumerate(self._names) if name in self._records]
        results = [column for _, record in ended for column in record.results]
        results += [choice.column for choice in self._choices if choice.column]
        columns = ["run", *self._keys, *dict.fromkeys(results), "error", "warnings"]
        columns += ["trajectory"] * bool(self._keep)
        rows = []
        for index, record in ended:
            cells = {"run": index, "error": record.error, "warnings": record.warnings}
            cells |= self._runs[index] | record.results
            if self._keep and record.trajectory:
                cells["trajectory"] = str(self.folder / record.trajectory)
            rows.append({column: cells.get(column) for column in columns})
        return columns, rows

    def _write_table(self) -> None:
        started = time.monotonic()
        write_table(self.folder / "table.csv", *self.table())
        now = time.monotonic()
        self._table_due = now + max(_SECONDS_BETWEEN_TABLES, 50 * (now - started))

    def _name(self, overrides: dict[str, Any], files_fingerprint: str) -> str:
        return hashlib.sha256(json.dumps([self._common, overrides, files_fingerprint]).encode()).hexdigest()[:24]

    def _jobs(self, missing: Mapping[str, dict[str, Any]]) -> Iterator[Job]:
        # The files that parameters name are read again here, since there may be too many to hold.
        for name, overrides in missing.items():
            extra = self._files.named_by(names_in(overrides))
            if self._name(overrides, extra.fingerprint()) != name:
                raise InputError(f"a file that {json.dumps(overrides)} names changed during the sweep. Call it again.")
            yield Job(name, overrides, extra)

    def _shared(self, is_local: bool) -> Shared:
        keep_in = Path(self._keep) if isinstance(self._keep, str) else None
        if self._keep is True and is_local:
            keep_in = self.folder / "trajectories"
        choices = pickled(self._choices)
        send_back = self._keep is True and not is_local
        return Shared(__version__, self._files, choices, self._choices_fingerprint, self._taken, keep_in, send_back)

    def _will_do(self, record: Record) -> bool:
        if not record.is_final:
            return False
        if not self._keep or not record.has_started:
            return True
        if record.kept_in != self._keep or record.trajectory is None:
            return False
        return self._keep is not True or (self.folder / record.trajectory).is_file()

    def _receive(self, name: str, outcome: Outcome) -> Record:
        record, kept = outcome.record, outcome.record.trajectory
        if outcome.needs_results and outcome.trajectory is not None:
            with workplace() as scratch:
                (scratch / "trajectory.h5").write_bytes(outcome.trajectory)
                record = measure(load(scratch / "trajectory.h5"), self._choices, self._taken)
        if self._keep is True and (kept or outcome.trajectory):
            is_there, kept = kept is not None, f"trajectories/{name}.h5"
            if not is_there and outcome.trajectory:
                with replacing(self.folder / kept) as partial:
                    partial.write_bytes(outcome.trajectory)
        record.trajectory, record.kept_in = kept, self._keep
        return record
