"""Meshed parts dropped on a meshed floor, at two finenesses ten times apart."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
from collision_cases import Solid, gear, wavy_ring
from scenes import Json

DURATION = 2.0
PARTS: dict[str, Callable[[float], Solid]] = {
    "ring": lambda fineness: wavy_ring(round(200 * fineness**0.5), round(40 * fineness**0.5)),
    "gear": lambda fineness: gear(24, round(28 * fineness)),
}


def floor(cells: int) -> Solid:
    ticks = np.linspace(-2, 2, cells + 1)
    vertices = np.stack([*np.meshgrid(ticks, ticks, indexing="ij"), np.zeros((cells + 1, cells + 1))], -1)
    here = np.arange((cells + 1) ** 2).reshape(cells + 1, -1)[:-1, :-1]
    triangles = np.stack([here, here + cells + 1, here + cells + 2, here, here + cells + 2, here + 1], -1)
    return Solid("floor", vertices.reshape(-1, 3), triangles.reshape(-1, 3))


def saved(solid: Solid, path: Path, scale: float) -> Json:
    with path.open("w") as out:
        np.savetxt(out, solid.vertices, fmt="v %.9g %.9g %.9g")
        np.savetxt(out, solid.triangles + 1, fmt="f %d %d %d")
    return {"type": "mesh", "file": str(path), "scale": scale}


def drop(part: str, fineness: float, folder: Path) -> Json:
    """A part 0.2 m across falls by about that much, askew, and comes to rest. Its meshes go in `folder`."""
    solid = PARTS[part](fineness)
    ground = saved(floor(round(90 * fineness**0.5)), folder / f"floor{fineness}.obj", 1)
    falling = {"name": part, "shape": saved(solid, folder / f"{part}{fineness}.obj", 0.1), "mass": 1.0}
    falling |= {"position": [0.01, 0.02, 0.28], "orientation": {"axis": [1, 2, 0], "degrees": 25}}
    bodies = [{"name": "floor", "shape": ground, "fixed": True}, falling]
    return {"name": solid.name, "duration": DURATION, "bodies": bodies}
