"""`masked-division`: a masked load feeds a divisor, and the optimizer takes its mask away.

With zero on the masked-off path, that path divides by zero. An optimizer may then take it never to
happen, and run the load unconditionally, out of bounds.

Names do not survive optimization, so a load is known by the arguments and globals that its address
comes from. The bug shows where, among the loads of one such origin that feed a divisor, the output
has more without a mask than the input had.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from interestingness import good_output
from reducer import Block, Case, Flow, Module, Op, ParseError, Predicate, ReduceError, Role, Value, parse

_DIVISIONS = {"sdiv", "udiv", "srem", "urem"}
# The operands through which zero stays zero.
_CARRIERS = dict.fromkeys(("zext", "sext", "trunc", "bitcast", "freeze", "extractelement"), 1) | dict.fromkeys(
    ("insertelement", "shufflevector"), 2
)
_DIVISION = re.compile("|".join(_DIVISIONS))
_ZERO = re.compile(r"zeroinitializer|(?:.*[<, ])?0(?:\.0+e\+00)?(?:[>,].*)?")

Origin = tuple[str | None, frozenset[int | str]]


class _Function:
    def __init__(self, module: Module, function: Op) -> None:
        self.definition, self.function = module.index.definition, function
        self.flow = Flow(function.regions[0])
        self.loads: dict[Op, bool] = {}  # those that feed a divisor, and whether under a mask
        for op in function.nested():
            if op.name in _DIVISIONS:
                for load, masked in self._sources(op.operands[1]):
                    self.loads[load] = self.loads.get(load, True) and masked

    def _sources(self, divisor: Value) -> Iterator[tuple[Op, bool]]:
        """Each load behind a divisor, and whether a phi on the way has zero for a path round it."""
        pending: list[tuple[Value, tuple[Block, ...]]] = [(divisor, ())]
        seen = set()
        while pending:
            value, zero_paths = pending.pop()
            if value in seen or not (op := self.definition.get(value)):
                continue
            seen.add(value)
            if op.name == "load":
                yield op, any(not self.flow.dominates(op.block, path) for path in zero_paths)
            elif op.name == "phi":
                incoming = self.flow.incoming(op.block, op.block.params.index(op))
                zeros = tuple(source for source, each in incoming if each.literal and _ZERO.fullmatch(each.name))
                pending += [(each, zero_paths + zeros) for _, each in incoming]
            else:
                pending += [(each, zero_paths) for each in op.operands[: _CARRIERS.get(op.name, 0)]]

    def origin(self, load: Op) -> Origin:
        roots: set[int | str] = set()
        pending, seen = [load.operands[0]], set()
        while pending:
            value = pending.pop()
            if value in seen:
                continue
            seen.add(value)
            if not (op := self.definition.get(value)):
                roots.update(re.findall(r"@[\w$.]+", value.name))
            elif op.role & Role.PARAMETER and op.block.is_entry:
                roots.add(op.block.params.index(op))
            elif op.name == "phi":
                pending += [each for _, each in self.flow.incoming(op.block, op.block.params.index(op))]
            else:
                pending += op.operands[1:] if op.name == "select" else op.operands[:1]
        return self.function.symbol, frozenset(roots)

    def guards(self, load: Op) -> int:
        """How many branches decide whether the load runs."""
        flow, block, count = self.flow, load.block, 0
        while block in flow.idom and not block.is_entry:
            sources = flow.predecessors[block]
            count += len(sources) == 1 and len(set(flow.successors[sources[0]])) > 1
            block = flow.idom[block]
        return count


@lru_cache(maxsize=1)  # the search for a pass, or for flags, tests one file under many commands
def _functions_of_a_candidate(text: str) -> list[_Function]:
    return _functions(parse(text, ".ll"))


def _functions(module: Module) -> list[_Function]:
    return [_Function(module, function) for function in module.functions()]


class MaskedDivision(Predicate):
    is_stateless = True

    def __call__(self, case: Case) -> bool:
        if case.suffix not in (".ll", ".bc"):
            raise ReduceError("masked-division works on LLVM IR")
        case.note = "no load under a mask feeds a divisor, with zero on the masked-off path"
        if not _DIVISION.search(case.text):
            return False
        before = _functions_of_a_candidate(case.text)
        depths: dict[Origin, list[int]] = {}
        for function in before:
            for load in (load for load, masked in function.loads.items() if masked):
                depths.setdefault(function.origin(load), []).append(function.guards(load))
        if not depths:
            return False
        case.note = ""
        if not (run := case.run()).ok:
            return False
        try:
            after = _functions(parse(run.output, ".ll"))
        except ParseError:
            raise ReduceError("masked-division reads the compiler's output as LLVM IR text: add -S") from None
        case.note = "every masked load that feeds a divisor keeps its mask"
        bare = _unmasked(after, depths)
        return bool(bare - _unmasked(before, depths))

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [f"{compiler} {good_output.FILE_CHECK}"]

    def expectations(self, case: Case) -> list[str]:
        if case.good:
            return good_output.check_lines(case.run(case.good).output)
        # The load stays behind its branches.
        functions = _functions(case.module)
        guards = max(each.guards(load) for each in functions for load, masked in each.loads.items() if masked)
        return ["CHECK-LABEL: define", *["CHECK: br i1"] * guards, "CHECK: load"]

    def evidence(self, case: Case) -> str:
        if case.good:
            return good_output.difference(case)
        return "The load has lost its mask:\n\n" + "".join(re.findall(r"(?ms)^define .*?^\}\n", case.run().output))

    def __str__(self) -> str:
        return "a masked load that feeds a divisor, and loses its mask"


def _unmasked(functions: list[_Function], depths: dict[Origin, list[int]]) -> Counter[Origin]:
    """The loads that no zero bypasses, and that are under fewer branches than a masked one of their origin was."""
    loads = ((function, load) for function in functions for load, masked in function.loads.items() if not masked)
    return Counter(
        origin
        for function, load in loads
        if function.guards(load) < max(depths.get(origin := function.origin(load), [0]))
    )
