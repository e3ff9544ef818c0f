"""Say which pass `llc`, `opt` or `mlir-opt` was in when it stopped."""

import re

LLC = re.compile(r"llc(?:-\d+)?")
OPT = re.compile(r"opt(?:-\d+)?")
MLIR_OPT = re.compile(r"[\w-]+-opt(?:-\d[\d.]*)?")
IREE_COMPILE = re.compile(r"iree-compile(?:-\d[\d.]*)?")
CLANG = re.compile(r"clang(?:\+\+)?(?:-\d+)?")
RUSTC = re.compile(r"rustc(?:-[\d.]+)?")
LLD = re.compile(r"(?:ld\.lld|lld|rust-lld|wasm-ld)(?:-\d+)?")
LLVM_LINK = re.compile(r"llvm-link(?:-\d+)?")
LINKER = re.compile(rf"{LLD.pattern}|{LLVM_LINK.pattern}|(?:[\w.-]+-)?(?:ld(?:\.bfd|\.gold)?|gold|mold)")

_NO_PASS = re.compile(r"$|o$|o=|mlir-|allow-unregistered|verify-|split-input|emit-bytecode|no-implicit|load-|debug")
_STACK = re.compile(r"""^\d+\.\s+Running pass (?:'(.*?)'|"([\w.-]+))""", re.M)
_ANNOUNCED = re.compile(r"Running pass: (?:llvm::)?(\w+)")
# As in `Canonicalizer (canonicalize)`, and in newer releases `CanonicalizerPass: canonicalize{...}`.
_BANNER = re.compile(r"IR Dump Before (.+?)(?: \(([\w.-]+)\)|: ([\w.-]+)| on | \*\*\*| //)")


def flags(command: str) -> dict[re.Pattern[str], str]:
    """What makes a tool name its passes, where its stack dump does not. A flag may not be given twice."""
    wanted = {
        OPT: ["-debug-pass-manager"],
        MLIR_OPT: ["--mlir-print-ir-before-all", "--mlir-disable-threading"],
        IREE_COMPILE: ["--mlir-print-ir-before-all", "--mlir-disable-threading"],
    }
    return {tool: " ".join(f for f in extra if f.lstrip("-") not in command) for tool, extra in wanted.items()}


def find(stderr: str) -> tuple[str, ...]:
    """Every name that the innermost running pass goes by."""
    frames = _STACK.findall(stderr)
    names = list(frames[-1]) if frames else []
    # The announcements are `opt`'s; a frame in single quotes is from a code generator that ran later.
    if not (names and names[0]):
        for marker, pattern in (("Running pass: ", _ANNOUNCED), ("IR Dump Before ", _BANNER)):
            if found := pattern.match(stderr, max(0, stderr.rfind(marker))):
                names += reversed(found.groups())
    return tuple(filter(None, names))


def is_compiler(name: str) -> bool:
    """Whether its flags are known to be options, which a script's arguments need not be."""
    return any(tool.fullmatch(name) for tool in (LLC, OPT, MLIR_OPT, IREE_COMPILE, CLANG))


def is_pipeline_flag(word: str) -> bool:
    """Whether an argument of an `*-opt` chooses its passes."""
    return word.startswith("-") and not _NO_PASS.match(word.lstrip("-"))
