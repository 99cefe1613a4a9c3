"""A digest of a user's function that changes with its code, and with the helpers and values that it refers to."""

from __future__ import annotations

import hashlib
import sys
import sysconfig
import uuid
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

_LIBRARY_FOLDERS = (sysconfig.get_path("stdlib"), str(Path(__file__).parents[1]))
# What Python itself notes in a class, which says nothing of its behaviour.
_BOOKKEEPING = {"__dict__", "__weakref__", "__module__", "__slotnames__", "__firstlineno__", "_abc_impl"}


def fingerprint(value: object) -> str:
    """Installed libraries count by name only, and what a function reads from a disk does not count."""
    try:
        return _digest(value)
    except RecursionError:
        return uuid.uuid4().hex  # Too tangled to be known again, so nothing is reused.


def _digest(value: object) -> str:
    digest = hashlib.sha256()
    for piece in _pieces(value, {}):
        digest.update(len(piece).to_bytes(8, "big") + piece)
    return digest.hexdigest()


def _is_library(module: str | None) -> bool:
    file = getattr(sys.modules.get(module or ""), "__file__", None)
    if file is None:
        return module in sys.builtin_module_names
    if module == "__main__":
        return False
    return file.startswith(_LIBRARY_FOLDERS) or not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def _pieces(value: Any, seen: dict[int, tuple[int, object]]) -> Iterator[bytes]:
    yield type(value).__name__.encode()
    if value is None or type(value) in (bool, int, float, complex, str):
        yield ascii(value).encode()
    elif type(value) is bytes:
        yield value
    elif id(value) in seen:
        yield f"as {seen[id(value)][0]}".encode()
    else:
        # Python shares equal constants as it likes. The rest is held, so that no id is used twice.
        if not isinstance(value, tuple | frozenset | CodeType):
            seen[id(value)] = (len(seen), value)
        parts = _parts(value)
        yield str(len(parts)).encode()
        for part in parts:
            yield from _pieces(part, seen)


def _parts(value: Any) -> list[Any]:
    if type(value) in (list, tuple):
        return list(value)
    if type(value) is dict:
        return list(value.items())
    if isinstance(value, set | frozenset):
        return sorted(map(_digest, value))
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, getattr(value, "co_exceptiontable", b"")]
    if isinstance(value, ModuleType):
        return [value.__name__]
    if isinstance(value, FunctionType):
        return _function_parts(value)
    if isinstance(value, type):
        if _is_library(value.__module__):
            return [value.__module__, value.__qualname__]
        return [value.__bases__, *(item for item in sorted(vars(value).items()) if item[0] not in _BOOKKEEPING)]
    if isinstance(value, property):
        return [value.fget]
    if hasattr(value, "__func__"):
        return [value.__func__, getattr(value, "__self__", None)]
    if callable(value) and hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:  # An open file or a lock, say, which has no value to speak of.
        return [type(value)]
    if isinstance(recipe, str):
        return [recipe]
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _function_parts(function: FunctionType) -> list[Any]:
    captured = []
    for cell in function.__closure__ or ():
        try:
            captured.append(cell.cell_contents)
        except ValueError:
            captured.append(None)
    if _is_library(function.__globals__.get("__name__")):
        return [function.__module__, function.__qualname__, captured]
    names = sorted(_names_in(function.__code__))
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    modules = [item for item in used + captured if isinstance(item, ModuleType)]
    modules += [sys.modules[name] for name in names if name in sys.modules and name not in function.__globals__]
    modules = [module for module in modules if not _is_library(module.__name__)]
    for module in modules:
        members = [vars(module)[name] for name in names if name in vars(module)]
        used += members
        modules += [item for item in members if isinstance(item, ModuleType) and item not in modules]
    return [function.__code__, function.__defaults__, function.__kwdefaults__, captured, used]


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names_in(item) for item in code.co_consts if isinstance(item, CodeType)))
