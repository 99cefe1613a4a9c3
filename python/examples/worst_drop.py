"""Finds the orientation in which a drop from 0.76 m shakes the cushioned product hardest.

Tries the faces and uniformly random orientations, then searches ever closer around the worst ones. Run it again
with more --draws, and only what is new is simulated.
"""

import argparse
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

import jounce
from jounce import sweeps

HEIGHT = 0.76
GAP = 0.002  # The fall is skipped: each drop starts this high, at the speed that it has by then.
HALF_SIZE = np.array([0.15, 0.125, 0.1])
SEARCHED_PEAKS = 3
FLAT = ([1, 0, 0, 0], [0.5**0.5, 0.5**0.5, 0, 0], [0.5**0.5, 0, 0.5**0.5, 0])  # Chance would miss these.

SCENARIO: dict[str, Any] = {
    "bodies": [{"name": "floor", "shape": {"type": "plane"}, "fixed": True}],
    "includes": [
        {
            "file": jounce.example("cushioned_drop").parent / "parts" / "package.json",
            "name": "package",
            "prefix": "",
            "velocity": [0, 0, -math.sqrt(2 * 9.81 * (HEIGHT - GAP))],
        }
    ],
}


def down_in_package(orientation: ArrayLike) -> NDArray[np.float64]:
    """The direction of the floor, in the package's axes."""
    w, x, y, z = np.asarray(orientation)
    return -np.array([2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)])


def drop(orientation: ArrayLike) -> dict[str, Any]:
    """The parameters that hold the package so, with its lowest corner just above the floor."""
    depth = np.abs(down_in_package(orientation)) @ HALF_SIZE
    return {"includes.package.orientation": orientation, "includes.package.position.2": depth + GAP}


def nudged(orientation: ArrayLike, reach: float, count: int, seed: int) -> list[NDArray[np.float64]]:
    """Orientations that are turned from this one by about `reach` radians about each axis."""
    steps = sweeps.combinations(dict.fromkeys("wxyz", sweeps.normal(0, reach / 2)), count, seed)
    near = [np.add(orientation, list(step.values())) for step in steps]
    return [quaternion / np.linalg.norm(quaternion) for quaternion in near]


def shock(row: dict[str, Any]) -> float:
    return float(row["shock.peak_g"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the table goes")
    parser.add_argument("--draws", type=int, default=100, help="random orientations (100)")
    parser.add_argument("--rounds", type=int, default=3, help="closer searches (3)")
    parser.add_argument("--neighbours", type=int, default=6, help="drops around each of the worst, in a round (6)")
    parser.add_argument("--duration", type=float, default=0.05, help="seconds (0.05); the bounces take 0.4 or more")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scheduler", help="a Dask scheduler's address; by default the runs are local")
    options = parser.parse_args()
    scenario = SCENARIO | {"duration": options.duration}
    executor = None
    if options.scheduler:
        from distributed import Client

        executor = Client(options.scheduler)  # type: ignore[no-untyped-call]

    def worst_first(drops: list[dict[str, Any]]) -> list[dict[str, Any]]:
        table = jounce.sweep(scenario, drops, options.folder, executor, results=["limits", "foam.max", "ledger_error"])
        rows = table if isinstance(table, list) else table.to_dict("records")
        ended = [row for row in rows if not row["error"]]
        if not ended:
            raise SystemExit(f"Every drop failed: {rows[0]['error']}")
        return sorted(ended, key=shock, reverse=True)

    drawn = sweeps.combinations({"orientation": sweeps.orientation()}, options.draws, options.seed)
    drops = [*map(drop, FLAT), *(drop(draw["orientation"]) for draw in drawn)]
    rows = at_first = worst_first(drops)
    for closer in range(options.rounds):
        for rank, row in enumerate(rows[:SEARCHED_PEAKS]):
            seed = closer * SEARCHED_PEAKS + rank
            drops += map(drop, nudged(row["includes.package.orientation"], 0.1 / 2**closer, options.neighbours, seed))
        rows = worst_first(drops)

    worst = rows[0]
    print(f"{len(drops)} drops, of which {len(drops) - len(rows)} could not be simulated")
    print(f"flat and at random: {shock(at_first[-1]):.1f} to {shock(at_first[0]):.1f} g, ", end="")
    print(f"{sum(row['verdict'] == 'fail' for row in at_first)} of {len(at_first)} over the limit")
    print(f"worst: {shock(worst):.1f} g ({worst['verdict']}), with {1000 * worst['foam.max']:.1f} mm of foam crushed")
    print(f"  orientation {worst['includes.package.orientation']}")
    print(f"  the floor lies along {down_in_package(worst['includes.package.orientation']).round(3)} in its axes")


if __name__ == "__main__":
    main()
