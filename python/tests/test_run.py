import html
import json
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scenes import G, endless, flight, resting

import jounce


def command(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "jounce", *map(str, arguments)], capture_output=True, text=True)


def written(path: Path, scenario: dict[str, Any]) -> Path:
    path.write_text(json.dumps(scenario))
    return path


def test_a_throw_with_numpy_values_and_overrides_is_a_parabola() -> None:
    scenario = flight(duration=np.float32(0.25), output={"rate": np.int64(40)}, gravity=np.array([0, 0, -2.0]))
    run = jounce.run(scenario, overrides={"bodies.ball.velocity": np.array([3, 0, 1]), "gravity": None})
    t = np.arange(11) / 40
    assert run.complete and run.names == ["ball"] and run.contacts is None and run.failure is None
    assert_array_equal(run.time, t)
    assert_allclose(run.position[:, 0], np.c_[3 * t, 0 * t, 1 + t - G / 2 * t**2], atol=1e-12)
    assert_allclose(run.velocity[:, 0, 2], 1 - G * t, atol=1e-12)
    assert_allclose(run.orientation, np.broadcast_to([1, 0, 0, 0], (11, 1, 4)))
    assert_allclose(run.inertia, [0.4 * 2 * 0.1**2 * np.eye(3)], atol=1e-15)
    assert_allclose(run.energy.total, 2 * G + 10)
    assert run.pairs.force.shape == (0, 3)


def test_the_ground_carries_the_weight_in_every_table() -> None:
    run = jounce.run(resting(output={"contacts": True}))
    last, weight = len(run.time) - 1, [0, 0, 2 * G]
    assert run.contacts and run.summary and run.summary.steps > 0 and list(run.fixed) == [True, False]
    assert_allclose(run.contact_force[-1, run.index("box")], weight, atol=1e-3)
    assert run.pairs.bodies[run.pairs.frame == last].tolist() == [[0, 1]]
    assert_allclose(run.pairs.force[-1], weight, atol=1e-3)
    assert run.contacts.normal_force[run.contacts.frame == last].sum() == pytest.approx(2 * G, abs=1e-3)
    lid = run.sensors["lid"]
    assert lid.value.shape == (6001, 3) and lid.components == ("x", "y", "z") and lid.units == ("m/s2",) * 3
    assert_allclose(lid.value[-1], [0, 0, G], atol=1e-3)


def test_a_run_is_that_of_the_command_line(tmp_path: Path) -> None:
    scenario = written(tmp_path / "résumé.json", resting())
    run = jounce.run(scenario, tmp_path / "ours.h5", overrides={"bodies.box.position.2": 0.15}, threads=2)
    assert command("run", scenario, "-o", tmp_path / "its.h5", "--set", "bodies.box.position.2=0.15").returncode == 0
    assert run.path.read_bytes() == (tmp_path / "its.h5").read_bytes()
    assert run.analyze(cfc=60) == json.loads(command("analyze", run.path, "--json", "--cfc", 60).stdout)
    assert_array_equal(jounce.run(run.scenario).position, run.position)
    assert run.analyze(limits=[{"sensor": "lid", "criterion": "peak_g", "max": 1}])["verdict"] == "unknown"
    assert command("--version").stdout.split() == ["jounce", jounce.__version__]


def test_files_in_a_dict_are_found(tmp_path: Path) -> None:
    part = written(tmp_path / "part.json", flight())
    assert jounce.run({"duration": 0.01, "includes": [{"file": part}]}).names == ["ball"]
    assert jounce.run({"duration": 0.01, "includes": [{"file": "part.json"}]}, relative_to=tmp_path).names == ["ball"]


def test_errors_have_the_commands_wording_and_pickle(tmp_path: Path) -> None:
    scenario = written(tmp_path / "bad.json", flight(duraton=1))
    with pytest.raises(jounce.InputError) as caught:
        jounce.run(scenario)
    answer = command("run", scenario)
    assert (answer.returncode, answer.stderr) == (2, f"error: {caught.value}\n")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert type(copy) is jounce.InputError and str(copy) == str(caught.value)


@pytest.mark.parametrize(
    "scenario, options, message",
    [
        (flight(duration=-1), {}, "^<scenario>: duration: "),
        (flight(gravity=[0, np.nan, 0]), {}, "^gravity.1: found nan"),
        (flight(name={1}), {}, "^name: found a set"),
        (flight(), {"overrides": {"bodies.bal.mass": 1}}, "'ball'"),
        (flight(), {"threads": 0}, "^threads: found 0"),
        ("missing\udcff.json", {}, "cannot be read"),
    ],
)
def test_bad_input_is_named(scenario: Any, options: dict[str, Any], message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        jounce.run(scenario, **options)


def test_the_scenario_is_not_overwritten(tmp_path: Path) -> None:
    scenario = written(tmp_path / "a.json", flight())
    with pytest.raises(jounce.InputError, match="would replace the scenario"):
        jounce.run(scenario, scenario)


def test_what_is_no_trajectory_is_refused(tmp_path: Path) -> None:
    whole = jounce.run(flight()).save(tmp_path / "whole.h5").read_bytes()
    (tmp_path / "cut.h5").write_bytes(whole[: len(whole) // 2])
    for name, message in [("cut.h5", "cut.h5: is not HDF5, or is cut short"), ("none.h5", "none.h5: cannot be read")]:
        with pytest.raises(jounce.InputError, match=message):
            jounce.load(tmp_path / name)


def test_warnings_point_at_the_caller() -> None:
    with pytest.warns(jounce.JounceWarning, match="overlap") as caught:
        run = jounce.run(resting(duration=0.01), overrides={"bodies.box.position.2": 0.099})
    assert [str(warning.message) for warning in caught] == run.warnings
    assert caught[0].filename == __file__


def test_a_failed_run_keeps_its_frames() -> None:
    unstable = resting(contact={"stiffness": 1e8}, integrator={"dt": 0.001}, duration=2)
    with pytest.raises(jounce.RunError) as caught:
        jounce.run(unstable, overrides={"bodies.box.position.2": 0.5})
    partial = caught.value.trajectory
    assert partial and not partial.complete and partial.failure and partial.failure in str(caught.value)
    assert 0 < len(partial.time) < 201 and len(partial.position) == len(partial.time)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_temporary_trajectory_pickles_and_leaves_nothing() -> None:
    run = jounce.run(resting())
    path, answer, pickled = run.path, run.analyze(), pickle.dumps(run)
    del run
    assert not path.parent.exists()
    assert pickle.loads(pickled).analyze() == answer


def test_a_large_trajectory_is_read_as_needed_and_only_from_its_own_run(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    small = jounce.run(flight(), tmp_path / "a.h5")
    monkeypatch.setattr("jounce._trajectory._BODY_FRAMES_READ_AT_ONCE", 0)
    monkeypatch.setattr("jounce._trajectory_file._NUMBERS_PER_READ", 20)
    large = jounce.load(small.path)
    assert_array_equal(large.position, small.position)
    jounce.run(flight(gravity=[0, 0, 0]), small.path)
    assert small.velocity[-1, 0, 2] == pytest.approx(-0.3 * G)
    with pytest.raises(jounce.InputError, match="another run"):
        _ = large.velocity


def test_ctrl_c_stops_a_run_and_leaves_its_frames(tmp_path: Path) -> None:
    output = tmp_path / "run.h5"
    program = (
        "import signal, jounce; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"jounce.run({endless()}, {str(output)!r})"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None and not (output.exists() and len(jounce.load(output).time) > 1):
                time.sleep(0.02)
            process.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in process.communicate(timeout=30)[1]
        finally:
            process.kill()
    run = jounce.load(output)
    assert not run.complete and run.summary is None and 1 < len(run.time) == len(run.position) < 100_001
    assert_array_equal(run.time, np.arange(len(run.time)) / 1000)
    assert np.isfinite(run.sensors["lid"].time).all()


def test_other_threads_go_on_during_a_run() -> None:
    ticks, seen = [0], []

    def progress(_: float) -> None:
        seen.append(ticks[0])
        if len(seen) == 2:
            raise StopIteration

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(jounce.run, endless(), progress=progress)
        while not future.done():
            ticks[0] += 1
            time.sleep(0.001)
    assert isinstance(future.exception(), StopIteration) and seen[1] - seen[0] > 5


def test_threads_run_at_once_to_the_same_bits() -> None:
    def drop(height: float) -> bytes:
        run = jounce.run(resting(), overrides={"bodies.box.position.2": height})
        return run.path.read_bytes()

    heights = np.random.default_rng(1).uniform(0.1, 0.2, 12)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(drop, heights)) == [drop(height) for height in heights]


def test_the_report_is_written_and_shown(tmp_path: Path) -> None:
    run = jounce.run(resting(name='"><b>mine'))
    page = run.report(tmp_path / "page.html").read_text()
    frame = run._repr_html_()
    assert html.unescape(frame.split('srcdoc="')[1].split('"')[0]) == page and "<b>mine" not in frame


def test_the_examples_are_there() -> None:
    assert "box_stack" in jounce.examples()
    for name in jounce.examples():
        assert jounce.Simulation(jounce.example(name)).names
    with pytest.raises(jounce.InputError, match="'box_stack'"):
        jounce.example("box_stak")


def test_a_finished_run_can_be_extended(tmp_path: Path) -> None:
    sled, output = jounce.example("sled"), tmp_path / "sled.h5"
    whole = jounce.run(sled, overrides={"duration": 0.04})
    jounce.run(sled, output, overrides={"duration": 0.02})
    extended = jounce.run(sled, output, overrides={"duration": 0.04}, resume=True)
    assert np.array_equal(extended.position, whole.position)
    assert np.array_equal(extended.sensors["sled"].value, whole.sensors["sled"].value)
    velocity = extended.sensors["sled"].velocity
    assert velocity is not None and velocity[0] == pytest.approx([13.9, 0, 0])
    with pytest.raises(jounce.InputError, match="'duration' was 0.04"):
        jounce.run(sled, output, overrides={"duration": 0.03}, resume=True)
