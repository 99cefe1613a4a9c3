"""The timed scenes. Each can be built at another size and density, and from another seed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

Json = dict[str, Any]
GRAVITY = 9.81
GROUND: Json = {"name": "ground", "shape": {"type": "plane"}, "fixed": True}


@dataclass(frozen=True)
class Variant:
    """Lengths go with `scale` and times with its root, so that a scene stays the same under gravity."""

    scale: float = 1.0
    density: float = 1.0
    seed: int = 0

    def box(self, name: str, size: Any, position: Any, **keys: Any) -> Json:
        edges = (self.scale * np.broadcast_to(size, 3)).tolist()
        return self.body(name, {"type": "box", "size": edges}, position, **keys)

    def body(self, name: str, shape: Json, position: Any, **keys: Any) -> Json:
        if "mass" in keys:
            keys["mass"] *= self.density * self.scale**3
        return {"name": name, "shape": shape, "position": (self.scale * np.array(position)).tolist(), **keys}

    def bin(self, width: float, height: float) -> list[Json]:
        thick, far = width / 4, width * 5 / 8
        sizes = {True: [thick, 2 * width, height], False: [2 * width, thick, height]}
        return [
            self.box(f"wall{i}", sizes[x != 0], [x * far, y * far, height / 2], fixed=True)
            for i, (x, y) in enumerate([(1, 0), (-1, 0), (0, 1), (0, -1)])
        ]

    def scenario(self, name: str, duration: float, rate: float, bodies: list[Json]) -> Json:
        return {
            "name": name,
            "duration": duration * self.scale**0.5,
            "integrator": {"accuracy": "fast"},
            "output": {"rate": rate / self.scale**0.5},
            "contact": {"restitution": 0.2, "friction": 0.5},
            "bodies": [GROUND, *bodies],
        }


def wall(variant: Variant) -> Json:
    """A triangle of 55 cubes stands for a second, until a heavy cube knocks it down."""
    cubes = [
        variant.box(f"cube{row}_{i}", 0.2, [(i + row / 2) * 0.21, 0, (row + 0.5) * 0.2], mass=5.0)
        for row in range(10)
        for i in range(10 - row)
    ]
    pace = variant.scale**0.5
    thrown = variant.box("thrown", 0.2, [0.93, -4.2, 0.5], mass=20.0)
    thrown["velocity"] = [0, 4 * pace, GRAVITY / 2 * pace]
    thrown["angular_velocity"] = [1 / pace, 2 / pace, 3 / pace]
    return variant.scenario("wall", 6, 100, [*cubes, thrown])


def pyramid(variant: Variant) -> Json:
    """1,240 cubes in 15 layers, each on four below it."""
    cubes = [
        variant.box(f"cube{z}_{x}_{y}", 0.5, [(x + z / 2) * 0.55, (y + z / 2) * 0.55, (z + 0.5) * 0.5], mass=75.0)
        for z in range(15)
        for x, y in np.ndindex(15 - z, 15 - z)
    ]
    return variant.scenario("pyramid", 3, 20, cubes)


def pile(variant: Variant) -> Json:
    """1,000 cubes dropped into a bin."""
    turns = np.random.default_rng(4 + variant.seed).normal(size=(1000, 4))
    turns /= np.linalg.norm(turns, axis=1, keepdims=True)
    cubes = [
        variant.box(f"cube{i}", 0.2, (np.array(cell) - [4.5, 4.5, -0.5]) * 0.35, mass=5.0, orientation=turn)
        for i, (cell, turn) in enumerate(zip(np.ndindex(10, 10, 10), turns.tolist(), strict=True))
    ]
    return variant.scenario("pile", 3, 100, [*variant.bin(3.7, 5.0), *cubes])


def pour(variant: Variant) -> Json:
    """10,000 balls settle in a bin."""
    jitter = np.random.default_rng(5 + variant.seed).uniform(-0.007, 0.007, (10000, 3))
    ball = {"type": "sphere", "radius": 0.05 * variant.scale}
    balls = [
        variant.body(f"ball{i}", ball, (np.array(cell) - [12, 12, -0.5]) * 0.115 + jitter[i], mass=1.0)
        for i, cell in enumerate(np.ndindex(25, 25, 16))
    ]
    return variant.scenario("pour", 2, 20, [*variant.bin(2.9, 3.0), *balls])


def layers(kind: str, count: int) -> Json:
    """Columns of ten cubes or balls that settle side by side: the same work for each body, at any count."""
    side = round((count / 10) ** 0.5)
    shape: Json = {"type": "box", "size": [0.1] * 3} if kind == "cubes" else {"type": "sphere", "radius": 0.05}
    grid = {"count": [side, side, 10], "step": [0.105, 0.105, 0.1]}
    bodies = [{"name": kind, "shape": shape, "mass": 1.0, "position": [0, 0, 0.05], "repeat": grid}]
    return Variant().scenario(kind, min(2.0, max(2e4 / count, 0.4)), 0.1, bodies)


SCENES: dict[str, Callable[[Variant], Json]] = {"wall": wall, "pyramid": pyramid, "pile": pile, "pour": pour}
