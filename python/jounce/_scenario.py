"""Scenarios as files, as dicts and as the examples that come with the package."""

import json
import math
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._arrays import FilePath
from ._errors import InputError, warn

Scenario: TypeAlias = Mapping[str, Any] | FilePath

_DEEPEST = 100
_EXAMPLES = Path(_core.__file__).with_name("scenarios")


def plain(value: object, key: str = "", depth: int = 0) -> Any:
    """`value` in JSON's types alone. `key` says where it is, for messages."""

    def inner(part: object, item: object) -> Any:
        return plain(item, f"{key}.{part}" if key else str(part), depth + 1)

    if depth > _DEEPEST:
        raise InputError(f"{key[:40]}...: is nested more than {_DEEPEST} deep. Does it hold itself?")
    if isinstance(value, np.floating):
        value = float(value)
    elif isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"{key}: found {value}. Give a finite number.")
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Mapping):
        return {str(name): inner(name, item) for name, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [inner(index, item) for index, item in enumerate(value)]
    raise InputError(f"{key}: found a {type(value).__name__}. Give a number, text, path, list, array or dict.")


def assignments_of(overrides: Mapping[str, object] | None) -> list[str]:
    if not isinstance(overrides, Mapping | None):
        raise TypeError("overrides must be a dict of keys and values, as in {'contact.friction': 0.3}")
    return [f"{key}={json.dumps(plain(value, key))}" for key, value in (overrides or {}).items()]


def load_model(scenario: Scenario, overrides: Mapping[str, object] | None, relative_to: FilePath | None) -> _core.Model:
    assignments = assignments_of(overrides)
    if isinstance(scenario, Mapping):
        return _core.model_from_json(json.dumps(plain(scenario)), os.fspath(relative_to or ""), assignments)
    if not isinstance(scenario, str | os.PathLike):
        raise TypeError(f"a scenario is a dict or a path, not a {type(scenario).__name__}")
    if relative_to is not None:
        raise InputError("relative_to: a scenario file has its own folder. Give this only with a dict.")
    return _core.load_model(scenario, assignments)


def import_model(file: FilePath, *, floating: bool = False, packages: Sequence[FilePath] = ()) -> dict[str, Any]:
    """A URDF or an MJCF model as a scenario, with mesh files named from here. It warns of what is left out."""
    text, notes = _core.import_model(file, floating, Path.cwd(), list(packages))
    warn(notes)
    scenario: dict[str, Any] = json.loads(text)
    return scenario


def examples() -> list[str]:
    """The names of the example scenarios."""
    return sorted(file.stem for file in _EXAMPLES.glob("*.json"))


def example(name: str) -> Path:
    """The path of an example scenario, inside the package. `jounce example NAME` writes a copy to edit."""
    if name not in examples():
        raise InputError(f"there is no example {name!r}. {_core.suggestion(name, examples())}")
    return _EXAMPLES / f"{name}.json"
