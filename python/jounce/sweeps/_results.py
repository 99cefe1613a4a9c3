"""The results that a user chooses, and their values for a trajectory."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, TypeAlias

import numpy as np

from .. import _core
from .._errors import InputError
from .._readings import Summary
from .._trajectory import Trajectory

Result: TypeAlias = str | Callable[[Trajectory], Any]
Results: TypeAlias = Result | Sequence[Result] | Mapping[str, Result]

_GROUPS = ("sensors", "limits", "summary")
_SUMMARY = tuple(field.name for field in dataclasses.fields(Summary) if field.name != "break_time")
_WORST_FIRST = ("fail", "unknown", "pass")


@dataclasses.dataclass(frozen=True)
class Choice:
    """A result, and the label that the user gave it."""

    result: Result
    label: str | None = None

    @property
    def column(self) -> str | None:
        """None where only a run can tell."""
        if isinstance(self.result, str) and self.result not in _GROUPS:
            return self.label or self.result
        return None


def choices_of(results: Results | None) -> list[Choice]:
    if results is None:
        results = _GROUPS
    if isinstance(results, Mapping):
        choices = [Choice(result, str(label)) for label, result in results.items()]
    else:
        is_one = isinstance(results, str) or not isinstance(results, Iterable)
        choices = [Choice(result) for result in ([results] if is_one else results)]  # type: ignore[arg-type, union-attr]
    words = [*_GROUPS, *_SUMMARY, "verdict"]
    for result in (choice.result for choice in choices):
        if not isinstance(result, str):
            if not callable(result):
                raise InputError(f"results: found {result!r}. Give a name, or a function of a trajectory.")
        elif "." not in result and result not in words:
            raise InputError(
                f"results: there is no result {result!r}. {_core.suggestion(result, words)} "
                "A sensor's is written SENSOR.CRITERION, as in head.hic15."
            )
    return choices


class Figures:
    """Reads results from one trajectory, which is analysed once for each filter class."""

    def __init__(self, trajectory: Trajectory) -> None:
        self._trajectory = trajectory
        self._answers: dict[float | None, dict[str, Any]] = {}
        self.warnings = list(trajectory.warnings)

    def columns(self, choices: Iterable[Choice], taken: Set[str]) -> dict[str, Any]:
        columns: dict[str, Any] = {}
        sources: dict[str, object] = {}
        for choice in choices:
            for name, source, value in self._cells(choice):
                if name in taken or sources.setdefault(name, source) != source:
                    raise InputError(f"results: the column {name!r} is there already. Give it another name in a dict.")
                columns[name] = json.loads(json.dumps(value, default=_from_numpy))
        return columns

    def _cells(self, choice: Choice) -> Iterator[tuple[str, object, Any]]:
        """Each column's name, where it comes from, and its value."""
        result = choice.result
        value = self._named(result) if isinstance(result, str) else result(self._trajectory)
        if isinstance(value, Mapping):
            for key, item in value.items():
                name = f"{choice.label}.{key}" if choice.label else str(key)
                yield name, key if isinstance(result, str) else choice, item
        else:
            name = choice.column or choice.label or getattr(result, "__name__", "result").replace("<lambda>", "result")
            yield name, result if isinstance(result, str) else choice, value

    def _named(self, name: str) -> Any:
        if name == "summary":
            return {key: self._named(key) for key in ("peak_force", "deepest_overlap", "ledger_error", "steps")}
        if name in _SUMMARY:
            return getattr(self._trajectory.summary, name, None)
        if name == "sensors":
            keys = (f"{sensor}.{'peak_g' if 'peak_g' in got else 'peak'}" for sensor, got in self._channels().items())
            return {key: self._figure(key) for key in keys}
        if name == "limits":
            return self._limits()
        if name == "verdict":
            return self._limits().get("verdict")
        return self._figure(name)

    def _answer(self, cfc: float | None = 1000) -> dict[str, Any]:
        if cfc not in self._answers:
            self._answers[cfc] = self._trajectory.analyze(cfc=cfc)
        return self._answers[cfc]

    def _channels(self, cfc: float | None = 1000) -> dict[str, Any]:
        return self._answer(cfc)["channels"] if self._trajectory.sensors else {}

    def _figure(self, name: str) -> Any:
        """By SENSOR.CRITERION[@CFC], in which the sensor's name and the class may hold dots."""
        figure, _, text = name.rpartition("@")
        try:
            cfc = None if figure and text == "none" else float(text)
        except ValueError:
            figure, cfc = name, 1000
        sensor, _, criterion = (figure or name).rpartition(".")
        channels = self._channels(cfc if figure else 1000)
        if sensor not in channels:
            remedy = _core.suggestion(sensor, list(channels)) if channels else "List it under 'sensors'."
            raise InputError(f"results: {name!r}: there is no sensor {sensor!r}. {remedy}")
        channel = channels[sensor]
        if criterion not in channel["details"]:
            remedy = _core.suggestion(criterion, list(channel["details"]))
            raise InputError(f"results: {name!r}: this sensor has no criterion {criterion!r}. {remedy}")
        doubts = [f"{sensor!r}: {warning}" for warning in channel["warnings"]]
        if doubt := channel["details"][criterion]["reason" if channel[criterion] is None else "doubt"]:
            doubts.append(f"{name!r}: {doubt}")
        self.warnings += [doubt for doubt in doubts if doubt not in self.warnings]
        return channel[criterion]

    def _limits(self) -> dict[str, Any]:
        stated = self._trajectory.scenario.get("limits")
        if not stated:
            return {}
        columns: dict[str, Any] = {}
        for limit, judged in zip(stated, self._answer()["limits"], strict=True):
            cfc = limit.get("cfc")
            suffix = "" if cfc is None else "@none" if cfc in (0, "none") else f"@{cfc:g}"
            name = f"{judged['channel']}.{judged['criterion']}{suffix}"
            columns[name] = self._figure(name)
            so_far = columns.get(f"{name}.verdict", "pass")
            columns[f"{name}.verdict"] = min(so_far, judged["verdict"], key=_WORST_FIRST.index)
        return columns | {"verdict": self._answer()["verdict"]}


def _from_numpy(value: object) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise InputError(f"results: a function gave a {type(value).__name__}. Return a number, text, a list or a dict.")
