"""When moving points, edges and triangles first touch. Whether they do is decided exactly, with no tolerance."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.typing import ArrayLike

from .. import _core
from .._arrays import Floats, finite, vectors
from .._errors import InputError
from ._cases import column, side_by_side


@dataclass(frozen=True, eq=False)
class SegmentHit:
    """The first point of a segment that is on a triangle. For a miss the fraction is infinite, and the rest NaN."""

    fraction: Floats
    """Of the way along the segment."""
    point: Floats
    weights: Floats
    """(..., 3): of the triangle's corners at that point."""


def vertex_face_impact(start: ArrayLike, end: ArrayLike) -> Floats:
    """The time of the first touch, from 0 to 1, or infinity. It is never late, and early by less than 1e-12.

    `start` and `end` are (..., 4, 3): a vertex and then a triangle. Each point moves in a straight line.
    """
    return column(_core.vertex_face_impact(side_by_side(_in_a_row("start", start, 4), _in_a_row("end", end, 4))), 0)


def edge_edge_impact(start: ArrayLike, end: ArrayLike) -> Floats:
    """As `vertex_face_impact`, for the ends of one edge and then those of the other."""
    return column(_core.edge_edge_impact(side_by_side(_in_a_row("start", start, 4), _in_a_row("end", end, 4))), 0)


def segment_triangle_hit(start: ArrayLike, end: ArrayLike, triangle: ArrayLike) -> SegmentHit:
    """Where segments meet (..., 3, 3) triangles, from either side or within their planes."""
    cases = side_by_side(vectors("start", start), vectors("end", end), _in_a_row("triangle", triangle, 3))
    found = _core.segment_triangle_hit(cases)
    return SegmentHit(column(found, 0), found[..., 1:4], found[..., 4:7])


def _in_a_row(name: str, points: ArrayLike, count: int) -> Floats:
    array = finite(name, points)
    if array.shape[-2:] != (count, 3):
        wanted = f"({count}, 3) or (..., {count}, 3)"
        raise InputError(f"{name}: its shape is {array.shape}. Give an array of shape {wanted}.")
    return array.reshape(*array.shape[:-2], 3 * count)
