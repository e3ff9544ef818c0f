"""What goes into a report."""

import json
import re
from dataclasses import replace
from pathlib import Path

from reducer.formats import FAMILIES, LLVM, MLIR
from reducer.input.job import Job
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.report import page, wording
from reducer.report.folder import Folder
from reducer.report.python import REPRO, NoPython, PythonRepro, checked
from reducer.report.recipe import CARRIED, GOOD, SCRIPT, SPLIT_IN_LIT, TRITON_SCRIPT, Recipe, without_own_paths
from reducer.report.rendering import render
from reducer.report.scaling import RESIZE, find_scaling
from reducer.report.self_check import REPRODUCE, Trial, self_check
from reducer.report.variables import needed_variables
from reducer.toolchains.command import Compiler
from reducer.toolchains.failure import Failure
from reducer.toolchains.triton import Triton, target_of
from reducer.toolchains.triton_driver import END_MARK, PIPELINE_MARK

_OF_MLIR = ("ttir", "ttgir")  # the stages that are nothing but passes
_LONGEST_SHOWN = 8000  # bytes of a file that the command needs
_LONGEST_PASTED = 40_000  # characters of the result; GitHub takes 65,536 for a whole issue


class Reproducer:
    """One result, with the files that run it."""

    def __init__(self, result: Result, job: Job, predicate: Predicate, oracle: Oracle) -> None:
        self.result, self.source = result, job.source
        invocation = Invocation(result.compiler, result.good)
        variables = needed_variables(result, job, predicate, oracle)
        self.recipe = recipe = Recipe(invocation, job.harness.workspace, predicate, variables)
        self.suffix = FAMILIES[job.source.suffix] if job.source.assembler else job.source.suffix
        self.name, self.test = "reduced" + job.source.suffix, "test" + self.suffix
        self.language = {".ll": "llvm", ".mir": "yaml"}.get(self.suffix, "mlir")
        self.ir = wording.without_source_paths(result.text)
        self.fits_in_an_issue = len(self.ir) <= _LONGEST_PASTED
        ticket = oracle.pool.submit(Harness.evidence, predicate, result.text, result.data, invocation)
        self.evidence, checks = oracle.wait(ticket).result()
        self.scaling = find_scaling(result.text, job.source.format(), predicate, invocation, oracle)
        self.triton_opt = self._triton_opt(oracle, predicate)
        self.command, self.good_command = (self._shown(each) for each in (recipe.compiler, recipe.good))
        if result.inputs and not predicate.is_script and (asserted := recipe.assertion(portable=True)):
            self.command = self._as_shown(asserted[0])  # the compile itself succeeds
        self.files = {self.name: result.data}
        if self.scaling and not job.source.assembler:
            self.files[RESIZE] = render(RESIZE, {"scaling": self.scaling})
        if isinstance(recipe.compiler, Triton):
            recipe.files[TRITON_SCRIPT] = render(TRITON_SCRIPT, recipe.compiler.request(Path(self.name), result.text))
        if runs := recipe.assertion(portable=True):
            comment = job.source.format().comment
            test = wording.lit_test([*recipe.setting_up(), *runs], checks, result.text, comment, self.name)
            self.files[self.test] = test.encode(errors="surrogateescape")
        self.files |= recipe.files

    def _shown(self, compiler: Compiler | None) -> str:
        return self._as_shown(self.recipe.line(compiler, portable=True) or "")

    def _as_shown(self, line: str) -> str:
        line = line.replace(SPLIT_IN_LIT, "split").replace("%S/", "./").replace("%s", self.name).replace("%%", "%")
        return line and without_own_paths("\n".join([*self.recipe.exports, line]))

    def _triton_opt(self, oracle: Oracle, predicate: Predicate) -> str:
        """Give the line only where Triton's MLIR passes, run one by one, get as far as the bug."""
        triton, failure = self.result.compiler, self.result.signature
        if not isinstance(triton, Triton) or FAMILIES[self.suffix] != MLIR:
            return ""
        run = oracle.run(self.result.text, replace(triton, prints="pipeline", first_passes=-1), predicate.limit)
        if run.ok:
            is_reached = not failure and not predicate.limit and bool(triton.only_pass or triton.stage in _OF_MLIR)
        else:
            is_in_a_pass = run.stderr.rfind(PIPELINE_MARK) > run.stderr.rfind(END_MARK)
            is_reached = is_in_a_pass and (not failure or Failure.of(run).resembles(failure))
        pipelines = re.findall(f"{PIPELINE_MARK}(.+)", run.stderr)
        return wording.triton_opt_line(pipelines, self.name) if is_reached else ""

    def script(self, under_good: bool = False) -> dict[str, bytes]:
        recipe = self.recipe
        plain_runs = list(filter(None, (recipe.line(each, portable=False) for each in (recipe.compiler, recipe.good))))
        facts = {
            "reduced": self.name,
            "test": self.test,
            "title": wording.title(self.result),
            "lines": recipe.assertion(portable=False, under_good=under_good),
            "plain_runs": plain_runs,
            "setting_up": recipe.setting_up(),
            "left_behind": recipe.left_behind,
            "secrets": recipe.secrets,
        }
        return {REPRODUCE: render(REPRODUCE, facts)} if plain_runs else {}

    def lit_trials(self, files: dict[str, bytes]) -> list[Trial]:
        recipe = self.recipe
        trials = [Trial(self.test, False, files, recipe.tools(recipe.compiler))]
        if recipe.good and recipe.differ_in_release_alone():
            trials.append(Trial(self.test, True, files, recipe.tools(recipe.good)))
        return trials if self.test in self.files else []


def _shown(data: bytes) -> str:
    """Give nothing for a file that has to be attached."""
    return without_own_paths(data.decode(errors="replace")) if len(data) <= _LONGEST_SHOWN and b"\0" not in data else ""


def write_report(
    folder: Folder,
    main: Reproducer,
    beside: Reproducer | None,
    python: PythonRepro | NoPython | None,
    began_with: str,
    oracle: Oracle,
) -> Result:
    """`beside` is the same bug in LLVM IR, for a result in MIR. Gives the result, with what the check found."""
    reproducers = [main, beside] if beside and beside.suffix == LLVM else [main]
    files = {name: data for each in reversed(reproducers) for name, data in each.files.items()} | main.script()
    result, recipe = main.result, main.recipe
    if main.test in files:
        files["lit.cfg.py"] = render("lit.cfg.py", {"reproducers": reproducers})
        trials = [Trial(REPRODUCE, False, files, {})]
        trials += [Trial(REPRODUCE, True, files | main.script(under_good=True), {})] if recipe.good else []
        trials += [trial for each in reproducers for trial in each.lit_trials(files)]
        result = replace(result, report_check=self_check(trials, result.signature, oracle))
    else:
        result = replace(result, report_check="There is no test to check: the predicate has no `assertion`.")
    if isinstance(python, PythonRepro):
        python = checked(python, recipe.variables, oracle)
    if isinstance(python, PythonRepro):
        files[REPRO] = python.script(recipe.variables).encode(errors="surrogateescape")
    if python:
        result = replace(result, report_check=f"{result.report_check}\n{python}")
    if main.scaling:
        result = replace(result, growth=str(main.scaling))
    if carried := [name for name in files if name.startswith(CARRIED)]:
        result = replace(result, report_check=f"{result.report_check}\nIt has copies of yours: {', '.join(carried)}")
    scripts = [recipe.files[name].decode(errors="replace") for name in (SCRIPT, GOOD, TRITON_SCRIPT) if name in files]
    facts = {
        "result": result,
        "main": main,
        "beside": reproducers[1:],
        "python": files.get(REPRO, b"").decode(errors="replace"),
        "gpu": recipe.compiler.target or target_of(result.text) if isinstance(recipe.compiler, Triton) else "",
        "title": wording.title(result),
        "versions": recipe.versions(recipe.compiler, with_host="triple" not in result.text + main.command),
        "began_with": without_own_paths(began_with),
        "carried": {name.removeprefix(f"{CARRIED}/"): _shown(files[name]) for name in carried},
        "good_versions": recipe.versions(recipe.good) if recipe.good else [],
        "failure": wording.trimmed(result.failure.replace(main.source.name, main.name)),
        "sources": [line for line in result.sources if line.text],
        "scripts": list(map(without_own_paths, scripts or [recipe.predicate.script] * recipe.predicate.is_script)),
        "driver": recipe.predicate.files(),
    }
    files["issue.md"] = render("issue.md", facts)
    files["report.html"] = render("report.html", facts | page.facts(result, main.source, main.scaling))
    files["summary.json"] = (json.dumps(result.summary(), indent=2) + "\n").encode()
    folder.write(files)
    return result
