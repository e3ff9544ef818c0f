"""A failure's signature: what stays the same while the input shrinks, and differs for another bug."""

import re
import signal
from dataclasses import dataclass, fields

from reducer.running.process import Run

_ASSERTION = re.compile(r"Assertion [`'](.*)' failed|Assertion failed: (.*)|(UNREACHABLE executed.*)|panicked at (.*)")
_DIAGNOSTIC = re.compile(
    r"(?:LLVM ERROR|\b[Ee]rror|ERROR: \w+Sanitizer|Bad machine code): +"
    r"(?!Failures have been|A signal was caught|PassManager::run)(.*)"
    r"|^(?!RuntimeError: PassManager)(\w+(?:Error|Exception)\b.*)",
    re.M,
)
_PASS = re.compile(r"""Running pass ['"]([^'"<(]+)|Pipeline failed while executing \[.*`(\w+)` on [^,]*\]""")
_FRAME = re.compile(r"^ *#?\d+ +(?:\S+ +)?0x[0-9a-f]+ (?:in )?([^(/\s].*)", re.M)
MACHINERY = re.compile(r"llvm::sys::|ignal|raise|abort|pthread_kill|__assert|__restore|report_fatal|CrashRecovery")
_SHELL_SIGNALS = {"Segmentation fault": "SIGSEGV", "Aborted": "SIGABRT", "Illegal instruction": "SIGILL"}
_VARIABLE = re.compile(
    r"""(?<![\w>])(?:/[^\s:'"]+|\S+\.(?:ll|mir|mlir|ttg?ir))(?::\d+)*|[%@^][-\w$.#]+|[%@]"[^"]*"|\b0x[0-9a-f]+|\bt\d+\b"""
    r"""|(?<=<)(?:[\d?]+x)+|\b\d+\b|(?<=in function:)\s*\S+|(?<=in function) \S+|(?<=#)[a-z]+\d*\b(?!\.)"""
)
_TOP_FRAMES = 2


@dataclass(frozen=True)
class Failure:
    signal: str = ""
    assertion: str = ""
    diagnostic: str = ""
    in_pass: str = ""
    frames: str = ""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        parts = ((each.name.replace("_", " "), getattr(self, each.name)) for each in fields(self))
        return "; ".join(text if name == "signal" else f"{name} {text}" for name, text in parts if text)

    @classmethod
    def parse(cls, text: str) -> "Failure":
        """The inverse of `str`."""
        pattern = r"(SIG\w+)?" + "".join(
            rf"(?:(?:^|; ){each.name.replace('_', ' ')} (.+?))?" for each in fields(cls)[1:]
        )
        if not text or not (found := re.fullmatch(pattern, text)):
            raise ValueError("expected a signature as a reduction prints it, such as 'SIGSEGV; in pass licm'")
        return cls(*found.groups(""))

    def headline(self) -> str:
        what = self.assertion and f"Assertion {self.assertion} fails"
        what = what or re.sub(r'^.*error: |: _ = ".*', "", self.diagnostic) or self.signal
        return what + "".join(f" in {where}" for where in [self.in_pass or self.frames.partition(" < ")[0]] if where)

    def resembles(self, other: "Failure") -> bool:
        """Between builds, the signal of a fatal error, the name of a pass and what is inlined all vary."""
        if self.assertion or other.assertion or self.diagnostic or other.diagnostic:
            return (self.assertion or self.diagnostic) == (other.assertion or other.diagnostic)
        if self.frames and other.frames:
            return self.signal == other.signal and bool({*self.frames.split(" < ")} & {*other.frames.split(" < ")})
        return self.signal == other.signal and (self.in_pass == other.in_pass or not (self.in_pass and other.in_pass))

    @classmethod
    def of(cls, run: Run) -> "Failure":
        text = run.stderr + "\n" + run.stdout[-100_000:]
        assertion, diagnostic = (_plain(_first(pattern, text)) for pattern in (_ASSERTION, _DIAGNOSTIC))
        if diagnostic.startswith("Broken "):  # the verifier's own complaint comes first
            diagnostic += ": " + _plain(text.strip().partition("\n")[0])
        passes = ["".join(found) for found in _PASS.findall(text)] or list(run.place)
        frames = [] if assertion or diagnostic else _frames(text)
        if run.status > 0 and not (assertion or diagnostic or frames or passes):  # a tool with words of its own
            diagnostic = _plain(run.stderr.strip().partition("\n")[0])
        return cls(_signal(run, text), assertion, diagnostic, passes[-1] if passes else "", " < ".join(frames))


def _first(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return "".join(filter(None, found.groups())) if found else ""


def _plain(message: str) -> str:
    """Without names, numbers and addresses, which change as the input does."""
    message = re.sub(r"(?:, | )(?:nuw|nsw|exact|disjoint|nneg)\b", "", message)
    # An intrinsic is no name of the user's, but its suffixes follow the types.
    message = re.sub(r"[%@](llvm(?:\.(?!(?:nxv|v|[ifp]|bf)\d)\w+)+)[\w.]*", r"\1", message)
    message = re.sub(r"(Cannot select: .*? = [\w:]+).*", r"\1", message)
    message = re.sub(r"(unable to \w+ instruction:|cannot select:).*?\b(G_\w+).*", r"\1 \2", message)
    return re.sub(r"_(?:[\s,]*_)+", "_", _VARIABLE.sub("_", message)).strip()[:300]


def _signal(run: Run, text: str) -> str:
    number = -run.status if run.status < 0 else run.status - 128  # as a shell reports it
    if number in signal.valid_signals():
        return signal.Signals(number).name if number < signal.SIGRTMIN else f"SIG{number}"
    return next((name for said, name in _SHELL_SIGNALS.items() if re.search(rf"\d+ +{said}", text)), "")


def _frames(text: str) -> list[str]:
    names = (
        re.sub(r"[(<].*| \+ \d+$| /.*", "", name.replace("(anonymous namespace)::", ""))
        for name in _FRAME.findall(text)
    )
    return [name for name in dict.fromkeys(names) if name and not MACHINERY.search(name)][:_TOP_FRAMES]
