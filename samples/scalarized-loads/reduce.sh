#!/bin/sh
# The AMDGPU legalizer splits unaligned vector accesses into bytes.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate growth:20 -- llc-19 -mcpu=gfx803 -mattr=-unaligned-access-mode -global-isel -stop-after=legalizer {} -o -
