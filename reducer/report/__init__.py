"""From a result to a bug report and a regression test."""
