"""Follows points about a mesh, as a haptic cursor or a probe does."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike

from .. import _core
from .._arrays import Integers, vectors
from ._cases import column, indices, side_by_side
from ._queries import RayHit
from ._shapes import Shape


class Side(enum.IntEnum):
    """A point within rounding of the surface is on it. A sheet has no inside."""

    OUTSIDE = 0
    SURFACE = 1
    INSIDE = 2


@dataclass(frozen=True, eq=False)
class Crossing(RayHit):
    """The first point of a mesh on a path. For a miss the distance is infinite, and the triangle -1."""

    triangle: Integers
    """As numbered in the input."""


class Octree:
    """The triangles of a `Shape.mesh`, binned by cells. Points are in the shape's frame. Threads may share one."""

    def __init__(self, mesh: Shape) -> None:
        self._mesh = mesh
        self._native = _core.Octree(mesh._native)

    def __reduce__(self) -> tuple[Any, ...]:
        return Octree, (self._mesh,)

    def first_crossing(self, start: ArrayLike, end: ArrayLike) -> Crossing:
        """Where straight paths meet the mesh. One that starts on it is stopped there only if it goes into the solid."""
        found = self._native.first_crossing(side_by_side(vectors("start", start), vectors("end", end)))
        return Crossing(column(found, 0), found[..., 1:4], found[..., 4:7], indices(found, 7))

    def side_of(self, point: ArrayLike) -> Integers:
        """The value of each point's Side, as in `side_of(points) == Side.INSIDE`."""
        return indices(self._native.side_of(vectors("point", point)), 0)
