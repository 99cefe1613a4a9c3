"""The types that the package shares, and the check of users' arrays."""

import operator
import os
import reprlib
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
FilePath: TypeAlias = str | os.PathLike[str]


def finite(name: str, values: ArrayLike) -> Floats:
    """Real, finite numbers of any shape."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"{name}: its rows differ in length. Give a regular array.") from None
    if array.dtype.kind not in "iuf":
        raise InputError(f"{name}: found {reprlib.repr(values)}. Give real numbers.")
    if not np.isfinite(array).all():
        raise InputError(f"{name}: found {array[~np.isfinite(array)][0]}. Give finite numbers.")
    return array.astype(np.float64, copy=False)


def vectors(name: str, values: ArrayLike, width: int = 3, axes: int | None = None) -> Floats:
    """Finite numbers with `width` of them along the last axis, and with `axes` axes if that is given."""
    array = finite(name, values)
    if array.shape[-1:] != (width,) or axes not in (None, array.ndim):
        wanted = {1: f"({width},)", 2: f"(N, {width})", None: f"({width},) or (..., {width})"}[axes]
        raise InputError(f"{name}: its shape is {array.shape}. Give an array of shape {wanted}.")
    return array


def vector(name: str, values: ArrayLike) -> Floats:
    return vectors(name, values, axes=1)


def whole(name: str, value: int, least: int, most: int) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise InputError(f"{name}: found {number}. Give {least} to {most}.")
    return number
