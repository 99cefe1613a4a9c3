"""What `jounce analyze` does."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from . import _core
from ._arrays import FilePath
from ._errors import InputError, warn

if TYPE_CHECKING:
    from typing_extensions import Unpack


class AnalysisOptions(TypedDict, total=False):
    """The command's options, by the same names."""

    cfc: float | Literal["none"] | None
    refilter: bool
    channel: str | Sequence[str]
    only: str | Sequence[str]
    unit: str | Sequence[str]
    contact: float
    until: float
    speed: float
    zero: tuple[float, float]
    yaw_rate: str
    flail: tuple[float, float]
    head_offset: tuple[float, float]
    srs_q: float
    limits: Sequence[Mapping[str, Any]]
    """Written as a scenario's. One without a `sensor` holds for each channel that has its criterion."""
    protocol: str
    mount: str | Sequence[str]
    dummy: str | Sequence[str]
    compare: FilePath | None
    against: str
    shift: float
    flip: str | Sequence[str]
    compare_unit: str | Sequence[str]


def _words(words: str | Sequence[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _filter_class(cfc: float | str | None) -> float:
    if cfc is None or cfc == "none":
        return 0.0
    if isinstance(cfc, str) or not 1 <= cfc < float("inf"):
        raise InputError(f"cfc: {cfc!r} is not a filter class. Use a number such as 60, 180, 600 or 1000, or None.")
    return float(cfc)


def _checked(given: Mapping[str, Any], known: Iterable[str], what: str) -> dict[str, object]:
    for key in given:
        if key not in known:
            raise InputError(f"{key!r} is not {what}. {_core.suggestion(key, list(known))}")
    return {**given, "cfc": _filter_class(given["cfc"])} if "cfc" in given else dict(given)


def request_of(options: AnalysisOptions) -> tuple[_core.Request, _core.Channels | None]:
    """The request, and the test to compare with."""
    request = _checked(options, AnalysisOptions.__annotations__, "an option of the analysis")
    request["channel"], request["only"] = _words(options.get("channel", ())), _words(options.get("only", ()))
    request["flip"] = _words(options.get("flip", ()))
    request["mount"], request["dummy"] = _words(options.get("mount", ())), _words(options.get("dummy", ()))
    keys = ("sensor", "criterion", "min", "max", "cfc")
    if isinstance(options.get("limits"), Mapping):
        raise InputError("limits: found a dict. Put it in a list.")
    request["limits"] = [_checked(limit, keys, "a key of a limit") for limit in options.get("limits", ())]
    if (test := options.get("compare")) is not None:
        return _core.Request(request), _core.read_channels(test, _words(options.get("compare_unit", ())))
    for key in options.keys() & {"against", "shift", "flip", "compare_unit"}:
        raise InputError(f"{key}: this is for a comparison. Give the test as `compare` too.")
    return _core.Request(request), None


def answer_for(channels: _core.Channels, options: AnalysisOptions, place: str = "") -> dict[str, Any]:
    request, measured = request_of(options)
    try:
        answer: dict[str, Any] = json.loads(_core.analyze(channels, request, measured))
    except InputError as error:
        raise InputError(f"{place}{error}") from None
    doubted = [*answer["channels"].items(), *((pair["channel"], pair) for pair in answer["comparisons"])]
    warn([f"{name!r}: {warning}" for name, part in doubted for warning in part["warnings"]])
    return answer


def analyze(path: FilePath, **options: Unpack[AnalysisOptions]) -> dict[str, Any]:
    """The answer of `jounce analyze --json` for a trajectory, a CSV table, an ISO-MME test or NHTSA's curves."""
    return answer_for(_core.read_channels(path, _words(options.get("unit", ()))), options, f"{os.fspath(path)}: ")
