"""Sweeps on one machine: their tables, their failures, and what a second call runs."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest

import jounce

MASS, SPEED = "bodies.ball.mass", "bodies.ball.velocity.2"
BALL = {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1, "position": [0, 0, 0.101]}
# Undamped and weightless, so the peak force is v sqrt(k m).
IMPACT: dict[str, Any] = {
    "duration": 0.05,
    "gravity": [0, 0, 0],
    "contact": {"stiffness": 1e5, "damping": 0},
    "bodies": [{"name": "floor", "shape": {"type": "plane"}, "fixed": True}, BALL | {"velocity": [0, 0, -1]}],
    "sensors": [{"name": "shock", "type": "accelerometer", "body": "ball"}],
    "limits": [{"sensor": "shock", "criterion": "peak_g", "max": 40}],
}


class Counting(ThreadPoolExecutor):
    """Counts the runs that it is given, and the most that were waiting at once."""

    def __init__(self) -> None:
        super().__init__(2)
        self.futures: list[Future[Any]] = []
        self.most_waiting = 0

    def submit(self, function: Any, /, *arguments: Any, **options: Any) -> Future[Any]:
        self.futures.append(super().submit(function, *arguments, **options))
        self.most_waiting = max(self.most_waiting, sum(not future.done() for future in self.futures))
        return self.futures[-1]

    def new_runs(self) -> int:
        count, self.futures = len(self.futures), []
        return count


@pytest.fixture
def pool() -> Iterator[Counting]:
    with Counting() as executor:
        yield executor


def written(folder: Path) -> list[dict[str, str]]:
    with open(folder / "table.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_grid_on_local_processes_gives_the_closed_form(tmp_path: Path, capfd: pytest.CaptureFixture[str]) -> None:
    table = jounce.sweep(IMPACT, {MASS: [1, 4], SPEED: [-1, -2]}, tmp_path, workers=2)
    force = -table[SPEED] * (1e5 * table[MASS]) ** 0.5
    assert list(table["peak_force"]) == pytest.approx(list(force), rel=0.01)
    assert list(table["shock.peak_g"]) == pytest.approx(list(force / table[MASS] / 9.80665), rel=0.01)
    assert list(table["verdict"]) == list(table["shock.peak_g.verdict"]) == ["pass", "fail", "pass", "pass"]
    assert list(written(tmp_path)[0]) == list(table.columns)
    assert [float(row["peak_force"]) for row in written(tmp_path)] == list(table["peak_force"])
    assert "4/4 runs" in capfd.readouterr().err


def test_chosen_results_without_pandas(tmp_path: Path, pool: Counting, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "pandas", None)
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    results: dict[str, Any] = {
        "jump": "shock.delta_v",
        "smooth": "shock.peak_g@60",
        "raw": "shock.peak_g@none",
        "end": lambda run: {"velocity": run.velocity[-1, 1]},
    }
    (row,) = jounce.sweep(IMPACT, {SPEED: [-3]}, tmp_path, pool, results=results)
    assert list(row) == ["run", SPEED, "jump", "smooth", "raw", "end.velocity", "error", "warnings"]
    assert [row["jump"], *row["end.velocity"]] == pytest.approx([6, 0, 0, 3], rel=0.01)
    assert row["smooth"] < row["raw"] == pytest.approx(3 * 1e5**0.5 / 9.80665, rel=0.01)


def test_text_stays_text(tmp_path: Path, pool: Counting) -> None:
    names = ["=1+1", "-2", "@a", "'+b", 'a,"b";\nc', "größe"]
    table = jounce.sweep(IMPACT, {"name": names, SPEED: [-1]}, tmp_path, pool, results={"=x": "steps"})
    assert list(table["name"]) == names
    assert [row["name"] for row in written(tmp_path)] == ["'" + name for name in names[:4]] + names[4:]
    assert written(tmp_path)[0][SPEED] == "-1"
    assert "'=x" in written(tmp_path)[0]
    assert (tmp_path / "table.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_failures_are_rows_and_only_those_of_chance_are_tried_again(tmp_path: Path) -> None:
    def fragile(run: jounce.Trajectory) -> float:
        if run.mass[1] == 2 and not (tmp_path / "mended").exists():
            os.kill(os.getpid(), signal.SIGKILL)
        return 1 / (float(run.mass[1]) - 3)

    runs: Any = [{MASS: -1}, {"integrator.dt": 0.02}, {MASS: 2}, {MASS: 3}, {MASS: 4}]
    table = jounce.sweep(IMPACT, runs, tmp_path, results=fragile, workers=1)
    messages = ["^scenario: .*positive mass", "too long", "died.*Killed", "ZeroDivisionError", "^$"]
    for error, message in zip(table["error"], messages, strict=True):
        assert re.search(message, error)
    (tmp_path / "mended").touch()
    with Counting() as pool:
        table = jounce.sweep(IMPACT, runs, tmp_path, pool, results=fragile)
        assert pool.new_runs() == 2
    assert list(table["fragile"][[2, 4]]) == [-1, 1]


@pytest.mark.parametrize(
    ("scenario", "parameters", "results", "message"),
    [
        (IMPACT, {MASS: [-1, 1], "contact.fricton": [0.1, 0.2]}, None, "Did you mean 'friction'"),
        (IMPACT, {"bodies.bal.mass": range(1, 9)}, None, "Did you mean 'ball'"),
        (IMPACT, {"materials.rubber.friction": [1]}, None, "no body is made of 'rubber'"),
        (IMPACT, {MASS: [1]}, "shok.hic15", "Did you mean 'shock'"),
        (IMPACT, {MASS: [1]}, "shock.hic16", "no criterion 'hic16'"),
        (IMPACT, {MASS: [1]}, "peak_forse", "Did you mean 'peak_force'"),
        (IMPACT, {MASS: [1]}, {"error": "steps"}, "there already"),
        (IMPACT | {"duration": -1}, {MASS: [1, 2]}, None, "duration"),
        ("absent.json", {MASS: [1]}, None, "absent.json"),
    ],
)
def test_what_is_wrong_with_every_run_is_said_at_once(
    tmp_path: Path, pool: Counting, scenario: Any, parameters: Any, results: Any, message: str
) -> None:
    with pytest.raises(jounce.InputError, match=message):
        jounce.sweep(scenario, parameters, tmp_path, pool, results=results)
    assert pool.new_runs() == 0


def test_a_key_may_not_undo_an_earlier_one() -> None:
    part, whole = {"bodies.ball.velocity.2": [-1, -2]}, {"bodies.ball.velocity": [[0, 0, 0]]}
    assert len(jounce.sweeps.combinations(whole | part)) == 2
    with pytest.raises(jounce.InputError, match="would undo"):
        jounce.sweeps.combinations(part | whole)


def test_only_what_is_missing_is_run_and_a_few_at_a_time(tmp_path: Path, pool: Counting) -> None:
    parameters = {MASS: jounce.sweeps.uniform(1, 2)}
    few = jounce.sweep(IMPACT, parameters, tmp_path, pool, draws=3, results="steps")
    assert pool.new_runs() == 3
    many = jounce.sweep(IMPACT, parameters, tmp_path, pool, draws=15, results="steps")
    assert pool.new_runs() == 12
    assert pool.most_waiting <= 4
    assert many[:3].equals(few)
    journal = tmp_path / "journal.jsonl"
    journal.write_bytes(journal.read_bytes()[:-20])
    for expected in (1, 0):
        assert jounce.sweep(IMPACT, parameters, tmp_path, pool, draws=15, results="steps").equals(many)
        assert pool.new_runs() == expected


def tetrahedron(size: float) -> str:
    return f"v 0 0 0\nv {size} 0 0\nv 0 {size} 0\nv 0 0 {size}\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n"


def test_no_row_outlives_a_change_to_a_file(tmp_path: Path, pool: Counting) -> None:
    home = tmp_path / "project"
    part = """// "unbalanced
      {"bodies": [{"name": "rock", "shape": {"type": "mesh", "file": "../meshes/a.obj"}, "density": %d,},]}"""
    sled = {"name": "sled", "shape": BALL["shape"], "mass": 1, "position": [9, 0, 0]}
    sled["motion"] = {"acceleration": str(tmp_path / "pulse.csv")}
    scene = {"duration": 0.01, "bodies": [sled], "includes": [{"file": "parts/rock.json"}]}
    for name in ("parts", "meshes"):
        (home / name).mkdir(parents=True)
    (home / "scene.json").write_text("// 100 m/s²\n" + json.dumps(scene), encoding="cp1252")
    (home / "parts/rock.json").write_text(part % 6, encoding="utf-16")
    (home / "meshes/a.obj").write_text(tetrahedron(1))
    (home / "meshes/b.obj").write_text(tetrahedron(2))
    (tmp_path / "pulse.csv").write_text("time,ax\n0,100\n1,100\n")

    def check(new_runs: int, masses: list[float], speed: float) -> None:
        runs = [{}, {"bodies.rock.shape.file": "../meshes/b.obj"}]
        results = {"mass": lambda run: run.mass[1], "speed": lambda run: run.velocity[-1, 0, 0]}
        table = jounce.sweep(home / "scene.json", runs, tmp_path / "out", pool, results=results)
        assert list(table["error"]) == ["", ""]
        assert [pool.new_runs(), *table["mass"], table["speed"][0]] == pytest.approx([new_runs, *masses, speed])

    check(2, [1, 8], 1)
    home = Path(shutil.move(home, tmp_path / "moved"))
    check(0, [1, 8], 1)
    (home / "meshes/b.obj").write_text(tetrahedron(3))
    check(1, [1, 27], 1)
    (home / "meshes/a.obj").write_text(tetrahedron(2))
    check(2, [8, 27], 1)
    (home / "parts/rock.json").write_text(part % 12)
    check(2, [16, 54], 1)
    (tmp_path / "pulse.csv").write_text("time,ax\n0,300\n1,300\n")
    check(2, [16, 54], 3)
    (home / "scene.json").write_text(json.dumps(scene | {"duration": 0.02}))
    check(2, [16, 54], 6)


def test_no_row_outlives_a_change_to_a_function(tmp_path: Path, pool: Counting) -> None:
    def value(source: str) -> tuple[int, float]:
        notebook: dict[str, Any] = {"__name__": "notebook"}
        exec(source, notebook)
        table = jounce.sweep(IMPACT, {MASS: [2]}, tmp_path, pool, results={"value": notebook["result"]})
        return pool.new_runs(), table["value"][0]

    source = "SCALE = 3\ndef helper(x, more=0): return x * SCALE + more\ndef result(run): return helper(run.mass[1])"
    assert value(source) == (1, 6)
    assert value("# A comment.\n" + source) == (0, 6)
    assert value(source.replace("= 3", "= 4")) == (1, 8)
    assert value(source.replace("x *", "x +")) == (1, 5)
    assert value(source.replace("=0", "=1")) == (1, 7)


def test_a_function_that_cannot_travel_is_applied_by_the_caller(tmp_path: Path) -> None:
    lock = threading.Lock()
    table = jounce.sweep(IMPACT, {MASS: [2]}, tmp_path, results=lambda run: [lock.locked(), os.getpid(), run.mass[1]])
    assert table["result"][0] == [False, os.getpid(), 2]


def test_trajectories_are_kept_on_request(tmp_path: Path, pool: Counting) -> None:
    def kept(where: bool | Path) -> Any:
        return jounce.sweep(IMPACT, {MASS: [-1, 2, 3]}, tmp_path / "out", pool, trajectories=where)

    assert "trajectory" not in kept(False)
    assert not list(tmp_path.rglob("*.h5"))
    pool.new_runs()
    os.remove(kept(True)["trajectory"][1])
    assert pool.new_runs() == 2
    assert [jounce.load(path).mass[1] for path in kept(True)["trajectory"][1:]] == [2, 3]
    assert pool.new_runs() == 1
    assert Path(kept(tmp_path / "scratch")["trajectory"][2]).parent == tmp_path / "scratch"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_script_with_no_guard_is_stopped_and_taken_up_again(tmp_path: Path, pool: Counting, stop: int) -> None:
    runs: Any = [{MASS: 1}, {MASS: 2}, {"duration": 1e4, "integrator.dt": 1e-6, "sensors": None, "limits": None}]
    script, scratch, folder = tmp_path / "script.py", tmp_path / "scratch", tmp_path / "out"
    script.write_text(
        "import signal, jounce\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"jounce.sweep({IMPACT}, {runs}, 'out', workers=1, trajectories=True)"
    )
    scratch.mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([sys.executable, script], cwd=tmp_path, env=environment, stderr=subprocess.PIPE) as caller:
        try:
            deadline, journal = time.monotonic() + 60, folder / "journal.jsonl"
            while not (journal.exists() and journal.read_text().count("\n") == 2 and list(scratch.glob("*/*/*.h5"))):
                assert caller.poll() is None and time.monotonic() < deadline
                time.sleep(0.02)
            with pytest.raises(jounce.InputError, match="another sweep"):
                jounce.sweep(IMPACT, runs[:2], folder, pool)
        finally:
            caller.send_signal(stop)
        caller.communicate(timeout=30)  # The worker holds this pipe too, so it has gone as well.
    assert caller.returncode == -stop
    assert not list(scratch.iterdir())
    assert stop == signal.SIGKILL or len(written(folder)) == 2
    table = jounce.sweep(IMPACT, [*runs[:2], {MASS: 3}], folder, pool, trajectories=True)
    assert (pool.new_runs(), list(table["error"])) == (1, [""] * 3)


def test_the_worked_example(tmp_path: Path) -> None:
    example = Path(__file__).parents[1] / "examples" / "worst_drop.py"
    small = ["--draws=2", "--rounds=1", "--neighbours=1", "--duration=0.008"]
    command = [sys.executable, str(example), str(tmp_path), *small]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    shocks = [float(row["shock.peak_g"]) for row in written(tmp_path)]
    assert len(shocks) == 8
    assert f"worst: {max(shocks):.1f} g" in said
    # No cushion stops a fall from h within a stroke s at less than h / s, in g.
    assert min(shocks) > 0.76 / 0.09
