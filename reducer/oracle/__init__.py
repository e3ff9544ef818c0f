"""Asking the predicate: the cache of verdicts, the scheduler, and the history of results."""
