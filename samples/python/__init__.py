"""Programs that use irreduce from Python, or that irreduce is used on."""
