"""The joints' coordinates, efforts and reactions, in a trajectory or a simulation."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Generic

from . import _core
from ._arrays import Floats
from ._errors import InputError
from ._readings import Amount


@dataclass(frozen=True, eq=False)
class JointState(Generic[Amount]):
    """One joint, at one instant or at each frame. A coordinate is in m or rad, and reads 0 if the joint lacks it."""

    position: Amount
    """Of its first coordinate, with whole turns counted."""
    velocity: Amount
    other_positions: Floats
    """(..., 2), of its second and third coordinates."""
    other_velocities: Floats
    effort: Amount
    """What its motor gives [N or N m]."""
    force: Floats
    """(..., 3), what the first body does to the second, in world axes."""
    torque: Floats
    """(..., 3), about the joint's point on the second body."""
    dissipated: Amount
    """By its damping, friction, stops and breaking, so far."""
    work: Amount
    """Of its motor, so far."""


# The axes that each field has after that of the joints.
JOINT_SHAPES: dict[str, tuple[int, ...]] = {field.name: () for field in fields(JointState)} | {
    "other_positions": (2,),
    "other_velocities": (2,),
    "force": (3,),
    "torque": (3,),
}


class JointNames:
    """Finds a joint by its name or its index."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._indices = {name: index for index, name in enumerate(names)}

    def index(self, joint: str | int) -> int:
        count = len(self._names)
        if count == 0:
            raise InputError(f"there is no joint {joint!r}: the scenario has none, or version 1.0 began the run.")
        if isinstance(joint, str):
            if joint not in self._indices:
                raise InputError(f"no joint is named {joint!r}. {_core.suggestion(joint, self._names)}")
            return self._indices[joint]
        if not -count <= operator.index(joint) < count:
            raise InputError(f"there is no joint {joint}. Give a name, or an index below {count}.")
        return operator.index(joint) % count


@dataclass(frozen=True, eq=False, repr=False)
class Joints(Mapping[str, JointState[Floats]]):
    """The fields of JointState for J joints, as arrays of (F, J, ...). `joints[name]` gives one joint's.

    Those of a simulation have no F axis.
    """

    names: list[str]
    """A joint without a name goes by its key, such as "joints.3"."""
    units: list[str]
    """Of each first coordinate: "m" or "rad"."""
    position: Floats
    velocity: Floats
    other_positions: Floats
    other_velocities: Floats
    effort: Floats
    force: Floats
    torque: Floats
    dissipated: Floats
    work: Floats

    @cached_property
    def _lookup(self) -> JointNames:
        return JointNames(self.names)

    def index(self, joint: str) -> int:
        """A joint's place along the J axis."""
        return self._lookup.index(joint)

    def __getitem__(self, joint: str | int) -> JointState[Floats]:
        try:
            index = self._lookup.index(joint)
        except InputError as error:
            raise KeyError(str(error)) from None
        frames = (slice(None),) * (self.position.ndim - 1)
        return JointState(*(getattr(self, name)[(*frames, index)] for name in JOINT_SHAPES))

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<jounce.Joints of {len(self)}>"
