#!/bin/sh
# Triton 3.7.1 stalls in make_llir when two arms with masked loads are alike.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ttgir --predicate timeout:60
