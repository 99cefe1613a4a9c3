"""Grids and random draws, against their closed forms."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import Any

import numpy as np
import pytest

import jounce
from jounce import sweeps

DRAWS = 2000


def drawn(distribution: Any) -> Any:
    return np.array([run["key"] for run in sweeps.combinations({"key": distribution}, DRAWS, seed=3)])


def follows(sample: Any, cdf: Callable[[float], float]) -> bool:
    """Kolmogorov and Smirnov's test, at the level of 0.1%."""
    shares = np.array([cdf(value) for value in np.sort(sample)])
    return bool(np.abs(shares - (np.arange(len(sample)) + 0.5) / len(sample)).max() < 1.95 / math.sqrt(len(sample)))


def test_a_grid_has_every_combination_with_the_last_key_fastest() -> None:
    runs = sweeps.combinations({"a": np.arange(2), "b": ("x", (1, 2))})
    assert runs == [{"a": 0, "b": "x"}, {"a": 0, "b": [1, 2]}, {"a": 1, "b": "x"}, {"a": 1, "b": [1, 2]}]


def test_draws_follow_their_distributions() -> None:
    class Exponential:
        def ppf(self, share: float) -> float:
            return -math.log1p(-share)

    assert follows(drawn(sweeps.uniform(2, 5)), lambda x: (x - 2) / 3)
    assert follows(drawn(sweeps.log_uniform(1, 1e4)), lambda x: math.log10(x) / 4)
    assert follows(drawn(sweeps.normal(3, 2)), NormalDist(3, 2).cdf)
    assert follows(drawn(sweeps.normal(0, 1, low=0)), lambda x: math.erf(x / math.sqrt(2)))
    assert follows(drawn(Exponential()), lambda x: 1 - math.exp(-x))
    assert np.bincount(drawn(sweeps.choice([0, 1, 2]))) / DRAWS == pytest.approx([1 / 3] * 3, abs=0.04)


def test_orientations_are_uniform() -> None:
    quaternions = drawn(sweeps.orientation())
    w, x, y, z = quaternions.T
    assert np.linalg.norm(quaternions, axis=1) == pytest.approx(1)
    assert follows(2 * np.arccos(np.abs(w)), lambda angle: (angle - math.sin(angle)) / math.pi)
    for height in (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)):
        assert follows(height, lambda value: (value + 1) / 2)


def test_more_draws_or_keys_keep_the_earlier_values() -> None:
    parameters = {"a": sweeps.uniform(0, 1), "b": [1, 2], "c": sweeps.uniform(0, 1)}
    few, many = sweeps.combinations(parameters, 3, seed=1), sweeps.combinations(parameters, DRAWS, seed=1)
    assert few == many[:6] != sweeps.combinations(parameters, 3, seed=2)
    assert [run["c"] for run in few[::2]] == [run["c"] for run in sweeps.combinations({"c": parameters["c"]}, 3, 1)]
    assert abs(np.corrcoef([(run["a"], run["c"]) for run in many], rowvar=False)[0, 1]) < 0.08


@pytest.mark.parametrize(
    ("parameters", "draws", "message"),
    [
        ({"a": 0.3}, None, "Give a list"),
        ({"a": "rk4"}, None, "Give a list"),
        ({"a": []}, None, "empty"),
        ({"a": [math.nan]}, None, "finite"),
        ({"a=1": [1]}, None, "dotted path"),
        ({"a": [1]}, 5, "no parameter is random"),
        ({"a": sweeps.uniform(0, 1)}, None, "how many"),
        ([1, 2], None, "Write each run"),
        (dict.fromkeys("abcdefgh", range(10)), None, "100,000,000 runs"),
    ],
)
def test_bad_parameters_are_refused(parameters: Any, draws: int | None, message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        sweeps.combinations(parameters, draws)
