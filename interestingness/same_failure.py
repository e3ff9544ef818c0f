"""What a candidate's failure must share with the input's."""

from dataclasses import dataclass

from reducer import Case, Failure, Module, Op, ParseError, Role, Run


@dataclass(frozen=True)
class SameFailure:
    """An operation that is cut out of its parent can fail in the same words, and for that reason alone."""

    failure: Failure
    parents: frozenset[str] = frozenset()  # that the operation in the message has in the input; "" for none

    @classmethod
    def learn(cls, case: Case, run: Run) -> SameFailure:
        failure = Failure.of(run)
        parents = _parents(case, failure)
        return cls(failure, frozenset() if parents == {""} else parents)

    def holds(self, case: Case, run: Run) -> bool:
        if (failure := Failure.of(run)) != self.failure:
            case.note = f"it fails in another way: {failure}"
            return False
        if self.parents and not _parents(case, failure) <= self.parents:
            case.note = f"{failure.operation} has lost the operation that it was in"
            return False
        return True


def _parents(case: Case, failure: Failure) -> frozenset[str]:
    if not (name := failure.operation) or name not in case.text:
        return frozenset()
    try:
        module: Module = case.module
    except ParseError:
        return frozenset()
    return frozenset(map(_outermost_of_its_dialect, module.ops(name)))


def _outermost_of_its_dialect(op: Op) -> str:
    dialect = op.name.partition(".")[0] + "."
    kin = [each.name for each in op.ancestors() if each.name.startswith(dialect) and not each.role & Role.SYMBOL]
    return kin[-1] if kin else ""
