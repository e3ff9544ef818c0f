"""Whether wrong code can be trusted: the interpreter beside `lli`, and reductions of planted faults."""

import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from tempfile import TemporaryDirectory

from reducer import check, follow, parse, reduce
from samples.generators import c_programs

OUTCOMES = ("agrees", "differs", "undefined", "not followed")
_SECONDS = 2
_CSMITH_HEADERS = "-I/usr/include/csmith"
SOUND = "opt-22 -passes=verify -S {}"
# What a faulty compiler finds, and what it puts in its place.
FAULTS = {
    "integer shift": ("= ashr i", "= lshr i"),
    "integer division": ("= sdiv i", "= udiv i"),
    "sign extension": ("= sext i", "= zext i"),
    "comparison": ("= icmp slt i", "= icmp ult i"),
    "float subtraction": ("= fsub double", "= fadd double"),
    "float conversion": ("= sitofp i", "= uitofp i"),
    "vector shift": ("= ashr <", "= lshr <"),
    "vector product": ("= mul <", "= add <"),
    "narrow store": ("store i16 %[-.a-zA-Z0-9]*,", "store i16 1,"),
    "element size": ("= getelementptr inbounds nuw \\[8 x i32\\],", "= getelementptr inbounds nuw [8 x i8],"),
}


def _run(program: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["lli-22", "-O0"], input=program.encode(), capture_output=True, timeout=_SECONDS)


def _ends(source: str) -> bool:
    """Some of Csmith's programs loop for ever, which C does not define."""
    try:
        _run(c_programs.compiled(source, "-O0", _CSMITH_HEADERS))
    except subprocess.TimeoutExpired:
        return False
    return True


def against_lli(program: str) -> str:
    """One of `OUTCOMES`."""
    run = _run(program)
    behaviour = follow(parse(program, ".ll"))
    if not behaviour.is_defined:
        return "undefined" if behaviour.undefined else "not followed"
    return "agrees" if (behaviour.output, behaviour.status) == (run.stdout, run.returncode) else "differs"


def _csmith(seed: int) -> str:
    with TemporaryDirectory() as folder:  # it leaves a file where it runs
        command = ["csmith", "--seed", str(seed), "--max-funcs", "4", "--no-argc"]
        return subprocess.run(command, capture_output=True, text=True, check=True, cwd=folder).stdout


def interpreter(programs: int = 50) -> Iterator[str]:
    yield f"| Programs | Level | {' | '.join(map(str.capitalize, OUTCOMES))} |\n|---|---|{'---|' * len(OUTCOMES)}"
    generators = {"Own": c_programs.mixed} | ({"Csmith": _csmith} if shutil.which("csmith") else {})
    for name, generate in generators.items():
        sources = list(islice(filter(_ends, map(generate, count())), programs))
        for level in ("-O0", "-O2"):
            found = Counter(against_lli(c_programs.compiled(each, level, _CSMITH_HEADERS)) for each in sources)
            yield f"| {programs} {name} | `{level}` | {' | '.join(str(found[each]) for each in OUTCOMES)} |"


def reduce_planted(fault: str, functions: int = 4, statements: int = 10) -> tuple[int, int, bool, bool]:
    """Operations before and after, whether the result holds the one at fault, and whether it is good when sound."""
    old, new = FAULTS[fault]
    faulty = f"sed 's/{old}/{new}/' {{}} | opt-22 -passes=verify -S"
    programs = (c_programs.compiled(c_programs.mixed(seed, functions, statements), "-O0") for seed in count())
    holding = (program for program in programs if re.search(old, program))
    program = next(each for each in holding if check(each, "miscompile", compiler=faulty).shows)
    result = reduce(program, "miscompile", compiler=faulty)
    is_good = check(result.text, "miscompile", compiler=SOUND).shows is False and against_lli(result.text) == "agrees"
    return result.before.operations, result.after.operations, bool(re.search(old, result.text)), is_good


def planted() -> Iterator[str]:
    yield "| Fault | Operations | Left | Holds the operation | Good under the sound compiler |\n|---|---|---|---|---|"
    for fault in FAULTS:
        before, after, *verdicts = reduce_planted(fault)
        yield f"| {fault} | {before} | {after} | {' | '.join('yes' if each else 'NO' for each in verdicts)} |"
