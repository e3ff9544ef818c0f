"""Look for wrong code in all the ordinary kernels: `python tests/survey_kernels.py PYTHON TARGET...`.

Each is compared on its own launch and, for a target with `+` after it, on made-up ones.
An alarm is either a bug of Triton's or a false one.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from reducer import Triton, Workers, check

python, *targets = sys.argv[1:]
tally = Counter()
with Workers(1) as workers:
    for stated in targets:
        target = stated.removesuffix("+")
        with tempfile.TemporaryDirectory() as folder:
            generator = Path(__file__).parent / "kernels" / "ordinary.py"
            subprocess.run([python, "-W", "ignore", generator, target, folder], check=True)
            for file in sorted(Path(folder).glob("*.ttir")):
                ways = {"given": f"miscompile:launch={file.with_suffix('.json')}", "made up": "miscompile"}
                for how, predicate in list(ways.items())[: 1 + stated.endswith("+")]:
                    verdict = check(file, predicate, compiler=Triton(target, python=python), workers=workers)
                    outcome = {False: "no difference", True: "alarm", None: "not judged"}[verdict.shows]
                    tally[how, outcome] += 1
                    if verdict.shows is not False:
                        print(f"{python} {target} {file.stem}, {how}: {outcome}: {verdict.reason}", flush=True)
print(python, dict(tally))
