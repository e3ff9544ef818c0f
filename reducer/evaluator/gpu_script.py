"""Write the script with which a maintainer sees a wrong value on a real GPU."""

from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined

from reducer.evaluator.kernel import Difference, Kernel
from reducer.evaluator.launch import Contents


def gpu_script(kernel: Kernel, found: Difference, file: str, options: Mapping[str, object]) -> str:
    arguments = []
    for argument, type_ in zip(found.launch.arguments, kernel.types, strict=True):
        if not isinstance(argument, Contents):
            arguments.append(repr(float(argument) if type_.is_float else argument))
        elif argument.values is not None:
            arguments.append(f"buffer({list(argument.values)}, torch.{type_.stored.name})")
        else:
            low, high = argument.bounds(type_)
            drawn = f"default_rng([0, {argument.seed}]).integers({low}, {high + 1}, {argument.size})"
            arguments.append(f"buffer({drawn}, torch.{type_.stored.name})")
    templates = Environment(loader=PackageLoader(__package__, "."), undefined=StrictUndefined, trim_blocks=True)
    facts = {"arguments": arguments, "grid": (*found.launch.grid, 1, 1)[:3], "file": file, "options": dict(options)}
    return templates.get_template("launch.py.j2").render(found=found, **facts) + "\n"
