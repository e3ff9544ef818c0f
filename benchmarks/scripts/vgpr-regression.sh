#!/bin/bash
# The newer release needs more vector registers.
vgprs() { "$1" -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a <"$2" 2>/dev/null | sed -n 's/; NumVgprs: \([0-9]*\)$/\1/p' | head -n 1; }
old=$(vgprs llc-19 "$1") && new=$(vgprs llc-22 "$1") && [[ $old && $new ]] && ((new > old))
