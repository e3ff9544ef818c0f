#!/bin/sh
# In LLVM 19, indvars changes what a function returns.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate miscompile -- opt-19 -passes=indvars -S {}
