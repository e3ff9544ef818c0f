"""`python -m reducer`."""

from reducer.cli.main import main

main()
