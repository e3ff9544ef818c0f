"""irreduce's public interface. What is not named here may change between releases."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reducer.api import Check as Check
    from reducer.api import check as check
    from reducer.api import reduce as reduce
    from reducer.case import Case as Case
    from reducer.errors import NotInteresting as NotInteresting
    from reducer.errors import ParseError as ParseError
    from reducer.errors import PredicateError as PredicateError
    from reducer.errors import ReduceError as ReduceError
    from reducer.errors import Unfinished as Unfinished
    from reducer.events import Event as Event
    from reducer.events import Improved as Improved
    from reducer.events import Notice as Notice
    from reducer.events import Progress as Progress
    from reducer.events import Size as Size
    from reducer.events import Started as Started
    from reducer.formats import parse as parse
    from reducer.ir import Block as Block
    from reducer.ir import Flow as Flow
    from reducer.ir import Module as Module
    from reducer.ir import Op as Op
    from reducer.ir import Role as Role
    from reducer.ir import Value as Value
    from reducer.ir import dominates as dominates
    from reducer.passes.contract import Pass as Pass
    from reducer.passes.contract import Stage as Stage
    from reducer.passes.contract import Tactic as Tactic
    from reducer.passes.operations import Drop as Drop
    from reducer.predicate import Predicate as Predicate
    from reducer.result import Interrupted as Interrupted
    from reducer.result import Result as Result
    from reducer.rewrite import Edit as Edit
    from reducer.rewrite import Orphans as Orphans
    from reducer.rewrite import Rewriter as Rewriter
    from reducer.running.process import Run as Run
    from reducer.toolchains.command import Command as Command
    from reducer.toolchains.failure import Failure as Failure
    from reducer.toolchains.runners import runner_for as runner_for
    from reducer.toolchains.triton import Triton as Triton

# Imported on first use: the workers need few of these, and the smaller they are the faster they fork.
_HOMES = {
    "api": ["Check", "check", "reduce"],
    "case": ["Case"],
    "errors": ["NotInteresting", "ParseError", "PredicateError", "ReduceError", "Unfinished"],
    "events": ["Event", "Improved", "Notice", "Progress", "Size", "Started"],
    "formats": ["parse"],
    "ir": ["Block", "Flow", "Module", "Op", "Role", "Value", "dominates"],
    "passes.contract": ["Pass", "Stage", "Tactic"],
    "passes.operations": ["Drop"],
    "predicate": ["Predicate"],
    "result": ["Interrupted", "Result"],
    "rewrite": ["Edit", "Orphans", "Rewriter"],
    "running.process": ["Run"],
    "toolchains.command": ["Command"],
    "toolchains.failure": ["Failure"],
    "toolchains.runners": ["runner_for"],
    "toolchains.triton": ["Triton"],
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(name)
