"""Runs engines and times them."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

import h5py
from engines import JOUNCE, Engine
from scenes import Json


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    trajectory: Path

    def steps(self) -> int:
        with h5py.File(self.trajectory) as run:
            return int(run["summary/steps"][()])

    def bodies(self) -> int:
        with h5py.File(self.trajectory) as run:
            return len(run["bodies/mass"])


def run_process(command: list[str]) -> tuple[float, float]:
    """Its seconds, and its peak memory in megabytes."""
    started = time.perf_counter()
    try:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be started: {error.strerror}")
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status != 0:
        sys.exit(f"{shlex.join(command)} failed")
    return seconds, usage.ru_maxrss / 1024


def time_once(engine: Engine, scenario: Json, trajectory: Path) -> Timing:
    """A peer's stepping alone, if it reports that, or else the whole process."""
    source = trajectory.with_name(f"{scenario['name']}.json")
    source.write_text(json.dumps(scenario))
    # Freeing the last run's file is no part of this run.
    trajectory.unlink(missing_ok=True)
    seconds, megabytes = run_process([*engine.command, str(source), "-o", str(trajectory)])
    if not trajectory.exists():
        sys.exit(f"{engine.name} wrote no trajectory for {scenario['name']}")
    with h5py.File(trajectory) as run:
        return Timing(float(run.attrs.get("step_seconds", seconds)), megabytes, trajectory)


def time_in_rounds(runs: list[tuple[Engine, Json]], folder: Path, rounds: int) -> list[Timing]:
    """The least time of each run. They take turns, so that a drift in the machine's speed meets them all alike."""
    by_round = [
        [time_once(engine, scenario, folder / f"{index}.h5") for index, (engine, scenario) in enumerate(runs)]
        for _ in range(rounds)
    ]
    return [min(timings, key=attrgetter("seconds")) for timings in zip(*by_round, strict=True)]


def start_up_seconds(tries: int) -> float:
    return min(run_process([str(JOUNCE), "--version"])[0] for _ in range(tries))
