"""Runs that are killed, stopped, starved of disk or disturbed, as plain h5py then finds their files."""

import json
import os
import random
import signal
import subprocess
import time
from itertools import count

import h5py
import numpy as np
import pytest
from conftest import PROGRAM, ROOT

SHIM = ROOT / "build/tests/libjounce_fault_shim.so"
BOX = {"name": "box", "shape": {"type": "box", "size": [0.1, 0.1, 0.1]}, "mass": 1, "position": [0, 0, 0.05]}
GROUND = {"name": "ground", "shape": {"type": "plane"}, "fixed": True}
# Three steps, each with a checkpoint, and more contact samples than their table starts with.
BRIEF = {
    "duration": 0.003,
    "integrator": {"dt": 0.001},
    "contact": {"stiffness": 1e4, "sampling": 5},
    "output": {"rate": 1000, "contacts": True},
    "bodies": [GROUND, BOX],
    "sensors": [{"name": "load", "type": "load_cell", "body": "ground"}],
}
TUMBLING = {
    "duration": 1,
    "output": {"rate": 200, "contacts": True, "sensor_rate": 2000},
    "bodies": [
        GROUND,
        BOX
        | {"position": [0, 0, 0.1], "angular_velocity": [3, 5, 0], "repeat": {"count": [2, 2, 3], "step": [0.2] * 3}},
    ],
    "sensors": [{"name": "top", "type": "accelerometer", "body": "box[11]"}],
}


def datasets(path):
    with h5py.File(path) as file:
        found, names = {"complete": file.attrs["complete"]}, []
        file.visit(names.append)
        # The run may go on meanwhile, so what counts the rows is read before them.
        names.sort(key=lambda name: (name != "frames_written", name.rpartition("/")[2] != "time"))
        return found | {name: item[()] for name in names if isinstance(item := file[name], h5py.Dataset)}


class Trial:
    """A scenario, its unbroken run, and runs of it into out.h5."""

    def __init__(self, folder, scenario, every):
        self.folder, self.out = folder, folder / "out.h5"
        self.export = folder.with_suffix(".csv")
        (folder / "scene.json").write_text(json.dumps(scenario))
        self.command = [PROGRAM, "run", "scene.json", "-o", "out.h5", "--checkpoint-every", str(every)]
        began = time.monotonic()
        assert self.run().returncode == 0
        self.seconds = time.monotonic() - began
        self.bytes, self.whole = self.out.read_bytes(), datasets(self.out)
        self.clear()

    def clear(self):
        for path in self.folder.glob("out.h5*"):
            path.unlink()

    def run(self, *arguments, **faults):
        shim = {"LD_PRELOAD": str(SHIM)} | {name: str(int(value)) for name, value in faults.items()} if faults else {}
        command = [*self.command, *arguments]
        return subprocess.run(command, cwd=self.folder, env=os.environ | shim, capture_output=True, text=True)

    def start(self, *arguments):
        return subprocess.Popen([*self.command, *arguments], cwd=self.folder, stdout=subprocess.DEVNULL)

    def check_frames(self):
        """All that the file offers as data is right. Returns how many frames it counts."""
        if not self.out.exists():
            return 0
        found = datasets(self.out)
        frames = found["frames_written"]
        assert not found["complete"] or frames == len(self.whole["time"])
        timed = np.count_nonzero(~np.isnan(found["time"]))
        assert timed >= frames
        for name, rows in found.items():
            group, _, last = name.rpartition("/")
            if group in ("pairs", "contacts") and last != "frame_rows":
                end = found[f"{group}/frame_rows"][frames - 1, 1] if frames else 0
            elif group.startswith("sensors/") and np.shape(rows)[:1] == found[f"{group}/time"].shape:
                end = ~np.isnan(found[f"{group}/time"])
                assert np.array_equal(rows[end], self.whole[name][: len(end)][end]), name
                continue
            elif np.shape(rows)[:1] == found["time"].shape and group != "shapes":
                end = frames
            else:
                continue
            assert np.array_equal(rows[:end], self.whole[name][:end]), name
        # Its seal and digests hold too.
        read = subprocess.run([PROGRAM, "export", self.out, "--frames", "all", "-o", self.export], capture_output=True)
        assert read.returncode == 0, read.stderr
        return frames

    def check_resumed(self, *arguments):
        done = self.run("--resume", *arguments)
        assert done.returncode == 0, done.stderr
        assert self.out.read_bytes() == self.bytes
        assert sorted(path.name for path in self.folder.iterdir()) == ["out.h5", "scene.json"]
        return done


@pytest.fixture
def brief(tmp_path):
    return Trial(tmp_path, BRIEF, every=0)


@pytest.fixture
def tumbling(tmp_path):
    return Trial(tmp_path, TUMBLING, every=0.01)


@pytest.mark.parametrize("is_extension", [False, True])
def test_killed_at_every_write(brief, is_extension):
    arguments, shorter, seen = (), None, set()
    if is_extension:
        assert brief.run("--set", "duration=0.001").returncode == 0
        arguments, shorter = ("--resume",), brief.out.read_bytes()
    for write in count(1):
        brief.clear()
        if shorter:
            brief.out.write_bytes(shorter)
        status = brief.run(*arguments, SIGNAL_AT=write).returncode
        if status == 0:
            break
        assert status == -signal.SIGKILL
        if not shorter or brief.out.read_bytes() != shorter:
            seen.add(brief.check_frames())
        brief.check_resumed()
    print(f"killed at {write - 1} writes")
    assert {2, 3, 4} <= seen


def test_killed_at_every_write_the_earlier_run_is_still_there(brief):
    assert brief.run("--set", "duration=0.001").returncode == 0
    earlier = brief.out.read_bytes()
    for write in count(1, 5):
        brief.clear()
        brief.out.write_bytes(earlier)
        if brief.run(SIGNAL_AT=write).returncode == 0:
            break
        assert earlier in [path.read_bytes() for path in brief.folder.glob("out.h5*")]


def test_samples_edited_with_h5py_are_refused_until_the_digests_go(brief):
    def analyze():
        return subprocess.run([PROGRAM, "analyze", brief.out], capture_output=True, text=True)

    assert brief.run().returncode == 0
    with h5py.File(brief.out, "r+") as file:
        file["sensors/load/value"][...] = 0
    assert analyze().returncode == 2 and "'sensors/load/value' has changed" in analyze().stderr
    with h5py.File(brief.out, "r+") as file:
        del file["digests"]
    assert analyze().returncode == 0


def test_killed_at_random_moments_and_while_resuming(tumbling):
    draw, kills, resumed_midway = random.Random(1), 0, 0
    while kills < 100:
        process = tumbling.start("--resume", "--threads", str(draw.randint(1, 3)))
        try:
            assert process.wait(draw.uniform(0, tumbling.seconds)) == 0
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
            kills += 1
            resumed_midway += 0 < tumbling.check_frames() < 201
        else:
            assert tumbling.out.read_bytes() == tumbling.bytes
            tumbling.clear()
    assert resumed_midway > 0
    tumbling.check_resumed()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_run_with_a_checkpoint(tmp_path, number):
    tumbling = Trial(tmp_path, TUMBLING, every=1000)
    done = tumbling.run(SIGNAL_AT=1, SIGNAL=number)
    assert done.returncode == 1 and "--resume" in done.stderr
    assert tumbling.check_frames() == 1
    assert "resumed" in tumbling.check_resumed("--threads", "2").stdout


def test_a_full_disk_gives_a_clear_error_and_keeps_what_was_written(brief):
    outcomes = set()
    for write in count(1, 3):
        brief.clear()
        done = brief.run(FULL_AT=write)
        if done.returncode == 0 and "room" not in done.stderr:
            break
        assert done.returncode in (0, 1, 2) and "out.h5" in done.stderr and "room" in done.stderr
        assert done.returncode == 0 or "No space left on device" in done.stderr
        outcomes.add((done.returncode, brief.check_frames()))
        brief.check_resumed()
    assert {(2, 0), (1, 2), (1, 4)} <= outcomes


def test_extending_a_run_keeps_what_its_user_added(brief):
    assert brief.run().returncode == 0
    with h5py.File(brief.out, "r+") as file:
        file["notes/gains"] = [1, 2, 3]
        file.attrs["checked by"] = "Zoë"
        file.attrs["window"] = [0.5, 1.5]
    brief.out.chmod(0o600)
    assert brief.run("--resume", "--set", "duration=0.006").returncode == 0
    with h5py.File(brief.out) as file:
        assert file["frames_written"][()] == 7 and list(file["notes/gains"]) == [1, 2, 3]
        assert file.attrs["checked by"] == "Zoë" and list(file.attrs["window"]) == [0.5, 1.5]
    assert brief.out.stat().st_mode & 0o777 == 0o600


def test_a_complete_run_that_has_lost_its_checkpoint_is_left_alone(brief):
    assert brief.run().returncode == 0
    with h5py.File(brief.out, "r+") as file:
        del file["checkpoint"]
    before = brief.out.read_bytes()
    assert "lost its checkpoint" in brief.run("--resume").stderr
    assert brief.out.read_bytes() == before


def test_a_run_that_would_not_fit_is_refused_before_it_starts(brief):
    brief.out.write_bytes(brief.bytes)
    huge = ["duration=9e5", "sensors=null", "bodies.box.position.2=9"]
    huge += ['bodies.box.repeat={"count": [100, 100, 1], "step": [1, 1, 0]}']
    done = brief.run(*(word for change in huge for word in ("--set", change)))
    assert done.returncode == 2 and "GB free" in done.stderr
    assert brief.out.read_bytes() == brief.bytes


def test_while_a_run_goes_on_readers_are_let_in_and_writers_are_not(tumbling, jounce, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("answers")
    # Held at a write, it is in the midst of things however quick the machine.
    faults = {"LD_PRELOAD": str(SHIM), "SIGNAL_AT": "60", "SIGNAL": str(int(signal.SIGSTOP))}
    first = subprocess.Popen(tumbling.command, cwd=tumbling.folder, env=os.environ | faults, stdout=subprocess.DEVNULL)
    try:
        assert os.WIFSTOPPED(os.waitpid(first.pid, os.WUNTRACED)[1])
        before = tumbling.out.read_bytes()
        for arguments in ((), ("--resume",)):
            second = tumbling.run(*arguments)
            assert second.returncode == 2 and "in use by another run" in second.stderr
        assert tumbling.out.read_bytes() == before
        assert tumbling.check_frames() < 201
        jounce("report", "out.h5", "-o", elsewhere / "report.html")
        with h5py.File(tumbling.out):
            first.send_signal(signal.SIGCONT)
            while first.poll() is None:
                tumbling.check_frames()
    finally:
        first.kill()
    assert first.returncode == 0 and tumbling.out.read_bytes() == tumbling.bytes
