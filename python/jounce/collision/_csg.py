"""Solids made by uniting, intersecting and subtracting simple ones."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from numpy.typing import ArrayLike

from .. import _core
from .._arrays import vector
from ._cases import Pose, one_pose


class Csg:
    """The recipe for a solid, of which `Shape.csg` makes a shape. `a | b`, `a & b` and `a - b` combine two.

    Each primitive is centred on the origin, with its axis along z.
    """

    def __init__(self, _kind: str, *_arguments: Any) -> None:
        self._recipe = (_kind, *_arguments)
        natives = [argument._native if isinstance(argument, Csg) else argument for argument in _arguments]
        make = getattr(_core.Csg, _kind)
        self._native: _core.Csg = make(natives) if _kind.endswith("_of") else make(*natives)

    def __reduce__(self) -> tuple[Any, ...]:
        return Csg, self._recipe

    def __repr__(self) -> str:
        return f"<jounce.collision.Csg: {self._recipe[0]}>"

    @staticmethod
    def sphere(radius: float) -> Csg:
        return Csg("sphere", radius)

    @staticmethod
    def box(size: ArrayLike) -> Csg:
        """`size` holds the full edge lengths."""
        return Csg("box", vector("size", size).copy())

    @staticmethod
    def cylinder(radius: float, length: float) -> Csg:
        return Csg("cylinder", radius, length)

    @staticmethod
    def capsule(radius: float, length: float) -> Csg:
        """`length` is that of the straight part."""
        return Csg("capsule", radius, length)

    @staticmethod
    def cone(radius: float, top_radius: float, length: float) -> Csg:
        """`radius` is that at z = -length / 2. One of the two may be 0."""
        return Csg("cone", radius, top_radius, length)

    @staticmethod
    def torus(radius: float, tube_radius: float) -> Csg:
        """`radius` is that of the tube's centre line."""
        return Csg("torus", radius, tube_radius)

    @staticmethod
    def half_space() -> Csg:
        """Solid below z = 0. The finished solid must have bounds."""
        return Csg("half_space")

    @staticmethod
    def union_of(parts: Iterable[Csg]) -> Csg:
        return _combined("union_of", parts)

    @staticmethod
    def intersection_of(parts: Iterable[Csg]) -> Csg:
        return _combined("intersection_of", parts)

    @staticmethod
    def difference_of(parts: Iterable[Csg]) -> Csg:
        """The first, less all the others."""
        return _combined("difference_of", parts)

    def placed(self, pose: Pose) -> Csg:
        """The same solid, with its present frame put at `pose`."""
        return Csg("placed", self, one_pose("pose", pose))

    def __or__(self, other: Csg) -> Csg:
        return Csg.union_of([self, other])

    def __and__(self, other: Csg) -> Csg:
        return Csg.intersection_of([self, other])

    def __sub__(self, other: Csg) -> Csg:
        return Csg.difference_of([self, other])


def _combined(kind: str, parts: Iterable[Csg]) -> Csg:
    listed = list(parts)
    for part in listed:
        if not isinstance(part, Csg):
            raise TypeError(f"a part must be a Csg, as in Csg.sphere(1), not a {type(part).__name__}")
    # A solid that a loop builds up stays shallow, since pickle recurses.
    if listed and listed[0]._recipe[0] == kind:
        listed[:1] = listed[0]._recipe[1:]
    return Csg(kind, *listed)
