"""irreduce's public interface. What is not named here may change between releases."""

# The workers need few of these, and the smaller they are the faster they fork.
lazy from reducer.capture.watcher import Program
lazy from reducer.engine.api import Check, check, reduce
lazy from reducer.engine.triage import Group, Triage, triage
lazy from reducer.engine.workers import Workers
lazy from reducer.errors import (
    BadCommand,
    MissingTool,
    NotInteresting,
    ParseError,
    PredicateError,
    ReduceError,
    Unfinished,
    Unreadable,
)
lazy from reducer.evaluator.gpu_script import gpu_script
lazy from reducer.evaluator.kernel import Difference, Kernel, Outcome
lazy from reducer.evaluator.launch import Launch
lazy from reducer.evaluator.made_up import MadeUpLaunches
lazy from reducer.evaluator.values import NotCovered, TooLong, Undefined
lazy from reducer.events import Event, Improved, Notice, Progress, Size, Sorted, Started
lazy from reducer.execution.process import Run
lazy from reducer.execution.stacks import Sampling
lazy from reducer.formats import parse
lazy from reducer.interpreter.functions import Leads
lazy from reducer.interpreter.program import follow, follow_compiled
lazy from reducer.ir import Block, Flow, Format, Module, Op, Role, Value, dominates
lazy from reducer.ir.behaviour import Behaviour
lazy from reducer.output.result import Interrupted, Result
lazy from reducer.passes.contract import Ladder, Pass, Stage, Tactic
lazy from reducer.passes.drop_operations import Drop
lazy from reducer.predicates.call_judge import CallJudge, Finding, NoCode, Showing, as_text
lazy from reducer.predicates.case import Case
lazy from reducer.predicates.guilty_function import GuiltyFunction
lazy from reducer.predicates.predicate import Predicate
lazy from reducer.rewrite import Edit, Orphans, Rewriter
lazy from reducer.toolchains.builds import emulating
lazy from reducer.toolchains.command import Command, Compiler
lazy from reducer.toolchains.failure import Failure
lazy from reducer.toolchains.runners import (
    has_crashed,
    has_started,
    is_machine_code,
    lowering_to_llvm,
    runner_for,
    runners_for,
)
lazy from reducer.toolchains.triton import Snapshot, Triton, snapshots_in

__all__ = [
    "BadCommand",
    "Behaviour",
    "Block",
    "CallJudge",
    "Case",
    "Check",
    "Command",
    "Compiler",
    "Difference",
    "Drop",
    "Edit",
    "Event",
    "Failure",
    "Finding",
    "Flow",
    "Format",
    "Group",
    "GuiltyFunction",
    "Improved",
    "Interrupted",
    "Kernel",
    "Ladder",
    "Launch",
    "Leads",
    "MadeUpLaunches",
    "MissingTool",
    "Module",
    "NoCode",
    "NotCovered",
    "NotInteresting",
    "Notice",
    "Op",
    "Orphans",
    "Outcome",
    "ParseError",
    "Pass",
    "Predicate",
    "PredicateError",
    "Program",
    "Progress",
    "ReduceError",
    "Result",
    "Rewriter",
    "Role",
    "Run",
    "Sampling",
    "Showing",
    "Size",
    "Snapshot",
    "Sorted",
    "Stage",
    "Started",
    "Tactic",
    "TooLong",
    "Triage",
    "Triton",
    "Undefined",
    "Unfinished",
    "Unreadable",
    "Value",
    "Workers",
    "as_text",
    "check",
    "dominates",
    "emulating",
    "follow",
    "follow_compiled",
    "gpu_script",
    "has_crashed",
    "has_started",
    "is_machine_code",
    "lowering_to_llvm",
    "parse",
    "reduce",
    "runner_for",
    "runners_for",
    "snapshots_in",
    "triage",
]
