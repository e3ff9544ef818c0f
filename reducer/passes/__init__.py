"""The reductions, in the order that they are tried. A pass proposes edits and does no searching."""

from reducer.passes import (
    attributes,
    blocks,
    branches,
    calls,
    carried,
    effects,
    literals,
    operands,
    operations,
    regions,
    shapes,
    symbols,
)
from reducer.passes.contract import Pass, Tactic

# These thin out a program that the predicate runs, where projecting it would only break it.
EFFECTS = (
    Pass("drop calls", effects.calls, Tactic.BULK),
    Pass("drop stores", effects.stores, Tactic.BULK),
    Pass("drop branches", effects.branches, Tactic.BULK),
)

# These change which operations there are.
STRUCTURE = (
    Pass("share constants", operands.share_constants, Tactic.BULK),
    Pass("inline calls", calls.inline),
    Pass("unwrap regions", regions.unwrap),
    Pass("drop regions", regions.drop_arms),
    Pass("remove loops", branches.remove_loops),
    Pass("fold branches", branches.fold),
    Pass("drop switch cases", branches.drop_cases, Tactic.BULK),
    Pass("merge blocks", blocks.merge, Tactic.BULK),
    Pass("drop optional operands", operands.drop_optional),
    Pass("drop carried values", carried.drop),
    Pass("forward operands", operations.forward),
    Pass("drop operations", operations.drop),
    Pass("cut off users", operations.cut_below),
    Pass("reuse values", operands.reuse),
    Pass("drop call arguments", calls.drop_arguments, Tactic.BULK),
    Pass("drop symbols", symbols.drop, Tactic.BULK),
)

# These make the operations that are left plainer.
DETAIL = (
    Pass("replace constants by arguments", literals.to_arguments, Tactic.BULK),
    Pass("drop attributes", attributes.drop, Tactic.BULK),
    Pass("return unused values", operations.return_unused, Tactic.BULK),
    Pass("simplify constants", literals.simplify, Tactic.BULK),
    Pass("simplify names and layouts", symbols.substitute, Tactic.BULK),
    Pass("share arguments", operands.share_arguments, Tactic.BULK),
)

# Last, because under a time limit these are the likeliest to be undone.
TYPES = (
    Pass("simplify element types", shapes.simplify_elements, Tactic.LADDER),
    Pass("shrink shapes", shapes.shrink, Tactic.LADDER),
)

__all__ = ["DETAIL", "EFFECTS", "STRUCTURE", "TYPES", "Pass", "Tactic"]
