"""What goes into a report."""

import json
from dataclasses import replace
from pathlib import Path

from reducer.formats import FAMILIES, LLVM, MLIR, format_for
from reducer.input.job import Job
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.report import page, wording
from reducer.report.folder import Folder
from reducer.report.recipe import CARRIED, GOOD, SCRIPT, TRITON_SCRIPT, Recipe, without_own_paths
from reducer.report.rendering import render
from reducer.report.self_check import REPRODUCE, Trial, self_check
from reducer.toolchains.command import Compiler
from reducer.toolchains.triton import Triton
from reducer.toolchains.triton_driver import PIPELINE_MARK


class Reproducer:
    """One result, with the files that run it."""

    def __init__(self, result: Result, job: Job, predicate: Predicate, oracle: Oracle) -> None:
        """The workers still have the harness of its reduction."""
        self.result, self.source = result, job.source
        invocation = Invocation(result.compiler, result.good)
        self.recipe = recipe = Recipe(invocation, job.harness.workspace, predicate)
        self.suffix = FAMILIES[job.source.suffix] if job.source.assembler else job.source.suffix
        self.name, self.test = "reduced" + job.source.suffix, "test" + self.suffix
        self.language = {".ll": "llvm", ".mir": "yaml"}.get(self.suffix, "mlir")
        self.ir = wording.without_source_paths(result.text)
        ticket = oracle.pool.submit(Harness.evidence, predicate, result.text, result.data, invocation)
        self.evidence, checks = oracle.wait(ticket).result()
        self.triton_opt = self._triton_opt(oracle)
        self.command, self.good_command = (self._shown(each) for each in (recipe.compiler, recipe.good))
        self.files = {self.name: result.data}
        if isinstance(recipe.compiler, Triton):
            recipe.files[TRITON_SCRIPT] = render(TRITON_SCRIPT, recipe.compiler.request(Path(self.name), result.text))
        if runs := recipe.assertion(portable=True):
            comment = format_for(job.source.suffix).comment
            test = wording.lit_test([*recipe.setting_up(), *runs], checks, result.text, comment, self.name)
            self.files[self.test] = test.encode(errors="surrogateescape")
        self.files |= recipe.files

    def _shown(self, compiler: Compiler | None) -> str:
        line = self.recipe.line(compiler, portable=True) or ""
        return without_own_paths(line.replace("%S/", "./").replace("%s", self.name).replace("%%", "%"))

    def _triton_opt(self, oracle: Oracle) -> str:
        triton, failure = self.result.compiler, self.result.signature
        if not isinstance(triton, Triton) or FAMILIES[self.suffix] != MLIR or "ptxas" in str(failure):
            return ""
        said = oracle.run(self.result.text, replace(triton, prints="pipeline")).stderr
        pipelines = [line.removeprefix(PIPELINE_MARK) for line in said.splitlines() if line.startswith(PIPELINE_MARK)]
        return wording.triton_opt_line(list(filter(None, pipelines)), failure, self.name)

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
        }
        return {REPRODUCE: render(REPRODUCE, facts)} if plain_runs else {}

    def lit_trials(self, files: dict[str, bytes]) -> list[Trial]:
        recipe = self.recipe
        trials = [Trial(self.test, False, files, recipe.tools(recipe.compiler))]
        if recipe.good and recipe.differ_in_release_alone():
            trials.append(Trial(self.test, True, files, recipe.tools(recipe.good)))
        return trials if self.test in self.files else []


def write_report(folder: Folder, main: Reproducer, beside: Reproducer | None, oracle: Oracle) -> Result:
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
    if carried := [name for name in files if name.startswith(CARRIED)]:
        result = replace(result, report_check=f"{result.report_check}\nIt has copies of yours: {', '.join(carried)}")
    scripts = [recipe.files[name].decode(errors="replace") for name in (SCRIPT, GOOD, TRITON_SCRIPT) if name in files]
    facts = {
        "result": result,
        "main": main,
        "beside": reproducers[1:],
        "title": wording.title(result),
        "versions": recipe.versions(recipe.compiler),
        "good_versions": recipe.versions(recipe.good) if recipe.good else [],
        "failure": wording.trimmed(result.failure.replace(main.source.name, main.name)),
        "sources": [line for line in result.sources if line.text],
        "scripts": list(map(without_own_paths, scripts or [recipe.predicate.script] * recipe.predicate.is_script)),
        "driver": recipe.predicate.files(),
    }
    files["issue.md"] = render("issue.md", facts)
    files["report.html"] = render("report.html", facts | page.facts(result, main.source))
    files["summary.json"] = (json.dumps(result.summary(), indent=2) + "\n").encode()
    folder.write(files)
    return result
