#!/bin/sh
# MLIR 16 doubles block arguments with each pair of blocks that it merges.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.mlir --predicate growth:10,of=arguments -- mlir-opt-16 --canonicalize {}
