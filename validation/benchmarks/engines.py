"""The commands that run a scenario: jounce, and the peers that are installed."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from scenes import SCENES, Variant

ROOT = Path(__file__).resolve().parents[2]
JOUNCE = ROOT / "build" / "jounce"
RUN_JOLT = ROOT / "build-peers" / "run_jolt"
RUN_LAMMPS = Path(__file__).resolve().parent / "peers" / "lammps" / "run_lammps.py"
RUN_MUJOCO = Path(__file__).resolve().parent / "peers" / "mujoco" / "run_chain.py"
MUJOCO_PYTHON = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jounce-mujoco" / "bin" / "python"


@dataclass(frozen=True)
class Engine:
    """`command` takes SCENARIO.json -o OUT.h5."""

    name: str
    command: list[str]
    scenes: Collection[str] = tuple(SCENES)


def jounce(name: str = "jounce", threads: int = 1, accuracy: str | None = None) -> Engine:
    changes = ["--set", f"integrator.accuracy={accuracy}"] if accuracy else []
    return Engine(name, [str(JOUNCE), "run", "--threads", str(threads), *changes])


def installed_peers(scenes: Collection[str], variant: Variant) -> list[Engine]:
    """Those for any of the scenes, with their settings fitted to the variant. Names the missing on stderr."""
    fitted = ["--preset", "speed", "--scale", str(variant.scale)]
    # Jolt's contacts are rigid, so none of its settings depends on the masses.
    jolt = Engine("Jolt", [str(RUN_JOLT), *fitted], ["wall", "pyramid", "pile"])
    lammps = Engine("LAMMPS", [sys.executable, str(RUN_LAMMPS), *fitted, "--density", str(variant.density)], ["pour"])
    found = []
    for peer, program in [(jolt, str(RUN_JOLT)), (lammps, "lmp")]:
        its_scenes = [scene for scene in scenes if scene in peer.scenes]
        if its_scenes and shutil.which(program):
            found.append(peer)
        elif its_scenes:
            print(
                f"{peer.name}, the peer for {', '.join(its_scenes)}, is missing: there is no {program}. "
                "Get it with scripts/benchmark --install-peers.",
                file=sys.stderr,
            )
    return found


def installed_mujoco() -> list[Engine]:
    if MUJOCO_PYTHON.exists():
        return [Engine("MuJoCo", [str(MUJOCO_PYTHON), str(RUN_MUJOCO)])]
    print("MuJoCo is missing. Get it with scripts/benchmark --chains --install-peers.", file=sys.stderr)
    return []
