"""A pass: drop every store at once."""

from collections.abc import Iterator

from reducer import Drop, Edit, Module, Orphans


def drop_stores(module: Module) -> Iterator[Edit]:
    """Drop all the stores, and what was computed only for them."""
    yield Drop(frozenset(op.id for op in module.ops("store", "memref.store", "tt.store")), Orphans.REMOVE)
