"""A predicate: canonicalizing gives some block ten arguments, where no block had more than four."""

from reducer import Case, Module, parse


def widest(module: Module) -> int:
    return max((len(block.arguments) for block in module.blocks() if not block.is_entry), default=0)


def interesting(case: Case) -> bool:
    run = case.run("mlir-opt-16 --canonicalize {}")
    return run.ok and widest(case.module) <= 4 and widest(parse(run.stdout)) >= 10
