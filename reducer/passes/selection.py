"""Which passes a reduction runs: the built-in ones and the user's, less those that are skipped."""

from collections.abc import Callable, Iterable, Sequence

from reducer import plugins
from reducer.errors import ReduceError
from reducer.ir import Module
from reducer.passes.contract import Pass, Stage
from reducer.passes.registry import PASSES, STEPS
from reducer.rewrite import Edit

PassLike = Pass | Callable[[Module], Iterable[Edit]] | str


class Selection:
    def __init__(self, add: Sequence[PassLike] = (), only: Sequence[str] = (), skip: Sequence[str] = ()) -> None:
        installed = [
            _as_pass(entry.load())._replace(name=name) for name, entry in plugins.registered(plugins.PASSES).items()
        ]
        added = list(map(_as_pass, add))
        self._passes = [*added, *installed, *PASSES]
        self.summaries = STEPS | {each.name: each.summary for each in self._passes}
        only, skip = (
            [name for names in ([given] if isinstance(given, str) else given) for name in names.split(",")]
            for given in (only, skip)
        )
        for name in (*only, *skip):
            if name not in self.summaries:
                raise plugins.unknown("pass", name, self.summaries, "passes")
        self._chosen = {*(only or self.summaries), *(each.name for each in added)} - set(skip)

    def __contains__(self, name: str) -> bool:
        return name in self._chosen

    def of(self, *stages: Stage, program: bool = False) -> list[Pass]:
        chosen = [each for each in self._passes if each.name in self and (program or not each.for_programs)]
        return [each for stage in stages for each in chosen if each.stage is stage]


def _as_pass(given: PassLike) -> Pass:
    if isinstance(given, str):
        source, _, attribute = given.partition(":")
        given = plugins.load(source, attribute, "propose")
    if isinstance(given, Pass):
        return given
    if not callable(given):
        raise ReduceError(f"{given!r} is neither a Pass nor a function that yields edits")
    return Pass(given.__name__.replace("_", "-"), given, summary=(given.__doc__ or "").partition("\n")[0])
