"""irreduce's public interface. What is not named here may change between releases."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reducer.capture.watcher import Program as Program
    from reducer.engine.api import Check as Check
    from reducer.engine.api import check as check
    from reducer.engine.api import reduce as reduce
    from reducer.engine.triage import Group as Group
    from reducer.engine.triage import Triage as Triage
    from reducer.engine.triage import triage as triage
    from reducer.engine.workers import Workers as Workers
    from reducer.errors import BadCommand as BadCommand
    from reducer.errors import MissingTool as MissingTool
    from reducer.errors import NotInteresting as NotInteresting
    from reducer.errors import ParseError as ParseError
    from reducer.errors import PredicateError as PredicateError
    from reducer.errors import ReduceError as ReduceError
    from reducer.errors import Unfinished as Unfinished
    from reducer.errors import Unreadable as Unreadable
    from reducer.evaluator.gpu_script import gpu_script as gpu_script
    from reducer.evaluator.kernel import Difference as Difference
    from reducer.evaluator.kernel import Kernel as Kernel
    from reducer.evaluator.kernel import Outcome as Outcome
    from reducer.evaluator.launch import Launch as Launch
    from reducer.evaluator.made_up import MadeUpLaunches as MadeUpLaunches
    from reducer.evaluator.values import NotCovered as NotCovered
    from reducer.evaluator.values import TooLong as TooLong
    from reducer.evaluator.values import Undefined as Undefined
    from reducer.events import Event as Event
    from reducer.events import Improved as Improved
    from reducer.events import Notice as Notice
    from reducer.events import Progress as Progress
    from reducer.events import Size as Size
    from reducer.events import Sorted as Sorted
    from reducer.events import Started as Started
    from reducer.execution.process import Run as Run
    from reducer.execution.stacks import Sampling as Sampling
    from reducer.formats import parse as parse
    from reducer.interpreter.functions import Leads as Leads
    from reducer.interpreter.program import follow as follow
    from reducer.interpreter.program import follow_compiled as follow_compiled
    from reducer.ir import Block as Block
    from reducer.ir import Flow as Flow
    from reducer.ir import Format as Format
    from reducer.ir import Module as Module
    from reducer.ir import Op as Op
    from reducer.ir import Role as Role
    from reducer.ir import Value as Value
    from reducer.ir import dominates as dominates
    from reducer.ir.behaviour import Behaviour as Behaviour
    from reducer.output.result import Interrupted as Interrupted
    from reducer.output.result import Result as Result
    from reducer.passes.contract import Ladder as Ladder
    from reducer.passes.contract import Pass as Pass
    from reducer.passes.contract import Stage as Stage
    from reducer.passes.contract import Tactic as Tactic
    from reducer.passes.drop_operations import Drop as Drop
    from reducer.predicates.call_judge import CallJudge as CallJudge
    from reducer.predicates.call_judge import Finding as Finding
    from reducer.predicates.call_judge import NoCode as NoCode
    from reducer.predicates.call_judge import Showing as Showing
    from reducer.predicates.call_judge import as_text as as_text
    from reducer.predicates.case import Case as Case
    from reducer.predicates.guilty_function import GuiltyFunction as GuiltyFunction
    from reducer.predicates.predicate import Predicate as Predicate
    from reducer.rewrite import Edit as Edit
    from reducer.rewrite import Orphans as Orphans
    from reducer.rewrite import Rewriter as Rewriter
    from reducer.toolchains.builds import emulating as emulating
    from reducer.toolchains.command import Command as Command
    from reducer.toolchains.command import Compiler as Compiler
    from reducer.toolchains.failure import Failure as Failure
    from reducer.toolchains.runners import has_crashed as has_crashed
    from reducer.toolchains.runners import has_started as has_started
    from reducer.toolchains.runners import is_machine_code as is_machine_code
    from reducer.toolchains.runners import lowering_to_llvm as lowering_to_llvm
    from reducer.toolchains.runners import runner_for as runner_for
    from reducer.toolchains.runners import runners_for as runners_for
    from reducer.toolchains.triton import Snapshot as Snapshot
    from reducer.toolchains.triton import Triton as Triton
    from reducer.toolchains.triton import snapshots_in as snapshots_in

# Imported on first use: the workers need few of these, and the smaller they are the faster they fork.
_HOMES = {
    "capture.watcher": ["Program"],
    "engine.api": ["Check", "check", "reduce"],
    "engine.triage": ["Group", "Triage", "triage"],
    "engine.workers": ["Workers"],
    "errors": [
        "BadCommand",
        "MissingTool",
        "NotInteresting",
        "ParseError",
        "PredicateError",
        "ReduceError",
        "Unfinished",
        "Unreadable",
    ],
    "evaluator.gpu_script": ["gpu_script"],
    "evaluator.kernel": ["Difference", "Kernel", "Outcome"],
    "evaluator.launch": ["Launch"],
    "evaluator.made_up": ["MadeUpLaunches"],
    "evaluator.values": ["NotCovered", "TooLong", "Undefined"],
    "events": ["Event", "Improved", "Notice", "Progress", "Size", "Sorted", "Started"],
    "execution.process": ["Run"],
    "execution.stacks": ["Sampling"],
    "formats": ["parse"],
    "interpreter.functions": ["Leads"],
    "interpreter.program": ["follow", "follow_compiled"],
    "ir": ["Block", "Flow", "Format", "Module", "Op", "Role", "Value", "dominates"],
    "ir.behaviour": ["Behaviour"],
    "output.result": ["Interrupted", "Result"],
    "passes.contract": ["Ladder", "Pass", "Stage", "Tactic"],
    "passes.drop_operations": ["Drop"],
    "predicates.call_judge": ["CallJudge", "Finding", "NoCode", "Showing", "as_text"],
    "predicates.case": ["Case"],
    "predicates.guilty_function": ["GuiltyFunction"],
    "predicates.predicate": ["Predicate"],
    "rewrite": ["Edit", "Orphans", "Rewriter"],
    "toolchains.builds": ["emulating"],
    "toolchains.command": ["Command", "Compiler"],
    "toolchains.failure": ["Failure"],
    "toolchains.runners": [
        "has_crashed",
        "has_started",
        "is_machine_code",
        "lowering_to_llvm",
        "runner_for",
        "runners_for",
    ],
    "toolchains.triton": ["Snapshot", "Triton", "snapshots_in"],
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(name)
