"""Grids and seeded random draws, as a list of runs."""

from __future__ import annotations

import hashlib
import itertools
import json
import math
import operator
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np

from .._errors import InputError
from .._scenario import plain

MOST_RUNS = 10_000_000


@dataclass(frozen=True)
class Distribution:
    """Makes a value of `dimensions` independent numbers that are uniform between 0 and 1."""

    transform: Callable[..., Any]
    dimensions: int = 1


def uniform(low: float, high: float) -> Distribution:
    """Evenly spread between `low` and `high`."""
    if not -math.inf < low <= high < math.inf:
        raise InputError(f"uniform: found {low} to {high}. Give two finite numbers, the lesser first.")
    return Distribution(lambda share: low + share * (high - low))


def log_uniform(low: float, high: float) -> Distribution:
    """As likely in one decade as in another, between `low` and `high`."""
    if not 0 < low <= high < math.inf:
        raise InputError(f"log_uniform: found {low} to {high}. Give two positive numbers, the lesser first.")
    return Distribution(lambda share: low * (high / low) ** share)


def normal(mean: float, deviation: float, low: float = -math.inf, high: float = math.inf) -> Distribution:
    """Gaussian, without the tails beyond `low` and `high`."""
    if not (math.isfinite(mean) and 0 < deviation < math.inf):
        raise InputError(f"normal: found {mean} and {deviation}. Give a finite mean and a positive deviation.")
    bell = NormalDist(mean, deviation)
    first, last = bell.cdf(low), bell.cdf(high)
    if not last - first > 1e-9:
        raise InputError(f"normal: next to nothing lies from {low} to {high}. Widen the range or move the mean.")
    return Distribution(lambda share: bell.inv_cdf(min(first + share * (last - first), math.nextafter(1, 0))))


def choice(values: Iterable[Any]) -> Distribution:
    """One of `values`, each as likely as another."""
    options = _levels("choice", values)
    return Distribution(lambda share: options[int(share * len(options))])


def orientation() -> Distribution:
    """A quaternion [w, x, y, z], with every rotation as likely as another."""

    # On the unit sphere in four dimensions, the square of the length in one plane is uniform.
    def quaternion(share: float, first_turn: float, second_turn: float) -> list[float]:
        planes = ((math.sqrt(1 - share), first_turn), (math.sqrt(share), second_turn))
        return [length * part(math.tau * turn) for length, turn in planes for part in (math.cos, math.sin)]

    return Distribution(quaternion, 3)


def combinations(
    parameters: Mapping[str, Any] | Iterable[Mapping[str, Any]], draws: int | None = None, seed: int = 0
) -> list[dict[str, Any]]:
    """The runs that `sweep` makes of the same arguments, each as {KEY: value}.

    Each draw is crossed with the whole grid, whose last key varies fastest. A drawn value depends only on the
    seed, its key and the number of the draw.
    """
    if not isinstance(parameters, Mapping):
        _require_draws(draws, is_random=False)
        listed = [_listed_run(run) for run in _in_order("parameters", parameters)]
        for run in listed:
            _require_none_undone(run)
        return listed
    _require_none_undone(map(_key, parameters))
    random = {_key(key): found for key, values in parameters.items() if (found := _distribution(values))}
    grid = {_key(key): _levels(key, values) for key, values in parameters.items() if key not in random}
    count = _require_draws(draws, is_random=bool(random))
    total = count * math.prod(map(len, grid.values()))
    if total > MOST_RUNS:
        raise InputError(f"parameters: these make {total:,} runs. Keep to {MOST_RUNS:,}, with fewer values or draws.")
    runs = []
    for draw in range(count):
        values = {key: _draw(distribution, operator.index(seed), key, draw) for key, distribution in random.items()}
        for point in itertools.product(*grid.values()):
            values.update(zip(grid, point, strict=True))
            runs.append({key: values[key] for key in parameters})
    return runs


def _draw(distribution: Distribution, seed: int, key: str, draw: int) -> Any:
    # A hash, since NumPy does not promise the same stream in its next version.
    bits = hashlib.shake_128(json.dumps([seed, key, draw]).encode()).digest(8 * distribution.dimensions)
    shares = [((int.from_bytes(bits[at : at + 8], "big") >> 12) + 0.5) / 2**52 for at in range(0, len(bits), 8)]
    return plain(distribution.transform(*shares), key)


def _distribution(values: Any) -> Distribution | None:
    if hasattr(values, "ppf"):  # One of scipy.stats.
        return Distribution(values.ppf)
    return values if isinstance(values, Distribution) else None


def _require_draws(draws: int | None, is_random: bool) -> int:
    if not is_random:
        if draws is not None:
            raise InputError("draws: no parameter is random. Leave it out, or use jounce.sweeps.uniform(low, high).")
        return 1
    if not isinstance(draws, int | np.integer) or draws < 1:
        raise InputError(f"draws: found {draws!r}. Say how many random draws to make, as in draws=100.")
    return int(draws)


def _key(key: object) -> str:
    if not isinstance(key, str) or not key or "=" in key.replace("\\=", ""):
        raise InputError(f"parameters: found the key {key!r}. Write a dotted path with no '=', as in contact.friction.")
    return key


def _require_none_undone(keys: Iterable[str]) -> None:
    """Keys are set in order, so a whole after its part would leave a column that no run had."""
    for earlier, later in itertools.combinations(keys, 2):
        if earlier.startswith(later + "."):
            raise InputError(f"parameters: {later!r} would undo {earlier!r}. Put it first, or leave one out.")


def _in_order(place: str, values: object) -> list[Any]:
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise InputError(f"{place}: found {values!r}. Give a list, even of one item.")
    items = list(values)
    if not items:
        raise InputError(f"{place}: the list is empty. Give at least one item.")
    return items


def _levels(place: str, values: object) -> list[Any]:
    return [plain(value, place) for value in _in_order(place, values)]


def _listed_run(run: object) -> dict[str, Any]:
    if not isinstance(run, Mapping):
        raise InputError(f"parameters: found {run!r} in the list. Write each run as {{KEY: value}}.")
    return {_key(key): plain(value, key) for key, value in run.items()}
