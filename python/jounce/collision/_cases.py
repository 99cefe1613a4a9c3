"""Poses and motions, and the rows of numbers that the compiled queries take and give."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .._arrays import Floats, Integers, vectors
from .._errors import InputError


@dataclass(frozen=True, eq=False)
class Pose:
    """Where a shape's frame is: positions (..., 3), and unit quaternions (..., 4) as w, x, y, z."""

    position: ArrayLike = (0.0, 0.0, 0.0)
    orientation: ArrayLike = (1.0, 0.0, 0.0, 0.0)


@dataclass(frozen=True, eq=False)
class SteadyMotion:
    """From `start`, the point `center` of a shape's frame keeps its velocity while the shape spins about it."""

    start: Pose = Pose()
    velocity: ArrayLike = (0.0, 0.0, 0.0)
    angular_velocity: ArrayLike = (0.0, 0.0, 0.0)
    center: ArrayLike = (0.0, 0.0, 0.0)


def pose_columns(name: str, pose: Pose) -> list[Floats]:
    if not isinstance(pose, Pose):
        raise TypeError(f"{name} must be a Pose, as in Pose([0, 0, 1]), not a {type(pose).__name__}")
    return [vectors(f"{name}.position", pose.position), vectors(f"{name}.orientation", pose.orientation, 4)]


def motion_columns(name: str, motion: SteadyMotion) -> list[Floats]:
    if not isinstance(motion, SteadyMotion):
        raise TypeError(f"{name} must be a SteadyMotion(pose, velocity), not a {type(motion).__name__}")
    rest = (vectors(f"{name}.{key}", getattr(motion, key)) for key in ("velocity", "angular_velocity", "center"))
    return [*pose_columns(f"{name}.start", motion.start), *rest]


def side_by_side(*arrays: Floats) -> Floats:
    """The arrays side by side, with a row for each case."""
    if all(array.ndim == 1 for array in arrays):
        return np.concatenate(arrays)
    try:
        leading = np.broadcast_shapes(*(array.shape[:-1] for array in arrays))
    except ValueError:
        shapes = ", ".join(str(array.shape) for array in arrays if array.ndim > 1)
        raise InputError(f"arrays of shapes {shapes} do not broadcast. Give as many of each, or one.") from None
    return np.concatenate([np.broadcast_to(array, (*leading, array.shape[-1])) for array in arrays], axis=-1)


def column(answers: Floats, index: int) -> Floats:
    return answers[..., index][()]


def indices(answers: Floats, index: int | slice) -> Integers:
    return answers[..., index].astype(np.int64)[()]


def one_pose(name: str, pose: Pose) -> Floats:
    row = side_by_side(*pose_columns(name, pose))
    if row.ndim > 1:
        raise InputError(f"{name}: found an array of poses. Give one.")
    return row
