"""One model for every format: operations, blocks, regions and values."""

from reducer.ir.cfg import Flow, dominates
from reducer.ir.format import Format
from reducer.ir.model import Block, Edge, Index, Module, Op, Region, Role, Value, walk

__all__ = ["Block", "Edge", "Flow", "Format", "Index", "Module", "Op", "Region", "Role", "Value", "dominates", "walk"]
