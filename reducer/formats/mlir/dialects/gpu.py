"""The `gpu` dialect."""

from reducer.formats.mlir.dialects.records import Dialect
from reducer.formats.mlir.dialects.results import INDEX

PREFIXES = ("gpu",)
_INDICES = (
    "thread_id", "block_id", "block_dim", "grid_dim", "global_id", "lane_id", "subgroup_id", "subgroup_size",
    "cluster_id", "cluster_dim", "cluster_block_id",
)  # fmt: skip
DIALECT = Dialect({f"gpu.{name}": INDEX for name in _INDICES}, needed=frozenset({"gpu.container_module", "kernel"}))
