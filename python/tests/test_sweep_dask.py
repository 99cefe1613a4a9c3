"""A sweep on a real Dask scheduler and two workers, all on loopback, with no folder in common."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import jounce

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

Cluster = tuple[Any, dict[str, subprocess.Popen[bytes]]]
ON_LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path: Path) -> Iterator[Cluster]:
    address = tmp_path / "scheduler.json"
    processes = {}

    def start(name: str, *arguments: str) -> None:
        (tmp_path / name).mkdir()
        command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK, f"--scheduler-file={address}"]
        environment = os.environ | {"TMPDIR": str(tmp_path / name)}
        processes[name] = subprocess.Popen(command, cwd=tmp_path / name, env=environment)

    try:
        start("scheduler", "scheduler", "--port=0")
        for name in ("first", "second"):
            start(name, "worker", "--no-nanny", "--nthreads=1")
        deadline = time.monotonic() + 60
        while not address.exists():
            assert time.monotonic() < deadline and processes["scheduler"].poll() is None
            time.sleep(0.05)
        with distributed.Client(scheduler_file=str(address), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            for process in processes.values():
                sockets = psutil.Process(process.pid).net_connections()
                assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
            yield client, processes
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


def test_no_row_is_lost_with_a_worker(tmp_path: Path, cluster: Cluster) -> None:
    client, workers = cluster
    home = tmp_path / "caller"
    home.mkdir()
    (home / "rock.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n")
    rock = {"name": "rock", "shape": {"type": "mesh", "file": home / "rock.obj"}}
    scenario = {"duration": 0.1, "bodies": [rock]}
    grave = tmp_path / "grave"

    def weigh(run: jounce.Trajectory) -> dict[str, Any]:
        # The scenario's folder is gone from the first run on, and one worker dies within its third.
        shutil.rmtree(home, ignore_errors=True)
        with open("runs", "a") as tally:
            tally.write(".")
        if os.path.getsize("runs") == 3:
            with contextlib.suppress(FileExistsError):
                grave.symlink_to(Path.cwd())
                os.kill(os.getpid(), signal.SIGKILL)
        time.sleep(0.02)
        return {"mass": run.mass[0], "worker": os.getpid()}

    densities = range(6, 6 * 25, 6)
    folder = tmp_path / "out"
    table = jounce.sweep(scenario, {"bodies.rock.density": densities}, folder, client, results=weigh, trajectories=True)
    dead, alive = ("first", "second") if grave.resolve().name == "first" else ("second", "first")
    assert workers[dead].wait(timeout=10) == -signal.SIGKILL
    assert list(table["error"]) == [""] * 24
    assert list(table["mass"]) == pytest.approx(range(1, 25))
    assert workers[alive].pid in set(table["worker"]) <= {worker.pid for worker in workers.values()}
    assert [jounce.load(path).mass[0] for path in table["trajectory"]] == list(table["mass"])
    assert len((folder / "table.csv").read_text().splitlines()) == 25

    rock["shape"] = {"type": "box", "size": [1, 1, 1]}
    parameters = {"bodies.rock.density": [-1, 2]}
    table = jounce.sweep(scenario, parameters, folder, client.get_executor(), trajectories="kept")
    assert "positive" in table["error"][0]
    assert Path(table["trajectory"][1]).parent == (tmp_path / alive / "kept").resolve()
    assert jounce.load(table["trajectory"][1]).mass[0] == pytest.approx(2)
