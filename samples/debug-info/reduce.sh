#!/bin/sh
# LLVM 22 crashes on a loop that calls leave by unwinding.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll -- opt-22 -passes=unify-loop-exits -S {}
