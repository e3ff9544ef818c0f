"""Find the first bad compiler, in a list or in a git range."""
