#!/bin/sh
# MLIR 19 frees a loop's induction variable while it is still used.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.mlir -- mlir-opt-19 --canonicalize {}
