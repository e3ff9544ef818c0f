#!/bin/bash
# Legalizing makes over a hundred single-byte loads.
flags=(-mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -mattr=-unaligned-access-mode -global-isel -stop-after=legalizer)
(($(llc-19 "${flags[@]}" <"$1" 2>/dev/null | grep -c 'load (s8)') > 100))
