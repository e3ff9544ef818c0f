#!/bin/sh
# LLVM 22 takes the mask off a load whose masked-off value would be a zero divisor.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate masked-division -- opt-22 -O3 -S {}
