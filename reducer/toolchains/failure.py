"""A failure's signature: what stays the same while the input shrinks, and differs for another bug."""

import re
import signal
from dataclasses import dataclass, fields

from reducer.execution.process import Run
from reducer.toolchains.demangling import demangled

_ASSERTION = re.compile(r"Assertion [`'](.*)' failed|Assertion failed: (.*)")
_UNREACHABLE = re.compile(r"^(?:(.+)\n)?UNREACHABLE executed(?: at (?:\S*/)?([^\s:!]+))?", re.M)
_PANIC = re.compile(r"panicked at (?:'(.*)', )?(?:\S*/)?([^\s:]+):\d+:\d+:?\n(.*)")
_SANITIZER = re.compile(r"(?:ERROR|WARNING): (\w+Sanitizer: .*?)(?: on (?:\w+ )?(?:address|0x).*| \(.*|: .*)?$", re.M)
_UNDEFINED = re.compile(r"([^\s/:]+):\d+:\d+: (runtime error: .*)")
_PTXAS = re.compile(r"^ptxas .*?(?:error|fatal) +: (.*)", re.M)
# These only say that something else has failed.
_ECHO = (
    r"Failures have been|A signal was caught|PassManager::run|\S+ frontend command failed|unable to execute command"
    r"|rustc interrupted by|\S+ command failed due to signal"
)
_DIAGNOSTIC = re.compile(
    rf"(?:LLVM ERROR|\b[Ee]rror|Bad machine code): +(?!{_ECHO})(?:error in backend: )?(.*)"
    r"|^(?!RuntimeError: PassManager)(\w+(?:Error|Exception)\b.*)",
    re.M,
)
_PASS = re.compile(
    r"""Running pass ['"]([^'"<(]+)|Pipeline failed while executing \[.*`(\w+)(?:: [^`]*)?` on [^,]*\]"""
)
_FRAME = re.compile(r"^ *#?\d+ +(?:\S+ +)?0x[0-9a-f]+ (?:in )?([^(/\s].*)", re.M)
_LIBC_FRAME = re.compile(r"^/\S+\((_[ZR]\w[\w$.]*)\+0x[0-9a-f]+\) ?\[0x", re.M)  # as rustc prints its stack
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BROKEN = ("Broken ", "linked module is broken")
_FATAL = re.compile(r"LLVM ERROR|error in backend|linked module is broken|internal compiler error")
MACHINERY = re.compile(
    r"llvm::sys::|ignal|raise|abort|pthread_kill|__assert|__restore|report_fatal|CrashRecovery|llvm_unreachable"
    r"|__(?:interceptor|asan|sanitizer|msan|tsan|ubsan)"
)
_SHELL_SIGNALS = {"Segmentation fault": "SIGSEGV", "Aborted": "SIGABRT", "Illegal instruction": "SIGILL"}
_VARIABLE = re.compile(
    r"""(?<![\w>])(?:/[^\s:'"]+|\S+\.(?:ll|mir|mlir|ttg?ir))(?::\d+)*|[%@^][-\w$.#]+|[%@]"[^"]*"|\b0x[0-9a-f]+|\bt\d+\b"""
    r"""|(?<=<)(?:[\d?]+x)+|\b\d+\b|(?<=in function:)\s*\S+|(?<=in function) \S+|(?<=#)[a-z]+\d*\b(?!\.)"""
    r"""|(?<=in function ')[^']+|\$\w+|(?<=register )(?:[A-Z]+\d\w*|[a-z]+\d+\b)"""
)
_VERIFIER_SUBJECT = re.compile(r"^ +(?:%\S+ = |%\"[^\"]*\" = )?(?:(?:must|no)?tail )?([a-z_]+)\b")
_VERIFIED_UNIT = re.compile(r"(?<=^Broken )(?:function|module)")  # clang verifies each function, and opt the module
_WARNING_LINE = re.compile(r"^(?:In file included from |(?:\S+ )?(?:warning|note): | +\d* \| ).*\n", re.M)
_CURRENT_OPERATION = re.compile(r'see current operation: *\n?[^"\n]*"([\w.$]+)"\(')
_NAMED_OPERATION = re.compile(r"'(\w+\.[\w.$]+)' op\b|operation '(\w+\.[\w.$]+)'")
_TOP_FRAMES = 2  # more would hold the path to the bug, which changes as the file shrinks
_LONGEST_MESSAGE = 300  # characters
_OUTPUT_READ = 100_000  # characters, from the end: a failure comes after whatever was compiled


@dataclass(frozen=True)
class Failure:
    signal: str = ""
    assertion: str = ""  # or what an `llvm_unreachable` or a Rust panic said
    diagnostic: str = ""
    in_pass: str = ""
    frames: str = ""
    sanitizer: str = ""  # its name, and the kind of fault
    about: str = ""  # the operations that the diagnostic prints, where it does not name them

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        parts = ((each.name.replace("_", " "), getattr(self, each.name)) for each in fields(self))
        return "; ".join(text if name == "signal" else f"{name} {text}" for name, text in parts if text)

    @classmethod
    def parse(cls, text: str) -> Failure:
        """The inverse of `str`."""
        labels = (each.name.replace("_", " ") for each in fields(cls)[1:])
        pattern = r"(SIG\w+)?" + "".join(rf"(?:(?:^|; ){label} (.+?))?" for label in labels)
        if not text or not (found := re.fullmatch(pattern, text)):
            raise ValueError("expected a signature as a reduction prints it, such as 'SIGSEGV; in pass licm'")
        return cls(*found.groups(""))

    @property
    def operation(self) -> str | None:
        """The MLIR operation that the diagnostic names."""
        found = _NAMED_OPERATION.search(self.diagnostic)
        return found and (found[1] or found[2])

    @property
    def is_crash(self) -> bool:
        """Tell whether the compiler got past its parser and verifier, and then broke down."""
        return bool(self.assertion or self.sanitizer or self.in_pass or self.frames)

    def is_fatal(self, printed: str) -> bool:
        """Tell whether the compiler broke down, and did not report an error in good order."""
        return bool(self.signal or self.is_crash or _FATAL.search(printed))

    def headline(self) -> str:
        is_condition = self.assertion and not re.match("UNREACHABLE|panic in", self.assertion)
        what = f"Assertion {self.assertion} fails" if is_condition else self.assertion
        what = what or self.sanitizer or re.sub(r'^.*error: |: _ = ".*', "", self.diagnostic) or self.signal
        where = self.in_pass or self.frames.partition(" < ")[0]
        return f"{what} in {where}" if where else what

    def resembles(self, other: Failure) -> bool:
        """Between builds, the signal of a fatal error, the name of a pass and what is inlined all vary."""
        if self.sanitizer != other.sanitizer or (self.about and other.about and self.about != other.about):
            return False
        ours, theirs = (_plain(each.assertion or each.diagnostic) for each in (self, other))
        if ours or theirs:
            return _VERIFIED_UNIT.sub("", ours) == _VERIFIED_UNIT.sub("", theirs)
        if self.frames and other.frames:
            return self.signal == other.signal and bool({*self.frames.split(" < ")} & {*other.frames.split(" < ")})
        return self.signal == other.signal and (self.in_pass == other.in_pass or not (self.in_pass and other.in_pass))

    @classmethod
    def of(cls, run: Run) -> Failure:
        text = _COLOUR.sub("", run.stderr + "\n" + run.stdout[-_OUTPUT_READ:])
        sanitizer, assertion, diagnostic = _sanitizer(text), _assertion(text), _diagnostic(text)
        if sanitizer or (assertion and not _ASSERTION.search(text)):  # what a wrapper adds to these says nothing more
            diagnostic = ""
        about = ""
        if diagnostic.startswith(_BROKEN):  # the verifier's own complaint comes first
            complaint, *printed = _WARNING_LINE.sub("", text).strip().split("\n")
            diagnostic += ": " + _plain(complaint)
            about = _printed_opcodes(printed)
        elif diagnostic and not _NAMED_OPERATION.search(diagnostic):
            about = _first(_CURRENT_OPERATION, text)
        passes = ["".join(found) for found in _PASS.findall(text)] or list(run.place)
        frames = [] if assertion or diagnostic else _frames(text)
        if run.status > 0 and not (sanitizer or assertion or diagnostic or frames or passes):
            diagnostic = _plain(run.stderr.strip().partition("\n")[0])  # a tool with words of its own
        in_pass = passes[-1] if passes else ""
        return cls(_signal(run, text), assertion, diagnostic, in_pass, " < ".join(frames), sanitizer, about)


def first_error(printed: str) -> str:
    """Give the first error as the compiler has worded it, with the place that rustc puts on the next line."""
    printed = _COLOUR.sub("", printed)
    found = re.search(r"^.*\berror\b(?:\[\w+\])?: .*(?:\n +--> .*)?", printed, re.M)
    return " ".join((found[0] if found else printed.strip().partition("\n")[0]).split())[:_LONGEST_MESSAGE]


def _first(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return "".join(filter(None, found.groups())) if found else ""


def _assertion(text: str) -> str:
    if "UNREACHABLE" in text and (found := _UNREACHABLE.search(text)):
        return _plain(f"UNREACHABLE executed in {found[2] or '_'}: {found[1] or ''}".removesuffix(": "))
    if found := _PANIC.search(text):
        return _plain(f"panic in {found[2]}: {found[1] or found[3]}")
    return _plain(_first(_ASSERTION, text))


def _sanitizer(text: str) -> str:
    if "runtime error: " in text and (found := _UNDEFINED.search(text)):
        return _plain(f"UndefinedBehaviorSanitizer: {found[2].removeprefix('runtime error: ')} in {found[1]}")
    return _plain(_first(_SANITIZER, text))


def _diagnostic(text: str) -> str:
    if found := _PTXAS.search(text):
        code = re.match(r"\(C\d+\) ", found[1])
        message = re.split(r"\. [A-Z]", found[1])[0] if code else found[1]  # the rest is advice
        return "ptxas: " + _plain(re.sub(r"(?<=function )\S+", "_", message))
    return _plain(_first(_DIAGNOSTIC, text))


def _printed_opcodes(lines: list[str]) -> str:
    """Of the instructions that LLVM's verifier prints under its first complaint."""
    opcodes = []
    for line in lines:
        if not (found := _VERIFIER_SUBJECT.match(line)):
            break
        opcodes.append(found[1])
    return ", ".join(opcodes)


def _plain(message: str) -> str:
    """Without names, numbers and addresses, which change as the input does."""
    message = re.sub(r"(?:, | )(?:nuw|nsw|exact|disjoint|nneg)\b", "", message)
    # An intrinsic is no name of the user's, but its suffixes follow the types.
    message = re.sub(r"[%@](llvm(?:\.(?!(?:nxv|v|[ifp]|bf)\d)\w+)+)[\w.]*", r"\1", message)
    message = re.sub(r"(Cannot select: .*? = [\w:]+).*", r"\1", message)
    message = re.sub(r"(unable to \w+ instruction:|cannot select:).*?\b(G_\w+).*", r"\1 \2", message)
    message = re.sub(r"""(failed to legalize operation '\S+'.*?): (?:%|_ = |").*""", r"\1", message)
    return re.sub(r"_(?:[\s,]*_)+", "_", _VARIABLE.sub("_", message)).strip()[:_LONGEST_MESSAGE]


def _signal(run: Run, text: str) -> str:
    relayed = re.search(r"frontend command failed with exit code (\d+)", text)
    status = int(relayed[1]) if relayed else run.status
    number = -status if status < 0 else status - 128  # as a shell reports it
    if number in signal.valid_signals():
        return signal.Signals(number).name if number < signal.SIGRTMIN else f"SIG{number}"
    said = (name for words, name in _SHELL_SIGNALS.items() if re.search(rf"(?:\d+|execute command:) +{words}", text))
    return next(said, "")


def _frames(text: str) -> list[str]:
    names = (
        re.sub(r"[(<].*| \+ \d+$| \S*/.*| \S+:\d+.*", "", name.replace("(anonymous namespace)::", "")).strip()
        for name in _FRAME.findall(text) or demangled(tuple(_LIBC_FRAME.findall(text)))
    )
    return [name for name in dict.fromkeys(names) if name and not MACHINERY.search(name)][:_TOP_FRAMES]
