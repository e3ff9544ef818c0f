"""The built-in passes, in the order that they are tried."""

from reducer.passes import (
    attributes,
    blocks,
    branches,
    calls,
    carried,
    literals,
    operands,
    operations,
    outputs,
    regions,
    shapes,
    symbols,
)
from reducer.passes.contract import Pass, Stage, Tactic

_EACH, _BULK, _LADDER = Tactic
_STRUCTURE, _DETAIL, _TYPES = Stage

# Steps of the search itself, which can be picked and skipped like passes.
CLEAN_UP, NARROW = "clean-up", "narrow"
STEPS = {
    CLEAN_UP: "Drop locations, metadata and what is unused; merge blocks; give orderly names",
    NARROW: "Search for the functions and operations to keep",
}

PASSES = (
    Pass("share-constants", operands.share_constants, _BULK, _STRUCTURE, "Use one of several equal constants"),
    Pass("wire-outputs", outputs.wire, summary="Print or return an earlier value", for_programs=True),
    Pass("inline-calls", calls.inline, _EACH, _STRUCTURE, "Put a function's body in a call's place"),
    Pass("unwrap-regions", regions.unwrap, _EACH, _STRUCTURE, "Put an arm or a loop's body in its operation's place"),
    Pass("drop-regions", regions.drop_arms, _EACH, _STRUCTURE, "Drop one arm"),
    Pass("remove-loops", branches.remove_loops, _EACH, _STRUCTURE, "Run a loop of blocks once"),
    Pass("fold-branches", branches.fold, _EACH, _STRUCTURE, "Always take one edge"),
    Pass("drop-switch-cases", branches.drop_cases, _BULK, _STRUCTURE, "Drop a switch's cases"),
    Pass("merge-blocks", blocks.merge, _BULK, _STRUCTURE, "Merge or bypass single blocks"),
    Pass("drop-optional-operands", operands.drop_optional, _EACH, _STRUCTURE, "Drop masks and operand bundles"),
    Pass("drop-carried-values", carried.drop, _EACH, _STRUCTURE, "Drop results and loop-carried values"),
    Pass("forward-operands", operations.forward, _EACH, _STRUCTURE, "Replace an operation by one of its operands"),
    Pass("drop-operations", operations.drop, _EACH, _STRUCTURE, "Drop an operation, and supply a stand-in"),
    Pass("forward-constants", operations.forward_constants, summary="The same, for constants", for_programs=True),
    Pass("cut-off-users", operations.cut_below, _EACH, _STRUCTURE, "Drop all that follows from a value"),
    Pass("reuse-values", operands.reuse, _EACH, _STRUCTURE, "Replace a value by an earlier one"),
    Pass("drop-call-arguments", calls.drop_arguments, _BULK, _STRUCTURE, "Drop arguments of declared functions"),
    Pass("drop-symbols", symbols.drop, _BULK, _STRUCTURE, "Drop bodies, initializers and module settings"),
    Pass("abstract-constants", literals.to_arguments, _BULK, _DETAIL, "Turn poison, null and addresses into arguments"),
    Pass("drop-attributes", attributes.drop, _BULK, _DETAIL, "Drop attributes, flags and locations"),
    Pass("return-unused-values", operations.return_unused, _BULK, _DETAIL, "Return a value that has no user"),
    Pass("simplify-constants", literals.simplify, _BULK, _DETAIL, "Replace numbers by 0 or 1"),
    Pass("simplify-names", symbols.substitute, _BULK, _DETAIL, "Shorten symbols, and use fewer and plainer layouts"),
    Pass("share-arguments", operands.share_arguments, _BULK, _DETAIL, "Use at most two arguments of a type"),
    Pass("simplify-elements", shapes.simplify_elements, _LADDER, _TYPES, "Narrow integers and simplify element types"),
    Pass("shrink-shapes", shapes.shrink, _LADDER, _TYPES, "Shrink tensors, vectors and arrays"),
)
