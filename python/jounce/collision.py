"""Distances, overlaps, rays and times of impact, with no dynamics.

Poses, motions and rays may be arrays of many. They broadcast as in NumPy, and each answer has their leading
shape; one case gives scalars.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import FilePath, Flags, Floats, Integers, finite, vector, vectors
from ._errors import InputError

__all__ = [
    "Motion",
    "Overlap",
    "Pose",
    "Proximity",
    "RayHit",
    "Shape",
    "cast_ray",
    "collides",
    "overlap",
    "proximity",
    "read_mesh",
    "time_of_impact",
]


@dataclass(frozen=True, eq=False)
class Pose:
    """Where a shape's frame is: positions (..., 3), and unit quaternions (..., 4) as w, x, y, z."""

    position: ArrayLike = (0.0, 0.0, 0.0)
    orientation: ArrayLike = (1.0, 0.0, 0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Motion:
    """From `start`, the point `center` of a shape's frame keeps its velocity while the shape spins about it."""

    start: Pose = Pose()
    velocity: ArrayLike = (0.0, 0.0, 0.0)
    angular_velocity: ArrayLike = (0.0, 0.0, 0.0)
    center: ArrayLike = (0.0, 0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Proximity:
    """How two shapes stand to each other, in the world's frame."""

    colliding: Flags
    contained: Flags
    """The surfaces are apart, but one lies inside the other, and one is a mesh."""
    distance: Floats
    """Minus the depth for convex shapes that overlap, and 0 where a mesh crosses a surface."""
    points: Floats
    """(..., 2, 3): on a and on b."""
    normal: Floats
    """(..., 3): moving b along it widens the gap."""


@dataclass(frozen=True, eq=False)
class Overlap:
    """What two colliding shapes share; zeros if they do not collide."""

    volume: Floats
    area: Floats
    point: Floats
    """(..., 3): the centroid."""


@dataclass(frozen=True, eq=False)
class RayHit:
    """The first point of a surface on a ray. For a miss the distance is infinite, and the rest NaN."""

    distance: Floats
    point: Floats
    normal: Floats


class Shape:
    """An unchanging solid, made by one of the static methods. Threads may share one."""

    def __init__(self, _kind: str, *_arguments: Any) -> None:
        self._recipe = (_kind, *_arguments)
        if _kind == "compound":
            _arguments = ([part._native for part in _arguments[0]], _arguments[1])
        self._native: _core.Shape = getattr(_core, _kind)(*_arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Shape, self._recipe

    def __repr__(self) -> str:
        return f"<jounce.collision.Shape: {self._recipe[0]}>"

    @staticmethod
    def plane() -> Shape:
        """Solid below its z = 0."""
        return Shape("plane")

    @staticmethod
    def sphere(radius: float) -> Shape:
        return Shape("sphere", radius)

    @staticmethod
    def box(size: ArrayLike) -> Shape:
        """`size` holds the full edge lengths."""
        return Shape("box", vector("size", size).copy())

    @staticmethod
    def capsule(radius: float, length: float) -> Shape:
        """Along z. `length` is that of the straight part."""
        return Shape("capsule", radius, length)

    @staticmethod
    def cylinder(radius: float, length: float) -> Shape:
        """Along z."""
        return Shape("cylinder", radius, length)

    @staticmethod
    def convex(points: ArrayLike) -> Shape:
        """The convex hull of (N, 3) points."""
        return Shape("convex", vectors("points", points, axes=2).copy())

    @staticmethod
    def mesh(vertices: ArrayLike, faces: ArrayLike) -> Shape:
        """Concave or not, from (N, 3) vertices and (M, 3) indices. It is a solid if closed, and otherwise a sheet."""
        points, corners = vectors("vertices", vertices, axes=2), vectors("faces", faces, axes=2)
        wrong = (corners < 0) | (corners >= len(points)) | (corners % 1 != 0)
        if wrong.any():
            raise InputError(f"faces: found {corners[wrong][0]:g}. Give whole numbers from 0 to {len(points) - 1}.")
        return Shape("mesh", points.copy(), corners.astype(np.int64))

    @staticmethod
    def compound(parts: Iterable[tuple[Shape, Pose]]) -> Shape:
        listed = list(parts)
        poses = [_cases(*_pose(f"parts.{index}", pose)) for index, (_, pose) in enumerate(listed)]
        if any(pose.ndim > 1 for pose in poses):
            raise InputError("parts: found an array of poses. Give one pose for each part.")
        return Shape("compound", [shape for shape, _ in listed], np.reshape(poses, (-1, 7)))


def read_mesh(file: FilePath) -> tuple[Floats, Integers]:
    """The vertices and triangles of an STL, OBJ, PLY or OFF file, in its own units."""
    vertices, faces = _core.read_mesh(file)
    return vertices, faces.astype(np.int64)


def _pose(name: str, pose: Pose) -> list[Floats]:
    if not isinstance(pose, Pose):
        raise TypeError(f"{name} must be a Pose, as in Pose([0, 0, 1]), not a {type(pose).__name__}")
    return [vectors(f"{name}.position", pose.position), vectors(f"{name}.orientation", pose.orientation, 4)]


def _motion(name: str, motion: Motion) -> list[Floats]:
    if not isinstance(motion, Motion):
        raise TypeError(f"{name} must be a Motion, as in Motion(pose, velocity), not a {type(motion).__name__}")
    rest = (vectors(f"{name}.{key}", getattr(motion, key)) for key in ("center", "velocity", "angular_velocity"))
    return [*_pose(f"{name}.start", motion.start), *rest]


def _cases(*arrays: Floats) -> Floats:
    """The arrays side by side, with a row for each case."""
    if all(array.ndim == 1 for array in arrays):
        return np.concatenate(arrays)
    try:
        leading = np.broadcast_shapes(*(array.shape[:-1] for array in arrays))
    except ValueError:
        shapes = ", ".join(str(array.shape) for array in arrays if array.ndim > 1)
        raise InputError(f"arrays of shapes {shapes} do not broadcast. Give as many of each, or one.") from None
    return np.concatenate([np.broadcast_to(array, (*leading, array.shape[-1])) for array in arrays], axis=-1)


def _column(answers: Floats, index: int) -> Floats:
    return answers[..., index][()]


def collides(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Flags:
    """Whether they touch, cross or hold one another. Much quicker than the distance."""
    cases = _cases(*_pose("pose_a", pose_a), *_pose("pose_b", pose_b))
    return _column(_core.collides(a._native, b._native, cases), 0) > 0


def proximity(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Proximity:
    """The distance and the closest points."""
    found = _core.proximity(a._native, b._native, _cases(*_pose("pose_a", pose_a), *_pose("pose_b", pose_b)))
    points = found[..., 3:9].reshape(*found.shape[:-1], 2, 3)
    return Proximity(_column(found, 0) > 0, _column(found, 1) > 0, _column(found, 2), points, found[..., 9:12])


def overlap(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Overlap:
    """The volume and the area that they share."""
    found = _core.overlap(a._native, b._native, _cases(*_pose("pose_a", pose_a), *_pose("pose_b", pose_b)))
    return Overlap(_column(found, 0), _column(found, 1), found[..., 2:5])


def time_of_impact(a: Shape, motion_a: Motion, b: Shape, motion_b: Motion, duration: float) -> Floats:
    """When they first touch [s]: 0 if they start so, and infinite if they stay apart for `duration`."""
    if finite("duration", duration) < 0:
        raise InputError(f"duration: found {duration}. Give 0 seconds or more.")
    cases = _cases(*_motion("motion_a", motion_a), *_motion("motion_b", motion_b))
    return _column(_core.time_of_impact(a._native, b._native, cases, duration), 0)


def cast_ray(shape: Shape, pose: Pose, origin: ArrayLike, direction: ArrayLike, length: float = math.inf) -> RayHit:
    """Where rays first meet the surface, from inside or outside, within `length` metres."""
    cases = _cases(*_pose("pose", pose), vectors("origin", origin), vectors("direction", direction))
    found = _core.cast_ray(shape._native, cases, length)
    return RayHit(_column(found, 0), found[..., 1:4], found[..., 4:7])
