"""The reductions, one to a file. A pass proposes edits and does no searching."""
