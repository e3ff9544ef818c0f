"""Keep undefined behaviour and endless loops out of a program that the predicate runs."""

from reducer.ir import Module

_THOROUGH, _QUICK = 1_000_000, 400_000  # steps: for a winner, and for any candidate
_LONGER, _LEAST = 2, 10_000  # a run that is so much longer than the last winner's is taken to be endless


class Guard:
    def __init__(self, start: Module) -> None:
        self._last = start.format.rehearse(start, _THOROUGH)
        self.inherited = self._last.undefined  # then the bug may well depend on it

    def is_worth_testing(self, module: Module) -> bool:
        endless = _THOROUGH if self._last.steps is None else max(_LEAST, _LONGER * self._last.steps)
        found = module.format.rehearse(module, endless if endless <= _QUICK else _LEAST)
        undefined = (found.undefined and not self.inherited) or found.suspects > self._last.suspects
        return not undefined and (found.steps or 0) <= endless

    def admits(self, module: Module) -> bool:
        found = module.format.rehearse(module, _THOROUGH)
        if found.undefined and not self.inherited:
            return False
        self._last, self.inherited = found, self.inherited and found.undefined
        return True
