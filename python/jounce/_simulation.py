"""Running a scenario: to its end, or step by step."""

import contextlib
import math
import operator
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import FilePath, Floats, finite, vector
from ._errors import InputError, warn
from ._joints import JointNames, Joints, JointState
from ._readings import Contacts, Energy, Pairs, SensorRecord, Summary
from ._run_error import RunError
from ._scenario import Scenario, load_model
from ._trajectory import Scratch, Trajectory

State = _core.State

_ZERO = (0.0, 0.0, 0.0)
_MOST_THREADS = 1024
_JOINT_COLUMNS: tuple[int | slice, ...] = (0, 1, slice(2, 4), slice(4, 6), 6, slice(7, 10), slice(10, 13), 13, 14)


@dataclass(frozen=True, eq=False)
class BodyState:
    """The pose of a body's frame, the velocity of its centre of mass, and its spin in world axes."""

    position: Floats
    orientation: Floats
    velocity: Floats
    angular_velocity: Floats


def _body_state(row: Floats) -> BodyState:
    return BodyState(row[0:3], row[3:7], row[7:10], row[10:13])


def _joint_fields(rows: Floats) -> list[Floats]:
    return [rows[..., part] for part in _JOINT_COLUMNS]


def _index(model: _core.Model, body: str | int) -> int:
    if isinstance(body, str):
        return model.index(body)
    count = model.body_count()
    if not -count <= operator.index(body) < count:
        raise InputError(f"there is no body {body}. Give a name, or an index below {count}.")
    return operator.index(body) % count


class ForceContext:
    """A trial state within a step, which a force of one's own sees and acts on. Valid only during that call."""

    def __init__(self, model: _core.Model, stage: _core.Stage) -> None:
        self._model, self._stage = model, stage

    @property
    def time(self) -> float:
        return self._stage.time()

    def body(self, body: str | int) -> BodyState:
        return _body_state(self._stage.body(_index(self._model, body)))

    def add_force(self, body: str | int, force: ArrayLike, point: ArrayLike | None = None) -> None:
        """In world axes, at a point of the world or else at the centre of mass."""
        place = None if point is None else vector("point", point)
        self._stage.add_force(_index(self._model, body), vector("force", force), place)

    def add_torque(self, body: str | int, torque: ArrayLike) -> None:
        self._stage.add_torque(_index(self._model, body), vector("torque", torque))


class Simulation:
    """A scenario to step, read and push on. The arguments are those of `run`.

    It is for one thread at a time. Each array that it gives is a new copy.
    """

    names: list[str]

    def __init__(
        self,
        scenario: Scenario,
        *,
        overrides: Mapping[str, object] | None = None,
        threads: int | None = None,
        relative_to: FilePath | None = None,
    ) -> None:
        if threads is not None and not 1 <= operator.index(threads) <= _MOST_THREADS:
            raise InputError(f"threads: found {threads}. Give 1 to {_MOST_THREADS}, or None for one on each core.")
        self._model = load_model(scenario, overrides, relative_to)
        self._file = None if isinstance(scenario, Mapping) else Path(scenario).absolute()
        self._engine = _core.Engine(self._model, threads or 0)
        self._forces: list[Callable[[ForceContext], object]] = []
        self.names = self._model.names()
        joints = self._model.joints()
        self._joint_names = [name or f"joints.{index}" for index, (name, _) in enumerate(joints)]
        self._joint_units = [unit for _, unit in joints]
        self._joint_lookup = JointNames(self._joint_names)
        warn(self._model.warnings())

    def _apply_forces(self, stage: _core.Stage) -> None:
        context = ForceContext(self._model, stage)
        for force in self._forces:
            force(context)

    def _require_ahead(self, time: float) -> None:
        if time < self.time:
            raise InputError(
                f"cannot step to {time:g} s: the time is {self.time:g} s already. To go back, assign a state."
            )

    def step(self, until: float = math.inf) -> None:
        """Takes one step of the engine's choosing, shortened if it would pass the time `until`."""
        self._require_ahead(until)
        self._engine.step(until, self._apply_forces if self._forces else None)

    def advance_to(self, time: float) -> None:
        """Steps until the time is exactly `time`, which may lie past the scenario's duration."""
        self._require_ahead(time)
        self._engine.advance_to(time, self._apply_forces if self._forces else None)

    def advance(self, seconds: float) -> None:
        self.advance_to(self.time + seconds)

    def push(
        self, body: str | int, force: ArrayLike = _ZERO, *, point: ArrayLike | None = None, torque: ArrayLike = _ZERO
    ) -> None:
        """Holds a force and a torque on a body, in world axes, until the next push on it; `push(body)` ends them.

        `point` is in the world now, and then moves with the body. By default it is the centre of mass.
        """
        place = None if point is None else vector("point", point)
        self._engine.push(_index(self._model, body), vector("force", force), place, vector("torque", torque))

    def set_motor(
        self,
        joint: str | int,
        *,
        position: float | None = None,
        velocity: float | None = None,
        effort: float | None = None,
    ) -> None:
        """From now on the joint's motor follows this one value in place of its table. It is part of the state.

        The joint needs a `motor`, if only `{}`. A new position needs its `max_effort` or a servo's gains too.
        """
        stated = {"position": position, "velocity": velocity, "effort": effort}
        given = [(mode, finite(mode, value)) for mode, value in stated.items() if value is not None]
        if len(given) != 1:
            raise InputError("give one of position, velocity and effort. An effort of 0 lets the joint run free.")
        mode, value = given[0]
        if value.ndim != 0:
            raise InputError(f"{mode}: its shape is {value.shape}. Give one number.")
        self._engine.set_motor(self._joint_lookup.index(joint), mode, float(value))

    def add_force(self, force: Callable[[ForceContext], object]) -> None:
        """`force` is called several times a step, and not always at rising times: it should keep no history."""
        if not callable(force):
            raise TypeError("a force is a function of a ForceContext; for a constant one, use push()")
        self._engine.expect_force()
        self._forces.append(force)

    def record(
        self, output: FilePath | None = None, *, resume: bool = False, progress: Callable[[float], object] | None = None
    ) -> Trajectory:
        """Runs from time 0 to the scenario's duration, with the pushes and forces, as `run` does."""
        if progress is not None and not callable(progress):
            raise TypeError("progress must be a function of the simulated time, such as print")
        if resume and output is None:
            raise InputError("there is nothing to resume without an output. Name the trajectory.")
        scratch = None
        if output is None:
            scratch = Scratch()
            output = scratch.path
        elif self._file and self._file.exists() and os.path.exists(output) and self._file.samefile(output):
            raise InputError(f"{os.fspath(output)}: the trajectory would replace the scenario. Give another output.")
        try:
            doubts = self._engine.record(output, resume, progress, warn, self._apply_forces if self._forces else None)
        except RunError as error:
            if scratch:
                error.args = (str(error).replace(f"{output} holds", "This error's trajectory holds"),)
            with contextlib.suppress(InputError):
                error.trajectory = Trajectory(output, scratch)
            raise
        trajectory = Trajectory(output, scratch)
        warn(doubts + self._engine.warnings())
        return trajectory

    def index(self, body: str) -> int:
        """A body's row in the arrays."""
        return self._model.index(body)

    @property
    def time(self) -> float:
        return self._engine.time()

    def body(self, body: str | int) -> BodyState:
        return _body_state(self._engine.body(_index(self._model, body)))

    def joint(self, joint: str | int) -> JointState[float]:
        row = self._engine.joint(self._joint_lookup.index(joint))
        values: list[Any] = [field if field.ndim else float(field) for field in _joint_fields(row)]
        return JointState(*values)

    @property
    def joints(self) -> Joints:
        """All of them, as arrays of (J, ...)."""
        return Joints(list(self._joint_names), list(self._joint_units), *_joint_fields(self._engine.joints()))

    @property
    def position(self) -> Floats:
        """(B, 3), of each body's frame."""
        return self._engine.bodies()[:, 0:3]

    @property
    def orientation(self) -> Floats:
        """(B, 4), as w, x, y, z."""
        return self._engine.bodies()[:, 3:7]

    @property
    def velocity(self) -> Floats:
        """(B, 3), of each centre of mass."""
        return self._engine.bodies()[:, 7:10]

    @property
    def angular_velocity(self) -> Floats:
        """(B, 3), in world axes."""
        return self._engine.bodies()[:, 10:13]

    @property
    def mass(self) -> Floats:
        """(B,)"""
        return np.array(self._model.masses())

    @property
    def contact_force(self) -> Floats:
        """(B, 3), the sum on each body, fixed ones too."""
        return self._engine.contact_force()

    @property
    def pairs(self) -> Pairs:
        rows = self._engine.pairs()
        return Pairs(np.zeros(len(rows), np.int64), rows[:, :2].astype(np.int64), *np.hsplit(rows[:, 2:], 3))

    @property
    def contacts(self) -> Contacts:
        rows = self._engine.contacts()
        frame, bodies = np.zeros(len(rows), np.int64), rows[:, :2].astype(np.int64)
        return Contacts(
            frame, bodies, rows[:, 2:5], rows[:, 5:8], rows[:, 8], rows[:, 9], rows[:, 10:13], rows[:, 13] > 0
        )

    @property
    def energy(self) -> Energy[float]:
        return Energy(*self._engine.energy())

    @property
    def summary(self) -> Summary:
        return Summary(*self._engine.summary())

    @property
    def warnings(self) -> list[str]:
        """Reasons to doubt the scenario and the run so far."""
        return self._model.warnings() + self._engine.warnings()

    def sensor(self, name: str) -> SensorRecord:
        """Its samples up to now. The newest may still change a little as the run goes on."""
        rows, rate, components, units, peaks, path = self._engine.sensor(name)
        motion = (path[:, :4], path[:, 4:7], path[:, 7:]) if len(path) else (None, None, None)
        time, value = rows[:, 0], rows[:, 1:]
        return SensorRecord(time, value, rate, tuple(components), tuple(units), peaks[:, 0], peaks[:, 1], *motion)

    @property
    def state(self) -> State:
        """A copy of all that changes. Assign it to go back; pushes and forces are not part of it."""
        return self._engine.state()

    @state.setter
    def state(self, state: State) -> None:
        self._engine.set_state(state)


def run(
    scenario: Scenario,
    output: FilePath | None = None,
    *,
    overrides: Mapping[str, object] | None = None,
    threads: int | None = None,
    relative_to: FilePath | None = None,
    resume: bool = False,
    progress: Callable[[float], object] | None = None,
) -> Trajectory:
    """Runs a scenario, given as a dict or a path, and returns what `load(output)` does.

    Without an `output`, the file is temporary and goes with the trajectory. `overrides` maps keys, as for `--set`, to
    values; None removes a key. `threads` is one for each core by default, and no result depends on it. The files that
    a dict names are relative to `relative_to`, or else to the current folder. `progress` is told the simulated time a
    few times a second, and stops the run if it raises. `resume` goes on from the checkpoint of `output`, if it has
    one; the duration may have grown.

    Raises InputError or RunError, and issues doubts as JounceWarning. After Ctrl-C, `output` loads and resumes.
    """
    simulation = Simulation(scenario, overrides=overrides, threads=threads, relative_to=relative_to)
    return simulation.record(output, resume=resume, progress=progress)
