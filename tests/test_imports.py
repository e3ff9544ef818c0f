"""The shape of the code base."""

from graphlib import TopologicalSorter

import grimp
import pytest


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("reducer", "interestingness", exclude_type_checking_imports=True, cache_dir=None)


def imports_of(graph, package):
    modules = {package, *graph.find_descendants(package)}
    return {imported for module in modules for imported in graph.find_modules_directly_imported_by(module)}


def test_no_import_runs_in_a_cycle(graph):
    order = TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})
    assert set(order.static_order()) == graph.modules


@pytest.mark.parametrize("package", ["search", "passes", "rewrite", "ir"])
def test_the_search_imports_no_format(graph, package):
    assert not [name for name in imports_of(graph, f"reducer.{package}") if name.startswith("reducer.formats")]


def test_the_built_in_predicates_are_plug_ins(graph):
    assert {name for name in imports_of(graph, "interestingness") if name.startswith("reducer")} == {"reducer"}
    assert not [name for name in imports_of(graph, "reducer") if name.startswith("interestingness")]
