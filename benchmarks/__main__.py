"""Make the inputs, run the benchmarks, and write their tables and the plot."""

import argparse
from pathlib import Path

from benchmarks import builds, commands, mechanisms, passes, race, recording, scaling, wrong_code

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help="the names of the tables to make; by default all but the last three")
parser.add_argument("--cap", type=float, default=30, help="seconds for one tool on one sample")
parser.add_argument("--output", type=Path, default=Path("build/benchmarks"))
parser.add_argument("--against", metavar="DIR", type=Path, help="a checkout of another release, to run beside this one")
arguments = parser.parse_args()
arguments.output.mkdir(parents=True, exist_ok=True)
tools = ["irreduce", *([str(arguments.against.resolve())] if arguments.against else [])]
PARTS = {
    "race": race.race(arguments.output, arguments.cap),
    "sizes": scaling.sizes(tools),
    "cpu": scaling.own_cpu(tools),
    "workers": scaling.workers(),
    "commands": commands.commands(),
    "recording": recording.recording(),
    "watching": builds.watching(),
    "links": builds.links(),
    "interpreter": wrong_code.interpreter(),
    "planted": wrong_code.planted(),
    "simulated": mechanisms.simulated(),
    "mechanisms": mechanisms.mechanisms(),
    "huge": scaling.huge(),
    "passes": passes.passes(),
}
for part in arguments.parts or list(PARTS)[:-3]:
    with (arguments.output / f"{part}.md").open("w") as table:
        for row in PARTS[part]:
            print(row, flush=True)
            print(row, file=table)
    print()
