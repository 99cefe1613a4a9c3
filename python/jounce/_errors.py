"""Exceptions and warnings, which are worded as on the command line."""

import sys
import warnings
from collections.abc import Iterable


class Error(Exception):
    """The base of jounce's exceptions."""

    __module__ = "jounce"


class InputError(Error, ValueError):
    """Input that cannot be used. The message gives the place, what was found and a remedy."""

    __module__ = "jounce"


class JounceWarning(UserWarning):
    """A reason to doubt a scenario, a run or a figure."""

    __module__ = "jounce"


def warn(messages: Iterable[str]) -> None:
    """Issues each as a warning about the line that called into this package."""
    level, frame = 1, sys._getframe()
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages:
        warnings.warn(message, JounceWarning, stacklevel=level)
