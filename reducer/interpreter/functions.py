"""Find calls on which a module's functions are defined, and compare a compiler's output with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from random import Random
from typing import NamedTuple

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter import inputs
from reducer.interpreter.calls import Call, Cell, Place, argument
from reducer.interpreter.data import POISON, leaves
from reducer.interpreter.decode import decode_signature, parameters_of
from reducer.interpreter.exploring import Explorer, Trace
from reducer.interpreter.inputs import Inventor, Seen
from reducer.interpreter.observations import Observation
from reducer.interpreter.program import CONSTRUCTORS, attempt
from reducer.interpreter.refinement import Difference, difference
from reducer.interpreter.surroundings import Surroundings
from reducer.ir import Block, Module, Op, Role
from reducer.ir.behaviour import Behaviour

_STEPS_OF_A_CALL = 10_000  # enough for a loop over a buffer; a longer call has been given a huge count
_STEPS_OF_A_REAL_CALL = 200_000
_STEPS_TO_BEGIN = 25  # what it costs to set up a run, or to record an event, in steps
_PATIENCE = 80  # calls in a row that are not defined and reach nothing new, after which a function is given up
_LAYOUTS, _LAYOUTS_TO_BE_SURE, _VARIANTS = 2, 14, 7
_MOST_SEEN = 64  # values of one type
_HIDDEN = {"private", "internal", "available_externally"}


class Trial(NamedTuple):
    call: Call
    observation: Observation


class Leads(NamedTuple):
    """What is known of the calls that go wrong."""

    like: Call | None = None
    seen: Seen | None = None
    traces: Sequence[Trace] = ()  # of real calls
    allows_undef: bool = True


def can_be_called(function: Op) -> bool:
    """Tell whether another file can call it."""
    return _HIDDEN.isdisjoint(decode_signature(function.form).returns.attributes)


class Functions:
    """A module's functions as the reference: what they may do on a call, where that is defined."""

    def __init__(self, module: Module, constructs: bool = False) -> None:
        """With `constructs`, the module's constructors run before each call."""
        self.module, self._constructs = module, constructs
        self.steps = 0
        self.obstacles = defaultdict[str, Counter[str]](Counter)  # for each function: why calls were of no use

    @cached_property
    def _explorer(self) -> Explorer:
        return Explorer(self.module)

    @cached_property
    def world(self) -> Surroundings:
        return Surroundings(self.module)

    def observe(
        self, call: Call, most_steps: int = _STEPS_OF_A_REAL_CALL, pins: bool = True, layouts: int = _LAYOUTS
    ) -> Observation:
        if isinstance(world := attempt(lambda: self.world), Behaviour):
            return Observation(world)
        constructs = self._constructs or not pins
        first = world.observe(call, most_steps, 0, constructs, pins)
        self.steps += _cost(first)
        choices = " or ".join(world.machine.choices.made)
        for variant in range(1, layouts) if first.behaviour.is_defined and first.has_choices else ():
            other = world.observe(call, most_steps, variant, constructs, pins)
            if not other.behaviour.is_defined:
                return other
            if difference(first, other, world.machine.layouts):
                return Observation(Behaviour(unknown=f"what it does depends on {choices}"))
        return first

    def is_certain(self, call: Call, pins: bool = True) -> bool:
        """Two layouts of memory may give the same by chance, so more are tried before a compiler is blamed."""
        return self.observe(call, pins=pins, layouts=_LAYOUTS_TO_BE_SURE).behaviour.is_defined

    def may_run_out_of_memory(self, call: Call, compiled: Observation) -> bool:
        """Tell whether the function does the same as its compiled code once its allocations fail."""
        heap = self.world.machine.library.heap
        heap.is_out_of_memory = True
        starved = self.observe(call, layouts=1)
        heap.is_out_of_memory = False
        return starved.behaviour.is_defined and not difference(starved, compiled, self.world.machine.layouts)

    def trials(self, functions: Iterable[Op], each: int, most_steps: int, leads: Leads) -> Iterator[Trial]:
        """Try so many calls of each function, the functions in turn, and give those that are defined."""
        streams = [self._calls(function, each, leads) for function in functions]
        most_steps += self.steps
        while streams and self.steps < most_steps:
            if (trial := next(stream := streams.pop(0), False)) is not False:
                streams.append(stream)
                yield from [trial] if isinstance(trial, Trial) else ()

    def _calls(self, function: Op, attempts: int, leads: Leads) -> Iterator[Trial | None]:
        """Calls that reach new blocks are kept, and varied. One that is undefined has its last choices made again."""
        obstacles = self.obstacles[function.symbol or ""]
        if isinstance(explorer := attempt(lambda: self._explorer), Behaviour):
            obstacles[explorer.unknown] += 1
            return
        constants = inputs.constants_of(self._with_callees(function))
        scripts = [leads.like.cells, _rearranged(leads.like, function)] if leads.like else []
        corpus, reached, tried = list(scripts), set[Block](), set[object]()
        failed: Mapping[Place, Cell] = {}
        last_gain, is_stale = 0, bool(leads.like)
        for number in range(attempts):
            random = Random(number)
            trace = leads.traces[number] if number < len(leads.traces) else None
            if trace or number < len(scripts):
                script = {} if trace else scripts[number]
            elif failed and random.random() < 0.5:
                script = dict(list(failed.items())[: -random.choice((1, 1, 2, 4))])
            else:
                script = _varied(random.choice(corpus), random) if corpus and random.random() < 0.5 else {}
            # A call with plain values makes a better report, so those come first.
            is_stale |= 4 * number >= 3 * attempts or number - last_gain > _PATIENCE // 4
            inventor = Inventor(random, script, constants, leads.seen or {}, leads.allows_undef and is_stale)
            most_steps = _STEPS_OF_A_REAL_CALL if trace or number < len(scripts) else _STEPS_OF_A_CALL
            call, behaviour = explorer.explore(function, inventor, most_steps, self._constructs, trace)
            self.steps += behaviour.steps + len(call.cells) * 5 + _STEPS_TO_BEGIN
            if not reached.issuperset(explorer.machine.reached):
                reached |= explorer.machine.reached
                corpus, last_gain = [*corpus, call.cells], number
            failed, key = {} if behaviour.is_defined else call.cells, (*call.cells.items(), *call.buffers.items())
            if behaviour.is_defined and key not in tried:
                tried.add(key)
                if (behaviour := (observation := self.observe(call)).behaviour).is_defined:
                    last_gain = number
                    yield Trial(call, observation)
                    continue
            if not behaviour.is_defined:
                obstacles[behaviour.unknown or f"it has undefined behaviour: {behaviour.undefined}"] += 1
            if number - last_gain > (_PATIENCE if call.cells or explorer.has_met_the_outside else 0):
                return
            yield None

    def _with_callees(self, function: Op) -> list[Op]:
        defined = {op.symbol: op for op in self.module.functions()}
        found = [function]
        for each in found:
            callees = (defined.get(op.symbol) for op in each.nested() if op.role & Role.CALL)
            found += [callee for callee in dict.fromkeys(callees) if callee and callee not in found]
        return found

    def reached(self, call: Call) -> set[Block]:
        self.observe(call, layouts=1)
        return self.world.machine.reached

    def seen(self, call: Call) -> Seen:
        """Give the numbers that the call computes. Those that a reduction turns into arguments are among them."""
        self.observe(call, layouts=1)
        found = defaultdict[str, dict[int, None]](dict)
        for frame in self.world.machine.frames:
            for value, datum in frame.items():
                if (
                    value
                    and not value.literal
                    and (type_ := types.parse(value.type).scalar).kind in ("integer", "float")
                ):
                    found[type_.text].update((each, None) for each in leaves(datum) if type(each) is int)
        return {type_: list(values)[:_MOST_SEEN] for type_, values in found.items() if values}


class Compiled:
    """A compiler's output, where that is LLVM IR."""

    def __init__(self, module: Module, original: Module) -> None:
        self._module = module
        lists = [[op.form for op in each.body.ops if op.symbol == CONSTRUCTORS] for each in (original, module)]
        # The optimizer may have run some, and put what they did into the initial values of the globals.
        self.needs_constructors = [form.count("@") for form in lists[0]] != [form.count("@") for form in lists[1]]
        self._original = original
        self.functions = {op.symbol: op for op in module.functions()}

    @cached_property
    def _world(self) -> Surroundings:
        world = Surroundings(self._module, is_suspect=True)
        world.defined_in_the_input = frozenset(op.symbol or "" for op in self._original.functions())
        return world

    def has(self, function: Op) -> bool:
        """Tell whether it still has this function, with the same type. An inline function may have been dropped."""
        own = self.functions.get(function.symbol)
        return own is not None and _type_of(own) == _type_of(function)

    def judge(self, reference: Functions, trial: Trial) -> Difference | Behaviour:
        """Give how the output goes wrong. Failing that, give its behaviour, which may be unknown."""
        if isinstance(world := attempt(lambda: self._world), Behaviour):
            return world
        most_steps = _STEPS_OF_A_CALL + 20 * trial.observation.behaviour.steps
        for variant in count():
            observation = world.observe(trial.call, most_steps, variant, self.needs_constructors)
            reference.steps += _cost(observation)
            if found := difference(trial.observation, observation, world.machine.layouts):
                if not reference.is_certain(trial.call):
                    return Behaviour(unknown="what it does depends on an address")
                if reference.may_run_out_of_memory(trial.call, observation):
                    return Behaviour(unknown="it goes on as if an allocation had failed")
                return found._replace(wrong=found.wrong + self._source_of_poison(found))
            if not observation.has_choices or variant == _VARIANTS:
                break
        return observation.behaviour

    def _source_of_poison(self, found: Difference) -> str:
        """Name the instruction that has made poison out of values that were none, if only one has."""
        definition, sources = self._module.index.definition, set[Op]()
        for frame in self._world.machine.frames if "poison" in found.wrong else ():
            spoiled = {value for value, datum in frame.items() if any(each is POISON for each in leaves(datum))}
            ops = (definition[value] for value in spoiled if value in definition)
            sources.update(op for op in ops if not op.role & Role.PARAMETER and spoiled.isdisjoint(op.operands))
        if len(sources) != 1:
            return ""
        (number,) = self._module.lines_of({sources.pop().id})
        return f" (from `{str(self._module).splitlines()[number - 1].strip()}`)"


def _cost(observation: Observation) -> int:
    return observation.behaviour.steps + _STEPS_TO_BEGIN * (1 + len(observation.events))


def _type_of(function: Op) -> list[Type]:
    return [each.type for each in (decode_signature(function.form).returns, *parameters_of(function))]


def _varied(cells: Mapping[Place, Cell], random: Random) -> Mapping[Place, Cell]:
    share = random.choice((0.5, 0.2, 1.5 / (len(cells) + 1)))
    return {place: cell for place, cell in cells.items() if random.random() > share}


def _rearranged(call: Call, function: Op) -> Mapping[Place, Cell]:
    """Hand out the call's arguments by their kind, since the function may have gained or lost some."""
    cells, used = dict(call.cells), Counter[str]()
    for position, param in enumerate(parameters_of(function)):
        kind = param.type.kind
        if fitting := [argument(i) for i, type_ in enumerate(call.types) if type_.kind == kind]:
            old = fitting[used[kind] % len(fitting)]
            moved = ((place.offset, cell) for place, cell in call.cells.items() if place.holder == old)
            cells.update((Place(argument(position), offset), cell) for offset, cell in moved)
        used[kind] += 1
    return cells
