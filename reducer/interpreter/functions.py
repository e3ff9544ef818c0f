"""Find calls on which a module's functions are defined, and what they must then print."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from reducer.formats import LLVM, parse
from reducer.interpreter import driver, inputs
from reducer.interpreter.inputs import Call
from reducer.interpreter.program import follow
from reducer.ir import Module, Op
from reducer.ir.behaviour import Behaviour

_STEPS_OF_A_CALL = 20_000  # enough for a loop over a buffer; a longer call has been given a huge count


class Trial(NamedTuple):
    call: Call
    behaviour: Behaviour


def follow_call(module: Module, call: Call, most_steps: int = _STEPS_OF_A_CALL) -> Behaviour:
    return follow([module, parse(driver.write_driver(module, [call]), LLVM)], driver.entry_of(0), most_steps)


def trials(
    module: Module, functions: Iterable[Op], each: int, most_steps: int, like: Call | None = None
) -> Iterator[Trial]:
    """So many calls of each function, the functions in turn, until the steps are used up."""
    streams = [islice(inputs.calls(module, op, like), each) for op in functions if inputs.can_be_called(op)]
    seen: set[Sequence[object]] = set()
    while streams and most_steps > 0:
        if (call := next(stream := streams.pop(0), None)) is None:
            continue
        streams.append(stream)
        if (call.function, call.arguments) not in seen:
            seen.add((call.function, call.arguments))
            yield Trial(call, behaviour := follow_call(module, call))
            most_steps -= behaviour.steps
