import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/jounce"


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def jounce(tmp_path):
    """Runs the built program in the test's folder."""

    def run(*arguments, status=0):
        done = subprocess.run([PROGRAM, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert status is None or done.returncode == status, done.stderr
        return done

    return run
