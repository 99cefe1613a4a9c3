"""Reads the datasets of a trajectory file, leaving out the rows that are not data yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

import numpy as np

from . import _core
from ._arrays import Floats, Integers
from ._errors import InputError
from ._joints import JOINT_SHAPES, Joints
from ._readings import Contacts, Energy, Pairs, SensorRecord, Summary

# The reader takes only so many at once.
_NUMBERS_PER_READ = 1 << 24


def damaged(path: str) -> InputError:
    return InputError(f"'{path}' is missing or damaged. Give a trajectory that 'jounce run' wrote.")


class TrajectoryFile:
    """An open file, as far as its first `frames` frames."""

    def __init__(self, reader: _core.Reader) -> None:
        self.reader = reader
        self.frames = reader.frame_count()

    def rows(self, path: str, count: int, *shape: int) -> Floats:
        width = int(np.prod(shape))
        # The last row comes first, so that a damaged count is refused before memory is set aside for it.
        if self.reader.rows(path, max(count - 1, 0), min(count, 1)).shape[1] != width:
            raise damaged(path)
        rows = np.empty((count, width))
        batch = max(_NUMBERS_PER_READ // max(width, 1), 1)
        for first in range(0, count, batch):
            rows[first : first + batch] = self.reader.rows(path, first, min(batch, count - first))
        return rows.reshape(count, *shape)

    def integers(self, path: str, count: int, *shape: int) -> Integers:
        rows = self.rows(path, count, *shape)
        if not ((rows >= 0) & (rows < 2**53)).all():
            raise damaged(path)
        return rows.astype(np.int64)

    def number(self, path: str) -> float:
        return float(self.rows(path, 1)[0])

    def energy(self) -> Energy[Floats]:
        return Energy(*(self.rows(f"energy/{term.name}", self.frames) for term in fields(Energy)))

    def joints(self) -> Joints:
        if not self.reader.has("joints"):
            return Joints([], [], *(np.empty((self.frames, 0, *shape)) for shape in JOINT_SHAPES.values()))
        names, units = self.reader.texts("joints/name"), self.reader.texts("joints/unit")
        if len(units) != len(names):
            raise damaged("joints/unit")
        columns = (self.rows(f"joints/{name}", self.frames, len(names), *shape) for name, shape in JOINT_SHAPES.items())
        return Joints(names, units, *columns)

    def frame_of_rows(self, group: str) -> Integers:
        edges = self.integers(f"{group}/frame_rows", self.frames, 2)
        counts = edges[:, 1] - edges[:, 0]
        if (counts < 0).any() or (np.cumsum(counts) != edges[:, 1]).any():
            raise damaged(f"{group}/frame_rows")
        self.reader.rows(f"{group}/bodies", int(counts.sum()), 0)
        return np.repeat(np.arange(self.frames), counts)

    def pairs(self) -> Pairs:
        frame = self.frame_of_rows("pairs")
        columns = (self.rows(f"pairs/{name}", len(frame), 3) for name in ("force", "point", "torque"))
        return Pairs(frame, self.integers("pairs/bodies", len(frame), 2), *columns)

    def contacts(self) -> Contacts | None:
        if not self.reader.has("contacts"):
            return None
        frame = self.frame_of_rows("contacts")
        count = len(frame)
        return Contacts(
            frame,
            self.integers("contacts/bodies", count, 2),
            self.rows("contacts/position", count, 3),
            self.rows("contacts/normal", count, 3),
            self.rows("contacts/depth", count),
            self.rows("contacts/normal_force", count),
            self.rows("contacts/friction_force", count, 3),
            self.rows("contacts/slipping", count) != 0,
        )

    def sensor(self, name: str) -> SensorRecord:
        group = f"sensors/{name}"
        time = self.reader.all_rows(f"{group}/time").ravel()
        unwritten = np.flatnonzero(np.isnan(time))
        time = time[: unwritten[0]].copy() if unwritten.size else time
        components = tuple(self.reader.text_attribute(group, "components").split(","))
        units = tuple(self.reader.text_attribute(f"{group}/value", "units").split(","))
        value = self.rows(f"{group}/value", len(time), len(components))
        units = units * len(components) if len(units) == 1 else units
        shapes: dict[str, tuple[int, ...]] = dict.fromkeys(("peak", "peak_time"), (len(components) + 1,))
        shapes |= {"orientation": (len(time), 4), "position": (len(time), 3), "velocity": (len(time), 3)}
        rest = {
            name: self.rows(f"{group}/{name}", *shape)
            for name, shape in shapes.items()
            if self.reader.has(f"{group}/{name}")
        }
        return SensorRecord(time, value, self.number(f"{group}/rate"), components, units, **rest)

    def summary(self) -> Summary | None:
        if not self.reader.has("summary"):
            return None
        breaks = self.reader.all_rows("summary/break_time") if self.reader.has("summary/break_time") else np.empty(0)
        figures = {figure.name: self.number(f"summary/{figure.name}") for figure in fields(Summary)[1:-1]}
        steps = int(self.integers("summary/steps", 1)[0])
        return Summary(steps=steps, break_time=tuple(breaks.ravel().tolist()), **figures)


@contextmanager
def opened(path: Path) -> Iterator[TrajectoryFile]:
    """Puts the file's name before any InputError."""
    try:
        try:
            path.open("rb").close()
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}. Check the path.") from None
        reader = _core.Reader(path)
        try:
            yield TrajectoryFile(reader)
        finally:
            reader.close()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
