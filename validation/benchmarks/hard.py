"""Small scenes that are slow all the same: close fits, and light bodies under heavy ones."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from collision_cases import Solid
from drops import saved
from scenes import GROUND, Json, Variant

# An M16 thread.
PITCH = 0.002
RADIUS = 0.008
DEPTH = 0.0011
SECTORS = 48

Outline = list[tuple[float, float]]


def thread(turns: int, sector: int, clearance: float) -> Outline:
    """The heights and radii of the corners in one sector's section, from the bottom up."""
    corners = np.add.outer(np.arange(-1, turns + 1), [0, 2 / 16, 7 / 16, 11 / 16]).ravel()
    heights = PITCH * (corners + sector / SECTORS)
    radii = clearance + np.tile([RADIUS, RADIUS, RADIUS - DEPTH, RADIUS - DEPTH], turns + 2)
    kept = [0, *heights[(heights > 1e-6) & (heights < turns * PITCH - 1e-6)], turns * PITCH]
    return [(height, float(np.interp(height, heights, radii))) for height in kept]


def threaded(name: str, turns: int, clearance: float, other_radius: float) -> Solid:
    """What lies between the thread and a plain cylinder, whose radius is 0 for a bolt."""
    vertices: list[tuple[float, float, float]] = []
    loops = []
    for sector in range(SECTORS):
        angle = 2 * np.pi * sector / SECTORS
        outline = [*thread(turns, sector, clearance), (turns * PITCH, other_radius), (0, other_radius)]
        loops.append(range(len(vertices), len(vertices) + len(outline)))
        vertices += [(radius * np.cos(angle), radius * np.sin(angle), height) for height, radius in outline]
    triangles = []
    for own, after in zip(loops, loops[1:] + loops[:1], strict=True):
        i = j = 0
        while i < len(own) - 3 or j < len(after) - 3:
            is_behind = vertices[own[i + 1]][2] + PITCH / SECTORS <= vertices[after[j + 1]][2] + 1e-9
            takes_own = j == len(after) - 3 or (i < len(own) - 3 and is_behind)
            triangles.append((own[i], after[j], own[i + 1] if takes_own else after[j + 1]))
            i, j = (i + 1, j) if takes_own else (i, j + 1)
        for k in (-3, -2, -1):
            triangles += [(own[k], after[k], after[k + 1]), (own[k], after[k + 1], own[k + 1])]
    return Solid(name, np.array(vertices), np.array(triangles)[:, :: -1 if other_radius > RADIUS else 1])


def nut(folder: Path) -> Json:
    """It spins down its bolt. Its meshes go in `folder`."""
    bolt = {"name": "bolt", "shape": saved(threaded("bolt", 16, 0, 0), folder / "bolt.obj", 1), "fixed": True}
    turning = {"name": "nut", "shape": saved(threaded("nut", 6, 1.5e-4, 0.0125), folder / "nut.obj", 1)}
    turning_keys = {"density": 7800, "position": [0, 0, 8 * PITCH], "angular_velocity": [0, 0, -20]}
    contact = {"friction": 0.02, "restitution": 0.2}
    return {"name": "nut", "duration": 0.05, "contact": contact, "bodies": [bolt, turning | turning_keys]}


def cups() -> Json:
    """One thin cone drops into another, a little askew."""
    outside = {"shape": {"type": "cone", "radius": 0.025, "top_radius": 0.04, "length": 0.1}}
    inside = {"shape": {"type": "cone", "radius": 0.0233, "top_radius": 0.0383, "length": 0.1}}
    cup = {"shape": {"type": "csg", "difference": [outside, inside | {"position": [0, 0, 0.002]}]}, "density": 1000}
    upper = {"name": "upper", "position": [0.002, 0.001, 0.12], "orientation": {"axis": [1, 2, 0], "degrees": 2}}
    bodies = [GROUND, cup | {"name": "lower", "position": [0, 0, 0.05]}, cup | upper]
    return {"name": "cups", "duration": 0.5, "contact": {"restitution": 0.2}, "bodies": bodies}


def graded_balls() -> Json:
    """500 balls of 10 to 100 mm fall into a bin."""
    random = np.random.default_rng(1)
    radii = 0.005 * 10 ** random.uniform(0, 1, 500)
    places = (np.array(list(np.ndindex(5, 5, 20))) - [2, 2, -0.5]) * 0.105 + random.uniform(-0.002, 0.002, (500, 3))
    balls = [
        {"name": f"ball{i}", "shape": {"type": "sphere", "radius": radius}, "density": 2500, "position": place}
        for i, (radius, place) in enumerate(zip(radii.tolist(), places.tolist(), strict=True))
    ]
    return Variant().scenario("balls", 1.5, 20, [*Variant().bin(0.55, 2.5), *balls])
