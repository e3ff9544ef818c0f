"""Run the user's own program once, and record the Triton kernels that it compiles and launches."""
