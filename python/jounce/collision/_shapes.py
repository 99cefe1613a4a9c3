"""Shapes, and the files that describe them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._arrays import FilePath, Floats, Integers, finite, vector, vectors, whole
from .._errors import InputError
from ._cases import Pose, one_pose
from ._csg import Csg


@dataclass(frozen=True, eq=False)
class Patch:
    """A NURBS surface. The first of `knots` and of `degrees` goes from row to row, and the second along a row."""

    points: ArrayLike
    """(R, C, 3): the control net."""
    weights: ArrayLike | None = None
    """(R, C), positive; by default all 1. The points are not multiplied by them."""
    knots: tuple[ArrayLike | None, ArrayLike | None] = (None, None)
    """Each has `degree + 1` more numbers than there are points that way. By default clamped and evenly spaced."""
    degrees: tuple[int, int] | None = None
    """By default they follow from the knots, and without knots are as high as the net allows."""


class Shape:
    """An unchanging solid, made by one of the static methods. Threads may share one."""

    def __init__(self, _kind: str, *_arguments: Any) -> None:
        self._recipe = (_kind, *_arguments)
        if _kind == "compound":
            _arguments = ([part._native for part in _arguments[0]], _arguments[1])
        elif _kind == "csg":
            _arguments = (_arguments[0]._native, _arguments[1])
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
    def mesh(vertices: ArrayLike, faces: ArrayLike, *, weld: bool = True) -> Shape:
        """Concave or not, from (N, 3) vertices and (M, 3) indices. It is a solid if closed, and otherwise a sheet.

        Vertices at one place become one. Turn `weld` off for a mesh that will deform so that they part.
        """
        points = vectors("vertices", vertices, axes=2)
        return Shape("mesh", points.copy(), _corners("faces", faces, 3, len(points)), weld)

    @staticmethod
    def compound(parts: Iterable[tuple[Shape, Pose]]) -> Shape:
        listed = list(parts)
        poses = [one_pose(f"parts.{index}", pose) for index, (_, pose) in enumerate(listed)]
        return Shape("compound", [shape for shape, _ in listed], np.reshape(poses, (-1, 7)))

    @staticmethod
    def medial(
        spheres: ArrayLike, cones: ArrayLike = (), slabs: ArrayLike = (), *, tolerance: float | None = None
    ) -> Shape:
        """(N, 4) spheres as x, y, z and radius, and all their blends along (C, 2) cones and over (S, 3) slabs.

        A curved shape carries a mesh, to search by. `tolerance` is how far that may stray from the surface [m].
        """
        rows = vectors("spheres", spheres, 4, axes=2)
        pieces = _corners("cones", cones, 2, len(rows)), _corners("slabs", slabs, 3, len(rows))
        return Shape("medial", rows.copy(), *pieces, tolerance)

    @staticmethod
    def csg(solid: Csg, *, tolerance: float | None = None) -> Shape:
        """`tolerance` is as for `medial`."""
        if not isinstance(solid, Csg):
            raise TypeError(f"solid must be a Csg, as in Csg.sphere(1), not a {type(solid).__name__}")
        return Shape("csg", solid, tolerance)

    @staticmethod
    def patches(patches: Iterable[Patch | ArrayLike], *, tolerance: float | None = None) -> Shape:
        """A solid if they close up, and otherwise a sheet. `tolerance` is as for `medial`.

        An (R, C, 3) array is the control net of a Bezier patch.
        """
        listed = (patch if isinstance(patch, Patch) else Patch(patch) for patch in patches)
        return Shape("patches", [_members(f"patches.{index}", patch) for index, patch in enumerate(listed)], tolerance)


def read_mesh(path: FilePath) -> tuple[Floats, Integers]:
    """The vertices and triangles of an STL, OBJ, PLY or OFF file, in its own units."""
    vertices, faces = _core.read_mesh(path)
    return vertices, faces.astype(np.int64)


def read_medial(path: FilePath) -> tuple[Floats, Integers, Integers]:
    """The spheres, cones and slabs of a Q-MAT .ma file, in its own units."""
    spheres, cones, slabs = _core.read_medial(path)
    return spheres, cones.astype(np.int64), slabs.astype(np.int64)


def read_patches(path: FilePath) -> list[Floats]:
    """The (R, C, 3) control nets of the Bezier patches in a .bpt file or one in Newell's format, in its own units."""
    return _core.read_patches(path)


def _corners(name: str, values: ArrayLike, width: int, count: int) -> Integers:
    """Rows of indices below `count`."""
    if finite(name, values).shape == (0,):
        return np.empty((0, width), np.int64)
    corners = vectors(name, values, width, axes=2)
    wrong = (corners < 0) | (corners >= count) | (corners % 1 != 0)
    if wrong.any():
        raise InputError(f"{name}: found {corners[wrong][0]:g}. Give whole numbers from 0 to {count - 1}.")
    return corners.astype(np.int64)


def _members(name: str, patch: Patch) -> tuple[Any, ...]:
    """Checked copies, which are empty where the patch leaves the default."""
    points = finite(f"{name}.points", patch.points)
    if points.ndim != 3 or points.shape[2] != 3:
        raise InputError(f"{name}.points: its shape is {points.shape}. Give an array of shape (R, C, 3).")
    weights = []
    if patch.weights is not None:
        array = finite(f"{name}.weights", patch.weights)
        if array.shape != points.shape[:2]:
            raise InputError(f"{name}.weights: its shape is {array.shape}. Give an array of shape {points.shape[:2]}.")
        weights = array.tolist()
    knots = [finite(f"{name}.knots", () if way is None else way) for way in patch.knots]
    if [way.ndim for way in knots] != [1, 1]:
        raise InputError(f"{name}.knots: give two lists of numbers, one for each way.")
    degrees = None
    if patch.degrees is not None:
        if finite(f"{name}.degrees", patch.degrees).shape != (2,):
            raise InputError(f"{name}.degrees: give two numbers, one for each way.")
        degrees = [whole(f"{name}.degrees", degree, 1, 25) for degree in patch.degrees]
    return points.copy(), weights, [way.tolist() for way in knots], degrees
