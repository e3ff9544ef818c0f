#!/bin/sh
# LLVM 19 widens an induction variable with the wrong extension.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate miscompile -- opt-19 -passes=indvars -S {}
