"""What `jounce analyze` does."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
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
    srs_q: float
    limits: Sequence[Mapping[str, Any]]
    """Written as a scenario's. One without a `sensor` holds for each channel that has its criterion."""
    compare: FilePath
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


def _require_known(keys: Mapping[str, object], known: list[str], what: str) -> None:
    for key in keys:
        if key not in known:
            raise InputError(f"{key!r} is not {what}. {_core.suggestion(key, known)}")


def request_of(options: AnalysisOptions) -> _core.Request:
    _require_known(options, list(AnalysisOptions.__annotations__), "an option of the analysis")
    request = _core.Request()
    for name, value in options.items():
        if name in ("refilter", "contact", "until", "speed", "zero", "flail", "srs_q", "yaw_rate", "against", "shift"):
            try:
                setattr(request, name, value)
            except TypeError:
                raise InputError(f"{name}: found {value!r}, which is not of this option's type.") from None
    if "cfc" in options:
        request.cfc = _filter_class(options["cfc"])
    request.channel, request.only = _words(options.get("channel", ())), _words(options.get("only", ()))
    request.flip = _words(options.get("flip", ()))
    for limit in options.get("limits", ()):
        _require_known(limit, ["sensor", "criterion", "min", "max", "cfc"], "a key of a limit")
        cfc = _filter_class(limit["cfc"]) if "cfc" in limit else None
        request.add_limit(limit.get("sensor", ""), limit.get("criterion", ""), limit.get("min"), limit.get("max"), cfc)
    return request


def answer_for(channels: _core.Channels, options: AnalysisOptions, place: str = "") -> dict[str, Any]:
    request, test = request_of(options), options.get("compare")
    measured = None if test is None else _core.read_channels(test, _words(options.get("compare_unit", ())))
    try:
        answer: dict[str, Any] = json.loads(_core.analyze(channels, request, measured))
    except InputError as error:
        raise InputError(f"{place}{error}") from None
    doubted = [*answer["channels"].items(), *((pair["channel"], pair) for pair in answer["comparisons"])]
    warn([f"{name!r}: {warning}" for name, part in doubted for warning in part["warnings"]])
    return answer


def analyze(file: FilePath, **options: Unpack[AnalysisOptions]) -> dict[str, Any]:
    """The answer of `jounce analyze --json` for a trajectory, a CSV table, an ISO-MME test or NHTSA's curves."""
    return answer_for(_core.read_channels(file, _words(options.get("unit", ()))), options, f"{os.fspath(file)}: ")
