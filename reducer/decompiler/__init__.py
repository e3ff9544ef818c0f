"""Write a kernel's IR as Python, in the public API of Triton or Gluon.

Nothing here is trusted: the Python is compiled and tested like any other candidate.
"""
