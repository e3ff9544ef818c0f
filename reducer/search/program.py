"""Narrow a program that has to keep running."""

from dataclasses import replace
from reducer.search.narrow import narrow_operations
from reducer.search.polish import Polisher
from reducer.search.state import Search


def narrow_program(search: Search, polisher: Polisher) -> None:
    usual = search.style
    search.oracle.activity = "narrow"
    search.style = replace(usual, prune_arguments=False)  # results are the way out for what is kept
    narrow_operations(search)
    search.current, search.style = search.best, usual
    search.first([(True, search.smaller([]))])
