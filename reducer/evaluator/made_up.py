"""Make up launches on which a kernel is defined, and steer them towards what it has not yet been seen to do.

A launch that shows a new kind of event, such as an empty loop or a negative dividend, is kept and varied further.
The sizes of the buffers are whatever the run turns out to need.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import prod
from random import Random

from reducer.evaluator.kernel import MOST_STEPS, Kernel, Outcome
from reducer.evaluator.launch import Argument, Contents, Launch, without_ones
from reducer.evaluator.values import Stopped, Undefined

_MOST_LAUNCHES, _STEPS_OF_ALL = 600, 400_000  # for the whole search
_STEPS_OF_ONE, _VARIATIONS = 12_000, 6
_PROGRAMS_RECORDED, _STEPS_RECORDED = 8, 50_000  # about a second
_SMALL_SIZE = 64  # no larger than a block, so it costs nothing
_INTEGERS = (
    0,
    1,
    1,
    2,
    3,
    4,
    5,
    7,
    8,
    16,
    24,
    32,
    33,
    48,
    64,
    64,
    96,
    100,
    128,
    160,
    192,
    256,
    320,
    512,
    1024,
    -1,
    -64,
)
_FLOATS = (1.0, 0.5, 0.125, 2.0, -1.0)
_RANGES = ((0, 1), (1, 3), (0, 7), (4, 9), (0, 63), (64, 255), (-3, 3), (-128, 127), (125, 129), (-(2**26), 2**26))
_GRIDS = ((1,), (2,), (3,), (4,), (1, 2), (2, 2), (2, 3), (1, 4), (2, 2, 2))


def _varied(kernel: Kernel, launch: Launch, position: int, random: Random) -> Launch:
    type_, old, divisor = kernel.types[position], launch.arguments[position], kernel.divisors[position]
    new: Argument
    if isinstance(old, Contents):
        is_float = type_.has_floats
        new = Contents(0, random.randrange(1, 100), random.choice(((-3, 3), (0, 1), (1, 3)) if is_float else _RANGES))
    elif type_.is_float:
        new = random.choice(_FLOATS)
    elif type_.element == "i1":
        new = random.randrange(2)
    else:
        number = random.choice((*_INTEGERS, 2 * int(old), int(old) + divisor, int(old) // 2))
        new = number if number % divisor == 0 else number * divisor if abs(number) < 8 else number - number % divisor
    return launch.with_argument(position, new)


def _uniform(kernel: Kernel, number: int) -> Launch:
    """Give the launch in which all sizes and strides are alike."""
    arguments: list[Argument] = []
    for position, (type_, divisor) in enumerate(zip(kernel.types, kernel.divisors, strict=True)):
        whole = 1 if type_.element == "i1" else -(-number // divisor) * divisor
        arguments.append(Contents(0, position + 1) if type_.is_pointer else 0.5 if type_.is_float else whole)
    return Launch((1,), tuple(arguments))


def _cut_down(kernel: Kernel, recorded: Launch) -> Iterator[Launch]:
    """Give a real launch with few programs, and then with ever smaller sizes and strides, all divided alike."""
    grid = list(recorded.grid)
    while prod(grid) > _PROGRAMS_RECORDED:
        grid[grid.index(max(grid))] = (max(grid) + 1) // 2
    largest = max((abs(each) for each in recorded.arguments if isinstance(each, int)), default=0)
    for factor in (4**power for power in range(1 + largest.bit_length() // 2)):
        arguments: list[Argument] = []
        for argument, divisor in zip(recorded.arguments, kernel.divisors, strict=True):
            if isinstance(argument, Contents) and argument.values is None:
                argument = argument._replace(size=0)
            elif isinstance(argument, int) and argument > _SMALL_SIZE:
                argument = -(-max(_SMALL_SIZE, argument // factor) // divisor) * divisor
            arguments.append(argument)
        yield Launch(without_ones(tuple(grid)), tuple(arguments))


class MadeUpLaunches:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel, self._random = kernel, Random(0)
        self.defined = 0  # launches, on which the kernel also stores something
        self.why_undefined = ""  # the last reason

    def outcomes(self, recorded: Launch | None = None) -> Iterator[Outcome]:
        """Begin with the largest form of a recorded launch that can be evaluated, if there is one."""
        kernel, random, steps = self._kernel, self._random, 0
        pending = [_uniform(kernel, number) for number in (64, 1, 256, 3)]
        for launch in dict.fromkeys(_cut_down(kernel, recorded)) if recorded and not kernel.misfit(recorded) else ():
            with suppress(Stopped):
                outcome = kernel.run(launch, finds_sizes=True, most_steps=_STEPS_RECORDED)
                self.defined += outcome.stores
                pending.insert(0, launch)
                yield outcome
                break
        kept, events, tried, furthest = pending[:1], set[Hashable](), set[Launch](), 0
        for _ in range(_MOST_LAUNCHES):
            launch = pending.pop(0) if pending else self._mutated(random.choice(kept[-random.choice((3, 100)) :]))
            if steps > _STEPS_OF_ALL or launch in tried:
                continue
            tried.add(launch)
            try:
                outcome = kernel.run(launch, finds_sizes=True, most_steps=_STEPS_OF_ONE)
            except Stopped as error:
                self.why_undefined, reached = str(error) or "it runs for too long", error.steps
                steps += reached
                if not self.defined and reached >= furthest and isinstance(error, Undefined):
                    kept, furthest = [*kept, launch], reached  # it is at least on the way
                continue
            steps += outcome.steps
            self.defined += outcome.stores
            if not outcome.events <= events:
                kept, events = [*(kept if events else []), launch], events | outcome.events
            yield outcome

    def _mutated(self, launch: Launch) -> Launch:
        random = self._random
        for _ in range(random.choice((1, 1, 2, 3))):
            if (position := random.randrange(-1, len(launch.arguments))) < 0:
                launch = replace(launch, grid=without_ones(random.choice(_GRIDS)))
            elif not self._kernel.types[position].has_floats or random.random() < 0.2:
                launch = _varied(self._kernel, launch, position, random)
        return launch

    def near(self, launch: Launch, most_steps: int = MOST_STEPS) -> Iterator[Outcome]:
        """Try the launch, and then some with other numbers for the arguments that the last edit has added."""
        kernel, random = self._kernel, self._random
        guessed = [i for i in launch.guessed if not kernel.types[i].is_pointer]
        launches = [launch]
        for _ in range(_VARIATIONS if guessed else 0):
            varied = launch
            for position in random.sample(guessed, random.randint(1, len(guessed))):
                is_flag = kernel.types[position].element == "i1"
                varied = varied.with_argument(position, random.choice((0, 1) if is_flag else (0, 1, 2, 4, -1, 64)))
            launches.append(varied)
        for each in dict.fromkeys(launches):
            try:
                yield kernel.run(each, finds_sizes=True, most_steps=most_steps)
            except Stopped as error:
                self.why_undefined = str(error) or "it runs for too long"
