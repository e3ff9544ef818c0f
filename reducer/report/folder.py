"""Write the report's files."""

import json
import os
import re
import shlex
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from reducer.errors import ReduceError
from reducer.formats import FAMILIES, format_for
from reducer.job import Job
from reducer.predicate import Predicate
from reducer.report import page
from reducer.report.recipe import SCRIPT, TRITON_SCRIPT, Recipe, without_paths
from reducer.result import Result
from reducer.source import Source
from reducer.toolchains.triton import Triton

_NAMES = re.compile(
    r"(?:reduced|test)\.\w+|reproduce\.sh|issue\.md|report\.html|summary\.json|lit\.cfg\.py|compile\.py|script"
)
_NOISE = re.compile(r"PLEASE submit|Stack dump without|Program arguments|^\s*#?\d+ +\S* *0x[0-9a-f]+ *(?:\(.*)?$|^\s*$")
_LONGEST_FAILURE = 25  # lines


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _for_bash(line: str) -> str:
    """Through variables, which work inside the quotes of `sh -c` too."""
    variables = {"%s": '"$file"', "%S": '"$here"', "%t": '"$scratch"', "%%": "%"}
    return re.sub("%[sSt%]", lambda found: variables[found[0]], line)


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["html.j2"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.filters |= {
    "fenced": _fenced,
    "for_bash": _for_bash,
    "quoted": shlex.quote,
    "literal": repr,
    "plain": lambda text: re.sub(r"[\\`*_<>\[\]#|&@]", r"\\\g<0>", " ".join(text.split())),
}


class Report:
    def __init__(self, folder: Path, source: Source) -> None:
        """Fails before the reduction, if it is going to."""
        self.folder = folder
        if source.is_file and source.path.resolve().parent == folder.resolve() and _NAMES.fullmatch(source.path.name):
            raise ReduceError(f"the report in {folder} would overwrite the input: name another folder")
        existing = next(path for path in (folder, *folder.resolve().parents) if path.exists())
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise ReduceError(f"cannot write the report: {existing} is not a writable folder")
        own = (folder / "summary.json").exists() or not folder.exists()
        if not own and (taken := next(filter(_NAMES.fullmatch, os.listdir(folder)), None)):
            raise ReduceError(f"the report would overwrite {folder / taken}: name another folder")

    def write(self, result: Result, job: Job, predicate: Predicate) -> None:
        source, recipe = job.source, Recipe(job, predicate)
        text_suffix = FAMILIES[source.suffix] if source.assembler else source.suffix
        reduced, shown = "reduced" + source.suffix, recipe.line(recipe.compiler, portable=True)
        said = [line[:300] for line in result.failure.splitlines() if not _NOISE.search(line)]
        facts = {
            "result": result,
            "reduced": reduced,
            "title": without_paths(result.bug),
            "versions": recipe.versions(),
            "command": shown and shown.replace("%S/", "").replace("%s", reduced).replace("%%", "%"),
            "failure": without_paths("\n".join(said[:_LONGEST_FAILURE])),
            "language": {".ll": "llvm", ".mir": "yaml"}.get(text_suffix, "mlir"),
            "script": predicate.script.rpartition("\n")[0] if predicate.is_script else "",
            "lines": recipe.assertion(portable=False),
            "plain_runs": list(filter(None, (recipe.line(each, False) for each in (recipe.compiler, job.bench.good)))),
            "folder": os.getcwd() if predicate.is_script and not recipe.script else None,
        }
        files: dict[str, str | bytes] = {reduced: result.data}
        if isinstance(recipe.compiler, Triton):
            request = recipe.compiler.request(Path(reduced), result.text)
            facts["script"] = files[TRITON_SCRIPT] = _render(TRITON_SCRIPT, request)
        if recipe.script:
            files[SCRIPT] = recipe.script.read_bytes()
        if runs := recipe.assertion(portable=True):
            comment = format_for(source.suffix).comment
            body = re.sub(r"\b(RUN|XFAIL|REQUIRES|UNSUPPORTED|END)(?=[:.])", lambda word: word[0].lower(), result.text)
            files["test" + text_suffix] = "".join(f"{comment} RUN: {line}\n" for line in runs) + "\n" + body
            files["lit.cfg.py"] = _render("lit.cfg.py", {"suffix": text_suffix, "reduced": reduced})
        if facts["plain_runs"]:
            files["reproduce.sh"] = _render("reproduce.sh", facts)
        files["issue.md"] = without_paths(_render("issue.md", facts))
        files["report.html"] = _render("report.html", facts | page.facts(result, source))
        files["summary.json"] = json.dumps(result.summary(), indent=2) + "\n"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                data = content if isinstance(content, bytes) else content.encode(errors="surrogateescape")
                (path := self.folder / name).write_bytes(data)
                path.chmod(0o755 if name in (SCRIPT, "reproduce.sh") else 0o644)
        except OSError as error:
            raise ReduceError(f"cannot write {error.filename}: {error.strerror}") from None


def _render(name: str, facts: dict[str, object]) -> str:
    return _templates.get_template(name + ".j2").render(facts)
