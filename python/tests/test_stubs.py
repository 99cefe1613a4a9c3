"""The stubs against the compiled module. mypy's stubtest cannot read pybind11's signatures."""

import ast
import re
from collections.abc import Sequence
from pathlib import Path

from jounce import _core

PLAIN_TYPES = {"bool", "int", "float", "str", "None"}


def compare_function(stub: ast.FunctionDef, compiled: object) -> None:
    assert isinstance(compiled, property) == ("property" in map(ast.unparse, stub.decorator_list)), stub.name
    if isinstance(compiled, property):
        return
    signature = (compiled.__doc__ or "").splitlines()[0]
    assert len(re.findall(r"\b(?:self|arg\d+): ", signature)) == len(stub.args.args), signature
    assert stub.returns
    returned = signature.rpartition(" -> ")[2].removeprefix("jounce._core.")
    if returned in PLAIN_TYPES or hasattr(_core, returned):
        assert ast.unparse(stub.returns) == returned, signature


def compare_scope(stubs: Sequence[ast.stmt], compiled: object) -> None:
    declared = {stub.name: stub for stub in stubs if isinstance(stub, ast.FunctionDef | ast.ClassDef)}
    assert declared.keys() - {"__init__"} == {name for name in vars(compiled) if not name.startswith("_")}
    for name, stub in declared.items():
        if isinstance(stub, ast.ClassDef):
            compare_scope(stub.body, getattr(compiled, name))
        else:
            compare_function(stub, getattr(compiled, name))


def test_the_installed_stubs_match_the_module() -> None:
    package = Path(_core.__file__).parent
    assert (package / "py.typed").exists()
    compare_scope(ast.parse((package / "_core.pyi").read_text()).body, _core)
