#!/usr/bin/python3
"""Times jounce's collision queries beside FCL and Coal, where they are installed, and compares the answers."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from collision_cases import Array, Case, Solid, all_cases

ROOT = Path(__file__).resolve().parents[2]
PEERS = {"FCL": "collide_fcl", "Coal": "collide_coal"}
# The peers stop at 1e-6 by default, and the solids have a radius of 1.
TOLERANCE = 1e-5


@dataclass(frozen=True)
class Result:
    seconds: float
    answers: Array

    def differing(self, other: Result) -> int:
        """The libraries give different negative numbers for shapes that overlap."""
        return int((~(abs(np.maximum(self.answers, 0) - np.maximum(other.answers, 0)) <= TOLERANCE)).sum())


def output_of(*command: str | Path) -> list[str]:
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} ended with status {done.returncode}.")
    return done.stdout.splitlines()


def read_solid(program: Path, file: Path) -> Solid:
    rows = [line.split() for line in output_of(program, "--print", file)]
    vertices, triangles = (np.array([row[1:] for row in rows if row[0] == tag], dtype=float) for tag in "vf")
    return Solid(f"{file.name}, {len(triangles):,} triangles", vertices, triangles).fitted()


def measure(programs: dict[str, Path], cases: list[Case], rounds: int) -> dict[str, list[list[Result]]]:
    """For each library, case and set-up, the quickest of the rounds. The libraries take turns."""
    runs: dict[tuple[str, int], list[list[Result]]] = {}
    with tempfile.NamedTemporaryFile("w") as file:
        for case in cases:
            case.write(file.file)
        file.flush()
        for number in range(rounds):
            print(f"round {number + 1} of {rounds}", file=sys.stderr)
            for name, program in programs.items():
                for setup in (0, 1):
                    rows = [np.array(line.split(), dtype=float) for line in output_of(program, file.name, str(setup))]
                    runs.setdefault((name, setup), []).append([Result(row[0], row[1:]) for row in rows])
    return {
        name: [
            [min((run[i] for run in runs[name, setup]), key=lambda result: result.seconds) for setup in (0, 1)]
            for i in range(len(cases))
        ]
        for name in programs
    }


def cell(case: Case, result: Result) -> str:
    if case.kind == "build":
        return f"{1e3 * result.seconds:.3g} ms, {result.answers[0] / 1e6:.2g} MB"
    return f"{1e6 * result.seconds:.3g} us" if result.seconds < 9.99e-4 else f"{1e3 * result.seconds:.3g} ms"


def row_of(case: Case, results: dict[str, list[Result]]) -> list[str]:
    oriented, aligned = results.pop("jounce")
    row = [case.title, cell(case, oriented), "" if case.solid.convex else cell(case, aligned)]
    checked = {"axis-aligned": aligned}
    for name, setups in results.items():
        checked[name] = min(setups, key=lambda result: result.seconds)
        row += [cell(case, checked[name]), f"{checked[name].seconds / oriented.seconds:.1f}"]
    if case.kind == "build":
        return [*row, ""]
    counts = {name: result.differing(oriented) for name, result in checked.items()}
    notes = [f"{name} differs in {count} of {len(oriented.answers)}" for name, count in counts.items() if count]
    share = f"; {oriented.answers.mean():.0%} collide" if case.kind == "interference" else ""
    return [*row, (", ".join(notes) or "agree") + share]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark collision", description=__doc__)
    parser.add_argument("meshes", nargs="*", type=Path, help="mesh files to use in place of the generated ones")
    parser.add_argument("--rounds", type=int, default=3, help="the quickest counts (default: 3)")
    parser.add_argument("--program", type=Path, default=ROOT / "build/collide_jounce", help="jounce's side")
    parser.add_argument("--peers", type=Path, default=ROOT / "build-peers", help="the folder of the peers' programs")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    peers = {name: options.peers / file for name, file in PEERS.items() if (options.peers / file).exists()}
    for name in PEERS.keys() - peers.keys():
        print(f"{name} is not installed; --install-peers fetches it.", file=sys.stderr)
    cases = all_cases([read_solid(options.program, file) for file in options.meshes])
    results = measure({"jounce": options.program, **peers}, cases, options.rounds)
    head = ["case", "jounce", "axis-aligned", *(text for name in peers for text in (name, "ratio")), "answers"]
    rows = [row_of(case, {name: each[i] for name, each in results.items()}) for i, case in enumerate(cases)]
    for row in [head, ["---"] * len(head), *rows]:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
