"""Meshes whose vertices move while their triangles stay the same. Vertices are (N, 3), numbered as in the input."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.typing import ArrayLike

from .. import _core
from .._arrays import Floats, vectors, whole
from ._cases import Pose, one_pose
from ._shapes import Shape

_AT_ORIGIN = Pose()


@dataclass(frozen=True)
class Feature:
    """The part of a mesh that a point lies on, as numbered in the input."""

    vertices: tuple[int, ...]
    """One for a vertex, two for an edge and three for a face."""
    triangle: int
    """One that holds it."""


@dataclass(frozen=True, eq=False)
class MeshImpact:
    """The first touch within a frame."""

    fraction: float
    """From 0 to 1. Never late, and early by less than 1e-12."""
    point: Floats
    features: tuple[Feature, Feature]


@dataclass(frozen=True, eq=False)
class DistanceBound:
    """The nearest two points that the particles have found, in the world's frame."""

    distance: float
    """An upper bound on that between the surfaces. 0 proves that they touch; nothing proves them apart."""
    points: Floats
    """(2, 3): on a and on b."""
    features: tuple[Feature, Feature]


class DeformingMesh:
    """A `Shape.mesh` over one frame, in which each vertex moves in a straight line. It stands still until moved."""

    def __init__(self, mesh: Shape, pose: Pose = _AT_ORIGIN) -> None:
        self._native = _core.DeformingMesh(mesh._native, one_pose("pose", pose))

    def move(self, start: ArrayLike, end: ArrayLike) -> None:
        """Sets the frame. The vertices are in the world's frame, and those that were welded stay together."""
        self._native.move(vectors("start", start, axes=2), vectors("end", end, axes=2))

    def move_to(self, end: ArrayLike) -> None:
        """The same, starting where the last frame ended."""
        self._native.move_to(vectors("end", end, axes=2))

    def first_impact(self, other: DeformingMesh) -> MeshImpact | None:
        """The first touch of the two surfaces, at time 0 if they cross or touch at the start."""
        return _mesh_impact(self._native.first_impact(other._native))

    def first_self_impact(self) -> MeshImpact | None:
        """The same for the mesh and itself, leaving out features that share a vertex."""
        return _mesh_impact(self._native.first_self_impact())


class SensorParticles:
    """Follows the least distance between two of `Shape.mesh` from frame to frame, by `count` particles on each.

    The same seed and frames give the same answers.
    """

    def __init__(self, a: Shape, b: Shape, *, count: int = 8, seed: int = 0) -> None:
        options = whole("count", count, 1, 1000), whole("seed", seed, 0, 2**64 - 1)
        self._native = _core.SensorParticles(a._native, b._native, *options)

    def update(self, vertices_a: ArrayLike, pose_a: Pose, vertices_b: ArrayLike, pose_b: Pose) -> DistanceBound:
        """Takes the vertices of each, in its own frame. Asking again about the same frame searches further."""
        found = self._native.update(
            vectors("vertices_a", vertices_a, axes=2),
            one_pose("pose_a", pose_a),
            vectors("vertices_b", vertices_b, axes=2),
            one_pose("pose_b", pose_b),
        )
        return DistanceBound(float(found[0]), found[1:7].reshape(2, 3), (_feature(found[7:11]), _feature(found[11:])))


def _feature(numbers: Floats) -> Feature:
    *vertices, triangle = map(int, numbers.tolist())
    return Feature(tuple(vertex for vertex in vertices if vertex >= 0), triangle)


def _mesh_impact(found: Floats) -> MeshImpact | None:
    if len(found) == 0:
        return None
    return MeshImpact(float(found[0]), found[1:4], (_feature(found[4:8]), _feature(found[8:])))
