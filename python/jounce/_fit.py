"""What `jounce fit` does."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core
from ._analysis import AnalysisOptions, request_of
from ._arrays import FilePath
from ._errors import InputError, warn
from ._scenario import Scenario, assignments_of, plain

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _as_limit(figure: str, value: float) -> dict[str, object]:
    figure, _, cfc = figure.partition("@")
    sensor, _, criterion = figure.rpartition(".")
    if not sensor or not (cfc or "0").isdecimal():
        raise InputError(f"targets: found {figure!r}. Write SENSOR.CRITERION[@CFC], as in 'head.hic15'.")
    return {"sensor": sensor, "criterion": criterion, "max": value} | ({"cfc": int(cfc)} if cfc else {})


def fit(
    scenario: Scenario,
    vary: Mapping[str, tuple[float, float]],
    *,
    test: FilePath | None = None,
    targets: Mapping[str, float] | None = None,
    component: str | Sequence[str] = (),
    overrides: Mapping[str, object] | None = None,
    output: FilePath | None = None,
    replace: bool = False,
    relative_to: FilePath | None = None,
    threads: int = 0,
    **options: Unpack[AnalysisOptions],
) -> dict[str, Any]:
    """The answer of `jounce fit --json`, with `values`, which `run` takes as its overrides.

    `options` are those of `analyze`; `against` among them names the test's channel.
    """
    if output is not None and not replace and Path(output).exists():
        raise InputError(f"{output}: it is there already. Name another, or give replace=True.")
    options["compare"] = test
    options["limits"] = [_as_limit(figure, value) for figure, value in (targets or {}).items()]
    given = {
        "vary": list(vary.items()),
        "component": [component] if isinstance(component, str) else list(component),
        "overrides": assignments_of(overrides),
        "threads": threads,
        "text": json.dumps(plain(scenario)) if isinstance(scenario, Mapping) else None,
    }
    file = Path(relative_to or "", "<scenario>") if isinstance(scenario, Mapping) else scenario
    text, fitted = _core.fit(file, given, *request_of(options))
    answer: dict[str, Any] = json.loads(text)
    warn(answer["warnings"])
    if output is not None:
        _core.write_scenario(output, fitted, replace)
    return answer | {"values": {key: found["value"] for key, found in answer["keys"].items()}}
