"""Make a function of a stretch of one that is too long to read, by its text alone.

What the stretch takes from the rest becomes an argument, and what only the rest uses is stored.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from itertools import pairwise

from reducer.formats.llvm import syntax
from reducer.formats.llvm.reader import Reader, parameter_list
from reducer.formats.llvm.scanner import NAME
from reducer.ir.format import Unrepairable

SINK, _ENTRY, _CHOICE = "%excerpt.sink", "%excerpt.entry", "%excerpt.choice"
_PIECE = 8000  # characters, or a hundred instructions and more
_LOCAL = re.compile(rf"%{NAME}")
_LABEL = re.compile(rf"\n({NAME}):")
_RESULT = re.compile(rf"\n  (%{NAME}) = ")
_INSIDE_A_BLOCK = re.compile(rf"\n  (?:%{NAME} = (?!phi |landingpad )|store |call )")
_NUMBERED = re.compile(r'"[^"\n]*"|(?<=%)\d+\b(?![-$.])|(?<=\n)\d+(?=:)')
_PREDECESSORS = re.compile(r" +; preds = [^\n]*")
_LABEL_OR_TARGET = re.compile(rf"\n({NAME}):|label (%{NAME})")
_UNWINDS_TO = re.compile(rf"unwind label (%{NAME})")
_HEAD = re.compile(rf"\n({NAME}):((?:\n  %{NAME} = (?:phi [^\n]*|landingpad [^\n]*(?:\n   [^\n]*)*))+)")
_PHI = re.compile(r"( = phi [^\n]*?) (\[ [^\n]* \])")
_INCOMING = re.compile(rf"\[ (.*?), (%{NAME}) \]")
_LIFETIME = re.compile(rf"(@llvm\.lifetime\.[^\n%]*)(%{NAME})")  # which is only for an `alloca`
_PLAIN_DEFINITION = re.compile(rf"\n  (%{NAME}) = (?!phi |landingpad |invoke |callbr )[^\n]*")


class LongFunction:
    def __init__(self, form: str, reader: Reader, stripped: Callable[[str], str]) -> None:
        self._reader = reader
        self.cuts = list(_cuts(form))  # where the pieces start, and the last one ends
        self._header, *self._pieces = (_named(stripped(form[start:end])) for start, end in pairwise([0, *self.cuts]))
        start, end = parameter_list(self._header)
        self._parameters = set(_LOCAL.findall(self._header, start, end))
        unnamed = len(re.findall(r"%\d+\b(?![-$.])", form[: self.cuts[0]]))
        self._blocks = [f"%v.{unnamed}"]  # the one that is open where each piece starts
        self._shared: dict[str, list[int]] = {}  # the names in several pieces, with those pieces
        self._labels = set(self._blocks)
        self._types: dict[str, str | None] = {}
        self._index()

    def _index(self) -> None:
        first: dict[str, int] = {}
        for position, piece in enumerate(self._pieces):
            labels = ["%" + label for label in _LABEL.findall(piece)]
            names = {*_LOCAL.findall(piece), *labels, *([] if _LABEL.match(piece) else self._blocks[-1:])}
            self._labels.update(labels)
            self._blocks.append(labels[-1] if labels else self._blocks[-1])
            for name in sorted(first.keys() & names):
                self._shared.setdefault(name, [first[name]]).append(position)
            first.update(dict.fromkeys(names.difference(first), position))

    def __len__(self) -> int:
        return len(self._pieces)

    def excerpt(self, pieces: range) -> str:
        """Its own statements come in their order, after a new entry block. Raises `Unrepairable`."""
        body = "".join(self._pieces[pieces.start : pieces.stop])
        if not _LABEL.match(body):
            body = f"\n{self._blocks[pieces.start][1:]}:{body}"
        is_cut_short = pieces.stop < len(self) and not _LABEL.match(self._pieces[pieces.stop])
        crossing = [
            name
            for name, places in self._shared.items()
            if (places[0] not in pieces or places[-1] not in pieces) and any(place in pieces for place in places)
            if name not in self._parameters and name not in self._reader.types
        ]
        is_reached, targets = _flow(body)
        entries = {label for label, reached in is_reached.items() if not reached}
        defined = set(_RESULT.findall(body))
        sources = is_reached.keys() - {self._blocks[pieces.stop]} if is_cut_short else is_reached.keys()
        mentions = Counter(_LOCAL.findall(body))
        orphans = (name for name in crossing if name in defined and mentions[name] == 1)
        given = {name: type_ for name in orphans if (type_ := self._type(name))}

        def sinks(text: str) -> str:
            return "".join(
                f"\n  store {given[name]} {name}, ptr {SINK}" for name in _RESULT.findall(text) if name in given
            )

        def mended(head: re.Match[str]) -> str:
            label = "%" + head[1]
            if " = landingpad " in head[2]:
                entries.discard(label)
            phis = _PHI.sub(lambda phi: _with_sources(phi, sources, defined, label in entries), head[0])
            return phis + sinks(head[2])

        body = _HEAD.sub(mended, body)
        body = _PLAIN_DEFINITION.sub(lambda line: line[0] + sinks(line[0]) if line[1] in given else line[0], body)
        body = _LIFETIME.sub(lambda mark: mark[0] if mark[2] in defined else mark[1] + "poison", body)
        outside = [name for name in crossing if name not in defined and name not in is_reached]
        exits = [name for name in outside if name in targets]
        taken = [name for name in outside if name not in targets and name not in self._labels]
        start = _entry_block([label for label in is_reached if label in entries])
        return self._opening(taken) + start + body + self._closing(body, exits, is_cut_short)

    def _opening(self, taken: list[str]) -> str:
        if not all(map(self._type, taken)):
            raise Unrepairable
        start, end = parameter_list(self._header)
        added = [f"ptr {SINK}", f"i32 {_CHOICE}", *(f"{self._type(name)} {name}" for name in taken)]
        own = self._header[start:end]
        listed = [own.removesuffix("...").rstrip(", "), *added, "..." * own.endswith("...")]
        return self._header[:start] + ", ".join(filter(None, listed)) + self._header[end:]

    def _closing(self, body: str, exits: list[str], is_cut_short: bool) -> str:
        header = syntax.signature(self._header.removesuffix("{"))
        returned = header.tree.source(header.type)
        leave = "\n  ret void" if returned == "void" else f"\n  ret {returned} zeroinitializer"
        pads = set(_UNWINDS_TO.findall(body))
        pad = "\n  %excerpt.pad{} = landingpad {{ ptr, i32 }} cleanup"
        blocks = (f"\n{label[1:]}:{pad.format(i) * (label in pads)}{leave}" for i, label in enumerate(exits))
        return leave * is_cut_short + "".join(blocks) + "\n}"

    def _type(self, name: str) -> str | None:
        """As the first instruction that tells has it. None for one that cannot be passed or stored."""
        lines = (line for place in self._shared[name] for line in _lines_with(name, self._pieces[place]))
        while name not in self._types and (line := next(lines, None)):
            self._types |= self._reader.types_in(line)  # all of them, so that a wide phi is read only once
        found = self._types.setdefault(name, None)
        return None if found == "token" else found


def _cuts(form: str) -> Iterator[int]:
    """Before a label if there is one near."""
    position, end = form.index("\n"), len(form) - len("\n}")
    while True:
        yield position
        position += _PIECE
        if not (found := _LABEL.search(form, position, position + _PIECE) or _INSIDE_A_BLOCK.search(form, position)):
            yield end
            return
        position = found.start()


def _named(text: str) -> str:
    """Numbers would have to count up without a gap."""
    text = _PREDECESSORS.sub("", text) if ";" in text else text
    return _NUMBERED.sub(lambda found: found[0] if found[0][0] == '"' else "v." + found[0], text)


def _lines_with(name: str, text: str) -> Iterator[str]:
    position = 0
    while (found := text.find(name, position)) >= 0:
        position = text.find("\n", found) % (len(text) + 1)
        yield text[text.rfind("\n", 0, found) + 1 : position].strip()


def _flow(body: str) -> tuple[dict[str, bool], set[str]]:
    """For each block, whether one before it leads there; and all the blocks that are led to."""
    is_reached, targets = {}, set()
    for label, target in _LABEL_OR_TARGET.findall(body):
        if label:
            is_reached["%" + label] = "%" + label in targets
        else:
            targets.add(target)
    return is_reached, targets


def _with_sources(phi: re.Match[str], sources: Container[str], defined: set[str], is_entry: bool) -> str:
    pairs = _INCOMING.findall(phi[2])
    kept = [(value, source) for value, source in pairs if source in sources]
    if is_entry:
        outer = (value for value, source in pairs if source not in sources and value not in defined)
        kept.append((next(outer, "zeroinitializer"), _ENTRY))
    return phi[1] + ",".join(f" [ {value}, {source} ]" for value, source in kept)


def _entry_block(entries: list[str]) -> str:
    if not entries:
        raise Unrepairable
    cases = "".join(f"\n    i32 {i}, label {label}" for i, label in enumerate(entries[1:]))
    branch = f"switch i32 {_CHOICE}, label {entries[0]} [{cases}\n  ]" if cases else f"br label {entries[0]}"
    return f"\n{_ENTRY[1:]}:\n  {branch}"
