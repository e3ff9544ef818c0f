"""Predicates, and what they work with: a case to judge, and the harness that runs them in a worker."""
