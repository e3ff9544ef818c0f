"""Running compilers, and making sense of what they print."""
