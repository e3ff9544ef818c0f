"""Which passes a reduction runs: the built-in ones and the user's, less those that are skipped."""

from collections.abc import Callable, Iterable, Sequence

from reducer import plugins
from reducer.errors import ReduceError
from reducer.ir import Format, Module
from reducer.passes.contract import BringsPasses, Pass, Stage, Tactic
from reducer.passes.registry import PASSES, STEPS
from reducer.rewrite import Edit

PassLike = Pass | Callable[[Module], Iterable[Edit]] | str


class Selection:
    def __init__(
        self, own: Sequence[Pass], add: Sequence[PassLike] = (), only: Sequence[str] = (), skip: Sequence[str] = ()
    ) -> None:
        """`own` are the passes of the formats."""
        entries = plugins.registered(plugins.PASSES).items()
        self._added = [*map(_as_pass, add), *(_as_pass(entry.load())._replace(name=name) for name, entry in entries)]
        self.summaries = STEPS | {each.name: each.summary for each in (*self._added, *PASSES, *own)}
        only, skip = _names(only), _names(skip)
        for name in (*only, *skip):
            if name not in self.summaries:
                raise plugins.unknown("pass", name, self.summaries, "passes")
        self._only = {*only, *(each.name for each in self._added[: len(add)])} if only else None
        self._skip = set(skip)

    @property
    def is_whole(self) -> bool:
        return self._only is None and not self._skip

    def __contains__(self, name: str) -> bool:
        return name not in self._skip and (self._only is None or name in self._only)

    def of(self, format_: Format, *stages: Stage, program: bool = False, every: bool = False) -> list[Pass]:
        """Those that are chosen or, for `every`, those that are not as well."""
        own = format_.passes if isinstance(format_, BringsPasses) else ()
        # What a format can drop in bulk takes a few calls, and leaves the shared passes less to go through.
        bold = [each for each in own if each.tactic is Tactic.BULK and each.stage is Stage.STRUCTURE]
        ordered = *self._added, *bold, *PASSES, *(each for each in own if each not in bold)
        chosen = [each for each in ordered if every or each.name in self]
        return [each for stage in stages for each in chosen if each.stage is stage and program >= each.for_programs]


def _names(given: Sequence[str]) -> list[str]:
    return [name for names in ([given] if isinstance(given, str) else given) for name in names.split(",")]


def _as_pass(given: PassLike) -> Pass:
    if isinstance(given, str):
        source, _, attribute = given.partition(":")
        given = plugins.load(source, attribute, "propose")
    if isinstance(given, Pass):
        return given
    if not callable(given):
        raise ReduceError(f"{given!r} is neither a Pass nor a function that yields edits")
    return Pass(given.__name__.replace("_", "-"), given, summary=(given.__doc__ or "").partition("\n")[0])
