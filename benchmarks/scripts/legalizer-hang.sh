#!/bin/bash
# Half a second is not enough for the legalizer.
timeout -s KILL 0.5 llc-19 -O0 -global-isel -stop-after=legalizer -o /dev/null <"$1" 2>/dev/null
(($? == 137))
