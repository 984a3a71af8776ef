"""The package's modules depend on each other one way."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_road_even_a_deferred_one():
    graph = grimp.build_graph("hexgen", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises if there is a circle
    assert order.index("hexgen.content.loader") < order.index("hexgen.content.tables")
