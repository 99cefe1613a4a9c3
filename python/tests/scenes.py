"""Small scenarios that the tests share."""

from typing import Any

G = 9.81


def flight(**more: Any) -> dict[str, Any]:
    """A 2 kg ball alone."""
    ball = {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 2, "position": [0, 0, 1]}
    return {"duration": 0.3, "bodies": [ball], **more}


def resting(**more: Any) -> dict[str, Any]:
    """A 2 kg box on the ground, with an accelerometer."""
    return {
        "duration": 0.3,
        "bodies": [
            {"name": "ground", "shape": {"type": "plane"}, "fixed": True},
            {"name": "box", "shape": {"type": "box", "size": [0.2, 0.2, 0.2]}, "mass": 2, "position": [0, 0, 0.1]},
        ],
        "sensors": [{"name": "lid", "type": "accelerometer", "body": "box"}],
        **more,
    }


def endless() -> dict[str, Any]:
    """It would take hours."""
    return resting(duration=100.0, integrator={"dt": 1e-7}, output={"rate": 1000, "sensor_rate": 1000})
