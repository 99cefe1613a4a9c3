"""Many runs of one scenario, on local processes or a cluster, and one table of their results."""

from ._parameters import Distribution, choice, combinations, log_uniform, normal, orientation, uniform
from ._sweep import sweep

__all__ = ["Distribution", "choice", "combinations", "log_uniform", "normal", "orientation", "sweep", "uniform"]
