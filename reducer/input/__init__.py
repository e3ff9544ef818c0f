"""From what the user gave to a job: the file, the module in it, and the harness that tests it."""
