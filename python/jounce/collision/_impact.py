"""When rigid shapes in steady motion first touch."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .. import _core
from .._arrays import Flags, Floats, Integers, finite, whole
from .._errors import InputError
from ._cases import SteadyMotion, column, indices, motion_columns, side_by_side
from ._shapes import Shape

_MOST_STEPS = 100_000
_MOST_THREADS = 1024
_LARGEST_INT = 2**31 - 1


@dataclass(frozen=True, eq=False)
class Impact:
    """A first touch. If there is none the time is infinite, and the point and normal NaN."""

    time: Floats
    point: Floats
    normal: Floats
    """(..., 3): from a to b."""
    parts: Integers
    """(..., 2): of compounds."""
    certain: Flags
    """False if the search ran out of steps. They are then apart until `time`, and may or may not touch later."""


@dataclass(frozen=True, eq=False)
class PredictedImpacts(Impact):
    """A row for each pair that touches, earliest first. Nothing bounces, so later ones may never happen."""

    shapes: Integers
    """(K, 2): a and b, by their place in the list; the lower is first."""


def time_of_impact(a: Shape, motion_a: SteadyMotion, b: Shape, motion_b: SteadyMotion, duration: float) -> Floats:
    """When they first touch [s]: 0 if they start so, and infinite if they stay apart for `duration`."""
    cases = _pairs(motion_a, motion_b)
    return column(_core.time_of_impact(a._native, b._native, cases, _seconds("duration", duration)), 0)


def first_impact(
    a: Shape, motion_a: SteadyMotion, b: Shape, motion_b: SteadyMotion, duration: float, *, max_steps: int = _MOST_STEPS
) -> Impact:
    """When and where they first touch. A step measures the distance of two parts once."""
    limits = _seconds("duration", duration), whole("max_steps", max_steps, 1, _LARGEST_INT)
    return Impact(*_impact(_core.first_impact(a._native, b._native, _pairs(motion_a, motion_b), *limits)))


class Prediction:
    """A search, on other threads, for the pairs that touch within `look_ahead` seconds. Dropping it cancels it.

    `motions` has a SteadyMotion for each shape, or is one SteadyMotion whose arrays have a row for each.
    """

    def __init__(
        self,
        shapes: Iterable[Shape],
        motions: SteadyMotion | Iterable[SteadyMotion],
        look_ahead: float,
        *,
        threads: int | None = None,
        max_steps: int = _MOST_STEPS,
    ) -> None:
        natives = [shape._native for shape in shapes]
        self._cancelled = False
        self._native = _core.Prediction(
            natives,
            _motion_rows(motions, len(natives)),
            _seconds("look_ahead", look_ahead),
            0 if threads is None else whole("threads", threads, 1, _MOST_THREADS),
            whole("max_steps", max_steps, 1, _LARGEST_INT),
        )

    def done(self) -> bool:
        """Whether `result` would return or raise without waiting."""
        return self._native.is_ready(0)

    def result(self, timeout: float | None = None) -> PredictedImpacts:
        """Waits for the answer. Raises TimeoutError after `timeout` seconds, and RunError once cancelled."""
        deadline = math.inf if timeout is None else time.monotonic() + float(finite("timeout", timeout))
        # Short waits let Ctrl-C in.
        while not self._native.is_ready(min(deadline - time.monotonic(), 0.1)):
            if time.monotonic() >= deadline:
                raise TimeoutError(f"the prediction has no answer after {timeout} s, and goes on.")
        found = self._native.get()
        return PredictedImpacts(*_impact(found), indices(found, slice(10, 12)))

    def cancel(self) -> bool:
        """Tells the threads to stop, and returns True. As with a future, one that has finished keeps its answer."""
        if not self.done():
            self._cancelled = True
            self._native.cancel()
        return self._cancelled

    def cancelled(self) -> bool:
        return self._cancelled


def _seconds(name: str, value: float) -> float:
    if finite(name, value) < 0:
        raise InputError(f"{name}: found {value}. Give 0 seconds or more.")
    return value


def _pairs(motion_a: SteadyMotion, motion_b: SteadyMotion) -> Floats:
    return side_by_side(*motion_columns("motion_a", motion_a), *motion_columns("motion_b", motion_b))


def _motion_rows(motions: SteadyMotion | Iterable[SteadyMotion], count: int) -> Floats:
    if isinstance(motions, SteadyMotion):
        rows = side_by_side(*motion_columns("motions", motions))
        if rows.shape[:-1] not in ((), (1,), (count,)):
            raise InputError(f"motions: found an array of {rows.shape[:-1]}. Give one for each of {count} shapes.")
        return np.broadcast_to(rows, (count, rows.shape[-1]))
    listed = [side_by_side(*motion_columns(f"motions.{index}", motion)) for index, motion in enumerate(motions)]
    if any(row.ndim > 1 for row in listed):
        raise InputError("motions: found arrays of motions in the list. Give one for each shape.")
    if len(listed) != count:
        raise InputError(f"motions: found {len(listed)}. Give one for each of {count} shapes.")
    return np.reshape(listed, (count, 16))


def _impact(found: Floats) -> tuple[Floats, Floats, Floats, Integers, Flags]:
    return column(found, 0), found[..., 1:4], found[..., 4:7], indices(found, slice(7, 9)), column(found, 9) > 0
