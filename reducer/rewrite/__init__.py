"""Apply edits to a clone of a module, and repair what they break."""

from collections.abc import Iterable

from reducer.ir import Module
from reducer.rewrite.repair import repair
from reducer.rewrite.rewriter import Edit, Orphans, Rewriter, StandIn, Style

__all__ = ["Edit", "Orphans", "Rewriter", "StandIn", "Style", "rewrite"]


def rewrite(module: Module, edits: Iterable[Edit], style: Style) -> Module:
    """A valid module with the edits made. Raises `Unrepairable` if there is none."""
    rewriter = Rewriter(module, style)
    for edit in edits:
        edit.apply(rewriter)
    rewriter.finish_edits()
    repair(rewriter)
    return rewriter.module
