#!/bin/bash
# Half a second is not enough for the legalizer.
timeout -s KILL 0.5 llc-22 -mtriple=aarch64 -x mir -run-pass=legalizer -o /dev/null <"$1" 2>/dev/null
(($? == 137))
