"""`signature:TEXT`: the compiler fails with the signature that a reduction printed, in any release."""

from dataclasses import dataclass
from typing import Self

from interestingness.crash import Crash
from reducer import Case, Failure, Predicate


@dataclass
class Signature(Predicate):
    is_stateless = True

    failure: Failure

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(Failure.parse(argument))

    def __call__(self, case: Case) -> bool:
        run = case.run()
        return not run.ok and not run.stopped and Failure.of(run).resembles(self.failure)

    def signature(self) -> Failure:
        return self.failure

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return Crash().assertion(compiler, good)

    def __str__(self) -> str:
        return f"a crash: {self.failure}"
