"""The shape of the code base."""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest
from compilers import output_of

import reducer


@pytest.fixture(scope="module")
def graph():
    """With the imports behind `TYPE_CHECKING`, and those inside functions."""
    return grimp.build_graph("reducer", "interestingness", cache_dir=None)


def imports_of(graph, package):
    modules = {package, *graph.find_descendants(package)}
    return {imported for module in modules for imported in graph.find_modules_directly_imported_by(module)}


def test_each_package_imports_only_those_before_it_in_the_design(graph):
    """So there is no cycle between them."""
    design = (Path(reducer.__file__).parent.parent / "docs" / "design.md").read_text()
    rows = re.findall(r"^\| (`.*?`) \|", design.partition("## Layout")[2].partition("##")[0], re.M)
    order = [
        f"reducer.{name}" for name in ["errors", "events", "plugins", *re.findall(r"\w+", " ".join(rows)), "__main__"]
    ]
    assert set(order) == graph.find_children("reducer")
    for position, package in enumerate(order):
        used = {".".join(name.split(".")[:2]) for name in imports_of(graph, package)}
        assert not used & set(order[position + 1 :]), package


def test_no_module_imports_another_in_a_cycle_when_it_runs():
    graph = grimp.build_graph("reducer", "interestingness", exclude_type_checking_imports=True, cache_dir=None)
    order = TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})
    assert set(order.static_order()) == graph.modules


@pytest.mark.parametrize("package", ["search", "passes", "rewrite"])
def test_the_search_names_no_opcode(package):
    sources = (Path(reducer.__file__).parent / package).glob("*.py")
    named = r"""\.name (?:==|in|!=) |["'](?:@?llvm|scf|arith|func|tt|affine)\.|["'](?:phi|load|store|br|call)["']"""
    assert not [path.name for path in sources if re.search(named, path.read_text().replace("each.name in self", ""))]


@pytest.mark.parametrize("package", ["search", "passes", "rewrite", "ir"])
def test_the_search_imports_no_format(graph, package):
    assert not [name for name in imports_of(graph, f"reducer.{package}") if name.startswith("reducer.formats")]


def test_the_built_in_predicates_are_plug_ins(graph):
    assert {name for name in imports_of(graph, "interestingness") if name.startswith("reducer")} == {"reducer"}
    assert not [name for name in imports_of(graph, "reducer") if name.startswith("interestingness")]


def test_what_only_some_bugs_need_is_not_imported_at_the_start():
    start = "import sys, reducer.cli.main, reducer.engine.reduction, interestingness.miscompile; print(*sys.modules)"
    assert not {"numpy", "gmpy2", "jinja2", "distributed"} & set(output_of(sys.executable, "-c", start).split())
