"""A large, slow scene, and small, quick things that may go on beside it."""

from __future__ import annotations

from scenes import GROUND, Json

CARTONS: Json = {
    "bodies": [
        {
            "name": "carton",
            "shape": {"type": "box", "size": [0.2] * 3},
            "mass": 5.0,
            "position": [0, 0, 0.1],
            "repeat": {"count": [20, 20, 5], "step": [0.6, 0.6, 0.2]},
        }
    ]
}
BEAD: Json = {"name": "bead", "shape": {"type": "sphere", "radius": 0.002}, "density": 7800}
ROTOR: Json = {"name": "rotor", "shape": {"type": "cylinder", "radius": 0.1, "length": 0.02}, "mass": 1.0}
QUICK: dict[str, Json] = {
    "a screw falls": {
        "bodies": [
            {
                "name": "screw",
                "shape": {"type": "box", "size": [0.004, 0.004, 0.01]},
                "density": 7800,
                "position": [-1, -1, 0.3],
                "orientation": {"axis": [1, 1, 0], "degrees": 30},
            }
        ]
    },
    "a bead rolls into them": {"bodies": [BEAD | {"position": [-1, 0, 0.002], "velocity": [2, 0, 0]}]},
    "a rotor turns at 20,000 rpm": {
        "bodies": [ROTOR | {"position": [-2, 0, 1], "angular_velocity": [0, 0, 2094]}],
        "joints": [{"type": "hinge", "bodies": ["world", "rotor"], "point": [-2, 0, 1], "axis": [0, 0, 1]}],
    },
}


def scene_of(*parts: Json) -> Json:
    return {
        "name": "mixed",
        "duration": 1.0,
        "output": {"rate": 20},
        "bodies": [GROUND, *(body for part in parts for body in part["bodies"])],
        "joints": [joint for part in parts for joint in part.get("joints", [])],
    }
