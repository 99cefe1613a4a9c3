"""A sweep's folder: the journal of finished runs, and the table that is made of it."""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from .._errors import InputError


@dataclass
class Record:
    """What is remembered of a run."""

    results: dict[str, Any] = field(default_factory=dict)
    error: str = ""
    warnings: str = ""
    has_started: bool = True  # False for bad input, which leaves no trajectory.
    is_final: bool = True  # False if the same run might end otherwise, as when its worker died.
    trajectory: str | None = None  # From the sweep's folder, or on a worker's disk.
    kept_in: bool | str = False  # What `trajectories` was.


class Journal:
    """One line of JSON for each finished run, by fingerprint. A line that a kill has cut short is passed over."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def read(self, wanted: Set[str]) -> dict[str, Record]:
        records = {}
        self._file.seek(0)
        line = b"\n"
        for line in self._file:
            with contextlib.suppress(ValueError, TypeError):
                name, fields = json.loads(line)
                if name in wanted:
                    records[name] = Record(**fields)
        if not line.endswith(b"\n"):
            self._file.write(b"\n")
        return records

    def add(self, name: str, record: Record) -> None:
        self._file.write(json.dumps([name, asdict(record)]).encode() + b"\n")
        self._file.flush()


@contextlib.contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = open(folder / "journal.jsonl", "a+b")
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}. Give another folder.") from None
    with file:
        try:
            # Unlike flock's, this lock does not live on in the processes that an executor forks.
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError(f"{folder}: another sweep is using it. Wait for that, or give another folder.") from None
        except OSError:
            pass  # Some clusters' file systems have no locks.
        yield Journal(file)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        yield partial
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    lines = [",".join(map(_cell, columns))]
    lines += (",".join(_cell(row[column]) for column in columns) for row in rows)
    text = "\n".join(lines) + "\n"
    with replacing(path) as partial:
        # Without the mark, a spreadsheet takes UTF-8 for its local encoding.
        partial.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig", "backslashreplace"))


def _cell(value: Any) -> str:
    """Text is escaped as in `jounce export`, so that a spreadsheet never takes it for a formula."""
    if value is None:
        return ""
    if isinstance(value, int | float):
        return repr(value)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if re.match(r"'*[=+\-@ \t\r\n]", text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if re.search(r'[,;\t"\r\n]', text) else text
