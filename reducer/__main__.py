"""The `irreduce` command, and `python -m reducer`."""

import gc
import sys


def main() -> None:
    gc.set_threshold(1_000_000, 50, 100)  # modules and the model are many small objects that live long
    try:
        from reducer.cli.main import main as run  # in here, so that an early Ctrl-C prints no traceback

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
