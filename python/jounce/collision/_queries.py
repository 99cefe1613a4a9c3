"""Questions about shapes that stand still."""

from __future__ import annotations

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from .. import _core
from .._arrays import Flags, Floats, Integers, vectors
from ._cases import Pose, column, indices, pose_columns, side_by_side
from ._shapes import Shape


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


@dataclass(frozen=True, eq=False)
class SurfacePoint:
    """The point of a surface that is nearest to another."""

    distance: Floats
    """Negative inside a solid."""
    point: Floats
    normal: Floats
    """(..., 3): outward, or for a sheet toward the point that was asked about."""
    part: Integers
    """Of a compound."""


def collides(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Flags:
    """Whether they touch, cross or hold one another. Much quicker than the distance."""
    cases = side_by_side(*pose_columns("pose_a", pose_a), *pose_columns("pose_b", pose_b))
    return column(_core.collides(a._native, b._native, cases), 0) > 0


def proximity(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Proximity:
    """The distance and the closest points."""
    found = _core.proximity(
        a._native, b._native, side_by_side(*pose_columns("pose_a", pose_a), *pose_columns("pose_b", pose_b))
    )
    points = found[..., 3:9].reshape(*found.shape[:-1], 2, 3)
    return Proximity(column(found, 0) > 0, column(found, 1) > 0, column(found, 2), points, found[..., 9:12])


def overlap(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Overlap:
    """The volume and the area that they share."""
    found = _core.overlap(
        a._native, b._native, side_by_side(*pose_columns("pose_a", pose_a), *pose_columns("pose_b", pose_b))
    )
    return Overlap(column(found, 0), column(found, 1), found[..., 2:5])


def cast_ray(shape: Shape, pose: Pose, origin: ArrayLike, direction: ArrayLike, length: float = math.inf) -> RayHit:
    """Where rays first meet the surface, from inside or outside, within `length` metres."""
    cases = side_by_side(*pose_columns("pose", pose), vectors("origin", origin), vectors("direction", direction))
    found = _core.cast_ray(shape._native, cases, length)
    return RayHit(column(found, 0), found[..., 1:4], found[..., 4:7])


def nearest_point(shape: Shape, pose: Pose, point: ArrayLike) -> SurfacePoint:
    """The nearest point of the surface, which also tells inside from outside."""
    found = _core.nearest_point(shape._native, side_by_side(*pose_columns("pose", pose), vectors("point", point)))
    return SurfacePoint(column(found, 0), found[..., 1:4], found[..., 4:7], indices(found, 7))
