"""Rigid bodies with contact forces that can be trusted. SI units, z up, quaternions as w, x, y, z."""

from . import collision, criteria, sweeps
from ._analysis import analyze
from ._core import __version__
from ._errors import Error, InputError, JounceWarning
from ._fit import fit
from ._joints import Joints, JointState
from ._readings import Contacts, Energy, Pairs, SensorRecord, Summary
from ._run_error import RunError
from ._scenario import example, examples, import_model
from ._simulation import BodyState, ForceContext, Simulation, State, run
from ._trajectory import Trajectory, load
from .sweeps import sweep

__all__ = [
    "BodyState",
    "Contacts",
    "Energy",
    "Error",
    "ForceContext",
    "InputError",
    "JointState",
    "Joints",
    "JounceWarning",
    "Pairs",
    "RunError",
    "SensorRecord",
    "Simulation",
    "State",
    "Summary",
    "Trajectory",
    "__version__",
    "analyze",
    "collision",
    "criteria",
    "example",
    "examples",
    "fit",
    "import_model",
    "load",
    "run",
    "sweep",
    "sweeps",
]
