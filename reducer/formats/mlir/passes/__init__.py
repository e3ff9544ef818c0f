"""The passes that only MLIR has. None of them needs to know the dialect."""

from reducer.formats.mlir.passes import (
    drop_attributes,
    drop_optional_regions,
    drop_single_lanes,
    drop_threaded_values,
    hoist_aliases,
    inline_symbols,
    merge_symbols,
    scalarize,
    show_one_lane,
    simplify_dialect_types,
    unwrap_module,
)
from reducer.passes.contract import Stage, Tactic
from reducer.passes.registry import pass_in

PASSES = (
    pass_in(show_one_lane, for_programs=True),
    pass_in(inline_symbols, guesses=True),
    pass_in(merge_symbols, Tactic.BULK, guesses=True),
    pass_in(drop_threaded_values, Tactic.BULK, guesses=True, explicit=True),
    pass_in(drop_optional_regions, guesses=True, explicit=True),
    pass_in(drop_attributes, Tactic.BULK, Stage.DETAIL, guesses=True, long_shot=True),
    pass_in(simplify_dialect_types, stage=Stage.DETAIL, guesses=True),
    pass_in(scalarize, stage=Stage.TYPES, guesses=True),
    pass_in(drop_single_lanes, stage=Stage.TYPES, guesses=True),
    pass_in(hoist_aliases, Tactic.BULK, Stage.FINISH, guesses=True),
    pass_in(unwrap_module, stage=Stage.FINISH),
)
