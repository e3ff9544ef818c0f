"""Write the Python with which a maintainer sees a wrong value on a real GPU."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from reducer.evaluator.kernel import Difference, Kernel
from reducer.evaluator.launch import Contents

_MOST_SPELLED = 8  # elements of a buffer


def gpu_script(kernel: Kernel, found: Difference) -> str:
    """Give the lines that launch the kernel in `compiled`."""
    arguments = []
    for argument, type_ in zip(found.launch.arguments, kernel.types, strict=True):
        if not isinstance(argument, Contents):
            arguments.append(repr(float(argument) if type_.is_float else argument))
            continue
        low, high = argument.bounds(type_)
        values = f"default_rng([0, {argument.seed}]).integers({low}, {high + 1}, {argument.size})"
        if argument.values is not None or argument.size <= _MOST_SPELLED:
            values = str(argument.first(argument.size, type_).astype(type_._replace(is_pointer=False).held).tolist())
        arguments.append(f"torch.tensor({values}).to(torch.{type_.stored.name}).cuda()")
    templates = Environment(loader=PackageLoader(__package__, "."), undefined=StrictUndefined, trim_blocks=True)
    facts = {"arguments": arguments, "grid": (*found.launch.grid, 1, 1)[:3]}
    return templates.get_template("launch.py.j2").render(found=found, **facts)
