#!/bin/sh
# The same bug as in clang-crash, from the IR that clang makes.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll -- llc-19 {}
