#!/bin/sh
# The same stall, on a kernel whose smallest forms take only seconds.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ttgir --predicate timeout:60
