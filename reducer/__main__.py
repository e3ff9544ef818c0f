"""The `irreduce` command, and `python -m reducer`."""

import sys


def main() -> None:
    try:
        from reducer.cli.main import main as run  # in here, so that an early Ctrl-C prints no traceback

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
