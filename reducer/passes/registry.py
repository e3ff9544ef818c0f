"""The passes that every format shares, in the order that they are tried."""

from types import ModuleType

from reducer.passes import (
    abstract_constants,
    cut_off_users,
    drop_arguments,
    drop_call_arguments,
    drop_casts,
    drop_debug_records,
    drop_operations,
    drop_optional_operands,
    drop_regions,
    drop_switch_cases,
    drop_symbols,
    empty_functions,
    fold_branches,
    forward_operands,
    inline_calls,
    lower_rank,
    merge_blocks,
    remove_loops,
    return_unused_values,
    reuse_values,
    share_arguments,
    share_callees,
    shrink_shapes,
    simplify_constants,
    simplify_elements,
    simplify_names,
    try_other_stand_ins,
    unwrap_regions,
    wire_outputs,
)
from reducer.passes.contract import Pass, Stage, Tactic

# Steps of the search itself, which can be picked and skipped like passes.
CLEAN_UP, NARROW = "clean-up", "narrow"
STEPS = {
    CLEAN_UP: "Drop locations, metadata and what is unused; merge blocks; give orderly names",
    NARROW: "Search for the functions and operations to keep",
}


def pass_in(file: ModuleType, tactic: Tactic = Tactic.EACH, stage: Stage = Stage.STRUCTURE, **traits: bool) -> Pass:
    """A file is a pass: it has its name, its summary in the first line, and a function `propose`."""
    name = file.__name__.rpartition(".")[2].replace("_", "-")
    summary = (file.__doc__ or "").partition("\n")[0].removesuffix(".")
    return Pass(name, file.propose, tactic, stage, summary, **traits)


PASSES = (
    pass_in(empty_functions),
    pass_in(drop_symbols, Tactic.BULK),
    pass_in(drop_debug_records, Tactic.BULK),
    pass_in(wire_outputs, for_programs=True),
    pass_in(inline_calls),
    pass_in(unwrap_regions),
    pass_in(drop_regions),
    pass_in(remove_loops),
    pass_in(fold_branches),
    pass_in(drop_switch_cases, Tactic.BULK),
    pass_in(merge_blocks, Tactic.BULK),
    pass_in(drop_optional_operands),
    pass_in(forward_operands),
    pass_in(drop_operations),
    Pass(
        "forward-constants",
        forward_operands.forward_constants,
        summary="Replace an operation by a constant operand",
        for_programs=True,
    ),
    pass_in(cut_off_users, long_shot=True),
    pass_in(reuse_values, long_shot=True),
    pass_in(drop_call_arguments, Tactic.BULK),
    pass_in(drop_arguments, Tactic.BULK),
    pass_in(abstract_constants, Tactic.BULK, Stage.DETAIL, long_shot=True),
    pass_in(return_unused_values, Tactic.BULK, Stage.DETAIL),
    pass_in(simplify_constants, Tactic.BULK, Stage.DETAIL, long_shot=True),
    pass_in(simplify_names, Tactic.BULK, Stage.DETAIL),
    pass_in(share_arguments, Tactic.BULK, Stage.DETAIL),
    pass_in(share_callees, stage=Stage.DETAIL, guesses=True),
    pass_in(drop_casts, stage=Stage.TYPES, guesses=True),
    pass_in(simplify_elements, Tactic.LADDER, Stage.TYPES),
    pass_in(shrink_shapes, Tactic.LADDER, Stage.TYPES, guesses=True),
    pass_in(lower_rank, stage=Stage.TYPES, guesses=True),
    pass_in(try_other_stand_ins, stage=Stage.LAST_RESORT, long_shot=True),
)
