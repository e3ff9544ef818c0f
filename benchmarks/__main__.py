"""Make the inputs, run the benchmarks, and write their tables and the plot."""

import argparse
from pathlib import Path

from benchmarks import race, scaling, wrong_code

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help="the names of the tables to make; by default all but `huge`")
parser.add_argument("--cap", type=float, default=30, help="seconds for one tool on one sample")
parser.add_argument("--output", type=Path, default=Path("build/benchmarks"))
arguments = parser.parse_args()
arguments.output.mkdir(parents=True, exist_ok=True)
PARTS = {
    "race": race.race(arguments.output, arguments.cap),
    "sizes": scaling.sizes(),
    "workers": scaling.workers(),
    "commands": scaling.commands(),
    "interpreter": wrong_code.interpreter(),
    "planted": wrong_code.planted(),
    "huge": scaling.huge(),
}
for part in arguments.parts or [name for name in PARTS if name != "huge"]:
    with (arguments.output / f"{part}.md").open("w") as table:
        for row in PARTS[part]:
            print(row, flush=True)
            print(row, file=table)
    print()
