#!/usr/bin/python3
"""Times jounce, beside any peers, and prints Markdown tables. Exits with 1 if jounce misses a figure."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import h5py
from figures import figures_of
from scenes import SCENES, Json, Variant, layers

JOUNCE = [str(Path(__file__).resolve().parents[2] / "build" / "jounce"), "run"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    trajectory: Path


def timed(command: list[str], scenario: Json, folder: Path, repeats: int) -> Timing:
    """The least of several times: a peer's stepping alone, if it reports that, or else the whole process."""
    source, trajectory = folder / "scene.json", folder / "out.h5"
    source.write_text(json.dumps(scenario))
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        process = subprocess.Popen([*command, str(source), "-o", str(trajectory)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        whole = time.perf_counter() - started
        if status != 0:
            sys.exit(f"{shlex.join(command)} failed on {scenario['name']}")
        with h5py.File(trajectory) as run:
            times.append(float(run.attrs.get("step_seconds", whole)))
    return Timing(min(times), usage.ru_maxrss / 1024, trajectory)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def compare(options: argparse.Namespace, folder: Path) -> bool:
    engines = [("jounce", [*JOUNCE, "--threads", "1"])]
    if options.threads:
        engines.append((f"jounce, {options.threads} threads", [*JOUNCE, "--threads", str(options.threads)]))
    if options.standard:
        engines.append(("jounce, standard", [*JOUNCE, "--threads", "1", "--set", "integrator.accuracy=standard"]))
    header("scene", "engine", "seconds", "jounce over it", "figures")
    holds = True
    for name in options.scenes:
        scenario = SCENES[name](Variant(options.scale, options.density, options.seed))
        peers = [(label, shlex.split(command)) for label, scenes, command in options.peer if name in scenes.split(",")]
        seconds = []
        for label, command in engines + peers:
            timing = timed(command, scenario, folder, options.repeats)
            seconds.append(timing.seconds)
            figures = figures_of(scenario, timing.trajectory)
            holds &= (label, command) in peers or all(figure.holds for figure in figures)
            row(name, label, f"{seconds[-1]:.2f}", f"{seconds[0] / seconds[-1]:.2f}", ", ".join(map(str, figures)))
    return holds


def scaling(options: argparse.Namespace, folder: Path) -> None:
    header("bodies", "count", "ns for a body and step", "MB")
    for kind in ("cubes", "balls"):
        for count in options.scaling:
            timing = timed([*JOUNCE, "--threads", "1"], layers(kind, count), folder, options.repeats)
            with h5py.File(timing.trajectory) as run:
                work = run["summary/steps"][()] * len(run["bodies/mass"])
            row(kind, count, f"{1e9 * timing.seconds / work:.0f}", f"{timing.megabytes:.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", nargs="+", choices=list(SCENES), default=list(SCENES))
    parser.add_argument(
        "--peer",
        nargs=3,
        action="append",
        default=[],
        metavar=("NAME", "SCENE,SCENE", "COMMAND"),
        help="a command that takes SCENARIO.json -o OUT.h5 and writes jounce's trajectory format",
    )
    parser.add_argument("--threads", type=int, help="also time jounce on this many threads")
    parser.add_argument("--standard", action="store_true", help="also time jounce at standard accuracy")
    parser.add_argument("--scaling", type=int, nargs="+", metavar="COUNT", help="time these numbers of bodies instead")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies every length")
    parser.add_argument("--density", type=float, default=1.0, help="multiplies every density")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.scaling:
            scaling(options, Path(folder))
            return 0
        return 0 if compare(options, Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
