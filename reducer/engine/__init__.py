"""Whole reductions, put together from the other packages."""
