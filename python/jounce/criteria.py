"""Crash criteria and filters on arrays of evenly spaced samples, `step` seconds apart.

Accelerations go in as m/s^2, shaped (S,) or (S, 3). Only `analyze` filters on its own: the single criteria
take samples that are filtered already and start at contact.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._analysis import AnalysisOptions, answer_for
from ._arrays import Floats, finite, vectors
from ._errors import InputError

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "G",
    "Rating",
    "Reading",
    "analyze",
    "asi",
    "bric",
    "cfc_filter",
    "clip",
    "hic",
    "olc",
    "rate",
    "shock_response",
]

G = 9.80665
"""Standard gravity [m/s^2]."""

_MOST_RATED_SAMPLES = 20_000


@dataclass(frozen=True)
class Reading:
    """A criterion's value, and the times that set it, in seconds from the first sample."""

    value: float
    window: tuple[float, float]

    def __float__(self) -> float:
        return self.value


@dataclass(frozen=True)
class Rating:
    """ISO/TS 18571's scores, from 0 to 1."""

    overall: float
    corridor: float
    phase: float
    magnitude: float
    slope: float
    lag: float
    """By which the simulation is late [s]."""
    grade: str


def _columns(name: str, values: ArrayLike, most: int | None = None) -> Floats:
    """(C, S) from (S,) or (S, C)."""
    array = finite(name, values)
    columns = np.atleast_2d(array.T)
    if array.ndim not in (1, 2) or not 1 <= len(columns) <= (most or max(len(array), 1)):
        wanted = "(S,)" if most == 1 else f"(S,) or (S, {most or 'C'})"
        raise InputError(f"{name}: its shape is {array.shape}. Give S samples as an array of shape {wanted}.")
    return columns


def _signal(name: str, values: ArrayLike) -> Floats:
    return _columns(name, values, 1).ravel()


def _resultant(acceleration: ArrayLike) -> Floats:
    return finite("acceleration", np.linalg.norm(_columns("acceleration", acceleration, 3), axis=0))


def _positive(name: str, value: float) -> float:
    if not 0 < value < np.inf:
        raise InputError(f"{name}: found {value}. Give a finite number above 0.")
    return value


def _reading(found: tuple[float, float, float] | None, problem: str = "") -> Reading:
    if found is None:
        raise InputError(problem)
    return Reading(found[0], (found[1], found[2]))


def analyze(
    acceleration: ArrayLike, step: float, *, start: float = 0.0, **options: Unpack[AnalysisOptions]
) -> dict[str, Any]:
    """What `jounce.analyze` gives for a file, for the unfiltered x, y and z of one channel, named `acceleration`."""
    if "unit" in options:
        raise InputError("unit: an array has no units to state. Give it in m/s^2.")
    axes = _columns("acceleration", acceleration, 3)
    return answer_for(_core.acceleration_channel(axes, step, start), options)


def cfc_filter(values: ArrayLike, step: float, cfc: float) -> Floats:
    """SAE J211-1's filter, with no lag, on (S,) or on each column of (S, C). The rate must be 10 x `cfc` or more."""
    filtered = [_core.cfc_filter(column, step, cfc) for column in _columns("values", values)]
    return np.stack(filtered, axis=-1).reshape(np.shape(values))


def hic(acceleration: ArrayLike, step: float, longest: float = 0.015) -> Reading:
    """The head injury criterion of the resultant, over windows of up to `longest` seconds."""
    found = _core.hic(_resultant(acceleration), step, _positive("longest", longest))
    return _reading(found, f"step: {step:g} s is longer than the window of {longest:g} s. Sample faster.")


def clip(acceleration: ArrayLike, step: float, duration: float = 0.003, *, continuous: bool = False) -> Reading:
    """The highest resultant [m/s^2] that is held for `duration` in total, or unbroken."""
    found = _core.clip(_resultant(acceleration), step, _positive("duration", duration), continuous)
    return _reading(found, f"acceleration: the record is shorter than {duration:g} s. Give more of it.")


def olc(forward: ArrayLike, step: float) -> Reading:
    """The occupant load criterion [m/s^2], from the acceleration along the travel, which is negative in braking."""
    found = _core.olc(_signal("forward", forward), step)
    return _reading(found, "forward: the occupant never travels 300 mm. Check the sign, or give more of the record.")


def asi(acceleration: ArrayLike, step: float, edition: Literal[1998, 2010] = 2010) -> Reading:
    """EN 1317's acceleration severity index, from (S, 3) at CFC 180."""
    if edition not in (1998, 2010):
        raise InputError(f"edition: found {edition!r}. Give 1998 or 2010.")
    found = _core.asi(vectors("acceleration", acceleration, axes=2).T, step, edition == 2010)
    return _reading(found, "acceleration: the record is shorter than 50 ms. Give more of it.")


def bric(angular_velocity: ArrayLike, step: float) -> Reading:
    """The brain injury criterion, from the head's (S, 3) in rad/s at CFC 60."""
    return _reading(_core.bric(vectors("angular_velocity", angular_velocity, axes=2).T, step))


def shock_response(acceleration: ArrayLike, step: float, hertz: ArrayLike, q: float = 10.0) -> Floats:
    """The maximax absolute acceleration [m/s^2] of an oscillator of each frequency, on a base with this (S,)."""
    frequencies = finite("hertz", hertz)
    response = _core.shock_response(_signal("acceleration", acceleration), step, frequencies.ravel(), q)
    return response.reshape(frequencies.shape)


def rate(simulated: ArrayLike, measured: ArrayLike, step: float) -> Rating:
    """How alike two signals are, after ISO/TS 18571, which samples them at 10 kHz."""
    signals = _signal("simulated", simulated), _signal("measured", measured)
    if len(signals[0]) > _MOST_RATED_SAMPLES:
        raise InputError(
            f"simulated: has {len(signals[0])} samples, and the limit is {_MOST_RATED_SAMPLES}, since memory goes as "
            "their square. Cut both signals to the event, or resample them."
        )
    found = _core.rate(*signals, step)
    if found is None:
        raise InputError("measured: is constant, so nothing can be rated against it. Give a signal that varies.")
    return Rating(*found)
