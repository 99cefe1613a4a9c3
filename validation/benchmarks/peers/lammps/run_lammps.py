#!/usr/bin/python3
"""Runs a jounce scenario of equal balls in a bin in LAMMPS (gran/hooke/history).

Writes the frames that docs/reference/trajectory.md describes, less the energy ledger. LAMMPS keeps
no orientation for a sphere, so every orientation stays as the identity. The reaction to all contact
forces goes on the first fixed body. The root attribute `step_seconds` is LAMMPS's loop time less its
time for output; `step_cpu_seconds` scales that by the processor use that LAMMPS reports. `--threads N`
means N MPI ranks, which Open MPI starts only for a user other than root.
"""

from __future__ import annotations

import argparse
import json
import math
import re
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq

Json = dict[str, Any]
Array = NDArray[np.float64]
SETTINGS_FILE = Path(__file__).with_name("settings_lammps.json")
COLUMNS = "x y z vx vy vz omegax omegay omegaz fx fy fz"
SHEAR_TO_NORMAL_STIFFNESS = 2 / 7  # LAMMPS's default: a ball then rings as fast along the surface as across it


class BadInput(Exception):
    """Exit status 2."""


@dataclass(frozen=True)
class Settings:
    """LAMMPS has no defaults for a stiffness or a step; these are meant for 1 kg balls."""

    stiffness: float = 2e6  # N/m
    dt: float = 5e-5  # s, an upper bound: a whole number of steps fills each frame
    skin: float = 0.2  # of the neighbour lists, in diameters
    shear_damping: float = 0.5  # as a share of the normal damping

    def scaled(self, scale: float, density: float) -> Settings:
        """For a similar scene under the same gravity: times go with the root of the lengths."""
        return replace(self, stiffness=self.stiffness * density * scale**2, dt=self.dt * math.sqrt(scale))


@dataclass(frozen=True)
class Bin:
    """Equal balls over the plane z = 0, between four upright walls that are taken as endless."""

    low: Array  # x and y of the walls' inner faces
    high: Array
    balls: list[Json]
    radius: float
    mass: float
    gravity: Array


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise BadInput(f"unsupported: {otherwise}")


def allow_only(item: Json, keys: str, where: str) -> None:
    extra = set(item) - set(keys.split())
    require(not extra, where + ", ".join(sorted(extra)))


def read_bin(scenario: Json) -> Bin:
    allow_only(scenario, "format name duration gravity integrator output contact bodies", "")
    allow_only(scenario.get("contact", {}), "friction restitution", "contact ")
    fixed = [body for body in scenario["bodies"] if body.get("fixed")]
    balls = [body for body in scenario["bodies"] if not body.get("fixed")]
    require(balls and all(ball["shape"]["type"] == "sphere" for ball in balls), "moving shapes other than spheres")
    require(
        [body["shape"]["type"] for body in fixed] == ["plane"] + 4 * ["box"], "a bin other than a plane and four boxes"
    )
    allow_only(fixed[0], "name shape fixed", "floor ")
    for ball in balls:
        allow_only(ball, "name shape fixed mass position velocity angular_velocity", "ball ")
    kinds = {(ball["shape"]["radius"], ball["mass"]) for ball in balls}
    require(len(kinds) == 1, "balls of different sizes or masses")

    faces: dict[tuple[int, int], float] = {}
    for wall in fixed[1:]:
        allow_only(wall, "name shape fixed position", "wall ")
        axis = int(np.argmin(wall["shape"]["size"][:2]))
        side = 1 if wall["position"][axis] > 0 else -1
        faces[axis, side] = wall["position"][axis] - side * wall["shape"]["size"][axis] / 2
    require(len(faces) == 4, "walls that do not surround the origin")
    low, high = (np.array([faces[0, side], faces[1, side]]) for side in (-1, 1))
    return Bin(low, high, balls, *kinds.pop(), np.array(scenario.get("gravity", [0, 0, -9.81]), dtype=float))


def damping_ratio(restitution: float) -> float:
    """Of a spring and damper that never pull and rebound so (Schwager and Poeschel, 2007)."""
    require(0.14 < restitution <= 1, "a restitution that needs more than critical damping")
    return float(brentq(lambda z: math.exp(-2 * z * math.acos(z) / math.sqrt(1 - z * z)) - restitution, 0, 1 - 1e-9))


def contact_law(contact: Json, settings: Settings, reduced_mass: float) -> str:
    """The arguments that the pair style and the walls share. LAMMPS's damping is per unit of reduced mass."""
    damping = 2 * damping_ratio(contact.get("restitution", 0.2)) * math.sqrt(settings.stiffness / reduced_mass)
    return (
        f"{settings.stiffness} {settings.stiffness * SHEAR_TO_NORMAL_STIFFNESS} {damping} "
        f"{damping * settings.shear_damping} {contact.get('friction', 0.5)} 1 limit_damping"
    )


def data_file(scene: Bin) -> str:
    def numbers(ball: Json, key: str) -> str:
        return " ".join(map(str, ball.get(key, [0, 0, 0])))

    diameter, density = 2 * scene.radius, scene.mass / (4 / 3 * math.pi * scene.radius**3)
    top = 1.5 * max(ball.get("position", [0, 0, 0])[2] for ball in scene.balls) + diameter
    numbered = list(enumerate(scene.balls, 1))
    return "\n".join(
        [
            "balls in a bin",
            "",
            f"{len(scene.balls)} atoms",
            "1 atom types",
            f"{scene.low[0]} {scene.high[0]} xlo xhi",
            f"{scene.low[1]} {scene.high[1]} ylo yhi",
            f"0 {top} zlo zhi",
            "",
            "Atoms",
            "",
            *(f"{i} 1 {diameter} {density} {numbers(ball, 'position')}" for i, ball in numbered),
            "",
            "Velocities",
            "",
            *(f"{i} {numbers(ball, 'velocity')} {numbers(ball, 'angular_velocity')}" for i, ball in numbered),
            "",
        ]
    )


def input_script(scene: Bin, contact: Json, settings: Settings, rate: float, frames: int) -> str:
    steps = max(1, math.ceil(1 / (rate * settings.dt) - 1e-3))
    wall = f"all wall/gran hooke/history {contact_law(contact, settings, scene.mass)}"
    return f"""
        units si
        atom_style sphere
        boundary f f f
        newton off
        processors * * 1
        comm_modify vel yes
        read_data balls.data
        neighbor {settings.skin * 2 * scene.radius} bin
        neigh_modify delay 0 every 1 check yes
        pair_style gran/hooke/history {contact_law(contact, settings, scene.mass / 2)}
        pair_coeff * *
        fix weight all gravity {np.linalg.norm(scene.gravity)} vector {" ".join(map(str, scene.gravity))}
        fix x_walls {wall} xplane {scene.low[0]} {scene.high[0]}
        fix y_walls {wall} yplane {scene.low[1]} {scene.high[1]}
        fix floor {wall} zplane 0 NULL
        fix motion all nve/sphere
        timestep {1 / (rate * steps)}
        dump frames all custom {steps} frames.dump {COLUMNS}
        dump_modify frames sort id format float %.12g
        run {steps * (frames - 1)}
    """


def simulate(scene: Bin, script: str, ranks: int) -> tuple[Array, float, float]:
    """The dumped columns by frame and ball, then the wall and processor seconds spent stepping."""
    launcher = ["mpirun", "-np", str(ranks)] if ranks > 1 else []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "balls.data").write_text(data_file(scene))
        (folder / "in.bin").write_text(script)
        done = subprocess.run(
            [*launcher, "lmp", "-in", "in.bin", "-log", "none", "-nocite"],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
        loop = re.search(r"^Loop time of (\S+)", done.stdout, re.MULTILINE)
        output = re.search(r"^Output\s*\|[^|]+\|\s*(\S+)", done.stdout, re.MULTILINE)
        use = re.search(r"(\S+)% CPU use", done.stdout)
        if done.returncode or not (loop and output and use):
            raise RuntimeError((done.stdout[-400:] + done.stderr).strip())
        blocks = (folder / "frames.dump").read_text().split(f"ITEM: ATOMS {COLUMNS}")[1:]
    states = np.array([np.fromstring(block.partition("ITEM:")[0], sep=" ") for block in blocks])
    seconds = float(loop[1]) - float(output[1])
    return states.reshape(len(blocks), len(scene.balls), -1), seconds, seconds * ranks * float(use[1]) / 100


def write_trajectory(path: Path, scenario: Json, scene: Bin, time: Array, states: Array, attributes: Json) -> None:
    bodies = scenario["bodies"]
    moving = np.array([not body.get("fixed") for body in bodies])
    mass = scene.mass * moving
    position, velocity, spin, force = (np.zeros((len(time), len(bodies), 3)) for _ in range(4))
    position[:] = [body.get("position", [0, 0, 0]) for body in bodies]
    position[:, moving], velocity[:, moving], spin[:, moving], force[:, moving] = np.split(states, 4, axis=2)
    force[:, moving] -= scene.mass * scene.gravity
    force[:, np.argmin(moving)] = -force.sum(axis=1)
    datasets = {
        "scenario": (json.dumps(scenario), ""),
        "time": (time, "s"),
        "bodies/name": ([body["name"] for body in bodies], ""),
        "bodies/mass": (mass, "kg"),
        "bodies/center_of_mass": (np.zeros((len(bodies), 3)), "m"),
        "bodies/inertia": (0.4 * scene.radius**2 * mass[:, None, None] * np.eye(3), "kg m2"),
        "bodies/position": (position, "m"),
        "bodies/orientation": (np.tile([1.0, 0, 0, 0], (len(time), len(bodies), 1)), "1"),
        "bodies/velocity": (velocity, "m/s"),
        "bodies/angular_velocity": (spin, "rad/s"),
        "bodies/contact_force": (force, "N"),
    }
    with h5py.File(path, "w") as file:
        for name, (values, units) in datasets.items():
            file.create_dataset(name, data=values).attrs["units"] = units
        file.attrs.update(format=1, complete=1, **attributes)


def choose_settings(options: argparse.Namespace, scenario_name: str) -> Settings:
    """A flag overrides the preset; `speed` is the entry that bears the scenario's name."""
    preset: Json = {}
    if options.preset != "defaults":
        entry = scenario_name if options.preset == "speed" else options.preset
        presets = json.loads(SETTINGS_FILE.read_text())
        require(entry in presets, f"{SETTINGS_FILE.name} has no entry '{entry}'")
        preset = presets[entry]
    flags = {field.name: getattr(options, field.name) for field in fields(Settings)}
    require(options.scale > 0 and options.density > 0, "a scale or density that is not positive")
    settings = Settings(**preset).scaled(options.scale, options.density)
    return replace(settings, **{name: value for name, value in flags.items() if value is not None})


def run(options: argparse.Namespace) -> None:
    scenario = json.loads(options.scenario.read_text())
    scene = read_bin(scenario)
    settings = choose_settings(options, scenario.get("name", ""))
    rate = scenario.get("output", {}).get("rate", 100)
    time = np.arange(math.floor(scenario["duration"] * rate + 1e-9) + 1) / rate
    script = input_script(scene, scenario.get("contact", {}), settings, rate, len(time))
    states, seconds, cpu_seconds = simulate(scene, script, options.threads)
    write_trajectory(
        options.output,
        scenario,
        scene,
        time,
        states,
        {"step_seconds": seconds, "step_cpu_seconds": cpu_seconds, "settings": json.dumps(asdict(settings))},
    )
    print(f"step_seconds {seconds:.4g}, per simulated second {seconds / scenario['duration']:.4g}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--preset", choices=["defaults", "tuned", "speed"], default="defaults")
    parser.add_argument("--scale", type=float, default=1.0, help="fits the preset to a scene this many times as large")
    parser.add_argument("--density", type=float, default=1.0, help="fits the preset to balls this many times as dense")
    for field in fields(Settings):
        parser.add_argument("--" + field.name.replace("_", "-"), type=float)
    try:
        run(parser.parse_args())
    except (BadInput, FileNotFoundError, json.JSONDecodeError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyError as error:
        print(f"the scenario lacks the key {error}", file=sys.stderr)
        return 2
    except RuntimeError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
