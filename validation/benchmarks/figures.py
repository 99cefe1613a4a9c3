"""What a run must keep for its time to count. Worked out from the trajectory alone, for any engine."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from scenes import GRAVITY, Json
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    limit: float

    def __str__(self) -> str:
        return f"{self.name} {self.value:.2g}" + ("" if self.holds else f" EXCEEDS {self.limit:g}")

    @property
    def holds(self) -> bool:
        return self.value <= self.limit


def ball_overlap(centres: Any, diameter: float) -> float:
    nearest = cKDTree(centres).query(centres, 2)[0][:, 1].min()
    return float(max(diameter - nearest, diameter / 2 - centres[:, 2].min()) / diameter)


def cube_overlap(centres: Any, quaternions: Any, edge: float) -> float:
    """The deepest among equal cubes and with the ground, by separating axes."""
    axes = Rotation.from_quat(np.roll(quaternions, -1, axis=1)).as_matrix().transpose(0, 2, 1)
    deepest = (edge / 2 * np.abs(axes[:, :, 2]).sum(1) - centres[:, 2]).max()
    a, b = cKDTree(centres).query_pairs(edge * np.sqrt(3), output_type="ndarray").T
    if len(a) > 0:
        crossed = np.cross(axes[a][:, :, None], axes[b][:, None]).reshape(-1, 9, 3)
        tests = np.concatenate([axes[a], axes[b], crossed], axis=1)
        lengths = np.linalg.norm(tests, axis=2)
        reach = sum(np.abs(tests @ axes[side].transpose(0, 2, 1)).sum(2) for side in (a, b)) * edge / 2
        apart = np.abs(np.einsum("pti,pi->pt", tests, centres[a] - centres[b]))
        depths = np.where(lengths > 1e-6, (reach - apart) / np.maximum(lengths, 1e-9), np.inf)
        deepest = max(deepest, depths.min(1).max())
    return float(deepest / edge)


def figures_of(scenario: Json, trajectory: Path) -> list[Figure]:
    """Lengths are shares of a body's size."""
    fixed = sum(body.get("fixed", False) for body in scenario["bodies"])
    shape = scenario["bodies"][-1]["shape"]
    size = shape["size"][0] if "size" in shape else 2 * shape["radius"]
    with h5py.File(trajectory) as run:
        positions = run["bodies/position"][:, fixed:]
        closing = run["time"][:] > 0.8 * scenario["duration"]
        load = -run["bodies/contact_force"][:, :fixed, 2][closing].sum(1).mean()
        figures = [Figure("load", abs(load / (GRAVITY * run["bodies/mass"][fixed:].sum()) - 1), 0.05)]
        if "energy/dissipated" in run:
            total = sum(run[f"energy/{term}"][:] for term in ("kinetic", "potential", "elastic", "dissipated"))
            figures.append(Figure("ledger", np.ptp(total) / run["energy/dissipated"][-1], 0.1))
        moved = np.linalg.norm(positions - positions[0], axis=2) / size
        if scenario["name"] == "pyramid":
            return [*figures, Figure("moved", moved[-1].max(), 0.02)]
        if "size" in shape:
            turns = run["bodies/orientation"][:, fixed:]
            overlaps = [cube_overlap(at, turn, size) for at, turn in zip(positions, turns, strict=True)]
        else:
            overlaps = [ball_overlap(at, size) for at in positions]
    if scenario["name"] == "wall":
        figures.append(Figure("moved before the hit", moved[90, :-1].max(), 0.03))
    else:
        inner_side = 0.8 * scenario["bodies"][1]["position"][0]
        figures.append(Figure("escaped", np.count_nonzero(np.abs(positions[-1, :, :2]).max(1) > inner_side), 0))
    return [*figures, Figure("last overlap", overlaps[-1], 0.01), Figure("worst overlap", max(overlaps), 0.05)]
