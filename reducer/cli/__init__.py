"""The `irreduce` command."""
