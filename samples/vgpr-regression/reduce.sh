#!/bin/sh
# LLVM 22 needs more vector registers for this function than LLVM 19.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate regression:vgprs --good 'llc-19 -mcpu=gfx90a {}' -- llc-22 -mcpu=gfx90a {}
