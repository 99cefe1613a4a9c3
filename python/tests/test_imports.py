"""The package's modules import one another in one direction only."""

import ast
import graphlib
import importlib.util
from collections.abc import Container, Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "jounce"


def module_name(file: Path) -> str:
    return ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


def imported_by(file: Path, modules: Container[str]) -> Iterator[str]:
    """Imports inside functions and those for types alone count too."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module_name(file.with_name("__init__.py"))
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in modules else source


def test_no_imports_form_a_circle() -> None:
    files = {module_name(file): file for pattern in ("*.py", "*.pyi") for file in PACKAGE.rglob(pattern)}
    assert "jounce.sweeps._run" in files
    graph = {name: set(imported_by(file, files)) for name, file in files.items()}
    graphlib.TopologicalSorter(graph).prepare()  # Its CycleError names the modules.
