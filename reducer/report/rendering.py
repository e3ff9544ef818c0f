"""Fill in the report's templates. A user's text stays text in each of their languages."""

import re
import shlex
from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from reducer.report.recipe import without_paths


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _plain(text: str) -> str:
    """What stands between backticks is code already."""
    parts = re.split("(`[^`]+`)", " ".join(text.split()))
    special = r"[\\`*<\[\]#|&@]|\b_|_\b|^>"
    return "".join(part if i % 2 else re.sub(special, r"\\\g<0>", part) for i, part in enumerate(parts))


def _for_bash(line: str) -> str:
    """Through variables, which work inside the quotes of `sh -c` too."""
    variables = {"%s": '"$file"', "%S": '"$here"', "%t": '"$scratch"', "%%": "%"}
    line = line.replace("FileCheck %s", '"$filecheck" "$test"')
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
    "quoted": lambda text: shlex.quote(str(text)),
    "literal": repr,
    "without_paths": without_paths,
    "plain": _plain,
}


def render(name: str, facts: Mapping[str, object]) -> bytes:
    return _templates.get_template(name + ".j2").render(facts).encode(errors="surrogateescape")
