#!/usr/bin/python3
"""Times jounce beside the installed peers, and prints Markdown tables. Exits with 1 if jounce misses a figure."""

from __future__ import annotations

import argparse
import importlib.util
import math
import shlex
import sys
import tempfile
from pathlib import Path

from chains import CHAINS, STRAY, chain, stray_of
from drops import DURATION, PARTS, drop
from engines import Engine, installed_mujoco, installed_peers, jounce
from figures import figures_of
from hard import cups, graded_balls, nut
from mixed import CARTONS, QUICK, scene_of
from scenes import SCENES, Variant, layers
from timing import start_up_seconds, time_in_rounds

START_UP_TRIES = 100


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def compare(options: argparse.Namespace, variant: Variant, folder: Path) -> bool:
    ours = [jounce()]
    if options.threads:
        ours.append(jounce(f"jounce, {options.threads} threads", threads=options.threads))
    if options.standard:
        ours.append(jounce("jounce, standard", accuracy="standard"))
    peers = [] if options.skip_installed else installed_peers(options.scenes, variant)
    peers += [Engine(name, shlex.split(command), scenes.split(",")) for name, scenes, command in options.peer]
    header("scene", "engine", "seconds", "jounce over it", "figures")
    holds = True
    for name in options.scenes:
        scenario = SCENES[name](variant)
        engines = [engine for engine in ours + peers if name in engine.scenes]
        timings = time_in_rounds([(engine, scenario) for engine in engines], folder, options.repeats)
        for engine, timing in zip(engines, timings, strict=True):
            figures = figures_of(scenario, timing.trajectory)
            holds &= engine in peers or all(figure.holds for figure in figures)
            ratio = timings[0].seconds / timing.seconds
            row(name, engine.name, f"{timing.seconds:.2f}", f"{ratio:.2f}", ", ".join(map(str, figures)))
    return holds


def overheads(options: argparse.Namespace, variant: Variant, folder: Path) -> None:
    print(f"Start-up: {1e3 * start_up_seconds(START_UP_TRIES):.1f} ms, the least of {START_UP_TRIES}.\n")
    header("scene", "seconds", "steps", "seconds with two frames", "steps with two frames", "share of frames")
    for name in options.scenes:
        scenario = SCENES[name](variant)
        ends_only = scenario | {"output": {"rate": 1 / scenario["duration"]}}
        full, bare = time_in_rounds([(jounce(), scenario), (jounce(), ends_only)], folder, options.repeats)
        # Steps are cut short to land on frames, so the two runs differ in their number.
        share = 1 - (bare.seconds / bare.steps()) / (full.seconds / full.steps())
        row(name, f"{full.seconds:.2f}", full.steps(), f"{bare.seconds:.2f}", bare.steps(), f"{share:.0%}")


def scaling(options: argparse.Namespace, folder: Path) -> None:
    header("bodies", "count", "ns for a body and step", "seconds to load and save", "MB")
    cases = [(kind, count) for kind in ("cubes", "balls") for count in options.scaling]
    scenarios = [layers(*case) for case in cases]
    runs = [(jounce(), one | {"duration": duration}) for one in scenarios for duration in (0, one["duration"])]
    timings = time_in_rounds(runs, folder, options.repeats)
    nanoseconds: dict[str, dict[int, float]] = {}
    for (kind, count), loading, timing in zip(cases, timings[::2], timings[1::2], strict=True):
        cost = 1e9 * (timing.seconds - loading.seconds) / (timing.steps() * timing.bodies())
        nanoseconds.setdefault(kind, {})[count] = cost
        row(kind, count, f"{cost:.0f}", f"{loading.seconds:.2f}", f"{timing.megabytes:.0f}")
    if options.plot:
        from plot import plot_scaling  # Nothing else needs matplotlib.

        plot_scaling(nanoseconds, options.plot)


def meshes(options: argparse.Namespace, folder: Path) -> None:
    header("part", "seconds to load", "seconds to step", "steps", "times real time")
    for scenario in (drop(part, fineness, folder) for part in PARTS for fineness in (1, 10)):
        runs = [(jounce(accuracy="standard"), scenario | {"duration": duration}) for duration in (0, DURATION)]
        loading, whole = time_in_rounds(runs, folder, options.repeats)
        stepping = whole.seconds - loading.seconds
        row(scenario["name"], f"{loading.seconds:.2f}", f"{stepping:.2f}", whole.steps(), f"{DURATION / stepping:.1f}")


def chains(options: argparse.Namespace, folder: Path) -> bool:
    engines = [jounce(), *([] if options.skip_installed else installed_mujoco())]
    header("chain", "engine", "seconds", "jounce over it", "steps", "energy strays by")
    holds = True
    for scenario in (chain(*size) for size in CHAINS):
        timings = time_in_rounds([(engine, scenario) for engine in engines], folder, options.repeats)
        holds &= stray_of(timings[0].trajectory) < STRAY
        for engine, timing in zip(engines, timings, strict=True):
            ratio, stray = timings[0].seconds / timing.seconds, stray_of(timing.trajectory)
            row(scenario["name"], engine.name, f"{timing.seconds:.3f}", f"{ratio:.2f}", timing.steps(), f"{stray:.1g}")
    return holds


def mixed(options: argparse.Namespace, folder: Path) -> None:
    header("beside 2,000 cartons", "seconds together", "the cartons alone", "it alone", "together over apart")
    for name, quick in QUICK.items():
        runs = [(jounce(accuracy="standard"), scene_of(*parts)) for parts in ((CARTONS, quick), (CARTONS,), (quick,))]
        both, *apart = (timing.seconds for timing in time_in_rounds(runs, folder, options.repeats))
        row(name, *(f"{figure:.2f}" for figure in (both, *apart, both / sum(apart))))


def hard(options: argparse.Namespace, folder: Path) -> None:
    header("scene", "steps", "seconds for a simulated second")
    scenarios = [graded_balls(), nut(folder), cups()]
    runs = [(jounce(accuracy="standard"), scenario) for scenario in scenarios]
    for scenario, timing in zip(scenarios, time_in_rounds(runs, folder, options.repeats), strict=True):
        row(scenario["name"], timing.steps(), f"{timing.seconds / scenario['duration']:.1f}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="scripts/benchmark also takes --install-peers.", allow_abbrev=False
    )
    parser.add_argument("--scenes", nargs="+", choices=list(SCENES), default=list(SCENES))
    parser.add_argument(
        "--peer",
        nargs=3,
        action="append",
        default=[],
        metavar=("NAME", "SCENE,SCENE", "COMMAND"),
        help="another peer: a command that takes SCENARIO.json -o OUT.h5 and writes jounce's trajectory format",
    )
    parser.add_argument("--skip-installed", action="store_true", help="leave out Jolt, LAMMPS and MuJoCo")
    parser.add_argument("--threads", type=int, help="also time jounce on this many threads")
    parser.add_argument("--standard", action="store_true", help="also time jounce at standard accuracy")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--overheads", action="store_true", help="time start-up and the writing of frames instead")
    instead.add_argument("--scaling", type=int, nargs="+", metavar="COUNT", help="time these numbers of bodies instead")
    instead.add_argument("--meshes", action="store_true", help="time meshed parts that drop on a meshed floor instead")
    instead.add_argument("--chains", action="store_true", help="time swinging chains beside MuJoCo instead")
    instead.add_argument("--mixed", action="store_true", help="time small, quick things beside a slow scene instead")
    instead.add_argument("--hard", action="store_true", help="time close fits and a graded heap instead")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg", help="draw the result of --scaling")
    parser.add_argument("--repeats", type=int, default=1, help="keep the least time of this many rounds")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies every length")
    parser.add_argument("--density", type=float, default=1.0, help="multiplies every density")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    if not all(0 < value < math.inf for value in (options.repeats, options.scale, options.density)):
        parser.error("--repeats, --scale and --density must be positive")
    if options.scaling and min(options.scaling) < 10:
        parser.error("--scaling needs at least 10 bodies, which make one column")
    for name, scenes, _ in options.peer:
        if not set(scenes.split(",")) <= set(SCENES):
            parser.error(f"--peer {name}: the scenes must be among {','.join(SCENES)}")
    if options.plot and not options.scaling:
        parser.error("--plot needs --scaling")
    if options.plot and not options.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {options.plot.parent}")
    if options.plot and not importlib.util.find_spec("matplotlib"):
        parser.error("--plot needs python3-matplotlib")
    return options


def main() -> int:
    options = parse_options()
    variant = Variant(options.scale, options.density, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        if options.scaling:
            scaling(options, Path(folder))
        elif options.meshes:
            meshes(options, Path(folder))
        elif options.mixed:
            mixed(options, Path(folder))
        elif options.hard:
            hard(options, Path(folder))
        elif options.chains:
            return 0 if chains(options, Path(folder)) else 1
        elif options.overheads:
            overheads(options, variant, Path(folder))
        elif not compare(options, variant, Path(folder)):
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
