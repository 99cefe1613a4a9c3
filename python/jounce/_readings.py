"""What a trajectory and a simulation both tell. Vectors are in world axes, but for a sensor's."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from ._arrays import Flags, Floats, Integers

Amount = TypeVar("Amount", float, Floats)


@dataclass(frozen=True, eq=False)
class Energy(Generic[Amount]):
    """The ledger [J], at one instant or at each frame."""

    kinetic: Amount
    potential: Amount
    elastic: Amount
    dissipated: Amount
    work: Amount
    plastic: Amount
    """The part of `dissipated` that went into dents."""

    @property
    def total(self) -> Amount:
        """Constant, as far as the run is right."""
        return self.kinetic + self.potential + self.elastic + self.dissipated - self.work


@dataclass(frozen=True, eq=False)
class Pairs:
    """A row for each two bodies a < b that touch, with what a does to b."""

    frame: Integers
    """The frame of each row, in rising order; 0 in a simulation."""
    bodies: Integers
    force: Floats
    point: Floats
    """The centre of pressure."""
    torque: Floats
    """About that point."""


@dataclass(frozen=True, eq=False)
class Contacts:
    """A row for each sample at which two bodies a < b overlap, with the forces on b."""

    frame: Integers
    bodies: Integers
    position: Floats
    normal: Floats
    depth: Floats
    normal_force: Floats
    friction_force: Floats
    slipping: Flags


@dataclass(frozen=True, eq=False)
class SensorRecord:
    """S unfiltered samples of C components, in the sensor's own axes."""

    time: Floats
    """(S,)"""
    value: Floats
    """(S, C)"""
    rate: float
    components: tuple[str, ...]
    units: tuple[str, ...]
    peak: Floats | None = None
    """(C + 1,): each component's unfiltered value of greatest magnitude, then the greatest resultant. None in a
    trajectory that has no summary."""
    peak_time: Floats | None = None
    orientation: Floats | None = None
    """(S, 4), from the sensor's axes to the world's. Only an accelerometer has this and the rest."""
    position: Floats | None = None
    """(S, 3), of its point in world axes."""
    velocity: Floats | None = None


@dataclass(frozen=True)
class Summary:
    """Kept at every step, so nothing between frames is missed."""

    steps: int
    shortest_step: float
    longest_step: float
    deepest_overlap: float
    peak_force: float
    """The normal force of one pair."""
    ledger_error: float
    """As a share of the most energy that was in play."""
    break_time: tuple[float, ...] = ()
    """For each joint; NaN if it has held."""
