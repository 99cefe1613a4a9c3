"""The seeded solids and poses of the collision benchmark."""

from __future__ import annotations

from dataclasses import dataclass
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

Array = NDArray[Any]


@dataclass(frozen=True)
class Solid:
    name: str
    vertices: Array
    triangles: Array
    convex: bool = False

    def fitted(self) -> Solid:
        """Centred, and scaled to a radius of 1."""
        centred = self.vertices - (self.vertices.min(axis=0) + self.vertices.max(axis=0)) / 2
        return Solid(self.name, centred / np.linalg.norm(centred, axis=1).max(), self.triangles, self.convex)


@dataclass(frozen=True)
class Case:
    title: str
    kind: str
    solid: Solid
    places: Array
    """For each query or frame and each object: a position, and a quaternion with w first."""

    def write(self, out: IO[str]) -> None:
        rows = [self.solid.vertices, self.solid.triangles, self.places.reshape(-1, 7)]
        print(self.kind, int(self.solid.convex), self.places.shape[1], *map(len, rows), file=out)
        for table in rows:
            np.savetxt(out, table, fmt="%.17g")


def directions(random: np.random.Generator, count: int) -> Array:
    points: Array = random.normal(size=(count, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    return points


def polytope(random: np.random.Generator, faces: int) -> Solid:
    """The hull of points on an ellipsoid."""
    points = directions(random, faces // 2 + 2) * [1, 0.8, 0.6]
    hull = ConvexHull(points)
    a, b, c = (points[hull.simplices[:, k]] for k in range(3))
    outward = (np.cross(b - a, c - a) * hull.equations[:, :3]).sum(axis=1, keepdims=True) > 0
    return Solid(f"{faces} faces", points, np.where(outward, hull.simplices, hull.simplices[:, ::-1]), True).fitted()


def ring_of(name: str, grid: Array) -> Solid:
    """The closed surface through a grid of points that wraps round both ways."""
    here = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    along, across = np.roll(here, -1, axis=0), np.roll(here, -1, axis=1)
    both = np.roll(along, -1, axis=1)
    triangles = np.stack([here, along, both, here, both, across], axis=-1).reshape(-1, 3)
    return Solid(f"{name}, {len(triangles):,} triangles", grid.reshape(-1, 3), triangles).fitted()


def wavy_ring(around: int, across: int) -> Solid:
    u, v = np.meshgrid(np.arange(around) / around * 2 * np.pi, np.arange(across) / across * 2 * np.pi, indexing="ij")
    tube = 0.25 + 0.06 * np.sin(5 * u + 2 * v)
    out = 1 + tube * np.cos(v)
    return ring_of("ring", np.stack([out * np.cos(u), out * np.sin(u), tube * np.sin(v) + 0.35 * np.sin(3 * u)], -1))


def gear(teeth: int, per_tooth: int = 10) -> Solid:
    """With a web, a hub and a bore: flat faces and long thin triangles, as CAD programs export."""
    angle = np.arange(per_tooth * teeth) / (per_tooth * teeth) * 2 * np.pi
    tip = 1 + 0.06 * np.clip(1.6 * np.sin(teeth * angle), -1, 1)
    upper = [(tip, 0.15), (0.85, 0.15), (0.85, 0.04), (0.3, 0.04), (0.3, 0.35), (0.18, 0.35)]
    profile = upper + [(radius, -height) for radius, height in reversed(upper)]
    rings = [np.stack([r * np.cos(angle), r * np.sin(angle), np.full_like(angle, z)], -1) for r, z in profile]
    return ring_of("gear", np.stack(rings, axis=1))


def places_of(positions: Array, turns: Rotation) -> Array:
    return np.hstack([positions, np.roll(turns.as_quat(), 1, axis=1)])


def pairs(random: np.random.Generator, count: int, nearest: float, farthest: float) -> Array:
    """Two objects, turned at random, with their centres so far apart."""
    first = random.uniform(-1, 1, (count, 3))
    second = first + directions(random, count) * random.uniform(nearest, farthest, (count, 1))
    return np.stack([places_of(p, Rotation.from_quat(random.normal(size=(count, 4)))) for p in (first, second)], 1)


def drifting(random: np.random.Generator, positions: Array) -> Array:
    """Gives each frame's positions a spin of 3 degrees a frame."""
    start = Rotation.from_quat(random.normal(size=(positions.shape[1], 4)))
    spins = np.radians(3) * directions(random, positions.shape[1])
    return np.stack([places_of(p, Rotation.from_rotvec(i * spins) * start) for i, p in enumerate(positions)])


def orbit(random: np.random.Generator, frames: int) -> Array:
    angle = 0.02 * np.arange(frames)
    circle = 2.5 * np.stack([np.cos(angle), np.sin(angle), 0 * angle], -1)
    return drifting(random, np.stack([0 * circle, circle], 1))


def crowd(random: np.random.Generator, count: int, frames: int) -> Array:
    """Their bounding spheres fill a tenth of a cube, and each moves a twentieth of its radius a frame."""
    start = random.uniform(0, (count * 4 / 3 * np.pi / 0.1) ** (1 / 3), (count, 3))
    return drifting(random, start + 0.05 * np.arange(frames)[:, None, None] * directions(random, count))


def all_cases(meshes: list[Solid]) -> list[Case]:
    """With generated meshes unless some are given."""
    random = np.random.default_rng(1)
    meshes = meshes or [wavy_ring(50, 10), wavy_ring(250, 40), gear(24)]
    small, large = polytope(random, 50), polytope(random, 1000)
    return [
        *(Case(f"convex distance, {s.name}", "distance", s, pairs(random, 2000, 2, 4)) for s in (small, large)),
        Case(f"convex distance, {small.name}, tracked", "tracking", small, orbit(random, 2000)),
        *(Case(f"interference, {m.name}", "interference", m, pairs(random, 1000, 0.8, 2)) for m in meshes),
        *(Case(f"distance, {m.name}", "distance", m, pairs(random, 100, 1.6, 3)) for m in meshes),
        Case(f"frame of 1,000 polytopes, {small.name}", "crowd", small, crowd(random, 1000, 30)),
        *(Case(f"build, {m.name}", "build", m, np.zeros((0, 1, 7))) for m in meshes),
    ]
