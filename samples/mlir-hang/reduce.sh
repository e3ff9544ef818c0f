#!/bin/sh
# MLIR 19 never finishes collapsing a cycle of empty blocks.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.mlir --predicate timeout:2,in=canonicalize --good 'mlir-opt-22 --canonicalize {}' -- mlir-opt-19 --canonicalize {}
