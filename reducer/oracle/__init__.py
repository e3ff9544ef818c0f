"""Tests as the search sees them: candidates, questions, verdicts, time limits and budgets."""
