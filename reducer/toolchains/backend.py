"""The commands of `opt` and `llc` that do to a module what clang, rustc or a linker would."""

from typing import NamedTuple

from reducer.toolchains.command import Command


class Backend(NamedTuple):
    opt: str | None
    llc: str | None
    level: str  # such as `-O2`
    options: list[str]  # LLVM's own, as after `-mllvm`
    target: list[str]
    code: list[str]  # the options that only the code generator has

    def optimizing(self, pipeline: str = "default") -> Command | None:
        passes = self.level if pipeline == "default" else f"-passes={pipeline}<{self.level[1:]}>"
        return Command([self.opt, passes, *self.target, *self.options, "-S", "{}"]) if self.opt else None

    def generating(self, bare: bool = False) -> Command | None:
        """A `bare` one leaves the target to the IR."""
        level = {"-Os": "-O2", "-Oz": "-O2"}.get(self.level, self.level)
        flags = self.options if bare else [*self.target, *self.code, *self.options]
        return Command([self.llc, level, *flags, "{}", "-o", "-"]) if self.llc else None

    def commands(self, pipelines: list[str]) -> list[Command | None]:
        """Give those for a module that goes to one of these pipelines next or, with none, to the code generator."""
        return list(map(self.optimizing, pipelines)) or [self.generating(), self.generating(bare=True)]
