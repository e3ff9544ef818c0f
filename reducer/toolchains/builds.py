"""Make an executable of LLVM IR or of machine code, with its language's libraries, and run it on its own target."""

import platform
import re
import shlex
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reducer.errors import MissingTool
from reducer.formats import LLVM, recognize
from reducer.toolchains import discovery
from reducer.toolchains.command import Command, Compiler, find_program

NO_PROGRAM = "irreduce: there is no program to run"
_ARCHITECTURES = {"x86-64": "x86_64", "amd64": "x86_64", "arm64": "aarch64"}  # by their other names
# For each that can be emulated: a processor with the most features, and Debian's name for it.
_EMULATED = {"x86_64": ("max", "amd64"), "aarch64": ("max", "arm64"), "riscv64": ("rv64,v=true", "riscv64")}
_NOT_LINUX = re.compile(r"darwin|macos|ios|windows|mingw|cygwin|bsd|gnux32|ilp32")
_STATED = re.compile(r"(?<!\S)--?(mtriple|target|march|mcpu|mattr|target-abi|float-abi)[= ]([\w.,+-]+)")
_MISREAD = re.compile(r"\+(?:xop|tbm|lwp)\b|bdver\d")  # qemu takes their instructions for others
_TRIPLE = re.compile(r'^target triple = "([^"]*)"', re.M)
_LLC = re.compile(r"(?<![\w-])llc(?:-\d+)?(?![\w-])")
# With no floating-point registers, these get their arguments elsewhere than Debian's libraries expect.
_TAKES_FLOATS = re.compile(
    r"\b(?:call|tail)\s+(?:__\w+[sdth]f\w*|(?:sqrt|fma|fmod|fm(?:in|ax)|pow|exp|log|sin|cos|tan)\w*)"
)


@dataclass(frozen=True)
class Build:
    """The tools of one release of LLVM, set for the target that the compiler had."""

    llc: str
    triple: str
    flags: tuple[str, ...]  # those of the compiler's `llc` that say how arguments are passed
    is_rust: bool
    is_cxx: bool
    level: int = 0  # of the code generator's optimization

    @classmethod
    def each(cls, source: str, compiler: Compiler | None) -> list[Build]:
        """Give the compiler's own release first."""
        script = str(compiler or "")
        stated, own = _STATED.findall(script), _TRIPLE.search(source, 0, 1 << 16)
        last, has_llc = dict(stated), bool(_LLC.search(script))
        triple = last.get("mtriple") or last.get("target") or (own[1] if own else "")
        if has_llc and "march" in last:
            triple = "-".join([last["march"], *triple.split("-")[1:]])
        flags = tuple(f"-{name}={value}" for name, value in stated if has_llc and name != "target")
        flags += (f"-mtriple={triple}",) if triple and not has_llc and "target" in last else ()
        is_rust = "rustc version" in source or "@rust_eh_personality" in source
        is_cxx = bool(re.search(r"@_Z|@__cxa_|@__gxx_", source))
        tools = dict.fromkeys([*discovery.programs(script, _LLC), *discovery.llvm_tools(script, "llc")])
        return [cls(llc, triple, flags, is_rust, is_cxx) for llc in tools or [""]]

    @property
    def architecture(self) -> str:
        name = self.triple.partition("-")[0] or platform.machine()
        return _ARCHITECTURES.get(name, name)

    @property
    def is_for_this_machine(self) -> bool:
        return self.architecture == platform.machine() and not _NOT_LINUX.search(self.triple)

    def _beside(self, tool: str) -> str:
        path = Path(self.llc or "llc")
        return find_program(str(path.with_name(path.name.replace("llc", tool)))) or ""

    def _needed(self, tool: str) -> str:
        if _NOT_LINUX.search(self.triple) or self.architecture not in _EMULATED:
            raise MissingTool(f"code for {self.triple} cannot be run here: give miscompile:RUNNER")
        if not find_program(tool):
            name, debian = self.architecture.replace("_", "-"), _EMULATED[self.architecture][1]
            packages = "qemu-user" + f" gcc-{name}-linux-gnu libc6-dev-{debian}-cross" * (not self.is_for_this_machine)
            raise MissingTool(f"there is no {tool} to run code for {self.architecture}: apt install {packages}")
        return tool

    def compiling(self, program: str, file: str, to: str) -> str:
        """Give a line of shell that makes an object file. IR goes through no optimizer."""
        if program.startswith("\x7fELF"):
            return f"cp {file} {to}"
        if program.startswith("BC") or recognize(program) == LLVM:
            flags = [f"-O{self.level}", "-relocation-model=pic", "-filetype=obj", *self.flags]
            llc = f"{_named(self.llc, 'llc')} {shlex.join(flags)}"
            if "alwaysinline" not in program or not (opt := self._beside("opt")):
                return f"{llc} {file} -o {to}"
            return f"{shlex.quote(opt)} -passes=always-inline {file} | {llc} -o {to}"  # no library has those
        assembler = self._beside("llvm-mc") or next(discovery.installed("llvm-mc"), "")
        if self.is_for_this_machine and not assembler:
            return f"cc -c -x assembler {file} -o {to}"
        if self.architecture == "riscv64" and not self._has_float_registers and _TAKES_FLOATS.search(program):
            raise MissingTool("there is no library for RISC-V with soft floats: add -mattr=+d -target-abi=lp64d")
        # The system's assembler may be older than the instructions.
        flags = [f"-triple={self.triple}"] * bool(self.triple and self.architecture in self.triple)
        flags += [each.replace("-march", "-arch") for each in self.flags if not each.startswith(("-mtriple", "-float"))]
        flags += ["-mattr=+all"] * (self.architecture == "aarch64")
        flags += ["-target-abi=lp64d", "-mattr=+d"] * (self.architecture == "riscv64")
        return f"{_named(assembler, 'llvm-mc')} -filetype=obj {shlex.join(flags)} {file} -o {to}"

    @property
    def _has_float_registers(self) -> bool:
        return bool(re.search(r"\+[dv]\b|lp64d|-mcpu=(?!generic)", " ".join(self.flags))) or not self.flags

    def linking(self, objects: str, is_whole: bool = True) -> str:
        """Unless the program `is_whole`, a driver stands in for its libraries. `$LDFLAGS` may name more of those."""
        libraries = ["-lm"]
        if is_whole and self.is_rust:
            libraries += _rust_library()
        elif is_whole and self.is_cxx:
            libraries += ["-lstdc++"]
        if self.is_for_this_machine:
            return f"cc {objects} -no-pie {shlex.join(libraries)} $LDFLAGS -o a.out"
        linker = self._needed(f"{self.architecture}-linux-gnu-gcc")
        return f"{linker} {objects} -static -Wl,--no-warn-mismatch {shlex.join(libraries)} $LDFLAGS -o a.out"

    def starting(self, emulates: bool = False) -> str:
        if self.is_for_this_machine and not emulates:
            return "./a.out"
        return f"{self._needed(f'qemu-{self.architecture}')} -cpu {_EMULATED[self.architecture][0]} ./a.out"

    def line(self, steps: list[str], start: str) -> Command:
        return Command(f"{' && '.join(steps)} || {{ echo '{NO_PROGRAM}' >&2; exit 1; }}; exec {start}")

    def running(self, program: str, driver: str = "") -> Command:
        """`driver` is a word of shell for a file of LLVM IR that has the `main`."""
        steps = [self.compiling(program, "{}", "program.o")]
        steps += [self.compiling("define i32 @main() {", driver, "driver.o")] if driver else []
        objects = "program.o driver.o" if driver else "program.o"
        return self.line([*steps, self.linking(objects, is_whole=not driver)], self.starting())


def _named(program: str, tool: str) -> str:
    if not program:
        raise MissingTool(f"there is no {tool} to build the program with: install LLVM, or give miscompile:RUNNER")
    return shlex.quote(program)


def emulating(runner: Command, compiler: Compiler | None, source: str) -> Command | None:
    """Give the same on an emulator, for code that has instructions which this machine lacks."""
    if not (line := str(runner)).endswith("exec ./a.out") or _MISREAD.search(f"{compiler}\n{source}"):
        return None
    return Command(line.removesuffix("./a.out") + Build.each("", None)[0].starting(emulates=True))


@cache
def _rust_library() -> list[str]:
    """The shared one has the allocator too, which rustc adds only when it links."""
    if find_program("rustc"):
        asked = subprocess.run(["rustc", "--print", "target-libdir"], capture_output=True, text=True)
        for library in Path(asked.stdout.strip()).glob("libstd-*.so"):
            return [str(library), f"-Wl,-rpath,{library.parent}"]
    raise MissingTool("there is no Rust standard library to link the program with: put the rustc that made it on PATH")
