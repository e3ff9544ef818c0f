"""Give a name to an attribute that is written out several times."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from reducer.formats.mlir import syntax
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Substitute
from reducer.rewrite import Edit, Rewriter
from reducer.syntax.tokens import count_tokens
from reducer.syntax.trees import Nodes, Tree


@dataclass(frozen=True)
class Hoist:
    name: str
    attribute: str

    def apply(self, rewriter: Rewriter) -> None:
        Substitute(self.attribute, self.name).apply(rewriter)
        body = rewriter.module.body
        before = [
            op for op in body.ops if op.role & Role.ALIAS and op.role & Role.FILLER and (op.symbol or "") < self.name
        ]
        first_use = next(i for i, op in enumerate(body.ops) if not op.role & Role.ALIAS or op.role & Role.FILLER)
        alias = Op("alias", f"{self.name} = {self.attribute}", Role.ALIAS | Role.FILLER, lead="\n", symbol=self.name)
        body.insert(first_use + len(before), alias)
        following = body.ops[body.ops.index(alias) + 1]
        following.lead = following.lead or "\n"


def propose(module: Module) -> Iterator[Edit]:
    ops = [op for op in module.index.ops.values() if not op.role & (Role.ALIAS | Role.SETTING)]
    written = Counter(text for op in ops for text in _attributes(syntax.tree(op.form), syntax.tree(op.form).nodes))
    aliases = [op for op in module.body.ops if op.role & Role.ALIAS]
    taken = {op.symbol for op in aliases}
    for text, times in written.items():
        saved = (times - 1) * count_tokens(text) - times - len(["name", "="])
        if saved > 0 and not any(text in alias.form for alias in aliases):
            stem = "#" + text.partition("<")[0].lstrip("#").rpartition(".")[2].removeprefix("affine_")
            name = next(name for i in count() if (name := f"{stem}{i or ''}") not in taken)
            taken.add(name)
            yield Hoist(name, text)


def _attributes(whole: Tree, nodes: Nodes) -> Iterator[str]:
    for i, node in enumerate(nodes):
        head = nodes[i - 1].text if i else ""
        if node.kind == "<" and (head.startswith("#") or head in ("affine_map", "affine_set", "strided")):
            yield whole.source(nodes[i - 1 : i + 1])
        else:
            yield from _attributes(whole, node.children)
