"""What the package imports, counting typing-only and in-function imports."""

import ast
import re
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "heroclix_solo"


def import_graph(package):
    files = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in package.rglob("*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                names = (f"{node.module}.{each.name}" for each in node.names)
                yield from (name if name in files else node.module for name in names)

    return {module: set(imported(path)) for module, path in files.items()}


def test_no_files_import_each_other_in_a_circle():
    graph = import_graph(PACKAGE)
    assert "heroclix_solo.engine.api" in graph["heroclix_solo.game.session"]
    TopologicalSorter(graph).prepare()


def test_a_circle_through_a_typing_only_import_is_found(tmp_path):
    (package := tmp_path / "ring").mkdir()
    (package / "a.py").write_text("from ring import b")
    (package / "b.py").write_text("if TYPE_CHECKING:\n    from ring.a import Thing")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(package)).prepare()


def test_the_declared_dependencies_are_exactly_those_that_are_imported():
    names = {name.split(".")[0] for names in import_graph(PACKAGE).values() for name in names}
    libraries = names - sys.stdlib_module_names - {PACKAGE.name}
    providers = packages_distributions()
    imported = {providers[name][0].lower().replace("_", "-") for name in libraries}
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    declared = {re.match(r"[\w-]+", each)[0] for each in project["project"]["dependencies"]}
    assert imported == declared
