"""Find the tools that belong with the user's compiler: its verifier, its printer, `llvm-dis` and `llvm-as`."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from reducer.toolchains.command import Command, Compiler, find_program
from reducer.toolchains.places import IREE_COMPILE, MLIR_OPT
from reducer.toolchains.triton import Triton, target_of

_LLVM_TOOL = re.compile(r"(?:opt|llc|lli|clang(?:\+\+)?|llvm-(?:as|dis|link)|ld\.lld)((?:-\d+)?)")
_MOST_PRINTERS = 3  # each is run on the whole input before the next is tried
_ANY_GPU = "cuda:80"  # to verify TTIR, which names none
_TARGET_FLAG = re.compile(r"(?<!\S)--?(mtriple|march|mcpu|mattr)[= ]([\w.,+-]+)")


def programs(script: str, name: re.Pattern[str]) -> Iterator[str]:
    """The programs that a script or command names, in order, if they are to be found."""
    code = re.sub(r"(?m)^\s*#.*", "", script)
    variables = dict(os.environ)
    for variable, value in re.findall(r"""(?m)^\s*(?:export )?(\w+)=["']?([^\s"']+)""", code):
        variables[variable] = _expand(value, variables)
    for word in dict.fromkeys(re.findall(r"[\w./~+-]+", _expand(code, variables).replace('"', ""))):
        if name.fullmatch(Path(word).name) and (program := find_program(word)):
            yield program


def _expand(text: str, variables: dict[str, str]) -> str:
    return re.sub(r"\$\{?(\w+)(?::-([^}]*))?\}?", lambda m: variables.get(m[1]) or m[2] or " ", text)


def installed(tool: str) -> Iterator[str]:
    """The newest first. One whose path names no release is taken to be the user's own build."""
    found = filter(None, map(find_program, [tool, *(f"{tool}-{version}" for version in range(30, 14, -1))]))

    def age(program: str) -> int:
        release = re.search(r"llvm-(\d+)/", os.path.realpath(program)) or re.search(r"-(\d+)$", program)
        return -int(release[1]) if release else -sys.maxsize

    return iter(sorted(found, key=age))


def llvm_tools(script: str, tool: str, own: bool = False) -> list[str]:
    """Those beside the script's own LLVM tools first, since IR text is specific to a version."""
    siblings = (
        find_program(str(Path(program).with_name(tool + version)))
        for program in programs(script, _LLVM_TOOL)
        for version in _LLVM_TOOL.findall(Path(program).name)[:1]
    )
    return list(dict.fromkeys([*filter(None, siblings), *(() if own else installed(tool))]))


def of_the_same_release(tool: str, *programs: str) -> str | None:
    """Give an LLVM tool that belongs with the first of these that has one, by a bare name where that leads to it."""
    for program in map(Path, programs):
        version = "".join(re.findall(r"-\d+$", program.name))
        for path in (str(program.with_name(tool + version)), str(program.with_name(tool))):
            if find_program(path) and (version in path or "/" in path):
                return shortest_name(path)
    return None


def shortest_name(program: str) -> str:
    """Give `llc-22` for `/usr/lib/llvm-22/bin/llc`, if that is on PATH and is the same program."""
    name, real = Path(program).name, os.path.realpath(find_program(program) or program)
    names = [*(f"{name}-{release}" for release in re.findall(r"/llvm-(\d+)/", real)), name]
    same = (each for each in names if (found := find_program(each)) and os.path.realpath(found) == real)
    return next(same, program) if "/" in program else program


def mlir_tools(script: str, own: bool = False) -> list[str]:
    drivers = map(Path, programs(script, IREE_COMPILE))
    beside = (find_program(str(path.with_name(path.name.replace("compile", "opt")))) for path in drivers)
    named = [*programs(script, MLIR_OPT), *filter(None, beside)]
    return list(dict.fromkeys([*named, *(() if own else installed("mlir-opt"))]))


def printers(verifiers: Sequence[Compiler], without_aliases: bool = False) -> list[tuple[Compiler, Compiler]]:
    """For each verifier of MLIR: how it prints a module in generic syntax, and how in the usual one.

    With `without_aliases`, only those tools that can spell out what the aliases stand for.
    """
    pairs: list[tuple[Compiler, Compiler]] = []
    for verifier in verifiers:
        words = verifier.words() if isinstance(verifier, Command) else []
        if isinstance(verifier, Triton) and not without_aliases:
            pairs.append((replace(verifier, prints="generic"), replace(verifier, prints="custom")))
        elif words and MLIR_OPT.fullmatch(Path(words[0]).name):
            usual = [words[0], "--allow-unregistered-dialect", "{}"]
            generic = [*usual, "--mlir-print-op-generic", *["--mlir-print-local-scope"] * without_aliases]
            pairs.append((Command(generic), Command(usual)))
    return pairs[:_MOST_PRINTERS]


def compilers(script: str) -> list[str]:
    return [*programs(script, _LLVM_TOOL), *programs(script, MLIR_OPT), *programs(script, IREE_COMPILE)]


def beside(opt: str, tool: str) -> str | None:
    """Another tool of the same release as this `mlir-opt`."""
    path = Path(opt)
    return find_program(str(path.with_name(path.name.replace("mlir-opt", tool)))) if "mlir-opt" in path.name else None


def _target_to_verify(text: str, script: str) -> str:
    return target_of(text) or next(iter(re.findall(r"\b(?:cuda:\d+|hip:gfx[\w-]+)", script)), _ANY_GPU)


def verifiers(suffix: str, text: str, script: str, compiler: Compiler | None, own: bool) -> list[Compiler]:
    """In order of trust; if `own`, only those that the script leads to. The first that accepts the input counts."""
    if isinstance(compiler, Triton) and suffix != ".ll":
        return [replace(compiler, verify_only=True, target=compiler.target or _target_to_verify(text, script))]
    if suffix in (".ll", ".bc"):
        # `opt` refuses a target that it was not built for, and `llvm-as` does not.
        tools = [*llvm_tools(script, "opt", own), *llvm_tools(script, "llvm-as", own)]
        # It only warns of invalid debug information, and drops it, unless it is told not to.
        ways = [["-disable-upgrade-debug-info"], []] if "!DI" in text and not own else [[]]
        return [Command([tool, "-disable-output", *flags, "{}"]) for tool in tools for flags in ways]
    if suffix == ".mir":
        stated = [f"-{name}={value}" for name, value in dict(_TARGET_FLAG.findall(script)).items()]
        flags = ["-x", "mir", "-run-pass=none", "-verify-machineinstrs", *stated, "-o", os.devnull, "{}"]
        return [Command([llc, *flags]) for llc in llvm_tools(script, "llc", own)]
    found: list[Compiler] = []
    if "tt.func" in text and re.search(r"\btt\.func\b", text):  # the plain search is far quicker
        pythons = list(programs(script, re.compile(r"python[\w.-]*")))
        pythons += [Triton().interpreter] if not (pythons or own) and Triton().package() else []
        found += [Triton(_target_to_verify(text, script), python=python, verify_only=True) for python in pythons[:1]]
    named, split = mlir_tools(script, own=True), ["--split-input-file"] * ("split-input-file" in script)
    # JAX has no tool that only verifies, and `mlir-opt` does not know its dialect.
    others = [*installed("stablehlo-opt"), *installed("iree-opt")] if not own and "stablehlo." in text else []
    opts = [
        Command([tool, "--allow-unregistered-dialect", *split, "-o", os.devnull, "{}"])
        for tool in dict.fromkeys([*named, *others, *mlir_tools(script, own)])
    ]
    return opts[: len(named)] + found + ([] if found else opts[len(named) :])
