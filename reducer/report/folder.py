"""Write the report's files."""

import json
import os
import re
import shlex
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from reducer.errors import ReduceError
from reducer.formats import FAMILIES, format_for
from reducer.input.job import Job
from reducer.input.source import Source
from reducer.output.result import Result
from reducer.predicates.predicate import Predicate
from reducer.report import page, wording
from reducer.report.recipe import GOOD, SCRIPT, TRITON_SCRIPT, Recipe, without_paths
from reducer.toolchains.triton import Triton

_NAMES = re.compile(
    r"(?:reduced|test)\.\w+|reproduce\.sh|issue\.md|report\.html|summary\.json|lit\.cfg\.py|compile\.py|script|good"
)
_MANIFEST = ".irreduce-report"  # as `sha256sum` writes it: the files that may be overwritten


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
    "without_paths": without_paths,
    "plain": lambda text: re.sub(r"[\\`*_<>\[\]#|&@]", r"\\\g<0>", " ".join(text.split())),
}


class Report:
    def __init__(self, folder: Path, source: Source, output: Path | None) -> None:
        """Fails before the reduction, if it is going to."""
        self.folder = folder
        existing = next(path for path in (folder, *folder.resolve().parents) if path.exists())
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise ReduceError(f"cannot write the report: {existing} is not a writable folder")
        for path in filter(None, (output, source.file)):
            if path.resolve().parent == folder.resolve() and _NAMES.fullmatch(path.resolve().name):
                raise ReduceError(f"the report would overwrite {path}: name another folder")
        manifest = folder / _MANIFEST
        ours = manifest.read_text().splitlines() if manifest.exists() else []
        self._old = [path for path in folder.glob("*") if _NAMES.fullmatch(path.name)]
        for path in self._old:
            if not path.is_file() or _entry(path.name, path.read_bytes()) not in ours:
                raise ReduceError(f"the report would overwrite {path}: name another folder")

    def write(self, result: Result, job: Job, predicate: Predicate, pool: object) -> Result:
        files = {
            name: text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
            for name, text in _files(result, job, predicate).items()
        }
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for path in self._old:
                path.unlink(missing_ok=True)
            (self.folder / _MANIFEST).write_text("".join(_entry(*file) + "\n" for file in files.items()))
            for name, data in files.items():
                (path := self.folder / name).write_bytes(data)
                path.chmod(0o755 if name in (SCRIPT, GOOD, "reproduce.sh") else 0o644)
        except OSError as error:
            raise ReduceError(f"cannot write {error.filename}: {error.strerror}") from None
        return result


def _entry(name: str, data: bytes) -> str:
    return f"{sha256(data).hexdigest()}  {name}"


def _files(result: Result, job: Job, predicate: Predicate) -> dict[str, str | bytes]:
    source, recipe = job.source, Recipe(job, predicate)
    suffix = FAMILIES[source.suffix] if source.assembler else source.suffix
    reduced, shown = "reduced" + source.suffix, recipe.line(recipe.compiler, portable=True)
    files: dict[str, str | bytes] = {reduced: result.data}
    if isinstance(recipe.compiler, Triton):
        recipe.files[TRITON_SCRIPT] = _render(
            TRITON_SCRIPT, recipe.compiler.request(Path(reduced), result.text)
        ).encode()
    if runs := recipe.assertion(portable=True):
        files["test" + suffix] = wording.lit_test(runs, result.text, format_for(source.suffix).comment, reduced)
        files["lit.cfg.py"] = _render("lit.cfg.py", {"suffix": suffix, "reduced": reduced})
    scripts = [text.decode(errors="replace") for text in recipe.files.values()]
    facts = {
        "result": result,
        "reduced": reduced,
        "title": wording.title(result),
        "versions": recipe.versions(),
        "command": shown and shown.replace("%S/", "./").replace("%s", reduced).replace("%%", "%"),
        "ir": wording.without_source_paths(result.text),
        "failure": wording.trimmed(result.failure.replace(source.name, reduced)),
        "language": {".ll": "llvm", ".mir": "yaml"}.get(suffix, "mlir"),
        "scripts": list(map(without_paths, scripts or [predicate.script] * predicate.is_script)),
        "lines": recipe.assertion(portable=False),
        "plain_runs": list(filter(None, (recipe.line(each, False) for each in (recipe.compiler, job.harness.good)))),
        "folder": os.getcwd() if predicate.is_script and not recipe.script else None,
    }
    if facts["plain_runs"]:
        files["reproduce.sh"] = _render("reproduce.sh", facts)
    files["issue.md"] = _render("issue.md", facts)
    files["report.html"] = _render("report.html", facts | page.facts(result, source))
    files["summary.json"] = json.dumps(result.summary(), indent=2) + "\n"
    return files | recipe.files


def _render(name: str, facts: dict[str, object]) -> str:
    return _templates.get_template(name + ".j2").render(facts)
