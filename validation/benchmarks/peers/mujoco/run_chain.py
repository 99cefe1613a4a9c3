"""Runs a chain from chains.py in MuJoCo: SCENARIO.json -o OUT.h5.

MuJoCo gets RK4 at the longest step, of 4 ms halved, that keeps the energy. Only that run's stepping is timed.
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from pathlib import Path

import h5py
import mujoco
import numpy as np

STRAY = 1e-3
FRAMES = 50
LINK = '<joint type="ball"/><geom type="capsule" size="0.01 0.035" pos="0 0 -0.05" mass="0.05"/><body pos="0 0 -0.1">'


def chain_xml(links: int, load: float, step: float) -> str:
    ball = f'<joint type="ball"/><geom size="0.15" pos="0 0 -0.16" mass="{load}"/>'
    return (
        f'<mujoco><option timestep="{step}" integrator="RK4"><flag energy="enable"/></option>'
        f'<worldbody><body euler="0 -30 0">{LINK * links}{ball}{"</body>" * (links + 1)}</worldbody></mujoco>'
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", type=Path)
    parser.add_argument("-o", dest="output", type=Path, required=True)
    options = parser.parse_args()
    scenario = json.loads(options.scenario.read_text())
    bodies = scenario["bodies"]
    mujoco.set_mju_user_warning(lambda text: None)
    for step in 0.004 / 2.0 ** np.arange(8):
        model = mujoco.MjModel.from_xml_string(chain_xml(len(bodies) - 1, bodies[-1]["mass"], step))
        data, energies, started = mujoco.MjData(model), [], time.perf_counter()
        steps_in_frame = round(scenario["duration"] / FRAMES / step)
        for _ in range(FRAMES):
            mujoco.mj_step(model, data, nstep=steps_in_frame)
            energies.append(data.energy.copy())
        seconds = time.perf_counter() - started
        potential, kinetic = np.transpose(energies)
        if data.warning.number.any() or np.ptp(potential + kinetic) >= STRAY * kinetic.max():
            continue
        with h5py.File(options.output, "w") as out:
            out.attrs["step_seconds"] = seconds
            out["energy/kinetic"], out["energy/potential"] = kinetic, potential
            out["summary/steps"] = FRAMES * steps_in_frame
        return 0
    sys.exit("MuJoCo never kept the energy")


if __name__ == "__main__":
    sys.exit(main())
