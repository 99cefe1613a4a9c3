"""Checkpoints, read and changed as docs/reference/checkpoint.md describes them."""

import struct

import cbor2
import h5py
import numpy as np
import pytest
import xxhash
from conftest import ROOT


def contents_of(trajectory):
    with h5py.File(trajectory) as file:
        words = file["checkpoint"][:].tobytes()
    assert words[:16] == b"jounceCP" + struct.pack("<Q", 2)
    assert words[-8:] == struct.pack("<Q", xxhash.xxh3_64_intdigest(words[:-8]))
    return cbor2.loads(words[16:-8])


def store(contents, trajectory):
    words = b"jounceCP" + struct.pack("<Q", 2) + cbor2.dumps(contents)
    words += bytes(-len(words) % 8)
    words += struct.pack("<Q", xxhash.xxh3_64_intdigest(words))
    with h5py.File(trajectory, "r+") as file:
        del file["checkpoint"]
        file["checkpoint"] = np.frombuffer(words, np.int64)


# The crashes end before their tumbling magnifies the difference that other steps make. The cars keep one step, since
# the step alone moves the deepest point of their shared crush by 6%.
@pytest.mark.parametrize(
    ("name", "middle", "end", "step"),
    [("sled", 0.07, 0.12, "auto"), ("two_cars", 0.05, 0.075, 2e-4), ("masonry_arch", 0.3, 1, "auto")],
)
def test_another_build_goes_on_from_the_physical_state(tmp_path, jounce, name, middle, end, step):
    whole, parted = tmp_path / "whole.h5", tmp_path / "parted.h5"
    run = ("run", ROOT / f"scenarios/{name}.json", "--set", f"integrator.dt={step}")
    jounce(*run, "-o", whole, "--set", f"duration={end}")
    jounce(*run, "-o", parted, "--set", f"duration={middle}")
    contents = contents_of(parted)
    with h5py.File(parted) as file:
        bodies = np.frombuffer(contents["state"]["bodies"]).reshape(-1, 13)
        assert np.array_equal(bodies[:, 3:6], file["bodies/velocity"][-1])
    store(contents | {"build": "another", "cache": b"unreadable"}, parted)
    jounce(*run, "-o", parted, "--resume", "--set", f"duration={end}")
    with h5py.File(whole) as one, h5py.File(parted) as other:
        assert np.abs(one["bodies/position"][:] - other["bodies/position"][:]).max() < 1e-3
        assert other["summary/ledger_error"][()] < 0.005
        for sensor in one.get("sensors", []):
            expected, found = (file[f"sensors/{sensor}/value"][:] for file in (one, other))
            assert np.abs(expected - found).max() < 0.03 * np.abs(expected).max(), sensor
