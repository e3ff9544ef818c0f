#!/bin/sh
# Exits 0 while a load is left after optimization.
opt-22 -O1 -S "$1" | grep -q " = load "
