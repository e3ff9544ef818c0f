"""The passes that only LLVM IR has."""

from reducer.formats.llvm.passes import (
    drop_attributes,
    drop_funclets,
    drop_intrinsic_declarations,
    drop_struct_fields,
    drop_variadic_arguments,
    reduce_initializers,
    reduce_metadata,
    simplify_memory_types,
)
from reducer.passes.contract import Stage, Tactic
from reducer.passes.registry import pass_in

PASSES = (
    pass_in(drop_funclets, Tactic.BULK, guesses=True),
    pass_in(reduce_initializers, Tactic.BULK, guesses=True),
    pass_in(drop_variadic_arguments),
    pass_in(drop_attributes, Tactic.BULK, Stage.DETAIL, long_shot=True),
    pass_in(reduce_metadata, Tactic.BULK, Stage.DETAIL, guesses=True),
    pass_in(simplify_memory_types, Tactic.BULK, Stage.DETAIL),
    pass_in(drop_struct_fields, Tactic.BULK, Stage.DETAIL, guesses=True),
    pass_in(drop_intrinsic_declarations, stage=Stage.FINISH),
)
