"""The .deb, unpacked outside the checkout. Nothing is installed on the machine."""

import re
import subprocess

import h5py


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def test_it_declares_its_libraries_and_runs_the_box_stack(root, tmp_path):
    output("cpack", "--config", root / "build/CPackConfig.cmake", "-B", tmp_path, cwd=tmp_path)
    (package,) = tmp_path.glob("jounce_*.deb")
    output("apt-get", "install", "--simulate", package)
    output("dpkg-deb", "--extract", package, tmp_path / "root")
    program = tmp_path / "root/usr/bin/jounce"

    declared = set(re.findall(r"(?:^|[,|] )([\w.+-]+)", output("dpkg-deb", "--field", package, "Depends")))
    needed = re.findall(r"NEEDED\s+(lib\S+)", output("objdump", "-p", program))
    assert any("hdf5" in library for library in needed)
    for library in needed:
        owners = {line.split(":")[0] for line in output("dpkg-query", "--search", f"*/{library}").splitlines()}
        assert owners & declared, library

    output(program, "run", tmp_path / "root/usr/share/jounce/scenarios/box_stack.json", cwd=tmp_path)
    with h5py.File(tmp_path / "box_stack.h5") as run:
        assert run.attrs["complete"] == 1
    output(program, "import", root / "tests/outside/pendulum.urdf", cwd=tmp_path)
    output(program, "run", "pendulum.json", cwd=tmp_path)
