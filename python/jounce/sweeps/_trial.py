"""Finds what would spoil every run before any is started."""

from __future__ import annotations

import json
import random
import re
from collections.abc import Mapping, Sequence, Set
from typing import Any

from .._errors import InputError
from .._run_error import RunError
from .._scenario import load_model
from .._simulation import run
from .._trajectory import Trajectory
from ._files import Files, Unpacked, names_in
from ._results import Choice, Figures
from ._run import workplace

_MOST_TRIALS = 64
_AN_INSTANT = {"duration": 1e-5, "output.sensor_rate": 1e6}
_WRONG_KEY = re.compile(
    r"there is no key|the list has no item|has no parts|has no includes|found an object|no body is made of"
)


def try_out(files: Files, runs: Sequence[dict[str, Any]], choices: Sequence[Choice], taken_columns: Set[str]) -> None:
    """Starts a sample of the runs until one works. If none does, raises unless their values may be to blame."""
    named = [choice for choice in choices if isinstance(choice.result, str)]
    of_values: list[str] = []
    of_sweep: list[str] = []
    for overrides in [runs[0], *random.Random(0).sample(runs[1:], min(len(runs) - 1, _MOST_TRIALS))]:
        with workplace() as folder:
            copy = Unpacked(files, files.named_by(names_in(overrides)), folder)
            try:
                load_model(copy.scenario, copy.overrides(overrides), None)
                instant = copy.overrides(overrides) | _AN_INSTANT
                trajectory = run(copy.scenario, folder / "trial.h5", overrides=instant, threads=1)
            except RunError:
                continue
            except InputError as error:
                message = copy.in_callers_terms(str(error))
                (of_sweep if _WRONG_KEY.search(message) else of_values).append(message)
                continue
            try:
                _require_materials_in_use(trajectory, overrides, runs)
                Figures(trajectory).columns(named, taken_columns)
                return
            except InputError as error:
                of_sweep.append(str(error))
    if of_sweep:
        raise InputError(of_sweep[0])
    if of_values and _is_the_scenarios_own(files, of_values):
        raise InputError(of_values[0])


def _is_the_scenarios_own(files: Files, messages: Sequence[str]) -> bool:
    """Whether every run gave the very message that the scenario gives with no parameters."""
    with workplace() as folder:
        copy = Unpacked(files, Files(files.scenario), folder)
        try:
            load_model(copy.scenario, None, None)
        except InputError as error:
            return set(messages) == {copy.in_callers_terms(str(error))}
    return False


def _require_materials_in_use(trial: Trajectory, overrides: Mapping[str, Any], runs: Sequence[dict[str, Any]]) -> None:
    """The reader lets a material that the file has go unused, and all the rows would be alike."""
    for key in overrides:
        if match := re.match(r"materials\.((?:\\.|[^.])+)", key):
            name = match[1].replace("\\.", ".")
            if any(body.get("material") == name for body in trial.scenario["bodies"]):
                continue
            if not any(json.dumps(name) in json.dumps(list(other.values())) for other in runs):
                raise InputError(f"{key}: no body is made of {name!r}. Check the name of the material.")
