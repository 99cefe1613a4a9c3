"""The exception that carries a trajectory. It is apart from the others, which the trajectory's reader raises."""

from typing import Any

from ._errors import Error
from ._trajectory import Trajectory


class RunError(Error, RuntimeError):
    """A run that cannot go on and be right, or whose output cannot be written."""

    __module__ = "jounce"

    trajectory: Trajectory | None = None
    """The frames before the failure, if they were recorded. A pickle leaves them out."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, {key: value for key, value in vars(self).items() if key != "trajectory"}
