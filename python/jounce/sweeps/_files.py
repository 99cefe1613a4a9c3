"""The files that a run reads, as a value that can be fingerprinted and sent to a worker.

Runs read only this copy, even on the caller's machine. So a file that is edited during a sweep, or one that the
search here overlooks, cannot give a row that its fingerprint does not describe.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import _core
from .._errors import InputError
from .._scenario import Scenario, plain

# Scenarios have comments and trailing commas, and their faults are for the engine's reader to word.
_TOKEN = re.compile(r'//[^\r\n]*|/\*.*?\*/|("(?:[^"\\]|\\.)*")(\s*:)?', re.DOTALL)
_KEYS_OF_NAMES = {"name", "prefix", "type", "body", "bodies", "between", "material", "group", "sensor"}


@dataclass
class Files:
    """Contents by absolute path. Those of scenarios are text, and the rest are bytes."""

    scenario: Path
    contents: dict[Path, str | bytes] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)  # Every text in the scenarios that may name a file.
    folders: set[Path] = field(default_factory=set)  # Those that hold scenarios.

    @classmethod
    def of(cls, scenario: Scenario) -> Files:
        """The scenario, with every file that it names, directly or not."""
        if isinstance(scenario, Mapping):
            path = Path.cwd() / "<scenario>"
            content: str | bytes = json.dumps(plain(scenario))
        else:
            path = Path(scenario).absolute()
            content = _read(path)
        files = cls(path, {path: content}, set(_names_in(content)), {path.parent})
        files._search({})
        return files

    def named_by(self, names: frozenset[str]) -> Files:
        """The further files that a run reads, given `names_in` its overrides."""
        extra = Files(self.scenario, {}, self.names | names, set(self.folders))
        if any(os.path.isfile(folder / name) for name in names for folder in self.folders):
            extra._search(self.contents)
        return Files(self.scenario, extra.contents)

    def fingerprint(self) -> str:
        """Stays the same when the files are moved together."""
        digests = sorted(
            (os.path.relpath(path, self.scenario.parent), hashlib.sha256(_encoded(content)).hexdigest())
            for path, content in self.contents.items()
        )
        return hashlib.sha256(json.dumps(digests).encode()).hexdigest()

    def _search(self, known: Mapping[Path, str | bytes]) -> None:
        # An override names a file from the folder of whichever part it ends in, so each folder is tried.
        tried: set[tuple[Path, str]] = set()
        while untried := {(folder, name) for folder in self.folders for name in self.names} - tried:
            tried |= untried
            for path in sorted(folder / name for folder, name in untried):
                if path in known or path in self.contents or not os.path.isfile(path):
                    continue
                content = self.contents[path] = _read(path)
                if isinstance(content, str):
                    self.names.update(_names_in(content))
                    if os.path.normpath(path.parent) not in map(os.path.normpath, self.folders):
                        self.folders.add(path.parent)


def names_in(overrides: Mapping[str, Any]) -> frozenset[str]:
    return frozenset(_names_in(json.dumps(overrides)))


class Unpacked:
    """A copy of the files under a folder, laid out as they are under the root of the caller's disk."""

    def __init__(self, files: Files, extra: Files, folder: Path) -> None:
        self._contents = files.contents | extra.contents
        self._scenario = files.scenario
        # A path with more '..' than it has folders must still end inside.
        climb = max(Path(os.path.normpath(path.relative_to("/"))).parts.count("..") for path in self._contents)
        self._root = str(folder.resolve().joinpath("files", *["_"] * climb))
        self.scenario = Path(self._root + str(files.scenario))
        written: dict[str, str | bytes] = {}
        for path, content in self._contents.items():
            if written.setdefault(os.path.normpath(path), content) != content:
                raise InputError(f"{path}: '..' after a link hides another file. Name it by an absolute path.")
            copy = Path(self._root + str(path))
            os.makedirs(copy.parent, exist_ok=True)
            copy.write_bytes(_encoded(self._redirected(content) if isinstance(content, str) else content))

    def overrides(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        """The same, with absolute paths that lead to the copies."""
        return dict(json.loads(self._redirected(json.dumps(overrides))))

    def in_callers_terms(self, message: str) -> str:
        """The message, with the paths of the originals."""
        message = message.replace(self._root, "")
        return message.replace(str(self._scenario), "scenario") if self._scenario.name == "<scenario>" else message

    def _redirected(self, text: str) -> str:
        pieces, done = [], 0
        for match, name in _texts_in(text):
            if os.path.isabs(name):
                pieces += [text[done : match.start(1)], json.dumps(self._root + name)]
                done = match.end(1)
        return "".join(pieces) + text[done:]


def _read(path: Path) -> str | bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path.") from None
    with contextlib.suppress(InputError):
        text = _core.decoded(data)
        if re.match(r"\s*(\{|//|/\*)", text):
            return text
    return data


def _encoded(content: str | bytes) -> bytes:
    return content.encode("utf-8", "surrogateescape") if isinstance(content, str) else content


def _texts_in(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each text value of a scenario that is not known to be a mere name."""
    key = ""
    for match in _TOKEN.finditer(text):
        if match[1] is None:
            continue
        try:
            value = json.loads(match[1])
        except ValueError:
            continue
        if match[2]:
            key = value.rpartition(".")[2]
        elif key not in _KEYS_OF_NAMES:
            yield match, value


def _names_in(content: str | bytes) -> list[str]:
    names = [name for _, name in _texts_in(content)] if isinstance(content, str) else []
    # The reader also takes backslashes to part folders.
    return names + [name.replace("\\", "/") for name in names if "\\" in name]
