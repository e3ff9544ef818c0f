"""How many real functions `miscompile` can judge, and whether it blames a right compiler for any.

`python -m benchmarks.real_functions 'opt-22 -O2 -S {}' 2000 *.ll` takes so many functions, evenly, from a front end's
unoptimized output. Each is cut loose with its callees, and checked by itself.

The corpus comes from Debian 12's packages, and has about 2,400 functions:

- Those of C are from libstb-dev. Each of the headers image, image_write, truetype, sprintf, ds, rect_pack and vorbis
  goes through `clang-22 -O2 -Xclang -disable-llvm-passes -S -emit-llvm -x c -DSTB_<NAME>_IMPLEMENTATION`.
- Those of C++ are from nlohmann-json3-dev. One function that returns `nlohmann::json::parse(text).dump()` goes through
  `clang++-22` with the same first five flags.
- Those of Rust are from librust-<name>-dev, for adler, base64, httparse, rustc-demangle and semver. Each `lib.rs` goes
  through `rustc -O -Ccodegen-units=1 -Cno-prepopulate-passes --emit=llvm-ir --crate-type=lib --cap-lints=allow`, with
  its own `--edition` and `--cfg 'feature="std"'`.
"""

import argparse
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from reducer import CallJudge, Case, Leads, NoCode, Predicate, Workers, check
from reducer.interpreter.cutting import Program, without_aliases

_STEPS_OF_A_CALL = 2500  # on average, as for `miscompile` itself


@dataclass
class Surveyed(Predicate):
    """`miscompile`, with a choice of how many calls it tries, and with no time spent on the report."""

    calls: int
    is_stateless = compares = True

    def __call__(self, case: Case) -> bool:
        judge = CallJudge(case)
        try:
            found = judge.find(self.calls, self.calls * _STEPS_OF_A_CALL, Leads())
        except NoCode as reason:
            case.note = f"not judged: {reason}"
            return False
        case.finding = f"{found.call} {found.difference}; {found.call.circumstances(20)}" if found else ""
        case.note = (
            "judged" if judge.has_judged else f"not judged: {next(iter(judge.unjudged().values()), 'it is gone')}"
        )
        return bool(found)

    def doubt(self, case: Case, shows: bool) -> str:
        return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler")
    parser.add_argument("count", type=int)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--calls", type=int, default=400, help="of each function")
    parser.add_argument("--depth", type=int, default=2, help="of the callees that come along")
    parser.add_argument("--alarms", type=Path, default=Path("build/alarms"), help="where their files go")
    arguments = parser.parse_args()
    programs = {file: Program(without_aliases(file.read_text())) for file in arguments.files}
    functions = [(file, op) for file, program in programs.items() for op in program.module.functions()]
    Random(0).shuffle(functions)
    outcomes = Counter[str]()
    with Workers(1) as workers:
        for number, (file, function) in enumerate(functions[: arguments.count]):
            text = str(programs[file].cut_loose([function], arguments.depth))
            verdict = check(text, Surveyed(arguments.calls), compiler=arguments.compiler, workers=workers)
            outcome = "alarm" if verdict.shows else re.sub(r"@\S+|\n(?s:.*)", "_", verdict.reason)
            outcomes[outcome] += 1
            print(number, file.name, function.symbol, verdict.reason, sep="\t", flush=True)
            if verdict.shows:
                arguments.alarms.mkdir(parents=True, exist_ok=True)
                (arguments.alarms / f"{number}.ll").write_text(text)
    for outcome, count in outcomes.most_common():
        print(f"{count / outcomes.total():6.1%} {count:5} {outcome}")


if __name__ == "__main__":
    main()
