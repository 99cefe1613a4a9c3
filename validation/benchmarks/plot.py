"""Draws the cost of a body and step against the number of bodies."""

from __future__ import annotations

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

STYLE = {
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.fonttype": "none",  # Text stays text.
    "svg.hashsalt": "jounce",  # The same figures give the same file.
}


def plot_scaling(nanoseconds: dict[str, dict[int, float]], path: Path) -> None:
    """`nanoseconds` is by the kind of body, and then by the count."""
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(5.5, 3), layout="constrained")
        axes = figure.subplots()
        for kind, by_count in nanoseconds.items():
            counts, costs = zip(*sorted(by_count.items()), strict=True)
            axes.semilogx(counts, costs, marker="s" if kind == "cubes" else "o", markersize=5, label=kind)
        axes.set(xlabel="bodies", ylabel="ns for a body and step", ylim=(0, 1.1 * axes.dataLim.ymax))
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.grid(axis="y", color="0.9")
        axes.legend(frameon=False, loc="lower right", ncols=2)
        figure.savefig(path, format="svg", metadata={"Date": None, "Creator": None})
