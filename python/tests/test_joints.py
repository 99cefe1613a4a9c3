import pickle
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scenes import G, flight

import jounce

STORED = Path(__file__).parents[2] / "tests/compatibility"


def machine(**motor: object) -> dict[str, Any]:
    """A 2 kg lift with a motor, and a 3 kg puck that glides and spins on a plane."""
    return {
        "duration": 1,
        "bodies": [
            {"name": "cab", "mass": 2, "inertia": [1, 1, 1]},
            {"name": "puck", "mass": 3, "inertia": [1, 1, 1]},
        ],
        "joints": [
            {"name": "lift", "type": "slider", "bodies": ["world", "cab"], "point": [0, 0, 0], "axis": [0, 0, 1]}
            | {"motor": motor},
            {"type": "planar", "bodies": ["world", "puck"], "point": [0, 0, 0], "axis": [0, 0, 1]}
            | {"start": {"velocity": [1, 2, 9]}},
        ],
    }


def test_a_trajectorys_joints_as_arrays_and_by_name() -> None:
    run = jounce.run(machine(velocity=0.5), overrides={"joints.lift.damping": 4})
    joints, time = run.joints, run.time
    assert (list(joints), joints.units, joints.index("joints.1")) == (["lift", "joints.1"], ["m", "m"], 1)
    assert_allclose(joints.position, np.outer(time, [0.5, 1]), atol=1e-9)
    assert_allclose(joints.force[:, :, 2], np.tile([2 * G, 3 * G], (len(time), 1)), rtol=1e-9)
    lift, puck = joints["lift"], joints[-1]
    assert_allclose(lift.effort, 2 * G + 2, rtol=1e-9)
    assert_allclose(lift.dissipated, time, atol=1e-9)
    assert_allclose(lift.work, (G + 1) * time, atol=1e-9)
    assert_allclose(puck.other_positions, np.outer(time, [2, 9]), atol=1e-4)
    assert_allclose(puck.other_velocities[-1], [2, 9], atol=1e-9)
    assert "lift" in joints and "lifts" not in joints
    with pytest.raises(KeyError, match="Did you mean 'lift'"):
        joints["lifts"]
    assert_array_equal(pickle.loads(pickle.dumps(run)).joints["lift"].work, lift.work)


def test_a_simulation_reads_its_joints_as_a_trajectory_does() -> None:
    scenario = machine(effort=2 * G + 4)
    scenario["joints"][1]["point"] = [-1, 0, 0]
    scenario["joints"][1]["start"]["velocity"] = [1, 2, 0]
    simulation = jounce.Simulation(scenario)
    simulation.advance_to(0.5)
    lift, puck = simulation.joint("lift"), simulation.joint("joints.1")
    assert (lift.position, lift.velocity, lift.effort) == pytest.approx((0.25, 1, 2 * G + 4))
    assert (lift.work, lift.dissipated) == pytest.approx((0.25 * (2 * G + 4), 0))
    assert type(lift.position) is float
    assert_allclose([*puck.other_positions, *puck.other_velocities], [1, 0, 2, 0], atol=1e-9)
    assert_allclose([puck.force, puck.torque], [[0, 0, 3 * G], [0, -3 * G, 0]], atol=1e-9)
    assert_allclose(simulation.joints.position, [0.25, 0.5])
    assert_array_equal(simulation.joints["joints.1"].torque, puck.torque)


def test_a_control_loop_follows_its_sampled_closed_form() -> None:
    simulation, period = jounce.Simulation(machine()), 0.01
    for _ in range(100):
        lift = simulation.joint("lift")
        simulation.set_motor("lift", effort=2 * G + 200 * (1 - lift.position) - 8 * lift.velocity)
        simulation.advance(period)
    # Each period holds one acceleration, so the error and the speed advance by one matrix.
    advance = np.array([[1, period], [0, 1]]) - np.outer([period**2 / 2, period], [100, 4])
    error, speed = np.linalg.matrix_power(advance, 100) @ [-1, 0]
    lift = simulation.joint("lift")
    assert (lift.position, lift.velocity) == pytest.approx((1 + error, speed), abs=1e-9)
    assert lift.work == pytest.approx(2 * G * lift.position + speed**2)


def test_a_motor_takes_a_velocity_or_a_position_and_its_command_is_state() -> None:
    simulation = jounce.Simulation(machine(max_effort=2 * G + 4))
    simulation.set_motor(0, velocity=1)
    rising = simulation.state
    simulation.set_motor(0, effort=0)
    simulation.advance_to(0.25)
    assert simulation.joint(0).velocity == pytest.approx(-G / 4)
    simulation.state = rising
    simulation.advance_to(0.25)
    assert simulation.joint(0).velocity == pytest.approx(0.5)
    simulation.advance_to(1)
    assert simulation.joint(0).position == pytest.approx(0.75, abs=1e-4)

    servo = jounce.Simulation(machine(stiffness=200, damping=40))
    servo.set_motor("lift", position=1)
    servo.advance_to(0.2)
    # Critically damped at 10 rad/s, towards where its spring bears its weight.
    assert servo.joint("lift").position == pytest.approx((1 - G / 100) * (1 - 3 * np.exp(-2)), rel=1e-4)


@pytest.mark.parametrize(
    ("joint", "command", "message"),
    [
        ("lift", {}, "give one of"),
        ("lift", {"effort": 0, "velocity": 1}, "give one of"),
        ("lift", {"effort": np.nan}, "effort: found nan"),
        ("lift", {"effort": [1, 2]}, "Give one number"),
        ("lift", {"position": 1}, "would have to jump"),
        ("lifts", {"effort": 1}, "Did you mean 'lift'"),
        (2, {"effort": 1}, "an index below 2"),
        (1, {"effort": 1}, "has no motor"),
    ],
)
def test_commands_that_cannot_be_followed(joint: str | int, command: dict[str, Any], message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        jounce.Simulation(machine()).set_motor(joint, **command)


def test_a_motor_cannot_be_set_within_a_step() -> None:
    simulation = jounce.Simulation(machine())
    simulation.add_force(lambda _: simulation.set_motor("lift", effort=1))
    with pytest.raises(jounce.InputError, match="middle of a step"):
        simulation.step()


def test_trajectories_without_joints_have_empty_ones() -> None:
    for run in jounce.run(flight()), jounce.load(STORED / "finished.h5"):
        assert not run.joints
        assert run.joints.force.shape == (len(run.time), 0, 3)
    assert jounce.Simulation(flight()).joints.force.shape == (0, 3)


def test_a_run_of_the_first_version_resumes_with_its_original_scenario_and_the_pushes(tmp_path: Path) -> None:
    output = shutil.copyfile(STORED / "finished.h5", tmp_path / "old.h5")
    with pytest.raises(jounce.InputError, match="'bodies.bob.mass' was 1.0"):
        jounce.run(STORED / "scenario.json", output, overrides={"bodies.bob.mass": 2}, resume=True)
    before = jounce.load(output)
    simulation = jounce.Simulation(STORED / "scenario.json", overrides={"duration": 0.3})
    simulation.push("ball", [0, simulation.mass[-1], 0])
    run = simulation.record(output, resume=True)
    assert run.scenario["joints"] == before.scenario["joints"]
    assert_array_equal(run.position[: len(before.time)], before.position)
    assert_allclose(run.velocity[-1, -1], [1, 0.1, -0.3 * G], atol=1e-9)
