"""A recorded run as NumPy arrays."""

from __future__ import annotations

import html
import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core
from ._analysis import AnalysisOptions, analyze, request_of
from ._arrays import FilePath, Flags, Floats
from ._errors import InputError
from ._joints import Joints
from ._readings import Contacts, Energy, Pairs, SensorRecord, Summary
from ._trajectory_file import TrajectoryFile, damaged, opened

if TYPE_CHECKING:
    from typing_extensions import Unpack

_BODY_FRAMES_READ_AT_ONCE = 1_000_000
_NOTEBOOK_BYTES = 8_000_000
_LARGE_PARTS = (
    "position",
    "orientation",
    "velocity",
    "angular_velocity",
    "contact_force",
    "joints",
    "pairs",
    "contacts",
)


class Scratch:
    """The path for a temporary trajectory, which is removed with this object."""

    def __init__(self) -> None:
        folder = tempfile.mkdtemp(prefix="jounce-")
        self.path = Path(folder, "run.h5")
        weakref.finalize(self, self._remove, folder, os.getpid())

    @staticmethod
    def _remove(folder: str, owner: int) -> None:
        # A forked process has a copy of this object, but not of the file.
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)


class Trajectory:
    """F written frames of B bodies, from `run` or `load`.

    It is read whole, unless F x B is over a million: the large arrays are then read when first used.
    """

    path: Path
    complete: bool
    """Whether the run had reached its end."""
    scenario: dict[str, Any]
    """With every automatic choice filled in; it gives the same run again."""
    names: list[str]
    fixed: Flags
    """(B,)"""
    mass: Floats
    """(B,)"""
    center_of_mass: Floats
    """(B, 3), in the body's frame."""
    inertia: Floats
    """(B, 3, 3), about the centre of mass, in the body's axes."""
    time: Floats
    """(F,)"""
    energy: Energy[Floats]
    sensors: dict[str, SensorRecord]
    summary: Summary | None
    """None unless the run ended, or stopped itself."""
    warnings: list[str]
    failure: str | None
    """Why the run stopped itself, if it did."""

    def __init__(self, path: FilePath, _scratch: Scratch | None = None) -> None:
        self.path = Path(path).absolute()
        self._scratch = _scratch
        self._open_file: TrajectoryFile | None = None
        with opened(Path(path)) as file:
            self._read_small_parts(file)
            if len(self.time) * len(self.names) <= _BODY_FRAMES_READ_AT_ONCE:
                self._open_file = file
                for part in _LARGE_PARTS:
                    getattr(self, part)
                self._open_file = None

    def _read_small_parts(self, file: TrajectoryFile) -> None:
        self.complete = file.reader.complete()
        self._scenario_text = file.reader.scenario()
        try:
            self.scenario = json.loads(self._scenario_text)
        except (ValueError, RecursionError):
            raise damaged("scenario") from None
        self.names = file.reader.texts("bodies/name")
        count = len(self.names)
        self.fixed = file.rows("bodies/fixed", count) != 0
        self.mass = file.rows("bodies/mass", count)
        self.center_of_mass = file.rows("bodies/center_of_mass", count, 3)
        self.inertia = file.rows("bodies/inertia", count, 3, 3)
        self.time = file.rows("time", file.frames)
        self.energy = file.energy()
        self.sensors = {name: file.sensor(name) for name in file.reader.members("sensors")}
        self.summary = file.summary()
        self.warnings = file.reader.texts("summary/warnings") if self.summary else []
        self.failure = ("".join(file.reader.texts("summary/failure")) or None) if self.summary else None

    @contextmanager
    def _file(self) -> Iterator[TrajectoryFile]:
        if self._open_file is not None:
            yield self._open_file
            return
        with opened(self.path) as file:
            if file.frames < len(self.time) or file.reader.scenario() != self._scenario_text:
                raise InputError("holds another run by now. Load it again, or give each run a file of its own.")
            file.frames = len(self.time)
            yield file

    def _checked_path(self) -> Path:
        with self._file():
            return self.path

    def _of_bodies(self, name: str, width: int) -> Floats:
        with self._file() as file:
            return file.rows(f"bodies/{name}", file.frames, len(self.names), width)

    @cached_property
    def position(self) -> Floats:
        """(F, B, 3), of the body's frame."""
        return self._of_bodies("position", 3)

    @cached_property
    def orientation(self) -> Floats:
        """(F, B, 4), as w, x, y, z."""
        return self._of_bodies("orientation", 4)

    @cached_property
    def velocity(self) -> Floats:
        """(F, B, 3), of the centre of mass."""
        return self._of_bodies("velocity", 3)

    @cached_property
    def angular_velocity(self) -> Floats:
        """(F, B, 3), in world axes."""
        return self._of_bodies("angular_velocity", 3)

    @cached_property
    def contact_force(self) -> Floats:
        """(F, B, 3), the sum on each body, fixed ones too."""
        return self._of_bodies("contact_force", 3)

    @cached_property
    def joints(self) -> Joints:
        """As arrays, and by name. Empty if there are none, or if version 1.0 began the run."""
        with self._file() as file:
            return file.joints()

    @cached_property
    def pairs(self) -> Pairs:
        """The force between each two bodies that touch, at each frame."""
        with self._file() as file:
            return file.pairs()

    @cached_property
    def contacts(self) -> Contacts | None:
        """The samples of contact; None unless the scenario's `output.contacts` is on."""
        with self._file() as file:
            return file.contacts()

    def index(self, body: str) -> int:
        """A body's place along the B axis."""
        if body not in self.names:
            raise InputError(f"no body is named {body!r}. {_core.suggestion(body, self.names)}")
        return self.names.index(body)

    def analyze(self, **options: Unpack[AnalysisOptions]) -> dict[str, Any]:
        """The sensors' crash criteria and the limits' verdicts, as `jounce analyze --json` gives them."""
        return analyze(self._checked_path(), **options)

    def report(self, output: FilePath, **options: Unpack[AnalysisOptions]) -> Path:
        """Writes the page of `jounce report`, and returns its path."""
        _core.write_report(self._checked_path(), output, *request_of(options))
        return Path(output)

    def save(self, output: FilePath) -> Path:
        """Copies the HDF5 file, as to keep that of a run without an `output`."""
        _core.require_replaceable_by_trajectory(output)
        return Path(shutil.copyfile(self._checked_path(), output))

    def __repr__(self) -> str:
        state = "" if self.complete else ", unfinished"
        return f"<jounce.Trajectory of {len(self.names)} bodies, {len(self.time)} frames{state}>"

    def _repr_html_(self) -> str:
        page = html.escape(_core.report_page(self._checked_path(), _NOTEBOOK_BYTES))
        return (
            '<div><iframe title="jounce replay" sandbox="allow-scripts allow-downloads" '
            f'style="width: 100%; height: 800px; border: 0" srcdoc="{page}"></iframe></div>'
        )

    def __reduce_ex__(self, protocol: Any) -> str | tuple[Any, ...]:
        # A temporary file goes with its process, so its contents travel instead.
        return (_from_bytes, (self.path.read_bytes(),)) if self._scratch else super().__reduce_ex__(protocol)


def _from_bytes(contents: bytes) -> Trajectory:
    scratch = Scratch()
    scratch.path.write_bytes(contents)
    return Trajectory(scratch.path, scratch)


def load(path: FilePath) -> Trajectory:
    """Reads a trajectory file. One that is unfinished gives the frames that have been written."""
    return Trajectory(path)
