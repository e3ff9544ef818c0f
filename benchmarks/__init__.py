"""Measurements of irreduce, beside its peers and against itself."""
