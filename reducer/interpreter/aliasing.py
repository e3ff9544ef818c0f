"""What metadata promises of the memory that an instruction touches: its type, its scopes, and that it never changes."""

import re
from functools import cache
from itertools import batched

from reducer.formats.llvm import metadata, syntax
from reducer.interpreter import promises
from reducer.interpreter.data import Datum, Function, Undefined, Unknown
from reducer.interpreter.decode import Attributes
from reducer.interpreter.memory import Memory, Watcher
from reducer.interpreter.objects import WRITE, Object
from reducer.ir import Op
from reducer.syntax import trees
from reducer.syntax.trees import Nodes

_OF_ACCESSES = {"tbaa", "tbaa.struct", "alias.scope", "noalias", "invariant.load"}
_HARMLESS = {
    "dbg", "DIAssignID", "prof", "llvm.loop", "nontemporal", "srcloc", "annotation", "nosanitize", "unpredictable",
    "heapallocsite", "make.implicit", "pcsections", "irr_loop", "memprof", "callsite", "alloc_token",
}  # fmt: skip
# With either of these, the vectorizer may add up a loop's floats in any order.
_FORCES_VECTORS = re.compile(r'"llvm\.loop\.vectorize\.(?:enable"(?!, i1 false)|width", i32 (?![01]\b))')
_LONGEST_PATH = 100  # through the types of `!tbaa`, which invalid metadata may make a cycle

_Scopes = frozenset[str]
# For one run of a function: how each byte has been touched, in which scopes, and apart from which.
ScopeLog = dict[tuple[Object, int], set[tuple[int, _Scopes, _Scopes]]]


class Metadata:
    def __init__(self, symbols: dict[str, Op]) -> None:
        self._symbols = symbols
        self.of = cache(self._of)
        self._items = cache(self._read_items)
        self._types_may_alias = cache(self._compare_types)
        self._is_apart = cache(self._compare_scopes)

    def _of(self, tail: str) -> Attributes:
        """Give each promise in an instruction's attachments, with what is in its node."""
        stated: dict[str, Nodes] = {}
        for run in metadata.attachments(syntax.tree(tail).nodes):
            kind, *node = (each for each in run if each.text != ",")
            if (name := kind.text[1:]) in _HARMLESS:
                continue
            if name not in promises.OF_VALUES | _OF_ACCESSES or (name == "tbaa" and node[1:]):
                raise Unknown(f"it has `!{name}`, whose promise is not known")
            stated[name] = node if name == "tbaa" else node[-1].children if node[1:] else self._node(node[0].text)
        return stated

    def _node(self, name: str) -> Nodes:
        return syntax.tree(self._symbols[name].form).nodes[-1].children

    def _read_items(self, name: str) -> list[str]:
        return [item[-1].text for item in trees.items(self._node(name))]

    def forces_vectors(self, function: Op) -> bool:
        """Tell whether the function has a loop that it asks to have vectorized."""
        loops = {name for op in function.nested() for name in re.findall(r"!llvm\.loop (![\w.]+)", op.tail)}
        names = {*loops, *(each for loop in loops for each in self._items(loop))}
        return any(_FORCES_VECTORS.search(self._symbols[name].form) for name in names & self._symbols.keys())

    def watched(self, step: Function, stated: Attributes, memory: Memory) -> Function:
        """Wrap an instruction's step, so that each of its accesses is held to these promises."""
        padding: list[tuple[Object, int]] = []
        watcher = self._watcher(stated, padding)

        def run(frame: Datum) -> Datum:
            padding.clear()
            memory.watchers.append((watcher, frame.scopes))
            try:
                return step(frame)
            finally:
                memory.watchers.pop()
                for target, i in padding:
                    target.clear(i, i + 1)

        return run

    def _watcher(self, stated: Attributes, padding: list[tuple[Object, int]]) -> Watcher:
        """It adds to `padding` the bytes that are written between the fields of `!tbaa.struct`, which may be lost."""
        items = [item[-1].text for item in trees.items(stated.get("tbaa.struct", ()))]
        fields = [(int(start), int(size), tag) for start, size, tag in batched(items, 3, strict=True)]
        tag = stated["tbaa"][0].text if "tbaa" in stated else ""
        own, others = (_names(stated.get(kind, ())) for kind in ("alias.scope", "noalias"))
        is_invariant = "invariant.load" in stated

        def watch(log: ScopeLog, target: Object, span: range, access: int) -> None:
            if tag:
                self._check_type(tag, target, span, access)
            parts = [(span[start : start + size], its_tag) for start, size, its_tag in fields]
            for part, its_tag in parts:
                if part and its_tag != "null":
                    self._check_type(its_tag, target, part, access)
            if parts and access == WRITE:
                padding.extend((target, i) for i in set(span).difference(*(part for part, _ in parts)))
            if own or others:
                self._check_scopes(log, (access, own, others), target, span)
            if is_invariant and target.is_written:
                raise Unknown("it has written to an object of which it calls a part invariant")
            if is_invariant:
                target.invariant.update(span)

        return watch

    def _check_type(self, tag: str, target: Object, span: range, access: int) -> None:
        tags = target.tags
        if tags.get(span.start) == tags.get(span.stop - 1) == (tag, WRITE):
            return  # as for most accesses
        for earlier, how in {tags[i] for i in span if i in tags}:
            if earlier != tag and WRITE in (how, access) and not self._types_may_alias(earlier, tag):
                if access == WRITE:  # C allows it, and LLVM may yet swap the two
                    raise Unknown("it reuses memory for another type, as `!tbaa` has it")
                raise Undefined("it reads memory as another type than `!tbaa` allows")
        if self._items(tag)[3:] == ["1"]:
            target.invariant.update(span)
        if access == WRITE or span.start not in tags:
            tags.update(dict.fromkeys(span, (tag, access)))

    def _compare_types(self, first: str, second: str) -> bool:
        """Two accesses may alias if the path from one's base type to its field goes through the other's."""
        paths = [self._path(tag) for tag in (first, second)]
        if paths[0][-1][0] != paths[1][-1][0]:
            return True  # they belong to two systems of types
        for ours, theirs in (paths, paths[::-1]):
            (base, offset), passed = theirs[0], dict(reversed(ours))
            if base in passed:
                return passed[base] == offset
        return False

    def _path(self, tag: str) -> list[tuple[str, int]]:
        type_, _, offset, *_ = self._items(tag)
        path = [(type_, int(offset))]
        while len(items := self._items(path[-1][0])) > 1:
            if not items[0].startswith('!"') or len(path) > _LONGEST_PATH:
                raise Unknown("it has `!tbaa` in a format that is not known")
            fields = zip(items[1::2], map(int, items[2::2] or ["0"]), strict=False)
            field, start = [each for each in fields if each[1] <= path[-1][1]][-1]
            path.append((field, path[-1][1] - start))
        return path

    def _check_scopes(self, log: ScopeLog, new: tuple[int, _Scopes, _Scopes], target: Object, span: range) -> None:
        access, own, others = new
        for i in span:
            earlier = log.setdefault((target, i), set())
            for how, its_own, its_others in earlier:
                if WRITE in (how, access) and (self._is_apart(own, its_others) or self._is_apart(its_own, others)):
                    raise Undefined("it breaks a `!noalias` promise")
            earlier.add(new)

    def _compare_scopes(self, own: _Scopes, excluded: _Scopes) -> bool:
        domains = {self._items(scope)[1] for scope in own}
        return any({scope for scope in own if self._items(scope)[1] == domain} <= excluded for domain in domains)

    def declare_scopes(self, name: str, log: ScopeLog) -> None:
        """What was promised in an earlier round of these scopes holds no longer."""
        scopes = _names(self._node(name))
        for place, accesses in log.items():
            log[place] = {
                (how, own - scopes, others - scopes) for how, own, others in accesses if not (own | others) <= scopes
            }


def _names(nodes: Nodes) -> _Scopes:
    return frozenset(item[-1].text for item in trees.items(nodes))


def is_about_accesses(stated: Attributes) -> bool:
    return not _OF_ACCESSES.isdisjoint(stated)
