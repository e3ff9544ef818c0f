"""`miscompile` for a program whose runs show nothing, or that cannot be run here: both sides are interpreted."""

from dataclasses import dataclass, replace

from reducer import (
    Behaviour,
    Case,
    NoCode,
    NotInteresting,
    ParseError,
    Predicate,
    as_text,
    follow,
    follow_compiled,
    parse,
)


@dataclass(frozen=True)
class MisinterpretedProgram(Predicate):
    found: str = ""
    culprit: str = "the compiler"

    compares = is_stateless = runs_program = describes_each_file = True

    def _after(self, case: Case, right: Behaviour, good: bool) -> str | None:
        compiler = case.good if good else case.compiler
        try:
            text = as_text(case, run.output, compiler) if (run := case.run(compiler)).ok else None
            wrong = follow_compiled(parse(text, ".ll"), right) if text else None
        except NoCode, ParseError:
            return None
        if not wrong or wrong.unknown:
            return None
        if wrong.undefined:
            return f"has undefined behaviour ({wrong.undefined})"
        return "" if (wrong.output, wrong.status) == (right.output, right.status) else "gives another result"

    def judge(self, case: Case, right: Behaviour) -> str | None:
        """Say how the compiler's output goes wrong, if it does. Give None where that cannot be told."""
        if not right.is_defined:
            return None
        found = self._after(case, right, good=False)
        return None if found and case.good and self._after(case, right, good=True) != "" else found

    def learn(self, case: Case) -> Predicate:
        if not (found := self.judge(case, follow(case.module))):
            raise NotInteresting("the compiler's output is not shown to go wrong")
        return replace(self, found=found)

    def __call__(self, case: Case) -> bool:
        return bool(self.judge(case, follow(case.module)))

    def specs(self) -> list[str]:
        return ["miscompile"]

    def __str__(self) -> str:
        return f"a program that is defined, and {self.found} after {self.culprit}"
