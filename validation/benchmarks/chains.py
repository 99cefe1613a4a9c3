"""Chains on ball joints that swing with a load, and the figure that a run of one must keep."""

from __future__ import annotations

import math
from pathlib import Path

import h5py
import numpy as np
from scenes import Json

# Links, and the load in kilograms.
CHAINS = ((30, 0.5), (20, 100.0))
# The most that the energy may stray, as a share of the most kinetic.
STRAY = 1e-3


def chain(links: int, load: float) -> Json:
    """Links of 0.1 m and 50 g, let go 30 degrees from plumb with a ball at the end."""

    def along(length: float) -> list[float]:
        return [length / 2, 0, -length * math.sqrt(0.75)]

    bodies: list[Json] = [
        {
            "name": f"link{i}",
            "shape": {"type": "capsule", "radius": 0.01, "length": 0.07},
            "mass": 0.05,
            "position": along(0.1 * i + 0.05),
            "orientation": {"axis": [0, 1, 0], "degrees": -30},
        }
        for i in range(links)
    ]
    ball = {"type": "sphere", "radius": 0.15}
    bodies.append({"name": "load", "shape": ball, "mass": load, "position": along(0.1 * links + 0.16)})
    names = ["world", *(body["name"] for body in bodies)]
    joints = [{"type": "ball", "bodies": names[i : i + 2], "point": along(0.1 * i)} for i in range(links + 1)]
    return {"name": f"{load:g} kg on {links} links", "duration": 1.0, "bodies": bodies, "joints": joints}


def stray_of(trajectory: Path) -> float:
    with h5py.File(trajectory) as run:
        kinetic, potential = run["energy/kinetic"][()], run["energy/potential"][()]
    return float(np.ptp(kinetic + potential) / kinetic.max())
